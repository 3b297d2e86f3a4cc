"""Writes results to standard output or to a file."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from unlgraph.escaping import visible
from unlgraph.files import check_output, is_standard_stream, replacing

if TYPE_CHECKING:
    from similarity import Estimate


def check_destination(path: Path | None, *inputs: str | Path | None) -> None:
    if path:
        check_output(path, inputs)


def emit(lines: Iterable[str], path: Path | None) -> None:
    """A file is opened before the lines are worked out, and replaced only once all are written."""
    if path is None or is_standard_stream(path):
        for line in lines:
            print(visible(line))
        sys.stdout.flush()
        return
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.writelines(visible(line) + "\n" for line in lines)


def json_line(content: object) -> str:
    return json.dumps(content, ensure_ascii=False)


def interval(figure: "Estimate") -> str:
    return f"{figure.value:.3f} [{figure.low:.3f}, {figure.high:.3f}]"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table with its first column to the left and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows]
