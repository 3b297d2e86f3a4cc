"""Writes an xlsx workbook of one sheet, in which no cell is a formula."""

import math
import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter

from similarity.tables.cells import cell_text
from similarity.tables.rows import Row, broken
from similarity.tables.table import Table
from unlgraph import UNLError

if TYPE_CHECKING:
    from similarity.tables.writing import Results

MOST_ROWS, _MOST_COLUMNS, _MOST_CHARACTERS, _MOST_DIGITS = 1_048_576, 16_384, 32_767, 15
_MEASURED_ROWS, _NARROWEST, _WIDEST = 100, 9, 60
_WAY_OUT = "Write .csv, .tsv or .jsonl."
# What XML cannot hold is spelled _x001B_, and so is the underscore of a text that only looks like that.
_UNFIT = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:([.,])([0-9]+))?")


def fitting_a_sheet(results: "Results", name: str) -> "Results":
    """openpyxl would cut a long text short, and write rows that no spreadsheet shows."""
    for number, (row, values) in enumerate(results, 2):
        if number > MOST_ROWS:
            raise broken(name, row.line, f"an xlsx sheet holds {MOST_ROWS:,} rows with its header. {_WAY_OUT}")
        if any(map(_is_too_long, (*row.cells, *values))):
            raise broken(name, row.line, f"an xlsx cell holds at most {_MOST_CHARACTERS:,} characters. {_WAY_OUT}")
        yield row, values


def write_sheet(path: Path, table: Table[Row], added: Sequence[str], results: "Results") -> None:
    headings = [*table.headings, *added]
    if len(headings) > _MOST_COLUMNS or any(map(_is_too_long, headings)):
        raise UNLError(f"The header of {table.name} is too large for an xlsx sheet. {_WAY_OUT}")
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Results")
    sheet.freeze_panes = "A2"
    is_typed = table.format.kind in ("xlsx", "jsonl")
    mark = "," if table.decimal_comma else "."
    rest = iter(results)
    first = list(islice(rest, _MEASURED_ROWS))
    _set_widths(sheet, [headings, *([*row.cells, *values] for row, values in first)])
    try:
        sheet.append([_cell(sheet, heading) for heading in headings])
        for row, values in chain(first, rest):
            cells = [
                _cell(sheet, cell) if is_typed or column in table.text_columns else _number_or_text(sheet, cell, mark)
                for column, cell in enumerate(row.cells)
            ]
            sheet.append(cells + [_cell(sheet, value, 3 if isinstance(value, float) else 0) for value in values])
    finally:
        sheet.close()  # or its unfinished XML stream complains when it is collected
    workbook.save(path)


def _set_widths(sheet: Any, rows: list[list[Any]]) -> None:
    """At the default width, a date shows as #### and a sentence is hidden by the next cell."""
    for number, cells in enumerate(zip(*rows, strict=False), 1):
        longest = max(len(f"{cell:.3f}" if isinstance(cell, float) else cell_text(cell)) for cell in cells)
        sheet.column_dimensions[get_column_letter(number)].width = min(max(longest + 2, _NARROWEST), _WIDEST)


def _escaped(text: str) -> str:
    return _UNFIT.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def _is_too_long(value: object) -> bool:
    """Spreadsheets count UTF-16 units."""
    return len(_escaped(cell_text(value)).encode("utf-16-le")) > 2 * _MOST_CHARACTERS


def _number_or_text(sheet: Any, text: str, mark: str) -> Any:
    """A number from a text file becomes one if it will show as it was typed, which 007 would not."""
    match = _PLAIN_NUMBER.fullmatch(text)
    if not match or match[1] not in (None, mark) or len(text) > _MOST_DIGITS:
        return _cell(sheet, text)
    return _cell(sheet, float(text.replace(mark, ".")), len(match[2])) if match[1] else int(text)


def _cell(sheet: Any, value: object, decimals: int = 0) -> Any:
    is_exact = (isinstance(value, float) and math.isfinite(value)) or (
        isinstance(value, int) and abs(value) < 10**_MOST_DIGITS
    )
    if is_exact or isinstance(value, date | time | timedelta):
        cell = WriteOnlyCell(sheet, value)
        if decimals:
            cell.number_format = "0." + "0" * decimals
        elif isinstance(value, datetime) and value.time() == time():
            cell.number_format = "yyyy-mm-dd"  # a workbook's dates are read as midnights
        return cell
    if not (text := cell_text(value)):
        return None
    cell = WriteOnlyCell(sheet, _escaped(text))
    cell.data_type = "s"
    return cell
