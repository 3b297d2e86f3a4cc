"""Every measure of a pair. Importing a module registers its measures."""

from similarity.measures import (
    alignment,
    cfilt,
    complexity,
    inaoe,
    parts_of_speech,
    retrieval,
    surface,
    taxonomy,
    vectors,
)
from similarity.measures.registry import MEASURES, Measure, find_measures, measure, needs_associations

__all__ = [
    "MEASURES",
    "Measure",
    "alignment",
    "cfilt",
    "complexity",
    "find_measures",
    "inaoe",
    "measure",
    "needs_associations",
    "parts_of_speech",
    "retrieval",
    "surface",
    "taxonomy",
    "vectors",
]
