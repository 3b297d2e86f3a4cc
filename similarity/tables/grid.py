"""Finds the width of a table, and checks each row against it as it is read."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import islice

from enconverter.checks import MAX_CHARACTERS, check_length
from similarity.tables.cells import cell_text
from similarity.tables.header import find_header
from similarity.tables.rows import Row, Source, broken, commonest, peek
from similarity.tables.table import RowType, Table
from unlgraph import UNLError

# The STS Benchmark's files have no header, and some of their rows end in two more cells that credit the authors.
_STS_GENRE = re.compile(r"main-(?:captions|news|forums?)")
_STS_WIDTHS = (7, 9)


class Grid:
    """The rows below the header, all of one width."""

    def __init__(self, source: Source, name: str, wanted: Sequence[str], *, of_pairs: bool) -> None:
        self.name, self.format, self.header = name, source.format, source.keys
        sample, rows = peek(source.rows, lambda row: sum(map(len, row.texts)) + len(row.cells))
        may_have_header = source.format.kind not in ("jsonl", "lines")
        if may_have_header and (index := find_header(sample, wanted, of_pairs=of_pairs)) is not None:
            self.header = list(map(cell_text, sample[index].cells))
            sample, rows = sample[index + 1 :], islice(rows, index + 1, None)
        if not sample:
            raise UNLError(f"{name} has no {'pairs' if of_pairs else 'texts'}.")
        self._usual = commonest(len(row.cells) for row in sample)
        self.is_sts_benchmark = (
            self.header is None and self._usual in _STS_WIDTHS and bool(_STS_GENRE.fullmatch(sample[0].texts[0]))
        )
        self.width = max(_STS_WIDTHS) if self.is_sts_benchmark else self._find_width(sample)
        self._ends_filled = all(_extent(row.texts) >= self.width for row in sample)
        if self.header is not None:
            self.header = (self.header + [""] * self.width)[: self.width]
        self._unfitted = rows
        self.sample = [(row.texts + [""] * self.width)[: self.width] for row in sample]

    def __iter__(self) -> Iterator[Row]:
        for row in self._unfitted:
            if len(row.cells) != self.width:
                self._check_width(row)
                blank = None if self.format.kind == "xlsx" else ""
                row.cells = (row.cells + [blank] * self.width)[: self.width]
            yield row

    def text(self, row: Row, column: int) -> str:
        cell = row.cells[column]
        if row.record is not None and self.header:
            if self.header[column] not in row.record:
                raise broken(self.name, row.line, f"the key {self.header[column]!r} is missing.")
            if isinstance(cell, list | dict):
                raise broken(self.name, row.line, f"{self.header[column]!r} holds a list or an object, not a text.")
        text = cell_text(cell)
        if len(text) > MAX_CHARACTERS:
            check_length(text, f"{self.name}, line {row.line}: a text")
        return text

    def table(
        self,
        rows: Iterator[RowType],
        text_names: dict[int, str],
        reopen: Callable[[], Table[RowType]] | None,
        stack: ExitStack,
    ) -> Table[RowType]:
        """`text_names` are the text columns, each with its heading in case there is no header."""
        headings = self.header or [text_names.get(column, f"column{column + 1}") for column in range(self.width)]
        return Table(
            self.name,
            self.format,
            self.header,
            headings,
            list(text_names),
            self._has_decimal_comma(),
            reopen,
            rows,
            stack,
        )

    def _find_width(self, sample: list[Row]) -> int:
        """Without the empty columns that a delimiter at the end of each line leaves."""
        named = _extent(self.header or [])
        if self.format.kind == "jsonl":
            return self._usual
        if self.format.kind == "xlsx":
            return max(named, *(len(row.cells) for row in sample))
        expected = len(self.header) if self.header else self._usual
        return max([named, *(_extent(row.texts) for row in sample if len(row.cells) == expected)])

    def _check_width(self, row: Row) -> None:
        found = len(row.cells)
        if self.is_sts_benchmark:
            fits = _extent(row.texts) <= min(_STS_WIDTHS) <= found or found == self.width
        elif found < self.width:
            fits = self.format.kind == "xlsx"
        else:
            # A stray delimiter in a text pushes the last cell out, and that cell may happen to be empty.
            is_expected = found in (self._usual, len(self.header or ())) or self._ends_filled
            fits = is_expected and _extent(row.texts) <= self.width
        if not fits:
            expected = min(_STS_WIDTHS) if self.is_sts_benchmark else self.width
            if self.format.kind == "xlsx":
                hint = " Give each column a heading."
            else:
                hint = f" A text that holds {self.format.delimiter!r} needs quotation marks." * (found > expected)
            raise broken(self.name, row.line, f"expected {expected} cells, found {found}.{hint}")

    def _has_decimal_comma(self) -> bool:
        marks = [match[1] for row in self.sample for text in row if (match := re.fullmatch(r"-?\d+([.,])\d+", text))]
        if self.format.delimiter == "," or not marks:
            return self.format.delimiter == ";"
        return marks.count(",") > marks.count(".")


def _extent(texts: list[str]) -> int:
    return max((column for column, text in enumerate(texts, 1) if text.strip()), default=0)
