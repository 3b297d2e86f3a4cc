"""Measures that read the encoder's vectors."""

import numpy as np

from similarity.measures.registry import measure
from similarity.pair import Pair


@measure("encoder")
def cosine(pair: Pair) -> float:
    """The cosine of the two text vectors."""
    return min(float(np.dot(pair.first.analysis.vector.astype(float), pair.second.analysis.vector)), 1.0)


@measure("encoder")
def backed_cosine(pair: Pair) -> float:
    """The smaller of `cosine` and `most_coverage`: the cosine as far as the words bear it out."""
    return min(cosine(pair), max(pair.coverage))
