"""What the JSON form must hold, and the graph that it stands for."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, Strict, ValidationError

from unlgraph.errors import UNLError
from unlgraph.graph import UNLGraph
from unlgraph.validation import too_deep_scope
from unlgraph.values import Amount, Date, Time
from unlgraph.words import MAX_DEPTH

# JSON has no tuples or sets, so these three accept lists.
_Span = Annotated[tuple[NonNegativeInt, NonNegativeInt], Strict(False)]
_Constraints = Annotated[tuple[str, ...], Strict(False)]
_Attributes = Annotated[frozenset[str], Strict(False)]

_VALUE_TYPES = {"amount": Amount, "date": Date, "time": Time}


class _Record(BaseModel):
    """Fields that a user has added to a graph, a node or a relation are kept."""

    model_config = ConfigDict(strict=True, extra="allow", allow_inf_nan=False)


class _Value(_Record):
    model_config = ConfigDict(extra="forbid")


class _Amount(_Value):
    kind: Literal["amount"]
    number: int | float
    unit: str


class _Date(_Value):
    kind: Literal["date"]
    year: int | None
    month: Annotated[int, Field(ge=1, le=12)] | None
    day: int | None


class _Time(_Value):
    kind: Literal["time"]
    hour: int
    minute: int


class _Node(_Record):
    id: int
    kind: Literal["word", "scope", "implied"]
    sentence: NonNegativeInt
    headword: str
    constraints: _Constraints
    synset: Annotated[str, Field(pattern=r"^.+\.[nvasr]\.\d+$")] | None
    attributes: _Attributes
    span: _Span | None
    spans: Annotated[tuple[_Span, ...], Strict(False)]
    value: Annotated[_Amount | _Date | _Time, Field(discriminator="kind")] | int | float | str | None
    entry: int | None = None


class _Relation(_Record):
    head: int
    dependent: int
    relation: str
    scope: int | None
    origin: str | None


class _Graph(_Record):
    text: str = ""
    sentences: Annotated[list[str], Strict(False)] = []
    language: str | None = None
    translations: dict[str, list[str]] = {}
    nodes: list[_Node]
    relations: list[_Relation]


def checked_graph(content: dict[str, Any]) -> UNLGraph:
    stored = _validated(content)
    graph = UNLGraph()
    graph.graph.update((key, value) for key, value in content.items() if key not in ("nodes", "relations"))
    _add_nodes(graph, stored.nodes)
    _add_relations(graph, stored.relations)
    if too_deep_scope(graph) is not None:
        raise UNLError(f"Scopes nest more than {MAX_DEPTH} deep.")
    return graph


def _validated(content: dict[str, Any]) -> _Graph:
    try:
        return _Graph.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(str(step) for step in first["loc"] if not str(step).startswith("tagged-union"))
        raise UNLError(f"{place}: {first['msg']}.") from error


def _add_nodes(graph: UNLGraph, nodes: list[_Node]) -> None:
    for index, node in enumerate(nodes):
        if node.id in graph:
            raise UNLError(f"nodes.{index}.id: Two nodes have the id {node.id}.")
        graph.add_nodes_from([(node.id, _node_fields(node, f"nodes.{index}"))])
    for index, node in enumerate(nodes):
        _check_names_node(graph, node.entry, f"nodes.{index}.entry")


def _add_relations(graph: UNLGraph, relations: list[_Relation]) -> None:
    for index, relation in enumerate(relations):
        fields = dict(relation)
        for name in ("head", "dependent", "scope"):
            _check_names_node(graph, fields[name], f"relations.{index}.{name}")
        if relation.scope is not None and graph.nodes[relation.scope]["kind"] != "scope":
            raise UNLError(f"relations.{index}.scope: Node {relation.scope} is not a scope.")
        graph.add_edges_from([(fields.pop("head"), fields.pop("dependent"), fields)])


def _node_fields(node: _Node, place: str) -> dict[str, Any]:
    if (node.kind == "scope") != ("entry" in node.model_fields_set):
        raise UNLError(f"{place}.entry: Every scope has this field, and no other node.")
    fields = dict(node)
    del fields["id"]
    if node.kind != "scope":
        del fields["entry"]
    if isinstance(node.value, _Value):
        parts = dict(node.value)
        fields["value"] = _VALUE_TYPES[parts.pop("kind")](**parts)
    return fields


def _check_names_node(graph: UNLGraph, node: int | None, place: str) -> None:
    if node is not None and node not in graph:
        raise UNLError(f"{place}: No node has the id {node}.")
