"""The measures of Sánchez-Vega, Montes-y-Gómez, Villaseñor-Pineda and Rosso (2013)."""

from similarity.measures.registry import measure
from similarity.views import Pair


@measure("inaoe")
def inaoe_baseline(pair: Pair) -> float:
    """The share of one text's stems that the other has, in the direction where it is smaller."""
    first, second = pair.first.stems, pair.second.stems
    if not (first and second):
        return float(pair.first.text == pair.second.text)
    shared = set(first) & set(second)
    return min(sum(stem in shared for stem in stems) / len(stems) for stems in (first, second))
