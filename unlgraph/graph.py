"""The UNL graph."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import networkx as nx

from unlgraph.errors import UNLError
from unlgraph.values import Value
from unlgraph.words import UniversalWord

Span = tuple[int, int]
Triple = tuple[str, int, int]


class UNLGraph(nx.MultiDiGraph):
    """The meaning of one text: Universal Words and scopes, joined by relations.

    `graph.graph` holds the `text`, and under `sentences` the text of each sentence.
    The attribute `entry` marks a sentence's entry; a scope names its own in its `entry` field.
    """

    def add_word(
        self,
        headword: str,
        constraints: Iterable[str] = (),
        attributes: Iterable[str] = (),
        *,
        synset: str | None = None,
        span: Span | None = None,
        spans: Iterable[Span] = (),
        value: Value | None = None,
        sentence: int = 0,
        kind: str = "word",
    ) -> int:
        """Add a node and return its id."""
        node = len(self)
        while node in self:
            node += 1
        self.add_node(
            node,
            kind=kind,
            sentence=sentence,
            headword=headword,
            constraints=tuple(constraints),
            synset=synset,
            attributes=frozenset(attributes),
            span=span,
            spans=tuple(spans) or ((span,) if span else ()),
            value=value,
        )
        return node

    def add_scope(self, entry: int, attributes: Iterable[str] = ()) -> int:
        """Add a scope whose entry is the node `entry`, and return its id."""
        scope = self.add_word("", (), attributes, sentence=self.nodes[entry]["sentence"], kind="scope")
        self.nodes[scope]["entry"] = entry
        return scope

    def add_relation(
        self, relation: str, head: int, dependent: int, *, scope: int | None = None, origin: str | None = None
    ) -> None:
        """Add the arc `relation(head, dependent)`, owned by `scope`."""
        if head not in self or dependent not in self:
            raise UNLError(f"{relation}({head}, {dependent}) names a node that is not in the graph.")
        self.add_edge(head, dependent, relation=relation, scope=scope, origin=origin)

    def universal_word(self, node: int) -> UniversalWord:
        data = self.nodes[node]
        return UniversalWord(data["headword"], data["constraints"])

    def entries(self) -> list[int]:
        """The entry node of each sentence."""
        return [node for node, attributes in self.nodes(data="attributes") if "entry" in attributes]

    def resolve(self, node: int) -> int:
        """The word that stands for `node`: itself, or a scope's entry word."""
        seen = set()
        while (entry := self.nodes[node].get("entry")) in self and node not in seen:
            seen.add(node)
            node = entry
        return node

    def triples(self) -> list[Triple]:
        """Every `(relation, head, dependent)`, with each scope resolved to its entry word."""
        words = {node: self.resolve(node) for node, kind in self.nodes(data="kind") if kind == "scope"}
        return [
            (relation, words.get(head, head), words.get(dependent, dependent))
            for head, dependent, relation in self.edges(data="relation")
        ]

    def sentences(self) -> list["UNLGraph"]:
        """One graph for each sentence. Node ids and spans stay as they are."""
        texts = self.graph.get("sentences", ())
        parts: dict[int, UNLGraph] = defaultdict(UNLGraph)
        for node, data in self.nodes(data=True):
            parts[data["sentence"]].add_node(node, **{**data, "sentence": 0})
        for head, dependent, data in self.edges(data=True):
            part = parts[self.nodes[head]["sentence"]]
            if dependent not in part:
                raise UNLError(f"{data['relation']}({head}, {dependent}) joins two sentences.")
            part.add_edge(head, dependent, **data)
        for index, part in parts.items():
            part.graph.update(self.graph, sentences=texts[index : index + 1])
        return [parts[index] for index in sorted(parts)]

    def __eq__(self, other: object) -> bool:
        """Whether both are isomorphic in Universal Words, attributes, relations and scopes."""
        if not isinstance(other, UNLGraph):
            return NotImplemented
        if len(self) != len(other):
            return False
        return not self or nx.vf2pp_is_isomorphic(_labelled(self), _labelled(other), node_label="label")

    def __str__(self) -> str:
        from unlgraph.notation import dumps  # the writer imports this module

        return dumps(self)

    def __repr__(self) -> str:
        return f"<UNLGraph: {len(self)} nodes, {self.number_of_edges()} relations>"


def _labelled(graph: UNLGraph) -> nx.DiGraph:
    """A simple graph with labels on nodes alone, which is what VF2++ compares."""
    plain = nx.DiGraph()

    def link(source: Any, part: str, target: int | None) -> None:
        if target is not None:
            plain.add_node((source, part), label=part)
            nx.add_path(plain, [source, (source, part), target])

    for node, data in graph.nodes(data=True):
        plain.add_node(node, label=(graph.universal_word(node), frozenset(data["attributes"])))
        link(node, "entry", data.get("entry"))
    for *arc, data in graph.edges(keys=True, data=True):
        plain.add_node(tuple(arc), label=(data["relation"],))
        nx.add_path(plain, [arc[0], tuple(arc), arc[1]])
        link(tuple(arc), "scope", data.get("scope"))
    return plain
