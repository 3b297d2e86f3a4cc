"""Opens a file or a pipe once, and tells its format from its content."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from similarity.tables.jsonl import JSON_SUFFIXES, json_source
from similarity.tables.rows import MAX_ROW_CHARACTERS, Source, broken, peek
from unlgraph import UNLError
from unlgraph.files import StrPath, decode_blocks, display_name, is_regular_file, read_bytes

Splitter = Callable[[list[str], Iterator[str], str], Source]
"""Takes a sample of the lines, all the lines and the file's name."""

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*(?:\{\s*"[^"]*"\s*:|\[\s*\{\s*"|[\[{]\s*$)')


def open_source(path: StrPath, sheet: str | None, split: Splitter, stack: ExitStack) -> Source:
    """`split` reads text that is not JSON. Whatever is opened is left on `stack`."""
    name = display_name(path)
    rest = stack.enter_context(closing(read_bytes(path)))
    start = next(rest, b"")
    blocks = chain([start], rest)
    if start.startswith(_OLD_OFFICE):
        raise UNLError(f"{name} is an old .xls workbook, or has a password. Save it as .xlsx with no password, or CSV.")
    if start.startswith(_ZIP):
        from similarity.tables.xlsx import workbook_source

        if is_regular_file(path):
            return workbook_source(stack.enter_context(Path(path).open("rb")), name, sheet, stack)
        # A zip file's index is at its end, so a pipe has to be stored first.
        copy = stack.enter_context(TemporaryFile())  # noqa: SIM115
        copy.writelines(blocks)
        return workbook_source(copy, name, sheet, stack)
    if sheet is not None:
        raise UNLError(f"{name} is not an xlsx workbook, so --sheet does not apply.")
    sample, lines = peek(split_lines(decode_blocks(blocks, name), name), len)
    if Path(path).suffix.lower() in JSON_SUFFIXES or _JSON.match(next(filter(str.strip, sample), "")):
        return json_source(lines, name)
    return split(sample, lines, name)


def split_lines(blocks: Iterable[str], name: str) -> Iterator[str]:
    """Each line with its newline, which the last one gets too."""
    number, unfinished = 0, ""
    for block in blocks:
        *lines, unfinished = (unfinished + block).split("\n")
        for line in lines:
            number += 1
            _check_length(line, name, number)
            yield line + "\n"
        _check_length(unfinished, name, number + 1)
    if unfinished:
        yield unfinished + "\n"


def _check_length(line: str, name: str, number: int) -> None:
    if len(line) > MAX_ROW_CHARACTERS:
        raise broken(name, number, f"the line is longer than the limit of {MAX_ROW_CHARACTERS:,} characters.")
