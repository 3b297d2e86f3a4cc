"""Writing GraphML, for Gephi, Cytoscape, yEd and NetworkX."""

import io
from typing import Any

import networkx as nx

from unlgraph.escaping import visible
from unlgraph.graph import UNLGraph, text_of


def to_graphml(graph: UNLGraph) -> str:
    flat = nx.MultiDiGraph(**_scalars(text=text_of(graph)))
    for node, data in graph.nodes(data=True):
        start, end = data["span"] or (None, None)
        fields = _scalars(
            label="scope" if data["kind"] == "scope" else data["headword"],
            kind=data["kind"],
            sentence=data["sentence"],
            headword=data["headword"],
            constraints=",".join(data["constraints"]),
            synset=data["synset"],
            attributes=" ".join(sorted(data["attributes"])),
            start=start,
            end=end,
            value=None if data["value"] is None else str(data["value"]),
            entry=graph.present(data.get("entry")),
        )
        flat.add_node(node, **fields)
    # A key becomes the edge's id, which must be unique in the file.
    for number, (label, head, dependent, scope, origin) in enumerate(graph.find_relations()):
        flat.add_edge(
            head, dependent, f"e{number}", **_scalars(label=label, relation=label, scope=scope, origin=origin)
        )
    content = io.BytesIO()
    nx.write_graphml_xml(flat, content)
    return content.getvalue().decode().rstrip()


def _scalars(**fields: str | int | None) -> dict[str, Any]:
    """GraphML has no null, and XML no way to hold most control characters."""
    return {
        name: visible(value) if isinstance(value, str) else value
        for name, value in fields.items()
        if value not in (None, "")
    }
