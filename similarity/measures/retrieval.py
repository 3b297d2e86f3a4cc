"""Measures from information retrieval, with the association table as the collection."""

from collections import Counter

from enconverter.encoder import unit
from similarity.associations.table import Table
from similarity.measures.registry import measure
from similarity.pair import Pair


@measure("retrieval", analysis=False, associations=True)
def tf_idf(pair: Pair) -> float:
    """The cosine of the two bags of stems, each stem weighted by its count and its rarity."""
    first, second = (dict(zip(bag, unit(_weights(pair, bag)).tolist(), strict=True)) for bag in pair.bags)
    return min(sum(weight * second.get(stem, 0.0) for stem, weight in first.items()), 1.0)


@measure("retrieval", analysis=False, associations=True)
def query_expansion(pair: Pair) -> float:
    """The cosine of the contexts that the two texts retrieve from the corpus as weighted queries."""
    first, second = (unit(_weights(pair, bag) @ pair.associations.context_vectors(list(bag))) for bag in pair.bags)
    return min(float(first @ second), 1.0)


def _weights(pair: Pair, bag: Counter[str]) -> Table:
    return pair.associations.information(list(bag)) * list(bag.values())
