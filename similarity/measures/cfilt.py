"""The five scores of Dan and Bhattacharyya (2013)."""

import numpy as np

from similarity.measures.registry import measure, overlap
from similarity.pair import Pair
from similarity.tiers import tiered_overlap

TIERED = ("syn_sim", "ext_syn_sim", "sem_sim")


@measure("cfilt")
def jaccard(pair: Pair) -> float:
    """The share of the words of both texts that are in each."""
    return overlap(pair.first.forms, pair.second.forms)


@measure("cfilt")
def ext_jsim(pair: Pair) -> float:
    """The share of the lemmas of both texts whose extension meets that of a word of the other text."""
    shared = int(pair.same_lemmas.sum())
    union = sum(pair.same_lemmas.shape) - shared
    matched = int(pair.related_lemmas.any(axis=0).sum() + pair.related_lemmas.any(axis=1).sum()) - shared
    return matched / union if union else 1.0


@measure("cfilt")
def syn_sim(pair: Pair) -> float:
    """The overlap of dependency relations, with part credit for the same words under another label."""
    same = pair.same_lemmas
    first, second = pair.first.dependencies, pair.second.dependencies
    return tiered_overlap(first, second, same, np.zeros_like(same), pair.weights)


@measure("cfilt")
def ext_syn_sim(pair: Pair) -> float:
    """`syn_sim` with part credit for words whose extensions meet."""
    first, second = pair.first.dependencies, pair.second.dependencies
    return tiered_overlap(first, second, pair.same_lemmas, pair.related_lemmas, pair.weights)


@measure("cfilt")
def sem_sim(pair: Pair) -> float:
    """The tiered overlap of the relations of the two UNL graphs."""
    return tiered_overlap(pair.first.graph.relations, pair.second.graph.relations, *pair.concepts, pair.weights)
