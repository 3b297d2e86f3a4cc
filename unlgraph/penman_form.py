"""Writing PENMAN, the bracketed notation of AMR tools."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import Any

from unlgraph.errors import UNLError
from unlgraph.escaping import escape, one_line, quoted, quoted_unless
from unlgraph.graph import Triple, UNLGraph, text_of

# A symbol must not be mistaken for a variable, or for one of the two concepts that are not words.
_SYMBOL = re.compile(r"(?!(?:n\d+|top|scope|multi-sentence)$)\w+(?:[-.]\w+)*")

Branch = tuple[str, Any]
Tree = tuple[str, list[Branch]]


def to_penman(graphs: Iterable[UNLGraph]) -> Iterator[str]:
    """One PENMAN graph for each graph, with a blank line between them."""
    import penman

    for number, graph in enumerate(graphs):
        try:
            yield "\n" * bool(number) + penman.format(penman.Tree(_rooted(graph), _metadata(graph)), indent=2)
        except RecursionError as error:
            raise UNLError("A graph is too deep for PENMAN, which nests each word in the one before.") from error


def _metadata(graph: UNLGraph) -> dict[str, str]:
    found = {"id": graph.graph.get("id"), "snt": text_of(graph)}
    # Two colons would start another key.
    return {key: re.sub("(?<=:):", escape, one_line(str(text))) for key, text in found.items() if text}


def _rooted(graph: UNLGraph) -> Tree:
    """PENMAN has one root, so sentences and unconnected parts hang from an added one."""
    trees = _spanning_trees(graph)
    if len(trees) == 1:
        return trees[0]
    return "top", [("/", "multi-sentence"), *((f":snt{number}", tree) for number, tree in enumerate(trees, 1))]


def _spanning_trees(graph: UNLGraph) -> list[Tree]:
    """Arcs are followed forwards where that reaches a node, and inverted only where it does not."""
    links = _links(graph)
    touching: dict[int, list[int]] = defaultdict(list)
    for index, (_, head, dependent) in enumerate(links):
        touching[head].append(index)
        touching[dependent].append(index)
    trees: dict[int, Tree] = {}
    forwards: deque[int] = deque()
    backwards: deque[int] = deque()
    written = set()

    def visit(node: int) -> Tree:
        trees[node] = (f"n{len(trees)}", _description(graph, node))
        for index in touching[node]:
            (forwards if links[index][1] == node else backwards).append(index)
        return trees[node]

    roots = []
    for start in [*graph.entries(), *(node for node in graph if not graph.in_degree(node)), *graph]:
        if start not in trees:
            roots.append(visit(start))
        while forwards or backwards:
            is_forward = bool(forwards)
            index = (forwards or backwards).popleft()
            if index not in written:
                written.add(index)
                role, head, dependent = links[index]
                role, parent, child = (role, head, dependent) if is_forward else (f"{role}-of", dependent, head)
                trees[parent][1].append((role, trees[child][0] if child in trees else visit(child)))
    return roots


def _links(graph: UNLGraph) -> list[Triple]:
    """Each role with its two nodes: from a scope to its entry, and every relation."""
    entries = [(":entry", scope, entry) for scope, entry in graph.nodes(data="entry") if entry in graph]
    return entries + [(":" + re.sub(r"\W", "_", arc.label), arc.head, arc.dependent) for arc in graph.find_relations()]


def _description(graph: UNLGraph, node: int) -> list[Branch]:
    data = graph.nodes[node]
    branches: list[Branch] = [("/", "scope" if data["kind"] == "scope" else quoted_unless(_SYMBOL, data["headword"]))]
    if data["constraints"]:
        branches.append((":constraints", quoted(",".join(data["constraints"]))))
    if data["synset"]:
        branches.append((":synset", quoted(data["synset"])))
    return branches + [(":attribute", quoted_unless(_SYMBOL, name)) for name in sorted(data["attributes"])]
