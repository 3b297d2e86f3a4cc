"""Whether two labelled graphs are the same but for their node ids.

NetworkX's VF2++ takes exponential time where many nodes look alike, as all scopes do. So nodes are coloured by their
surroundings, and a guess is made only between nodes that colours cannot tell apart.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping

import networkx as nx

Node = tuple[int, Hashable]  # which of the two graphs, and the id there
Colours = dict[Node, int]


def is_isomorphic(first: nx.DiGraph, second: nx.DiGraph) -> bool:
    """Nodes must agree in their `label`."""
    both = nx.DiGraph()
    for side, graph in enumerate((first, second)):
        both.add_nodes_from(((side, node), data) for node, data in graph.nodes(data=True))
        both.add_edges_from(((side, source), (side, target)) for source, target in graph.edges)
    guesses = [iter([_numbered(dict(both.nodes(data="label")))])]
    while guesses:
        if (guess := next(guesses[-1], None)) is None:
            guesses.pop()
            continue
        colours = _refined(both, guess)
        own, other = (Counter(colour for node, colour in colours.items() if node[0] == side) for side in (0, 1))
        if own == other:
            tied = next((node for node, colour in colours.items() if node[0] == 0 and own[colour] > 1), None)
            if tied is None:
                return True
            guesses.append(_pairings(colours, tied))
    return False


def _refined(graph: nx.DiGraph, colours: Colours) -> Colours:
    while True:
        finer = _numbered(
            {
                node: (colour, *(tuple(sorted(colours[n] for n in way[node])) for way in (graph.pred, graph.succ)))
                for node, colour in colours.items()
            }
        )
        if finer == colours:
            return colours
        colours = finer


def _pairings(colours: Colours, tied: Node) -> Iterator[Colours]:
    for node, colour in colours.items():
        if node[0] == 1 and colour == colours[tied]:
            yield colours | {tied: -1, node: -1}


def _numbered(labels: Mapping[Node, Hashable]) -> Colours:
    numbers: dict[Hashable, int] = {}
    return {node: numbers.setdefault(label, len(numbers)) for node, label in labels.items()}
