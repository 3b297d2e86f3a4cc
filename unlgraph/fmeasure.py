"""The UNDL Foundation's F-measure, which counts whole graphs as right or wrong."""

from collections import Counter
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

from unlgraph.errors import UNLError
from unlgraph.graph import Graphs, UNLGraph, each_graph
from unlgraph.validation import parts_by_sentence

_TOLERANCE = 0.3
_WEIGHTS = (3, 2, 1)  # of relations, Universal Words and attributes


@dataclass(frozen=True, slots=True)
class Discrepancy:
    """The share of surplus and missing items among those of both graphs: 0 for none, 1 for nothing in common."""

    relations: float
    words: float
    attributes: float
    overall: float
    is_returned: bool

    @property
    def is_correct(self) -> bool:
        return self.is_returned and max(self.relations, self.words, self.overall) < _TOLERANCE


@dataclass(frozen=True, slots=True)
class FMeasure:
    precision: float
    recall: float
    f: float
    discrepancies: tuple[Discrepancy, ...] = field(repr=False)


def f_measure(outputs: Graphs, references: Graphs, *, optional: Collection[str] = ("def", "indef")) -> FMeasure:
    """Judge each output against the reference in the same place. The `optional` attributes do not count."""
    given, expected = list(each_graph(outputs)), list(each_graph(references))
    if len(given) != len(expected):
        raise UNLError(f"Each output needs one reference, but there are {len(given)} and {len(expected)}.")
    found = tuple(_discrepancy(*pair, optional) for pair in zip(given, expected, strict=True))
    correct, returned = sum(one.is_correct for one in found), sum(one.is_returned for one in found)
    return FMeasure(
        _share(correct, returned), _share(correct, len(found)), _share(2 * correct, returned + len(found)), found
    )


def _discrepancy(output: UNLGraph, reference: UNLGraph, optional: Collection[str]) -> Discrepancy:
    pairs = list(zip(_items(output, optional), _items(reference, optional), strict=True))
    differing = [(own - other).total() + (other - own).total() for own, other in pairs]
    totals = [own.total() + other.total() for own, other in pairs]
    relations, words, attributes = map(_share, differing, totals)
    overall = _share(_weighted(differing), _weighted(totals))
    return Discrepancy(relations, words, attributes, overall, set(parts_by_sentence(output).values()) == {1})


def _items(graph: UNLGraph, optional: Collection[str]) -> list[Counter[Hashable]]:
    """Relations, Universal Words and attributes. The last two count once for each argument that they are in."""
    word = graph.universal_word
    places = [(place, node) for arc in graph.edges() for place, node in enumerate(arc, 1)]
    places += [(0, node) for node, degree in graph.degree if not degree]
    return [
        Counter((label, word(head), word(dependent)) for label, head, dependent in graph.triples()),
        Counter((place, word(node)) for place, node in places if graph.nodes[node]["kind"] != "scope"),
        Counter((place, name) for place, node in places for name in graph.nodes[node]["attributes"] - set(optional)),
    ]


def _weighted(counts: list[int]) -> int:
    return sum(weight * count for weight, count in zip(_WEIGHTS, counts, strict=True))


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
