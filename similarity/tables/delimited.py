"""Reads text whose cells are separated by tabs, semicolons, commas or bars."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from similarity.tables.cells import unguarded
from similarity.tables.rows import MAX_ROW_CHARACTERS, Format, Row, Source, broken, commonest

_DELIMITERS = "\t;,|"
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')
_QUOTED_ROW = re.compile(rf"(?:{_QUOTED_CELL.pattern}[\t\n])+")
# Never in decoded text, so it splits nothing.
_NO_DELIMITER = "\0"
# The csv module's limit is under that of a row, and can only be set for the whole process.
csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ROW_CHARACTERS))

_Trust = Callable[[list[str], list[str]], bool]
"""Whether to take these cells, as CSV's quoting reads them from these lines."""


def delimited_source(sample: list[str], lines: Iterator[str], name: str) -> Source:
    delimiter = find_delimiter(sample)
    if delimiter == "\t":
        return Source(Format("tsv"), _tab_rows(sample, lines))
    return Source(Format("csv", delimiter), _csv_rows(lines, delimiter, _is_spaced(sample, delimiter), name))


def one_column_rows(lines: Iterable[str]) -> Iterator[Row]:
    return _loosely_quoted_rows(lines, _NO_DELIMITER, lambda cells, lines: True)


def find_delimiter(sample: list[str]) -> str:
    """The one that splits most rows alike. Sentences hold commas but hardly tabs, so earlier ones win."""
    filled = list(filter(str.strip, sample))
    if filled and "\t" in filled[0] and 2 * sum("\t" in line for line in filled) >= len(filled):
        return "\t"

    def fit(delimiter: str) -> float:
        unquoted = regularity([line.count("\t") + 1 for line in filled]) if delimiter == "\t" else 0
        return max(unquoted, regularity([len(row.cells) for row in rough_rows(sample, delimiter)]))

    return max(_DELIMITERS, key=fit)


def regularity(widths: list[int]) -> float:
    """The share of rows that have the commonest number of cells above one."""
    return widths.count(commonest(width for width in widths if width > 1)) / max(len(widths), 1)


def rough_rows(sample: list[str], delimiter: str) -> list[Row]:
    """A forgiving reading, only good for choosing a layout."""
    reader = csv.reader(sample, delimiter=delimiter, skipinitialspace=_is_spaced(sample, delimiter))
    rows: list[Row] = []
    with suppress(csv.Error):
        rows.extend(Row(reader.line_num, cells) for cells in reader if _has_content(cells))
    return rows


def _has_content(cells: list[str]) -> bool:
    return any(map(str.strip, cells))


def _is_spaced(sample: list[str], delimiter: str) -> bool:
    """Typed by hand, with a space after each delimiter."""
    line = next((line for line in sample if delimiter in line), "")
    return line.count(delimiter) == line.count(f"{delimiter} ")


class _Lines:
    """Hands out the lines of one row at a time, and can take back those that turn out to be later rows."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._unread = iter(lines)
        self._returned: deque[str] = deque()
        self.number = 1
        self.taken: list[str] = []

    def start_row(self) -> bool:
        self.number += len(self.taken)
        self.taken = []
        return self._take()

    def parse(self, delimiter: str, is_spaced: bool = False) -> list[str]:
        """The row by CSV's rules, which may take more lines. Raises `csv.Error`."""
        if '"' not in self.taken[0] and not is_spaced:
            return self.split(delimiter)
        return next(csv.reader(self._onwards(), delimiter=delimiter, strict=True, skipinitialspace=is_spaced))

    def split(self, delimiter: str) -> list[str]:
        """The row as one line in which a quotation mark is just a character."""
        self._returned.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]
        return self.taken[0][:-1].split(delimiter)

    def _take(self) -> bool:
        line = self._returned.popleft() if self._returned else next(self._unread, None)
        if line is not None:
            self.taken.append(line)
        return line is not None

    def _onwards(self) -> Iterator[str]:
        size = 0
        while (size := size + len(self.taken[-1])) <= MAX_ROW_CHARACTERS + 1:
            yield self.taken[-1]
            if not self._take():
                return
        raise csv.Error(f"the row passes the limit of {MAX_ROW_CHARACTERS:,} characters")


def _csv_rows(lines: Iterable[str], delimiter: str, is_spaced: bool, name: str) -> Iterator[Row]:
    feed = _Lines(lines)
    while feed.start_row():
        try:
            cells = feed.parse(delimiter, is_spaced)
        except csv.Error as error:
            raise broken(name, feed.number, f"a quoted cell is not closed properly ({error}).") from error
        if _has_content(cells):
            yield Row(feed.number, list(map(unguarded, cells)))


def _loosely_quoted_rows(lines: Iterable[str], delimiter: str, trust: _Trust) -> Iterator[Row]:
    feed = _Lines(lines)
    while feed.start_row():
        cells = feed.split(delimiter)
        if any(cell.startswith('"') for cell in cells):
            try:
                quoted = feed.parse(delimiter)
            except csv.Error:
                quoted = []
            cells = quoted if quoted and trust(quoted, feed.taken) else feed.split(delimiter)
        if _has_content(cells):
            yield Row(feed.number, list(map(unguarded, cells)))


def _tab_rows(sample: list[str], lines: Iterable[str]) -> Iterator[Row]:
    """In most tab-separated files a quotation mark is just a character, but spreadsheets do quote cells.

    The first quotation mark may come long after the sample, so each row is judged by which reading fits the table.
    """
    marked = [cell for line in sample for cell in line[:-1].split("\t") if '"' in cell]
    usually_quotes = 2 * sum(bool(_QUOTED_CELL.fullmatch(cell)) for cell in marked) > len(marked)

    def rows(lines: Iterable[str], width: int) -> Iterator[Row]:
        def trust(cells: list[str], taken: list[str]) -> bool:
            if len(taken) == 1 and len(cells) == taken[0].count("\t") + 1:
                return usually_quotes or '""' in taken[0]
            are_whole_rows = all(line.count("\t") + 1 == width for line in taken if line.strip())
            is_plainly_quoted = usually_quotes or bool(_QUOTED_ROW.fullmatch("".join(taken)))
            return len(cells) == width and (is_plainly_quoted or not are_whole_rows)

        return _loosely_quoted_rows(lines, "\t", trust)

    widths = (
        commonest(line.count("\t") + 1 for line in sample if "\t" in line),
        commonest(len(row.cells) for row in rough_rows(sample, "\t")),
    )
    return rows(lines, min(widths, key=lambda width: sum(len(row.cells) != width for row in rows(sample, width))))
