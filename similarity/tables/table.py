"""An open file whose layout is known."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from similarity.tables.rows import Format, Row

RowType = TypeVar("RowType", bound=Row, covariant=True)


@dataclass
class Table(Generic[RowType]):
    """Like a file, it is iterated once, and closes at its end or with its `with` block."""

    name: str
    format: Format
    header: list[str] | None
    """The user's headings."""
    headings: list[str]
    """The same or, with no header, made-up ones."""
    text_columns: Sequence[int]
    decimal_comma: bool
    reopen: "Callable[[], Table[RowType]] | None" = field(repr=False)
    """Opens the file afresh. None for a pipe, which can be read only once."""
    _rows: Iterator[RowType] = field(repr=False)
    _stack: ExitStack = field(repr=False)

    @staticmethod
    def of(headings: list[str]) -> "Table[Any]":
        """With no rows: the layout for writing texts that come from no table."""
        return Table("", Format("tsv"), headings, headings, range(len(headings)), False, None, iter(()), ExitStack())

    def __iter__(self) -> Iterator[RowType]:
        with self._stack:
            yield from self._rows

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stack.close()
