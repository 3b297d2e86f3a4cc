"""Measures that read the encoder's vectors."""

import numpy as np

from similarity.measures.registry import measure
from similarity.views import Pair


@measure("encoder")
def cosine(pair: Pair) -> float:
    """The cosine of the two text vectors."""
    return float(np.dot(pair.first.analysis.vector.astype(float), pair.second.analysis.vector))


@measure("encoder")
def word_cover(pair: Pair) -> float:
    """The mean cosine of each content word with its nearest in the other text, in the smaller direction."""
    cosines = pair.first.content_vectors @ pair.second.content_vectors.T
    return float(min(cosines.max(axis=0).mean(), cosines.max(axis=1).mean())) if cosines.size else 0.0
