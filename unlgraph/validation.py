"""Checks that a graph is well-formed UNL."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import networkx as nx

from unlgraph.graph import UNLGraph
from unlgraph.vocabulary import ATTRIBUTES, RELATIONS
from unlgraph.words import MAX_DEPTH


def validate(graph: UNLGraph) -> list[str]:
    """One plain sentence for each problem. A valid graph has none."""
    return [*_unknown_labels(graph), *_scope_problems(graph), *_sentence_problems(graph)]


def parts_by_sentence(graph: UNLGraph) -> Counter[int]:
    """How many unconnected parts each sentence has. A scope is joined to its entry."""
    joined = nx.Graph(graph)
    joined.add_edges_from((node, entry) for node, entry in graph.nodes(data="entry") if entry in graph)
    return Counter(graph.nodes[min(part)]["sentence"] for part in nx.connected_components(joined))


def too_deep_scope(graph: UNLGraph) -> int | None:
    """A scope that holds more than `MAX_DEPTH` levels of scopes, itself included. A cycle counts its length."""
    scopes = graph.scopes()
    if len(scopes) <= MAX_DEPTH:
        return None
    cycles = nx.condensation(graph.membership().subgraph(scopes).copy())
    depths: dict[int, int] = {}
    for cycle in reversed(list(nx.topological_sort(cycles))):
        members = cycles.nodes[cycle]["members"]
        depths[cycle] = len(members) + max((depths[inner] for inner in cycles[cycle]), default=0)
        if depths[cycle] > MAX_DEPTH:
            return min(members)
    return None


def _unknown_labels(graph: UNLGraph) -> Iterator[str]:
    for relation in sorted({relation for *_, relation in graph.edges(data="relation")} - RELATIONS.keys()):
        yield f"The relation {relation!r} is not one of the 46."
    for name in sorted({name for _, names in graph.nodes(data="attributes") for name in names} - ATTRIBUTES):
        yield f"The attribute @{name} is unknown."


def _scope_problems(graph: UNLGraph) -> Iterator[str]:
    members: dict[int, set[int]] = defaultdict(set)
    for head, dependent, scope in graph.edges(data="scope"):
        if scope is not None:
            members[scope] |= {head, dependent}
    scopes = set(graph.scopes())
    for scope in sorted(members.keys() - scopes):
        yield f"A relation belongs to {scope}, which is not a scope."
    for scope in sorted(scopes):
        if graph.nodes[scope]["entry"] not in members[scope]:
            yield f"No relation of scope {scope} holds its entry."
    nesting = nx.DiGraph((outer, inner) for outer in scopes for inner in members[outer] & scopes)
    for scope in sorted(
        min(cycle) for cycle in nx.strongly_connected_components(nesting) if nesting.subgraph(cycle).size()
    ):
        yield f"Scope {scope} contains itself."


def _sentence_problems(graph: UNLGraph) -> Iterator[str]:
    sentence_of = dict(graph.nodes(data="sentence"))
    pieces = parts_by_sentence(graph)
    entries = Counter(sentence_of[node] for node in graph.entries())
    for sentence in sorted(set(sentence_of.values())):
        if entries[sentence] != 1:
            yield f"Sentence {sentence + 1} has {entries[sentence]} entries, not one."
        if pieces[sentence] > 1:
            yield f"Sentence {sentence + 1} falls into {pieces[sentence]} unconnected parts."
    for head, dependent, relation in graph.edges(data="relation"):
        if sentence_of[head] != sentence_of[dependent]:
            yield f"{relation}({head}, {dependent}) joins two sentences."
