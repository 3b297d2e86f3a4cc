"""Lays a graph out as a Graphviz diagram: words as boxes, and scopes as boxes around them."""

import re
import textwrap
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, NamedTuple

import networkx as nx

from unlgraph.escaping import visible
from unlgraph.graph import Triple, UNLGraph

FONT = "DejaVu Sans,Verdana,sans-serif"
INK, FAINT = "#1f2937", "#5b6472"
_ATTRIBUTE_COLOUR = "#4338ca"
_SCOPE_STYLE = {"style": "rounded,filled", "color": "#a5b4cb", "fillcolor": "#eef2ff80", "labeljust": "r", "margin": 10}
_ATTRIBUTES_A_LINE = 3
_LINE_WIDTH, _ATTRIBUTE_LINE_WIDTH = 28, 40  # in characters

Homes = Mapping[int, int | None]
"""For each node, the scope whose box it is drawn in."""


class Look(NamedTuple):
    """How a node or an arc is set apart: by a sign and a line, not by colour alone."""

    sign: str = ""
    colour: str = "#64748b"
    fill: str = "#f8fafc"
    line: str = "solid"
    width: float = 1.0


def new_diagram() -> Any:
    import pygraphviz

    diagram = pygraphviz.AGraph(directed=True, strict=False, name="unl", compound="true", newrank="true")
    diagram.graph_attr.update(fontname=FONT, fontsize=10, fontcolor=FAINT, nodesep=0.3, ranksep=0.38, pad=0.15)
    diagram.node_attr.update(fontname=FONT, fontsize=13, fontcolor=INK, shape="box", margin="0.12,0.06", height=0.4)
    diagram.edge_attr.update(fontname=FONT, fontsize=11, fontcolor=INK, arrowsize=0.7)
    return diagram


def diagram_of(graph: UNLGraph) -> Any:
    if not isinstance(graph, UNLGraph):
        raise TypeError(f"Only a UNLGraph can be drawn, not {type(graph).__name__}.")
    diagram = new_diagram()
    add_graph(diagram, diagram, graph)
    return diagram


def add_graph(
    diagram: Any,
    frame: Any,
    graph: UNLGraph,
    name: str = "",
    node_looks: Mapping[int, Look] | None = None,
    arc_looks: Mapping[Triple, Look] | None = None,
) -> None:
    """Draw `graph` inside `frame`, which is the diagram or one of its clusters. `name` starts each node's name."""
    homes = _homes(graph)
    _add_nodes(frame, graph, name, homes, node_looks or {})
    _add_arcs(diagram, graph, name, homes, arc_looks or {})


def node_name(graph_name: str, node: int) -> str:
    return f"{graph_name}n{node}"


def arc_name(graph_name: str, number: int) -> str:
    """`number` is the arc's place in `graph.edges`."""
    return f"{graph_name}r{number}"


def _box_name(graph_name: str, scope: int) -> str:
    return f"cluster_{graph_name}{scope}"


def _add_nodes(frame: Any, graph: UNLGraph, name: str, homes: Homes, looks: Mapping[int, Look]) -> None:
    scopes = set(graph.scopes())
    entries = {*graph.entries(), *(graph.nodes[scope]["entry"] for scope in scopes)}
    boxes: dict[int | None, Any] = {None: frame}
    for node, home in homes.items():
        if node in scopes:
            title = text_label(" ".join(f"@{each}" for each in sorted(graph.nodes[node]["attributes"])) or " ")
            boxes[node] = boxes[home].add_subgraph(name=_box_name(name, node), label=f"<{title}>", **_SCOPE_STYLE)
        # A scope with no entry word needs a node of its own, for arcs to end at.
        if node not in scopes or graph.resolve(node) in scopes:
            look = looks.get(node, Look())
            style = _node_style(look, node in entries)
            boxes[home].add_node(node_name(name, node), **style, label=_word_label(graph, node, look))


def _add_arcs(diagram: Any, graph: UNLGraph, name: str, homes: Homes, looks: Mapping[Triple, Look]) -> None:
    for number, (head, dependent, relation) in enumerate(graph.edges(data="relation")):
        ends = graph.resolve(head), graph.resolve(dependent)
        look = looks.get((relation, *ends), Look())
        # An arc to a scope aims at its entry word, and stops at its box.
        clipped = {
            side: _box_name(name, scope)
            for side, scope, own, other in (("ltail", head, *ends), ("lhead", dependent, *ends[::-1]))
            if scope in _around(own, homes) and scope not in _around(other, homes)
        }
        label = f"<{text_label(f' {look.sign}{relation} ')}>"
        style = {"color": look.colour, "style": look.line, "penwidth": look.width, "class": arc_name(name, number)}
        diagram.add_edge(
            *(node_name(name, end) for end in ends), label=label, minlen=1 + bool(clipped), **style, **clipped
        )


def _node_style(look: Look, is_entry: bool) -> dict[str, Any]:
    return {
        "style": f"rounded,filled,{look.line}",
        "color": look.colour,
        "fillcolor": look.fill,
        "penwidth": look.width,
        "peripheries": 1 + is_entry,
    }


def text_label(text: str) -> str:
    """Text for an HTML-like label. Graphviz would obey markup, and escapes such as \\N."""
    return escape(visible(re.sub(r"[\t\n]", " ", text))).replace("\\", "\\\\")


def wrapped_label(text: str, width: int = _LINE_WIDTH, lines: int = 3) -> str:
    return "<br/>".join(map(text_label, textwrap.wrap(text, width, max_lines=lines, placeholder="…"))) or " "


def _word_label(graph: UNLGraph, node: int, look: Look) -> str:
    data = graph.nodes[node]
    word = wrapped_label(look.sign + data["headword"].replace("_", " "))
    rows = [f"<i>{word}</i>" if data["kind"] == "implied" else f"<b>{word}</b>"]
    if data["constraints"]:
        rows.append(_small(wrapped_label(data["constraints"][0].replace("_", " "), lines=2), FAINT, size=9))
    marks = [f"@{name}" for name in sorted(data["attributes"], key=lambda name: (name != "entry", name))]
    for start in range(0, len(marks), _ATTRIBUTES_A_LINE):
        line = " ".join(marks[start : start + _ATTRIBUTES_A_LINE])
        rows.append(_small(wrapped_label(line, _ATTRIBUTE_LINE_WIDTH), _ATTRIBUTE_COLOUR, size=10))
    cells = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    return f'<<table border="0" cellspacing="0" cellpadding="1">{cells}</table>>'


def _small(label: str, colour: str, size: int) -> str:
    return f'<font color="{colour}" point-size="{size}">{label}</font>'


def _homes(graph: UNLGraph) -> Homes:
    """The one box for each node, outer boxes first: an entry's own scope, else the outermost that uses it."""
    uses = nx.DiGraph()
    for head, dependent, scope in graph.edges(data="scope"):
        uses.add_edges_from((scope if scope in graph else "top", end) for end in (head, dependent))
    entry_of = {entry: scope for scope, entry in graph.nodes(data="entry") if entry in graph}
    uses.add_edges_from((scope, entry) for entry, scope in entry_of.items())
    homes: dict[Any, Any] = {}
    for start in ["top", *graph]:
        if start not in homes:  # the top, and then any scope that no relation uses
            if start != "top":
                homes[start] = None
            for outer, inner in nx.bfs_edges(uses, start) if start in uses else ():
                homes.setdefault(inner, None if outer == "top" else outer)
    moved = {entry: scope for entry, scope in entry_of.items() if graph.nodes[entry]["kind"] != "scope"}
    return {node: home for node, home in homes.items() if node not in moved} | moved


def _around(node: int, homes: Homes) -> Iterable[int]:
    while (home := homes[node]) is not None:
        yield (node := home)
