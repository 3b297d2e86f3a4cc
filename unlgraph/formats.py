"""Reading and writing graphs, in the format that a name or a file's extension picks."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from pathlib import Path

from unlgraph.drawing import picture, to_dot
from unlgraph.errors import UNLError
from unlgraph.files import StrPath, display_name, read_text, replacing
from unlgraph.graph import Graphs, UNLGraph, each_graph
from unlgraph.graphml import to_graphml
from unlgraph.jsonform import from_json, to_json
from unlgraph.merging import merged
from unlgraph.notation import from_notation, to_notation
from unlgraph.penman_form import to_penman


class Format(StrEnum):
    unl = "unl"
    json = "json"
    penman = "penman"
    graphml = "graphml"
    dot = "dot"
    svg = "svg"
    png = "png"


_EXTENSIONS = {f".{format}": format for format in Format} | {
    ".txt": Format.unl,
    ".jsonl": Format.json,
    ".amr": Format.penman,
    ".gv": Format.dot,
}
_JSON_START = re.compile(r'\s*+(?:(?:\[\s*+)?\{\s*+["}]|\[\s*+\])')


def loads(source: str) -> list[UNLGraph]:
    """The graphs in UNL notation or in the JSON form."""
    if not isinstance(source, str):
        raise TypeError("loads takes a string. read(path) opens a file.")
    return _parsed(source.removeprefix("\ufeff"), "<string>", Format.unl)


def read(path: StrPath) -> list[UNLGraph]:
    """The graphs in a file of UNL notation or of the JSON form. "-" is standard input."""
    return _parsed(read_text(path), display_name(path), _EXTENSIONS.get(Path(path).suffix.lower(), Format.unl))


def dumps(graphs: Graphs, format: str = "unl") -> str:
    """One graph or several as text. GraphML, DOT and SVG merge them into one."""
    return "\n".join(text_parts(graphs, _named(format)))


def text_parts(graphs: Graphs, format: Format) -> Iterator[str]:
    """Whole lines, less the last line end. Formats that keep graphs apart take them one at a time."""
    stream = each_graph(graphs)
    match format:
        case Format.unl:
            yield from to_notation(stream)
        case Format.json:
            yield from to_json(stream)
        case Format.penman:
            yield from to_penman(stream)
        case Format.graphml:
            yield to_graphml(merged(list(stream)))
        case Format.dot:
            yield to_dot(merged(list(stream))).rstrip()
        case Format.svg:
            yield picture(merged(list(stream)), "svg").decode().rstrip()
        case Format.png:
            raise UNLError("PNG is not text. Save it with write(graphs, path).")


def write(graphs: Graphs, path: StrPath, format: str | None = None) -> None:
    """Save in `format`, or in the one of the extension. An existing file is replaced only once the new one is whole."""
    chosen = format_of(path) if format is None else _named(format)
    with replacing(path) as draft, draft.open("wb") as file:
        file.writelines(file_parts(graphs, chosen))


def file_parts(graphs: Graphs, format: Format) -> Iterable[bytes]:
    if format is Format.png:
        return [picture(merged(list(each_graph(graphs))), "png")]
    return (f"{part}\n".encode() for part in text_parts(graphs, format))


def format_of(path: StrPath) -> Format:
    """The format that the extension stands for. A name without one gets UNL notation."""
    extension = Path(path).suffix.lower() or ".unl"
    if extension not in _EXTENSIONS:
        raise UNLError(f"Cannot tell a format from the name {path}. Name one, or end it in {', '.join(_EXTENSIONS)}.")
    return _EXTENSIONS[extension]


def _named(format: str) -> Format:
    try:
        return Format(format)
    except ValueError:
        raise UNLError(f"There is no format {format!r}. Choose from {', '.join(Format)}.") from None


def _parsed(text: str, name: str, by_extension: Format) -> list[UNLGraph]:
    if _JSON_START.match(text):
        return from_json(text, name)
    if by_extension not in (Format.unl, Format.json):
        raise UNLError(f"Cannot read {name}: {by_extension} is only written. UNL notation and JSON can be read.")
    return from_json(text, name) if by_extension is Format.json else from_notation(text, name)
