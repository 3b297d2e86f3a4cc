"""Makes the models of the two papers, fitted on the 2012 data as theirs were."""

import logging
from dataclasses import replace

import numpy as np

from similarity import RECIPES, Associations
from similarity.learning.fitting import fit
from similarity.measures import MEASURES
from similarity.model import Model
from similarity.predictors import TOP_SCORE, Linear
from similarity.stored import PACKAGED
from training.pairs import measure_pairs, pairs_of_2012
from training.sources import Sources

# The CFILT paper learned from the 2012 training set, and the INAOE paper from its test set too.
FOLDERS = {"cfilt": "sts12-train", "inaoe": "sts12*", "unl": "sts12*"}


def unfitted(measure: str, associations: Associations) -> Model:
    model = Model((measure,), Linear(0.0, np.array([TOP_SCORE])), is_fitted=False)
    return replace(model, associations=associations) if MEASURES[measure].needs_associations else model


def build(sources: Sources) -> None:
    for name in ("baseline", "occur", "context"):
        unfitted(f"inaoe_{name}", Associations.load()).save(PACKAGED / f"inaoe-{name}.json")
    for name, folders in FOLDERS.items():
        pairs = pairs_of_2012(sources.data / "pairs", folders)
        logging.info("%s: %d pairs", name, len(pairs))
        fit(RECIPES[name], *measure_pairs(pairs, RECIPES[name].measures)).save(PACKAGED / f"{name}.json")
