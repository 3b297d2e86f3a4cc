"""Splits delimited text or JSON Lines into rows of cells, each with its line number."""

import csv
import io
import json
import re
from collections import Counter
from typing import NamedTuple

from unlgraph import UNLError

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 200
# The csv module's limit is far under the longest text, and can only be set for the whole process.
csv.field_size_limit(max(csv.field_size_limit(), 2**24))


class Row(NamedTuple):
    line: int
    cells: list[str]


def split_table(source: str, name: str) -> list[Row]:
    """The rows that are not empty. For JSON Lines, the first row holds the keys."""
    if re.match(r'\s*\{\s*"', source):
        return _json_rows(source, name)
    delimiter = _delimiter(source)
    if delimiter == "\t":
        return _tab_rows(source, name)
    return _quoted_rows(source, delimiter, name)


def _delimiter(source: str) -> str:
    """The one that splits most lines alike. Sentences hold commas but hardly tabs, so earlier ones win."""
    sample = source.lstrip("\n").split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]

    def regularity(delimiter: str) -> float:
        rows = csv.reader(sample, delimiter=delimiter, quotechar=None if delimiter == "\t" else '"')
        widths = [len(row) for row in rows if row]
        if delimiter == "\t" and 2 * sum(width > 1 for width in widths) >= len(widths):
            return 2
        return max(Counter(width for width in widths if width > 1).values(), default=0) / max(len(widths), 1)

    return max(_DELIMITERS, key=regularity)


def _quoted_rows(source: str, delimiter: str, name: str) -> list[Row]:
    reader = csv.reader(io.StringIO(source), delimiter=delimiter, strict=True, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise UNLError(f"{name}, line {line}: a quoted cell is not closed properly ({error}).") from error
    return rows


def _tab_rows(source: str, name: str) -> list[Row]:
    """In most tab-separated files a quotation mark is just a character, but spreadsheets do quote cells."""
    plain = [Row(number, line.split("\t")) for number, line in enumerate(source.split("\n"), 1) if line.strip()]
    try:
        quoted = _quoted_rows(source, "\t", name)
    except UNLError:
        return plain

    def irregular(rows: list[Row]) -> int:
        return len(rows) - max(Counter(len(row.cells) for row in rows).values(), default=0)

    is_row_for_row = [len(row.cells) for row in quoted] == [len(row.cells) for row in plain]
    return quoted if is_row_for_row or irregular(quoted) < irregular(plain) else plain


def _json_rows(source: str, name: str) -> list[Row]:
    records = []
    for number, line in enumerate(source.split("\n"), 1):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise UNLError(f"{name}, line {number}: this is not one whole JSON object.") from error
            if not isinstance(record, dict):
                raise UNLError(f"{name}, line {number}: expected a JSON object.")
            records.append((number, record))
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    rows = [Row(n, ["" if record.get(key) is None else str(record[key]) for key in keys]) for n, record in records]
    return [Row(0, keys), *rows]
