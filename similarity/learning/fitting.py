"""Fits a recipe to measures that were worked out once, so that each fold costs only the fit."""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import KFold

from similarity.associations import Associations
from similarity.guard import GUARD
from similarity.learning.learners import LEARNERS, LINEAR_LEARNERS, fit_linear
from similarity.learning.selection import information_gain
from similarity.measures import find_measures, needs_associations
from similarity.measures.cfilt import TIERED
from similarity.model import Model
from similarity.pair import Pair
from similarity.predictors import TOP_SCORE, Numbers
from similarity.recipes import Recipe
from similarity.tiers import PAPER_WEIGHTS, TierWeights
from unlgraph import UNLError

Rows = NDArray[np.intp]

_LEAST_SPREAD = 0.6  # of the labels within the sources, as a share of their spread in all
_CREDITS = (0.0, 0.25, 0.5, 0.75, 1.0)
# The weakest tier may not earn more than those above it.
_TIER_CHOICES = [PAPER_WEIGHTS, *(TierWeights(*c) for c in product(_CREDITS, repeat=3) if c[2] <= min(c[:2]))]


class MeasuredPair(NamedTuple):
    values: Numbers
    tiered: Numbers
    """The tiered measures under each choice of weights."""


class MeasureTable:
    """The values of some measures for many pairs and, if asked, those of the tiered ones under other weights."""

    def __init__(self, measures: Sequence[str], associations: Associations | None, tune_tiers: bool = False) -> None:
        self._measures = find_measures(measures)
        self.names = [measure.name for measure in self._measures]
        self.associations = associations
        self._tiered = [measure for measure in self._measures if measure.name in TIERED and tune_tiers]
        self.sources: list[Hashable] = []
        self._rows: list[MeasuredPair] = []

    def measure(self, pair: Pair) -> MeasuredPair:
        tried = (pair.with_weights(weights) for weights in _TIER_CHOICES if self._tiered)
        return MeasuredPair(
            np.array([measure.compute(pair) for measure in self._measures]),
            np.array([[measure.compute(each) for measure in self._tiered] for each in tried]),
        )

    def add(self, row: MeasuredPair, source: Hashable = None) -> None:
        self.sources.append(source)
        self._rows.append(row)

    def values(self, names: Sequence[str], tiers: TierWeights = PAPER_WEIGHTS) -> Numbers:
        table = np.array([row.values for row in self._rows]).reshape(-1, len(self.names))
        if tiers != PAPER_WEIGHTS:
            columns, choice = [self.names.index(measure.name) for measure in self._tiered], _TIER_CHOICES.index(tiers)
            table[:, columns] = [row.tiered[choice] for row in self._rows]
        return table[:, [self.names.index(name) for name in names]]


def check_recipe(recipe: Recipe) -> list[str]:
    """The names of its measures."""
    names = [measure.name for measure in find_measures(recipe.measures)]
    if not names:
        raise UNLError("The recipe has no measures.")
    if recipe.learner not in LEARNERS:
        raise UNLError(f"There is no learner {recipe.learner!r}. The learners are: {', '.join(LEARNERS)}.")
    if recipe.select is not None and not 1 <= recipe.select <= len(names):
        raise UNLError(f"Cannot select {recipe.select} of the recipe's {len(names)} measures.")
    if not 0 <= recipe.ridge < np.inf:
        raise UNLError(f"ridge must be 0 or more, not {recipe.ridge}.")
    if recipe.tune_tiers and not set(names) & set(TIERED):
        raise UNLError(f"There are no tiers to tune: the recipe has none of {', '.join(TIERED)}.")
    return names


def fit(recipe: Recipe, table: MeasureTable, scores: Numbers, rows: Rows | None = None) -> Model:
    """Only `rows` are seen, also in tuning the tiers and selecting the measures."""
    seen = np.arange(len(scores)) if rows is None else rows
    names, targets = check_recipe(recipe), scores[seen]
    tiers = _best_tiers(table, names, targets, seen) if recipe.tune_tiers else PAPER_WEIGHTS
    if recipe.select:
        gains = information_gain(table.values(names, tiers)[seen], targets)
        names = [names[column] for column in np.argsort(-gains, kind="stable")[: recipe.select]]
    values = table.values(names, tiers)[seen]
    if recipe.offsets:
        targets = targets - _offsets(values, targets, [table.sources[row] for row in seen], recipe)
    if recipe.learner in LINEAR_LEARNERS:
        predictor = LINEAR_LEARNERS[recipe.learner](values, targets, recipe.ridge, recipe.nonnegative)
    else:
        predictor = LEARNERS[recipe.learner](values, targets)
    return Model(
        tuple(names),
        predictor,
        tiers,
        associations=table.associations if needs_associations(names) else None,
        guard=GUARD if recipe.guard else None,
    )


def _best_tiers(table: MeasureTable, names: list[str], targets: Numbers, rows: Rows) -> TierWeights:
    def error(tiers: TierWeights) -> float:
        """Of a linear fit. Rounded, so that a tie goes to the paper's weights."""
        values = table.values(names, tiers)[rows]
        return round(float(np.mean((fit_linear(values, targets).predict(values) - targets) ** 2)), 9)

    return min(_TIER_CHOICES, key=error)


def _offsets(values: Numbers, targets: Numbers, sources: list[Hashable], recipe: Recipe) -> Numbers:
    """How much higher each pair's source labels than its measures explain, by a fit within the sources."""
    members = [np.array([each == source for each in sources]) for source in dict.fromkeys(sources)]
    if sum(rows.mean() * targets[rows].std() for rows in members) < _LEAST_SPREAD * targets.std():
        return np.zeros(len(targets))  # the sources are split by label, so their difference is what there is to learn
    both = np.column_stack([values, targets])
    means = np.zeros_like(both)
    for rows in members:
        means[rows] = both[rows].mean(axis=0)
    centred = both - means
    within = fit_linear(centred[:, :-1], centred[:, -1], recipe.ridge, recipe.nonnegative)
    offsets = means[:, -1] - within.predict(means[:, :-1])
    return offsets - offsets.mean()


def predict(model: Model, table: MeasureTable, rows: Rows | None = None) -> Numbers:
    values = table.values(model.inputs, model.tiers)
    named = (dict(zip(model.inputs, row, strict=True)) for row in (values if rows is None else values[rows]).tolist())
    return np.clip([sum(model.shares(row).values()) for row in named], 0, TOP_SCORE)


def cross_validate(recipe: Recipe, table: MeasureTable, scores: Numbers, folds: int, groups: Rows) -> Numbers:
    """Each pair's score from a model that saw no pair of its group."""
    predicted = np.zeros(len(scores))
    distinct = np.unique(groups)
    for _, held_out in KFold(folds, shuffle=True, random_state=0).split(distinct):
        is_held_out = np.isin(groups, distinct[held_out])
        model = fit(recipe, table, scores, np.flatnonzero(~is_held_out))
        predicted[is_held_out] = predict(model, table, np.flatnonzero(is_held_out))
    return predicted
