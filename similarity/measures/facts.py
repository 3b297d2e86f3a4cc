"""Measures of what the graphs record and vectors blur: values and negation."""

from similarity.measures.registry import measure, overlap
from similarity.views import Pair


@measure("graph")
def same_values(pair: Pair) -> float:
    """The overlap of numbers, amounts, dates, times and identifiers; 1 unless both texts have some."""
    first, second = pair.first.values, pair.second.values
    return overlap(first, second) if first and second else 1.0


@measure("graph")
def same_polarity(pair: Pair) -> float:
    """1 if both graphs hold a negation or neither does, else 0."""
    return float(pair.first.is_negated == pair.second.is_negated)
