"""Reads pairs of texts, and their labels, from a file."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from enconverter.text import check_length
from similarity.tables import Row, split_table
from unlgraph import UNLError
from unlgraph.files import StrPath, display_name, read_text

_TEXT = "(?:sentence|sent|text|string|question|s|q|t)"
_FIRST = re.compile(rf"{_TEXT}[1a]|1{_TEXT}|first{_TEXT}?|a|left|premise|reference")
_SECOND = re.compile(rf"{_TEXT}[2b]|2{_TEXT}|second{_TEXT}?|b|right|hypothesis|answer")
_LABEL = re.compile(r"(?:gold|similarity|relatedness)?(?:score|label)?|quality|grade|rating|isduplicate")
_NUMBER = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d{1,2})?")


@dataclass(frozen=True)
class PairFile:
    """The pairs of a file, in order, with the line that each starts on."""

    pairs: list[tuple[str, str]]
    lines: list[int]
    labels: list[float]
    """Empty unless labels were asked for."""


def read_pairs(path: StrPath, *, labelled: bool = False, columns: Sequence[str] = ()) -> PairFile:
    """Read TSV, CSV or JSON Lines; "-" is standard input.

    `columns` picks the two texts, and then the label, by heading or by number from 1.
    """
    name = display_name(path)
    header, rows = _split_header(split_table(read_text(path), name))
    if not rows:
        raise UNLError(f"{name} has no pairs.")
    width = len(header) or Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if width < 2:
        raise UNLError(f"{name} has one column. Put two texts on each line, with a tab or a comma between them.")
    for row in rows:
        if len(row.cells) < width or any(cell.strip() for cell in row.cells[width:]):
            raise UNLError(f"{name}, line {row.line}: expected {width} cells, found {len(row.cells)}.")
    table = _Columns(name, header or [""] * width, rows)
    chosen = [table.find(column) for column in columns]
    if len(chosen) not in (0, 2, 3):
        raise UNLError("--columns takes two text columns and, if needed, the label column, as in 1,2,3.")
    first, second = chosen[:2] or table.texts()
    for row in rows:
        for column in (first, second):
            check_length(row.cells[column], f"{name}, line {row.line}: a text")
    labels = table.numbers(chosen[2] if chosen[2:] else table.label(first, second)) if labelled else []
    return PairFile([(row.cells[first], row.cells[second]) for row in rows], [row.line for row in rows], labels)


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.lower())


def _is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip()))


def _split_header(rows: list[Row]) -> tuple[list[str], list[Row]]:
    """The headings, if there are any, and the rows below them. Only a title may stand above them."""
    for index, row in enumerate(rows[:10]):
        keys = [_key(cell) for cell in row.cells]
        if row.line == 0 or (any(map(_FIRST.fullmatch, keys)) and any(map(_SECOND.fullmatch, keys))):
            return row.cells, rows[index + 1 :]
    start = next((n for n, row in enumerate(rows) if sum(bool(cell.strip()) for cell in row.cells) > 1), 0)
    top, below = rows[start].cells if rows else [], rows[start + 1 :]
    if below and not any(map(_is_number, top)) and all(len(cell.split()) <= 3 for cell in top):
        columns = zip(top, *(row.cells for row in below[:20]), strict=False)
        if any(heading.strip() and all(map(_is_number, cells)) for heading, *cells in columns):
            return top, below
    return [], rows


@dataclass
class _Columns:
    name: str
    header: list[str]
    rows: list[Row]

    def find(self, column: str) -> int:
        keys = [_key(heading) for heading in self.header]
        if keys.count(_key(column)) == 1 and _key(column):
            return keys.index(_key(column))
        if column.strip().isdecimal() and 1 <= int(column) <= len(keys):
            return int(column) - 1
        raise self._unclear(f"no single column is called {column!r}")

    def texts(self) -> list[int]:
        named = [self._named(_FIRST), self._named(_SECOND)]
        everything = range(len(self.header))
        if all(len(found) == 1 for found in named):
            return [found[0] for found in named]
        usable = [column for column in everything if not (self._is_numeric(column) or self._is_id(column))]
        worded = [column for column in usable if self._filled(column)]
        prose = [c for c in worded if 2 * sum(" " in cell for cell in self._filled(c)) > len(self._filled(c))]
        for candidates in (worded, prose):
            if len(candidates) == 2:
                return candidates
        if len(everything) == len(usable) == 2:
            return [0, 1]
        raise self._unclear("it is unclear which two columns hold the texts")

    def label(self, *texts: int) -> int:
        numeric = [c for c in range(len(self.header)) if c not in texts and self._is_numeric(c)]
        unnamed = [column for column in numeric if not re.search(r"id$|index|^n$|^no$", _key(self.header[column]))]
        for candidates in (self._named(_LABEL), unnamed):
            if len(candidates) == 1:
                return candidates[0]
        raise self._unclear("it is unclear which column holds the labels" if unnamed else "no column holds labels")

    def numbers(self, column: int) -> list[float]:
        for row in self.rows:
            if not _is_number(row.cells[column]):
                raise UNLError(f"{self.name}, line {row.line}: the label {row.cells[column][:40]!r} is not a number.")
        return [float(row.cells[column].replace(",", ".")) for row in self.rows]

    def _named(self, pattern: re.Pattern[str]) -> list[int]:
        return [n for n, heading in enumerate(self.header) if _key(heading) and pattern.fullmatch(_key(heading))]

    def _filled(self, column: int) -> list[str]:
        return [cell for row in self.rows[:200] if (cell := row.cells[column].strip())]

    def _is_numeric(self, column: int) -> bool:
        cells = self._filled(column)
        return 2 * sum(map(_is_number, cells)) > len(cells)

    def _is_id(self, column: int) -> bool:
        """A column of codes beside one of sentences is a key, not a text to score."""
        is_coded = all(" " not in cell and re.search(r"\d", cell) for cell in self._filled(column))
        has_prose = any(cell.count(" ") > 1 for row in self.rows[:200] for cell in row.cells)
        return bool(self._filled(column)) and is_coded and has_prose

    def _unclear(self, problem: str) -> UNLError:
        shown = [heading or cell[:30] for heading, cell in zip(self.header, self.rows[0].cells, strict=False)]
        listing = ", ".join(f"{number} {text!r}" for number, text in enumerate(shown, 1))
        return UNLError(
            f"{self.name}: {problem}. The columns are {listing}. Pick them with --columns FIRST,SECOND[,LABEL]."
        )
