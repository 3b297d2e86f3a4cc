"""Reads files with one text a row."""

import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from similarity.tables.columns import Columns
from similarity.tables.delimited import delimited_source, find_delimiter, one_column_rows, regularity, rough_rows
from similarity.tables.grid import Grid
from similarity.tables.header import find_header
from similarity.tables.headings import COMMON, matching
from similarity.tables.rows import Format, Row, Source
from similarity.tables.source import open_source
from similarity.tables.table import Table
from unlgraph.files import StrPath, display_name, is_regular_file

_LEAST_REGULARITY = 0.8
# The delimiters that sentences have too: before a space or at the end, and between thousands.
_PUNCTUATION = re.compile(r"[,;|](?=\s)|(?<=\d),(?=\d{3}\b)")


@dataclass(slots=True)
class TextRow(Row):
    text: str


def open_texts(path: StrPath, *, column: str | None = None, sheet: str | None = None) -> Table[TextRow]:
    """Open plain lines, TSV, CSV, JSON Lines or xlsx, to be read a row at a time; "-" is standard input.

    `column` picks the texts by heading or by number from 1.
    """
    wanted = [] if column is None else [column]
    split = partial(_table_or_lines, wanted=wanted, is_named_csv=Path(path).suffix.lower() == ".csv")
    with ExitStack() as stack:
        grid = Grid(open_source(path, sheet, split, stack), display_name(path), wanted, of_pairs=False)
        choice = Columns(grid, "--column")
        chosen = choice.text() if column is None else choice.find(column)
        rows = (TextRow(row.line, row.cells, grid.text(row, chosen), record=row.record) for row in grid)
        reopen = partial(open_texts, path, column=column, sheet=sheet) if is_regular_file(path) else None
        return grid.table(rows, {chosen: "text"}, reopen, stack.pop_all())


def _table_or_lines(
    sample: list[str], lines: Iterator[str], name: str, wanted: list[str], is_named_csv: bool
) -> Source:
    if _has_columns(sample, wanted):
        return delimited_source(sample, lines, name)
    if is_named_csv or find_header(list(one_column_rows(sample)), wanted, of_pairs=False) is not None:
        return Source(Format("csv", ","), one_column_rows(lines))
    return Source(Format("lines"), (Row(number, [line[:-1]]) for number, line in enumerate(lines, 1) if line.strip()))


def _has_columns(sample: list[str], wanted: list[str]) -> bool:
    """Sentences may all have one comma, so splitting alike is not enough."""
    delimiter = find_delimiter(sample)
    rows = rough_rows(sample, delimiter)
    filled = list(filter(str.strip, sample))
    if delimiter == "\t" and 2 * sum("\t" in line.strip() for line in filled) > len(filled):
        return True
    is_regular = regularity([len(row.cells) for row in rows]) >= _LEAST_REGULARITY
    index = find_header(rows, wanted, of_pairs=False)
    if index is not None:
        header = rows[index]
        is_familiar = is_regular and bool(wanted or matching(COMMON, header.texts))
        return len(header.cells) > 1 and (is_familiar or _has_bare(delimiter, sample[header.line - 1]))
    bare = sum(_has_bare(delimiter, line) for line in filled)
    return is_regular and (bare >= _LEAST_REGULARITY * len(rows) or wanted not in ([], ["1"]))


def _has_bare(delimiter: str, line: str) -> bool:
    return delimiter in _PUNCTUATION.sub("", line)
