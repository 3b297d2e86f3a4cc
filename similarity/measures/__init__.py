"""Every measure of a pair. Importing a module registers its measures."""

from similarity.measures import cfilt, facts, inaoe, vectors
from similarity.measures.registry import MEASURES, Measure, find_measures, measure

__all__ = ["MEASURES", "Measure", "cfilt", "facts", "find_measures", "inaoe", "measure", "vectors"]
