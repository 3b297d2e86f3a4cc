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
_ATTRIBUTES_A_LINE, _LINE_WIDTH = 3, 28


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
    scopes = {node for node, kind in graph.nodes(data="kind") if kind == "scope"}
    entries = {*graph.entries(), *(graph.nodes[scope]["entry"] for scope in scopes)}
    boxes: dict[int | None, Any] = {None: frame}
    for node, home in homes.items():
        data = graph.nodes[node]
        if node in scopes:
            title = text_label(" ".join(f"@{each}" for each in sorted(data["attributes"])) or " ")
            style = {
                "style": "rounded,filled",
                "color": "#a5b4cb",
                "fillcolor": "#eef2ff80",
                "labeljust": "r",
                "margin": 10,
            }
            boxes[node] = boxes[home].add_subgraph(name=f"cluster_{name}{node}", label=f"<{title}>", **style)
        if node not in scopes or graph.resolve(node) in scopes:
            look = (node_looks or {}).get(node, Look())
            boxes[home].add_node(
                f"{name}n{node}", **node_style(look, node in entries), label=_word_label(graph, node, look)
            )
    for number, (head, dependent, relation) in enumerate(graph.edges(data="relation")):
        ends = graph.resolve(head), graph.resolve(dependent)
        look = (arc_looks or {}).get((relation, *ends), Look())
        clipped = {
            side: f"cluster_{name}{scope}"
            for side, scope, own, other in (("ltail", head, *ends), ("lhead", dependent, *ends[::-1]))
            if scope in _around(own, homes) and scope not in _around(other, homes)
        }
        label = f"<{text_label(f' {look.sign}{relation} ')}>"
        style = {"color": look.colour, "style": look.line, "penwidth": look.width, "class": f"{name}r{number}"}
        diagram.add_edge(*(f"{name}n{end}" for end in ends), label=label, minlen=1 + bool(clipped), **style, **clipped)


def node_style(look: Look, is_entry: bool = False) -> dict[str, Any]:
    style = f"rounded,filled,{look.line}"
    return {
        "style": style,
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
        rows.append(_small(wrapped_label(data["constraints"][0].replace("_", " "), lines=2), FAINT, 9))
    marks = [f"@{name}" for name in sorted(data["attributes"], key=lambda name: (name != "entry", name))]
    for start in range(0, len(marks), _ATTRIBUTES_A_LINE):
        rows.append(_small(wrapped_label(" ".join(marks[start : start + _ATTRIBUTES_A_LINE]), 40), "#4338ca", 10))
    cells = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    return f'<<table border="0" cellspacing="0" cellpadding="1">{cells}</table>>'


def _small(label: str, colour: str, size: int) -> str:
    return f'<font color="{colour}" point-size="{size}">{label}</font>'


def _homes(graph: UNLGraph) -> dict[int, int | None]:
    """The one box for each node, outer boxes first: an entry's own scope, else the outermost that uses it."""
    uses = nx.DiGraph()
    for head, dependent, scope in graph.edges(data="scope"):
        uses.add_edges_from((scope if scope in graph else "top", end) for end in (head, dependent))
    entry_of = {entry: scope for scope, entry in graph.nodes(data="entry") if entry in graph}
    uses.add_edges_from((scope, entry) for entry, scope in entry_of.items())
    homes: dict[Any, Any] = {}
    for start in ["top", *graph]:
        if start not in homes:  # the top, and then any scope that no relation uses
            homes |= {} if isinstance(start, str) else {start: None}
            for outer, inner in nx.bfs_edges(uses, start) if start in uses else ():
                homes.setdefault(inner, None if outer == "top" else outer)
    moved = {entry: scope for entry, scope in entry_of.items() if graph.nodes[entry]["kind"] != "scope"}
    return {node: home for node, home in homes.items() if node not in moved} | moved


def _around(node: int, homes: Mapping[int, int | None]) -> Iterable[int]:
    while (home := homes[node]) is not None:
        yield (node := home)
