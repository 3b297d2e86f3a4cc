"""Fits the default scorer on the STS Benchmark's training split."""

import logging

from similarity import RECIPES
from similarity.guard import GUARD_MEASURES
from similarity.learning.fitting import fit
from similarity.stored import PACKAGED
from training.pairs import measure_pairs, training_pairs
from training.sources import Sources


def build(sources: Sources) -> None:
    pairs, recipe = training_pairs(sources.data / "pairs"), RECIPES["default"]
    logging.info("%d pairs", len(pairs))
    fit(recipe, *measure_pairs(pairs, [*recipe.measures, *GUARD_MEASURES])).save(PACKAGED / "default.json")
