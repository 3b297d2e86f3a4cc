"""Turns a diagram into SVG or PNG."""

import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from unlgraph.errors import UNLError
from unlgraph.files import StrPath, replacing

EXTENSIONS = (".svg", ".png")
MOST_NODES = 600
_PNG_OPTIONS = "-Gdpi=144 -Gsize=220,220"  # in inches, which keeps it under the 32,767 pixels that Cairo can draw
_GRAPHVIZ = threading.Lock()  # it keeps global state
_STANDARD_ERROR = 2
_FONT_FOLDERS = (Path(__file__).with_name("fonts"), Path("/usr/share/fonts"), Path("/Library/Fonts"))


def format_by_extension(path: StrPath, extensions: Sequence[str] = EXTENSIONS) -> str:
    if (extension := Path(path).suffix.lower()) not in extensions:
        raise UNLError(f"Cannot save {path}: the name must end in {', '.join(extensions[:-1])} or {extensions[-1]}.")
    return extension.removeprefix(".")


def render(diagram: Any, format: str) -> bytes:
    if f".{format}" not in EXTENSIONS:
        raise UNLError(f"A picture is svg or png, not {format!r}.")
    if len(diagram) > MOST_NODES:
        raise UNLError(
            f"The picture would have {len(diagram):,} nodes; the limit is {MOST_NODES}. Draw fewer sentences."
        )
    with _GRAPHVIZ:
        _load_fonts()
        return diagram.draw(format=format, prog="dot", args=_PNG_OPTIONS if format == "png" else "")


def save(diagram: Any, path: StrPath) -> None:
    content = render(diagram, format_by_extension(path))
    with replacing(path) as draft:
        draft.write_bytes(content)


@cache
def _load_fonts() -> None:
    """Graphviz bundles no font, so it is shown this package's, beside any that the system has."""
    import pygraphviz

    # Fontconfig warns of any of the system's sample settings that are newer than itself.
    with _font_settings(), _standard_error_silenced():
        pygraphviz.AGraph(label="a", fontname="DejaVu Sans").draw(format="png", prog="dot")


@contextmanager
def _font_settings() -> Iterator[None]:
    """The settings are read once, for the first picture, so other programs need not inherit them."""
    if "FONTCONFIG_FILE" in os.environ:
        yield
        return
    listing = "".join(f"<dir>{escape(str(folder))}</dir>" for folder in _FONT_FOLDERS if folder.is_dir())
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "fonts.conf")
        settings.write_text(
            f'<fontconfig>{listing}<cachedir prefix="xdg">unlgraph/fonts</cachedir></fontconfig>', "utf-8"
        )
        os.environ["FONTCONFIG_FILE"] = str(settings)
        try:
            yield
        finally:
            del os.environ["FONTCONFIG_FILE"]


@contextmanager
def _standard_error_silenced() -> Iterator[None]:
    """By its descriptor, which is what C libraries write to."""
    earlier = os.dup(_STANDARD_ERROR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(earlier, _STANDARD_ERROR)
        os.close(earlier)
