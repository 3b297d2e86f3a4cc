"""Chooses the columns of texts and labels, by heading or else by content."""

import re

from similarity.tables.cells import is_code, is_number, to_label
from similarity.tables.grid import Grid
from similarity.tables.headings import DETAIL, KEY, LABEL, NUMBERED, OTHER_TEXT, ROLES, TEXT, heading_key, matching
from unlgraph import UNLError

_STS_LABEL, _STS_TEXTS = 4, (5, 6)
_SENTENCE_WORDS = 3
_WORD = re.compile(r"[^\W\d]\S*")


def stacked_texts(text: str) -> list[str]:
    """The lines of a cell that holds both texts of a pair."""
    return list(filter(str.strip, text.split("\n")))


class Columns:
    def __init__(self, grid: Grid, option: str) -> None:
        """`option` is how the user can pick columns."""
        self._grid, self._option = grid, option
        self._header = grid.header or [""] * grid.width
        self._filled = [list(filter(None, column)) for column in zip(*grid.sample, strict=True)]
        self._all = range(grid.width)
        # A column of codes beside one of sentences is a key, not a text.
        has_sentences = any(text.count(" ") > 1 and not is_code(text) for row in grid.sample for text in row)
        self._usable = [
            column
            for column, texts in enumerate(self._filled)
            if not (_mostly(list(map(is_number, texts))) or (texts and has_sentences and all(map(is_code, texts))))
        ]
        details = matching(DETAIL, self._header)
        self._worded = [column for column in self._usable if self._filled[column] and column not in details]
        self._prose = [column for column in self._worded if _mostly([" " in text for text in self._filled[column]])]

    def find(self, column: str) -> int:
        keys = list(map(heading_key, self._header))
        for names, name in ((self._header, column), (keys, heading_key(column))):
            if name and names.count(name) == 1:
                return names.index(name)
        if column.strip().isdecimal() and 1 <= int(column) <= len(keys):
            return int(column) - 1
        raise self._unclear(f"no single column is called {column!r}")

    def pair(self) -> tuple[int, int]:
        """The same column twice if it holds both texts."""
        if self._grid.is_sts_benchmark:
            return _STS_TEXTS
        for patterns in (NUMBERED, ROLES):
            first, second = (matching(pattern, self._header) for pattern in patterns)
            if len(first) == len(second) == 1 and (patterns is NUMBERED or {*first, *second} & {*self._usable}):
                return first[0], second[0]
        if len(self._prose) == 1 and self.is_stacked(self._prose[0]):
            return self._prose[0], self._prose[0]
        if len(self._all) < 2:
            raise UNLError(
                f"{self._grid.name} has one column. Put two texts on each line, with a tab or a comma between them."
            )
        # Single words beside sentences are more often a category than the other text.
        for candidates in (self._prose or self._worded, self._usable if len(self._all) == 2 else []):
            if len(candidates) == 2:
                return candidates[0], candidates[1]
        raise self._unclear("it is unclear which two columns hold the texts")

    def is_stacked(self, column: int) -> bool:
        return _mostly([len(stacked_texts(text)) == 2 for text in self._filled[column]])

    def text(self) -> int:
        named = [column for column in matching(TEXT, self._header) if column in self._usable]
        long = [
            column
            for column in self._prose
            if _mostly([len(_WORD.findall(text)) >= _SENTENCE_WORDS for text in self._filled[column]])
        ]
        hinted = [column for column in matching(OTHER_TEXT, self._header) if column in self._usable]
        candidates = named or long or hinted or self._prose or self._worded or self._all
        if len(candidates) != 1:
            raise self._unclear("it is unclear which column holds the texts")
        return candidates[0]

    def label(self, *texts: int) -> int:
        if self._grid.is_sts_benchmark:
            return _STS_LABEL
        numeric = [
            column
            for column in self._all
            if column not in texts and _mostly([to_label(text) is not None for text in self._filled[column]])
        ]
        named = [column for column in matching(LABEL, self._header) if column not in texts]
        unnamed = [column for column in numeric if not self._is_key(column)]
        candidates = [column for column in named if column in numeric] or named or unnamed
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            raise self._unclear("it is unclear which column holds the labels")
        raise self._unclear("no column holds labels", " If the labels are in a file of their own, give it with --gold.")

    def _is_key(self, column: int) -> bool:
        """By its heading or, with none, by counting the rows."""
        if self._header[column].strip():
            return column in matching(KEY, self._header)
        texts = self._filled[column]
        return len(texts) > 6 and any(texts == [str(start + n) for n in range(len(texts))] for start in (0, 1))

    def _unclear(self, problem: str, advice: str = "") -> UNLError:
        shown = [heading or text for heading, text in zip(self._header, self._grid.sample[0], strict=True)]
        listing = ", ".join(f"{number} {text[:40]!r}" for number, text in enumerate(shown, 1))
        return UNLError(f"{self._grid.name}: {problem}. The columns are {listing}. Pick with {self._option}.{advice}")


def _mostly(findings: list[bool]) -> bool:
    return 2 * sum(findings) > len(findings)
