"""A graph as plain data for JSON, with the spans and values that UNL notation leaves out."""

from dataclasses import asdict
from typing import Any

from unlgraph.graph import UNLGraph
from unlgraph.values import Amount, Date, Time, Value

FORMAT_VERSION = 1


def to_dict(graph: UNLGraph) -> dict[str, Any]:
    """Everything in the graph, ready for `json.dumps`."""
    return {
        "format": "unlgraph",
        "version": FORMAT_VERSION,
        **graph.graph,
        "nodes": [
            {"id": node, **data, "attributes": sorted(data["attributes"]), "value": _plain(data["value"])}
            for node, data in graph.nodes(data=True)
        ],
        "relations": [
            {"head": head, "dependent": dependent, **data} for head, dependent, data in graph.edges(data=True)
        ],
    }


def _plain(value: Value | None) -> object:
    if isinstance(value, Amount | Date | Time):
        return {"kind": type(value).__name__.lower(), **asdict(value)}
    return value
