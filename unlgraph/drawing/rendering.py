"""Turns a diagram into SVG or PNG."""

import os
import tempfile
import threading
from functools import cache
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from unlgraph.errors import UNLError
from unlgraph.files import StrPath, replacing

FORMATS = ("svg", "png")
MOST_NODES = 600
_PNG_OPTIONS = "-Gdpi=144 -Gsize=220,220"  # in inches, which keeps it under the 32,767 pixels that Cairo can draw
_GRAPHVIZ = threading.Lock()  # it keeps global state


def render(diagram: Any, format: str) -> bytes:
    if format not in FORMATS:
        raise UNLError(f"A picture is {' or '.join(FORMATS)}, not {format!r}.")
    if len(diagram) > MOST_NODES:
        raise UNLError(
            f"The picture would have {len(diagram):,} nodes; the limit is {MOST_NODES}. Draw fewer sentences."
        )
    with _GRAPHVIZ:
        _load_fonts()
        return diagram.draw(format=format, prog="dot", args=_PNG_OPTIONS if format == "png" else "")


def save(diagram: Any, path: StrPath) -> None:
    content = render(diagram, Path(path).suffix.lower().removeprefix("."))
    with replacing(path) as draft:
        draft.write_bytes(content)


@cache
def _load_fonts() -> None:
    """Graphviz bundles no font, so it is shown Matplotlib's, beside any that the system has."""
    import pygraphviz

    package = find_spec("matplotlib")
    assert package and package.origin
    folders = (Path(package.origin).parent / "mpl-data/fonts/ttf", "/usr/share/fonts", "/Library/Fonts")
    listing = "".join(f"<dir>{escape(str(folder))}</dir>" for folder in folders if Path(folder).is_dir())
    earlier = os.environ.get("FONTCONFIG_FILE")
    with tempfile.TemporaryDirectory() as folder:
        settings = Path(folder, "fonts.conf")
        settings.write_text(
            f'<fontconfig>{listing}<cachedir prefix="xdg">unlgraph/fonts</cachedir></fontconfig>', "utf-8"
        )
        # The settings are read once, for the first picture, so other programs need not inherit them.
        os.environ.setdefault("FONTCONFIG_FILE", str(settings))
        # Fontconfig also warns of any of the system's sample settings that are newer than itself.
        stderr = os.dup(2)
        try:
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
            pygraphviz.AGraph(label="a", fontname="DejaVu Sans").draw(format="png", prog="dot")
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)
            if earlier is None:
                del os.environ["FONTCONFIG_FILE"]
