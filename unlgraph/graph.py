"""The UNL graph."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import networkx as nx

from unlgraph.errors import UNLError
from unlgraph.isomorphism import is_isomorphic
from unlgraph.values import Value
from unlgraph.words import UniversalWord

Span = tuple[int, int]
Triple = tuple[str, int, int]


class Relation(NamedTuple):
    """The arc `label(head, dependent)`, with the scope that owns it and the rule that made it."""

    label: str
    head: int
    dependent: int
    scope: int | None
    origin: str | None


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
        """Every `(relation, head, dependent)`, with each scope resolved to its entry word.

        A scope with no such word, as `subgraph` can leave one, is in no triple.
        """
        words = {scope: self.resolve(scope) for scope in self.scopes()}
        return [
            (relation, first, second)
            for head, dependent, relation in self.edges(data="relation")
            if (first := words.get(head, head)) not in words
            and (second := words.get(dependent, dependent)) not in words
        ]

    def flattened(self) -> nx.MultiDiGraph:
        """Only words, joined by `triples`, so that paths lead into scopes. A scope's attributes go to its entry."""
        flat = nx.MultiDiGraph()
        flat.add_nodes_from((node, data) for node, data in self.nodes(data=True) if data["kind"] != "scope")
        for scope in self.scopes():
            if (word := self.resolve(scope)) in flat:
                flat.nodes[word]["attributes"] = flat.nodes[word]["attributes"] | self.nodes[scope]["attributes"]
        flat.add_edges_from((head, dependent, {"relation": label}) for label, head, dependent in self.triples())
        return flat

    def find_nodes(self, word: str | None = None, *, synset: str | None = None, span: Span | None = None) -> list[int]:
        """The nodes that meet every condition: the headword in any case, the synset, a piece that overlaps `span`."""
        return [
            node
            for node, data in self.nodes(data=True)
            if (word is None or _folded(word) == _folded(data["headword"]))
            and (synset is None or synset == data["synset"])
            and (span is None or any(start < span[1] and span[0] < end for start, end in data["spans"]))
        ]

    def find_relations(
        self, label: str | None = None, *, head: int | None = None, dependent: int | None = None
    ) -> list[Relation]:
        """The relations that meet every condition. One whose scope `subgraph` has cut away counts as at the top."""
        return [
            Relation(data["relation"], first, second, self.present(data.get("scope")), data.get("origin"))
            for first, second, data in self.edges(data=True)
            if label in (None, data["relation"]) and head in (None, first) and dependent in (None, second)
        ]

    def present(self, node: int | None) -> int | None:
        """`node`, or `None` if it is not here: `entry` and `scope` fields outlive the nodes that they name."""
        return node if node in self else None

    def scopes(self) -> list[int]:
        return [node for node, kind in self.nodes(data="kind") if kind == "scope"]

    def membership(self) -> nx.DiGraph:
        """An arc from each scope to its entry and to the nodes of its relations."""
        members = nx.DiGraph()
        members.add_nodes_from(self.scopes())
        members.add_edges_from((node, entry) for node, entry in self.nodes(data="entry") if entry in self)
        members.add_edges_from(
            (scope, end) for *ends, scope in self.edges(data="scope") if scope in self for end in ends
        )
        return members

    def scope(self, node: int) -> "UNLGraph":
        """What the scope `node` holds, inner scopes included, as a new graph with the scope's entry as its own."""
        if node not in self.scopes():
            raise UNLError(f"{node!r} is not a scope. The scopes of this graph are {self.scopes()}.")
        inside = nx.descendants(self.membership(), node)
        index, entry = self.nodes[node]["sentence"], self.nodes[node]["entry"]
        part = UNLGraph()
        part.graph.update(self.graph, sentences=self.graph.get("sentences", ())[index : index + 1])
        for member, data in self.nodes(data=True):
            if member in inside:
                attributes = data["attributes"] | {"entry"} if member == entry else data["attributes"] - {"entry"}
                part.add_nodes_from([(member, data | {"sentence": 0, "attributes": attributes})])
        part.add_edges_from(
            (head, dependent, data | {"scope": part.present(data["scope"])})
            for head, dependent, data in self.edges(data=True)
            if (data["scope"] == node or data["scope"] in inside) and node not in (head, dependent)
        )
        return part

    def sentences(self) -> list["UNLGraph"]:
        """One graph for each sentence. Node ids and spans stay as they are."""
        texts = self.graph.get("sentences", ())
        parts: dict[int, UNLGraph] = defaultdict(UNLGraph)
        for node, data in self.nodes(data=True):
            parts[data["sentence"]].add_nodes_from([(node, data | {"sentence": 0})])
        for head, dependent, data in self.edges(data=True):
            part = parts[self.nodes[head]["sentence"]]
            if dependent not in part:
                raise UNLError(f"{data['relation']}({head}, {dependent}) joins two sentences.")
            part.add_edges_from([(head, dependent, data)])
        for index, part in parts.items():
            part.graph.update(self.graph, sentences=texts[index : index + 1])
        return [parts[index] for index in sorted(parts)]

    def __eq__(self, other: object) -> bool:
        """Whether both are isomorphic in Universal Words, attributes, relations and scopes."""
        if not isinstance(other, UNLGraph):
            return NotImplemented
        return len(self) == len(other) and is_isomorphic(_labelled(self), _labelled(other))

    def __str__(self) -> str:
        from unlgraph.notation import to_notation  # the writer imports this module

        return "\n".join(to_notation([self]))

    def __repr__(self) -> str:
        return f"<UNLGraph: {len(self)} nodes, {self.number_of_edges()} relations>"

    def _repr_svg_(self) -> str | None:
        from unlgraph.drawing import picture  # drawing imports this module

        try:
            return picture(self, "svg").decode()
        except UNLError:
            return None  # too large to draw, so a notebook shows the repr


Graphs = UNLGraph | Iterable[UNLGraph]


def each_graph(graphs: Graphs) -> Iterator[UNLGraph]:
    for graph in [graphs] if isinstance(graphs, UNLGraph) else graphs:
        if not isinstance(graph, UNLGraph):
            raise TypeError("Pass a UNLGraph or a list of them. Enconverter().convert(text) makes one from text.")
        yield graph


def text_of(graph: UNLGraph) -> str:
    """Its text or, if it has none, its sentences."""
    return graph.graph.get("text") or " ".join(graph.graph.get("sentences", ()))


def _folded(word: str) -> str:
    return word.casefold().replace(" ", "_")


def _labelled(graph: UNLGraph) -> nx.DiGraph:
    """A simple graph with labels on nodes alone, which is what `is_isomorphic` compares."""
    plain = nx.DiGraph()

    def link(source: Any, part: str, target: int | None) -> None:
        if target in graph:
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
