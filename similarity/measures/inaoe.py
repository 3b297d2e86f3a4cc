"""The measures of Sánchez-Vega, Montes-y-Gómez, Villaseñor-Pineda and Rosso (2013)."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from similarity.associations.table import Table
from similarity.measures.registry import measure
from similarity.pair import Pair

_STEMS_AT_ONCE = 500


@measure("inaoe", analysis=False)
def inaoe_baseline(pair: Pair) -> float:
    """The share of one text's stems that the other has, in the direction where it is smaller."""
    first, second = pair.first.stems, pair.second.stems
    if not (first and second):
        return float(pair.first.text == pair.second.text)
    shared = set(first) & set(second)
    return min(sum(stem in shared for stem in stems) / len(stems) for stems in (first, second))


@measure("inaoe", analysis=False, associations=True)
def inaoe_occur(pair: Pair) -> float:
    """The mean of each stem's best SWS_occur with a stem of the other text, in the smaller direction."""
    return _soft_sim(pair, pair.associations.occur_table)


@measure("inaoe", analysis=False, associations=True)
def inaoe_context(pair: Pair) -> float:
    """The mean of each stem's best SWS_context with a stem of the other text, in the smaller direction."""
    return _soft_sim(pair, pair.associations.context_table)


def _soft_sim(pair: Pair, word_similarity: Callable[[Sequence[str], Sequence[str]], Table]) -> float:
    first, second = pair.bags
    if not (first and second):
        return float(pair.first.text == pair.second.text)
    own, other = list(first), list(second)
    best_own, best_other = [], np.zeros(len(other))
    for start in range(0, len(own), _STEMS_AT_ONCE):
        values = word_similarity(own[start : start + _STEMS_AT_ONCE], other)
        best_own.append(values.max(axis=1))
        best_other = np.maximum(best_other, values.max(axis=0))
    return min(_mean(np.concatenate(best_own), first), _mean(best_other, second))


def _mean(values: Table, bag: Counter[str]) -> float:
    return float(np.dot(values, list(bag.values())) / bag.total())
