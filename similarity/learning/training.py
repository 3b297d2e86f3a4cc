"""Fits a scorer to a user's labelled pairs, and reports how well it does."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from enconverter import Enconverter
from similarity.associations import TableSource, open_table
from similarity.batches import TextPair, check_pairs, view_pairs
from similarity.evaluation import Evaluation, evaluate
from similarity.learning.fitting import MeasureTable, check_recipe, cross_validate, fit
from similarity.learning.selection import information_gain
from similarity.measures import find_measures
from similarity.model import TOP_SCORE
from similarity.predictors import Numbers
from similarity.recipes import Recipe, find_recipe
from similarity.scorer import Scorer, fixed_score
from similarity.stems import split_words
from similarity.views import Pair
from unlgraph import UNLError

FEWEST_PAIRS = 10


@dataclass(frozen=True)
class Training:
    scorer: Scorer
    """Fitted on all the pairs."""
    folds: int
    cross_validated: Evaluation
    default: Evaluation
    """The packaged default on the same pairs."""
    information_gain: dict[str, float]
    """In bits, for each measure of the recipe, best first."""

    def to_dict(self) -> dict[str, Any]:
        model = self.scorer.model
        return {
            "learner": model.predictor.kind,
            "measures": model.measures,
            "tiers": model.tiers._asdict(),
            "scale": model.scale,
            "folds": self.folds,
            "cross_validated": self.cross_validated.to_dict(),
            "default": self.default.to_dict(),
            "information_gain": self.information_gain,
        }


def train(
    pairs: Iterable[TextPair],
    labels: Iterable[float],
    recipe: Recipe | str = "default",
    *,
    scale: tuple[float, float] | None = None,
    folds: int = 5,
    associations: TableSource = None,
    enconverter: Enconverter | None = None,
    progress: Callable[[int], None] | None = None,
) -> Training:
    """Fit a recipe, or that of a packaged model, and cross-validate it.

    `scale` gives the labels that mean "unrelated" and "the same". By default it is the labels' range, widened to
    whole numbers.
    """
    recipe, listed = find_recipe(recipe), check_pairs(pairs, "train")
    names = check_recipe(recipe)
    scores, scale = _to_scores(list(labels), len(listed), scale)
    groups = _group_repeats(listed)
    if not 2 <= folds <= len(set(groups)):
        raise UNLError(f"Cannot make {folds} folds: there must be from 2 to {len(set(groups))}, the distinct pairs.")
    needs_table = any(measure.needs_associations for measure in find_measures(names))
    if associations is not None and not needs_table:
        raise UNLError("No measure of the recipe uses word associations, so it takes no table.")
    default = Scorer(enconverter=enconverter)
    table = MeasureTable(names, open_table(associations) if needs_table else None, recipe.tune_tiers)
    default_scores, fixed = [], []
    for first, second in view_pairs(listed, default.enconverter):
        pair = Pair(first, second, associations=table.associations)
        table.add(pair)
        fixed.append((fixed_score(pair) or ("", math.nan))[1])
        default_scores.append(default.score_views(first, second))
        if progress:
            progress(1)
    predicted = np.where(np.isnan(fixed), cross_validate(recipe, table, scores, folds, np.array(groups)), fixed)
    model = replace(fit(recipe, table, scores), scale=scale)
    gains = zip(names, information_gain(table.values(names, model.tiers), scores).tolist(), strict=True)
    return Training(
        Scorer(model, enconverter=enconverter),
        folds,
        evaluate(predicted.tolist(), scores.tolist()),
        evaluate(default_scores, scores.tolist()),
        dict(sorted(gains, key=lambda item: -item[1])),
    )


def label_range(labels: Sequence[float]) -> tuple[float, float]:
    return float(math.floor(min(labels))), float(math.ceil(max(labels)))


def _to_scores(
    labels: list[float], pairs: int, scale: tuple[float, float] | None
) -> tuple[Numbers, tuple[float, float]]:
    if len(labels) != pairs:
        raise UNLError(f"There are {pairs} pairs but {len(labels)} labels.")
    if pairs < FEWEST_PAIRS:
        raise UNLError(f"Training needs at least {FEWEST_PAIRS} pairs, and there are {pairs}.")
    for index, label in enumerate(labels):
        if not isinstance(label, int | float | np.number | np.bool_) or not math.isfinite(label):
            raise UNLError(f"The label at index {index} is {label!r}, not a number.")
    values = np.array(labels, float)
    if not np.ptp(values):
        raise UNLError(f"Every label is {values[0]:g}, so there is nothing to learn.")
    low, high = map(float, scale or label_range(labels))
    if low == high or not math.isfinite(high - low):
        raise UNLError(f"The scale needs two different numbers, not {low:g} and {high:g}.")
    scores = TOP_SCORE * ((values - low) / (high - low))
    if (outside := (scores < 0) | (scores > TOP_SCORE)).any():
        index = int(outside.argmax())
        raise UNLError(f"The label at index {index} is {values[index]:g}, outside the scale {low:g} to {high:g}.")
    return scores, (low, high)


def _group_repeats(pairs: list[TextPair]) -> list[int]:
    """A repeated pair must stay in one fold, or the figures would flatter the model."""
    numbers: dict[frozenset[str], int] = {}
    texts = ([text if isinstance(text, str) else text.text for text in pair] for pair in pairs)
    keys = (frozenset(" ".join(split_words(text)) or text for text in pair) for pair in texts)
    return [numbers.setdefault(key, len(numbers)) for key in keys]
