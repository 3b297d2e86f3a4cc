"""Reads files with two texts a row, and their labels."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from similarity.tables.cells import cell_text, to_label
from similarity.tables.columns import Columns, stacked_texts
from similarity.tables.delimited import delimited_source
from similarity.tables.grid import Grid
from similarity.tables.headings import LABEL, matching
from similarity.tables.rows import Row, broken
from similarity.tables.source import open_source, split_lines
from similarity.tables.table import Table
from unlgraph import UNLError
from unlgraph.files import StrPath, display_name, is_regular_file, read_blocks

_TOTAL = re.compile(r"(?i)(?:(?:grand )?totals?|sum|average|mean):?")


@dataclass(slots=True)
class PairRow(Row):
    pair: tuple[str, str]
    label: float | None = None
    """None unless labels were asked for, and for a pair that the gold file leaves unscored."""


@dataclass(frozen=True)
class PairFile:
    """The pairs of a file, in order, with the line that each starts on."""

    pairs: list[tuple[str, str]]
    lines: list[int]
    labels: list[float]
    """Empty unless labels were asked for."""
    unscored: int = 0
    """How many pairs are left out because their line in the gold file is blank."""


def open_pairs(
    path: StrPath,
    *,
    labelled: bool = False,
    columns: Sequence[str] = (),
    gold: StrPath | None = None,
    sheet: str | None = None,
) -> Table[PairRow]:
    """Open TSV, CSV, JSON Lines or xlsx, to be read a row at a time; "-" is standard input.

    `columns` picks the two texts, and then the label, by heading or by number from 1.
    `gold` is a file with the labels, one a line.
    """
    if isinstance(columns, str):
        raise TypeError('columns takes a list, as in ["old", "new"], not a string.')
    if len(columns) not in (0, 2, 3):
        raise UNLError("--columns takes two text columns and, if needed, the label column, as in 1,2,3.")
    if gold is not None and len(columns) == 3:
        raise UNLError("The labels come from --gold or from the third of --columns, not from both.")
    if str(path) == str(gold) == "-":
        raise UNLError("The pairs and their gold file cannot both be standard input.")
    with ExitStack() as stack:
        grid = Grid(open_source(path, sheet, delimited_source, stack), display_name(path), columns, of_pairs=True)
        choice = Columns(grid, "--columns FIRST,SECOND[,LABEL]")
        chosen = list(map(choice.find, columns))
        first, second = chosen[:2] or choice.pair()
        if first == second and not choice.is_stacked(first):
            raise UNLError(f"{grid.name}: --columns names column {first + 1} for both texts.")
        rows: Iterator[PairRow] = (
            PairRow(row.line, row.cells, _pair(grid, row, first, second), record=row.record) for row in grid
        )
        if gold is not None:
            rows = _with_gold(rows, grid.name, gold)
        elif labelled:
            rows = _with_labels(rows, grid.name, chosen[2] if chosen[2:] else choice.label(first, second))
        names = {first: "text"} if first == second else {first: "sentence1", second: "sentence2"}
        reopen = partial(open_pairs, path, labelled=labelled, columns=columns, gold=gold, sheet=sheet)
        can_reopen = is_regular_file(path) and (gold is None or is_regular_file(gold))
        return grid.table(rows, names, reopen if can_reopen else None, stack.pop_all())


def read_pairs(
    path: StrPath,
    *,
    labelled: bool = False,
    columns: Sequence[str] = (),
    gold: StrPath | None = None,
    sheet: str | None = None,
) -> PairFile:
    """All the pairs that `open_pairs` gives, less those that the gold file leaves unscored."""
    pairs, lines, labels, unscored = [], [], [], 0
    for row in open_pairs(path, labelled=labelled, columns=columns, gold=gold, sheet=sheet):
        if row.label is not None:
            labels.append(row.label)
        elif gold is not None:
            unscored += 1
            continue
        pairs.append(row.pair)
        lines.append(row.line)
    if gold is not None and not pairs:
        raise UNLError(f"{display_name(gold)} has no scores.")
    return PairFile(pairs, lines, labels, unscored)


def _pair(grid: Grid, row: Row, first: int, second: int) -> tuple[str, str]:
    if first != second:
        return grid.text(row, first), grid.text(row, second)
    texts = stacked_texts(grid.text(row, first)) or ["", ""]
    if len(texts) != 2:
        raise broken(grid.name, row.line, f"expected two texts in one cell, a line each, but found {len(texts)}.")
    return texts[0], texts[1]


def _label(text: str, name: str, line: int) -> float:
    if (label := to_label(text)) is None:
        raise broken(name, line, f"the label {text[:40]!r} is not a number." if text else "the label is missing.")
    return label


def _with_labels(rows: Iterator[PairRow], name: str, column: int) -> Iterator[PairRow]:
    for row in rows:
        if not all(row.pair) and any(map(_TOTAL.fullmatch, row.texts)):
            raise broken(name, row.line, "this is a row of totals, not a labelled pair. Remove it.")
        row.label = _label(cell_text(row.cells[column]).strip(), name, row.line)
        yield row


def _gold_labels(gold: StrPath) -> Iterator[float | None]:
    name = display_name(gold)
    for number, line in enumerate(map(str.strip, split_lines(read_blocks(gold), name)), 1):
        if number > 1 or not matching(LABEL, [line]):
            yield _label(line, name, number) if line else None


def _with_gold(rows: Iterator[PairRow], name: str, gold: StrPath) -> Iterator[PairRow]:
    labels = _gold_labels(gold)
    pairs = lines = 0
    has_gaps = False
    for row in rows:
        pairs += 1
        try:
            row.label = next(labels)
        except StopIteration:
            continue
        lines += 1
        has_gaps |= row.label is None
        yield row
    # Where blank lines stand for pairs, one too many at the end may mean that the rows have slipped.
    lines += sum(has_gaps or label is not None for label in labels)
    if lines != pairs:
        raise UNLError(
            f"{name} has {pairs:,} pairs, but {display_name(gold)} has {lines:,} lines of scores. "
            "Each pair needs one line, which is blank if the pair has no score."
        )
