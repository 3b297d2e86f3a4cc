"""What every format is read into, and the limits that keep memory flat."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal, NamedTuple, TypeVar

from similarity.tables.cells import cell_text
from unlgraph import UNLError

T = TypeVar("T")

MAX_ROW_CHARACTERS = 1_000_000
_SAMPLE_ROWS, _SAMPLE_CHARACTERS = 1_000, 2_000_000


class Format(NamedTuple):
    kind: Literal["tsv", "csv", "jsonl", "xlsx", "lines"]
    delimiter: str = "\t"


@dataclass(slots=True)
class Row:
    line: int
    """Where the row starts, from 1. In a workbook, the row's number."""
    cells: list[Any]
    """One for each column. Values from JSON and xlsx keep their types."""
    record: dict[str, Any] | None = field(default=None, kw_only=True, repr=False)
    """The object as a JSON line had it, since its keys may differ from those of other lines."""

    @property
    def texts(self) -> list[str]:
        return [cell_text(cell).strip() for cell in self.cells]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.texts))


class Source(NamedTuple):
    """The rows that are not empty, title and header included."""

    format: Format
    rows: Iterator[Row]
    keys: list[str] | None = None
    """JSON's headings, which are not a row."""


def broken(name: str, line: int, problem: str) -> UNLError:
    return UNLError(f"{name}, line {line}: {problem}")


def peek(items: Iterator[T], size: Callable[[T], int]) -> tuple[list[T], Iterator[T]]:
    """A bounded sample from the start, and all the items again."""
    sample: list[T] = []
    total = 0
    for item in items:
        sample.append(item)
        total += size(item)
        if len(sample) >= _SAMPLE_ROWS or total >= _SAMPLE_CHARACTERS:
            break
    return sample, chain(sample, items)


def commonest(counts: Iterable[int]) -> int:
    """Of equally common ones, the first."""
    return next((count for count, _ in Counter(counts).most_common(1)), 0)
