"""Fits the default scorer on the STS Benchmark's training split."""

import logging

import numpy as np

from enconverter import Enconverter
from similarity.batches import view_pairs
from similarity.measures import find_measures
from similarity.model import PACKAGED, Model
from similarity.views import Pair
from training.pairs import training_pairs
from training.sources import Sources

MEASURES = ["cosine", "jaccard", "ext_jsim", "syn_sim", "ext_syn_sim", "sem_sim", "inaoe_baseline"]
MEASURES += ["word_cover", "same_values", "same_polarity"]


def build(sources: Sources) -> None:
    labelled = training_pairs(sources.data / "pairs")
    logging.info("%d pairs", len(labelled))
    pairs = (Pair(*views) for views in view_pairs([pair[:2] for pair in labelled], Enconverter()))
    measures = find_measures(MEASURES)
    table = np.array([[measure.compute(pair) for measure in measures] for pair in pairs])
    Model.fit(MEASURES, table, np.array([pair[2] for pair in labelled])).save(PACKAGED / "default.json")
