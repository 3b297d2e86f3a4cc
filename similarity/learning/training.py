"""Fits a scorer to a user's labelled pairs, and reports how well it does."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from enconverter import Enconverter
from similarity.associations import TableSource, open_table
from similarity.batches import TextPair, check_pairs, map_pairs
from similarity.evaluation import Evaluation, evaluate
from similarity.guard import GUARD_MEASURES
from similarity.learning.fitting import MeasuredPair, MeasureTable, check_recipe, cross_validate, fit
from similarity.learning.scales import Scale, to_scores
from similarity.learning.selection import information_gain
from similarity.measures import needs_associations
from similarity.pair import Pair
from similarity.recipes import Recipe, find_recipe
from similarity.scorer import Scorer, fixed_score
from similarity.stems import split_words
from similarity.views import TextView
from unlgraph import UNLError

_FEWEST_PAIRS = 10

T = TypeVar("T")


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
    scale: Scale | None = None,
    folds: int = 5,
    sources: Sequence[Hashable] | None = None,
    associations: TableSource = None,
    enconverter: Enconverter | None = None,
    progress: Callable[[int], None] | None = None,
    n_jobs: int = 1,
    scheduler: str | None = None,
) -> Training:
    """Fit a recipe, or that of a packaged model, and cross-validate it.

    `scale` gives the labels that mean "unrelated" and "the same". By default it is the labels' range, widened to
    whole numbers. `sources` says where each pair is from, for a recipe with `offsets`.
    """
    recipe, listed = find_recipe(recipe), list(check_pairs(pairs, "train"))
    names = check_recipe(recipe)
    scores, scale = to_scores(_checked_labels(labels, len(listed)), scale)
    origins = [None] * len(listed) if sources is None else _one_a_pair(sources, len(listed), "sources")
    groups = _group_repeats(listed)
    _check_folds(folds, len(set(groups)))
    needs_table = needs_associations(names)
    if associations is not None and not needs_table:
        raise UNLError("No measure of the recipe uses word associations, so it takes no table.")
    default = Scorer(enconverter=enconverter)
    table = MeasureTable(
        [*names, *(GUARD_MEASURES if recipe.guard else ())],
        open_table(associations) if needs_table else None,
        recipe.tune_tiers,
    )

    def measure(first: TextView, second: TextView) -> tuple[MeasuredPair, float, float]:
        """The measures, the score that holds whatever the model (or NaN), and the default model's score."""
        pair = Pair(first, second, associations=table.associations)
        _, fixed_value = fixed_score(pair) or ("", math.nan)
        return table.measure(pair), fixed_value, default.score_views(first, second)

    default_scores, fixed = [], []
    measured = map_pairs(measure, listed, default.enconverter, n_jobs, scheduler)
    for (row, fixed_value, default_score), source in zip(measured, origins, strict=True):
        table.add(row, source)
        fixed.append(fixed_value)
        default_scores.append(default_score)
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


def _one_a_pair(items: Iterable[T], pairs: int, name: str) -> list[T]:
    listed = list(items)
    if len(listed) != pairs:
        raise UNLError(f"There are {pairs} pairs but {len(listed)} {name}.")
    return listed


def _checked_labels(labels: Iterable[float], pairs: int) -> list[float]:
    listed = _one_a_pair(labels, pairs, "labels")
    if pairs < _FEWEST_PAIRS:
        raise UNLError(f"Training needs at least {_FEWEST_PAIRS} pairs, and there are {pairs}.")
    return listed


def _check_folds(folds: int, distinct_pairs: int) -> None:
    if not 2 <= folds <= distinct_pairs:
        raise UNLError(
            f"Cannot make {folds} folds of {distinct_pairs} distinct pairs. It takes 2 or more, with a pair each."
        )


def _group_repeats(pairs: list[TextPair]) -> list[int]:
    """A repeated pair must stay in one fold, or the figures would flatter the model."""
    numbers: dict[frozenset[str], int] = {}
    texts = ([text if isinstance(text, str) else text.text for text in pair] for pair in pairs)
    keys = (frozenset(" ".join(split_words(text)) or text for text in pair) for pair in texts)
    return [numbers.setdefault(key, len(numbers)) for key in keys]
