"""Fits a scorer to a user's labelled pairs, and reports how well it does."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from enconverter import Enconverter
from similarity.associations import TableSource, open_table
from similarity.batches import TextPair, check_pairs, map_pairs
from similarity.evaluation import Evaluation, evaluate
from similarity.guard import GUARD_MEASURES
from similarity.learning.fitting import MeasuredPair, MeasureTable, check_recipe, cross_validate, fit
from similarity.learning.scales import Scale, to_scores
from similarity.learning.selection import information_gain
from similarity.measures import find_measures
from similarity.recipes import Recipe, find_recipe
from similarity.scorer import Scorer, fixed_score
from similarity.stems import split_words
from similarity.views import Pair, TextView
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
    if len(given := list(labels)) != len(listed):
        raise UNLError(f"There are {len(listed)} pairs but {len(given)} labels.")
    if len(listed) < FEWEST_PAIRS:
        raise UNLError(f"Training needs at least {FEWEST_PAIRS} pairs, and there are {len(listed)}.")
    scores, scale = to_scores(given, scale)
    if len(origins := [None] * len(listed) if sources is None else list(sources)) != len(listed):
        raise UNLError(f"There are {len(listed)} pairs but {len(origins)} sources.")
    groups = _group_repeats(listed)
    if not 2 <= folds <= len(set(groups)):
        raise UNLError(
            f"Cannot make {folds} folds of {len(set(groups))} distinct pairs. It takes 2 or more, with a pair each."
        )
    needs_table = any(measure.needs_associations for measure in find_measures(names))
    if associations is not None and not needs_table:
        raise UNLError("No measure of the recipe uses word associations, so it takes no table.")
    default = Scorer(enconverter=enconverter)
    table = MeasureTable(
        [*names, *(GUARD_MEASURES if recipe.guard else ())],
        open_table(associations) if needs_table else None,
        recipe.tune_tiers,
    )

    def measure(first: TextView, second: TextView) -> tuple[MeasuredPair, float, float]:
        pair = Pair(first, second, associations=table.associations)
        return table.measure(pair), (fixed_score(pair) or ("", math.nan))[1], default.score_views(first, second)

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


def _group_repeats(pairs: list[TextPair]) -> list[int]:
    """A repeated pair must stay in one fold, or the figures would flatter the model."""
    numbers: dict[frozenset[str], int] = {}
    texts = ([text if isinstance(text, str) else text.text for text in pair] for pair in pairs)
    keys = (frozenset(" ".join(split_words(text)) or text for text in pair) for pair in texts)
    return [numbers.setdefault(key, len(numbers)) for key in keys]
