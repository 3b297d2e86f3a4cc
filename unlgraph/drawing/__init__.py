"""Pictures of graphs, by the Graphviz that pygraphviz bundles."""

from unlgraph.drawing.diagram import diagram_of
from unlgraph.drawing.rendering import render, save
from unlgraph.files import StrPath
from unlgraph.graph import UNLGraph


def draw(graph: UNLGraph, path: StrPath) -> None:
    """Save a picture, as SVG or PNG by the file's extension."""
    save(diagram_of(graph), path)


def picture(graph: UNLGraph, format: str = "svg") -> bytes:
    return render(diagram_of(graph), format)


def to_dot(graph: UNLGraph) -> str:
    """The picture's source, for Graphviz."""
    return diagram_of(graph).string()
