"""The JSON form of a graph, which keeps the spans and values that UNL notation leaves out."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from unlgraph.cursor import Cursor
from unlgraph.errors import UNLError
from unlgraph.escaping import visible
from unlgraph.graph import UNLGraph
from unlgraph.values import Amount, Date, Time, Value

FORMAT_NAME = "unlgraph"
FORMAT_VERSION = 1


def to_dict(graph: UNLGraph) -> dict[str, Any]:
    """Everything in the graph, ready for `json.dumps`."""
    if not all(isinstance(node, int) for node in graph):
        raise UNLError("The JSON form needs whole numbers as node ids.")
    nodes = [_beside({"id": node}, _node_fields(graph, data)) for node, data in graph.nodes(data=True)]
    relations = [
        _beside({"head": head, "dependent": dependent}, data | {"scope": graph.present(data.get("scope"))})
        for head, dependent, data in graph.edges(data=True)
    ]
    header = _beside({"format": FORMAT_NAME, "version": FORMAT_VERSION}, graph.graph)
    return _beside(header, {"nodes": nodes, "relations": relations})


def from_dict(content: object) -> UNLGraph:
    """The graph that `to_dict` described."""
    from unlgraph.json_schema import checked_graph  # pydantic is slow to import

    if not isinstance(content, dict) or content.get("format") != FORMAT_NAME:
        raise UNLError(f'This is not a graph: it lacks "format": "{FORMAT_NAME}".')
    if (version := content.get("version")) != FORMAT_VERSION:
        raise UNLError(f"This graph has format version {version!r:.40}, and this release reads {FORMAT_VERSION}.")
    return checked_graph({key: value for key, value in content.items() if key not in ("format", "version")})


def to_json(graphs: Iterable[UNLGraph]) -> Iterator[str]:
    """One object a line."""
    for graph in graphs:
        try:
            yield visible(json.dumps(to_dict(graph), ensure_ascii=False, allow_nan=False))
        except (TypeError, ValueError) as error:
            raise UNLError(f"A field of the graph has no JSON form: {error}.") from error


def from_json(text: str, name: str) -> list[UNLGraph]:
    """Objects one after another, however they are laid out, or an array of them."""
    cursor, decoder, graphs = Cursor(text, name), json.JSONDecoder(), []
    while cursor.has_more():
        try:
            content, end = decoder.raw_decode(text, cursor.position)
        except json.JSONDecodeError as error:
            raise cursor.error(f"Damaged JSON: {error.msg.removesuffix(' at')}.", error.pos) from error
        except (RecursionError, ValueError) as error:
            raise cursor.error("Damaged JSON: it nests too deeply, or a number is too long.") from error
        for item in content if isinstance(content, list) else [content]:
            try:
                graphs.append(from_dict(item))
            except UNLError as error:
                raise cursor.error(f"Graph {len(graphs) + 1}: {error}") from error
        cursor.position = end
    return graphs


def _beside(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    if taken := first.keys() & second.keys():
        raise UNLError(f"The JSON form has its own use for the field {min(taken)!r}. Rename it in the graph.")
    return first | second


def _node_fields(graph: UNLGraph, data: dict[str, Any]) -> dict[str, Any]:
    fields = data | {"attributes": sorted(data["attributes"]), "value": _plain(data["value"])}
    return fields | {"entry": graph.present(data["entry"])} if "entry" in data else fields


def _plain(value: Value | None) -> object:
    if isinstance(value, Amount | Date | Time):
        return {"kind": type(value).__name__.lower(), **asdict(value)}
    return value
