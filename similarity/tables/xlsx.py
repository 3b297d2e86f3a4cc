"""Reads one sheet of an xlsx workbook.

Even in read-only mode, openpyxl keeps every distinct text and a trace of every row. So it reads the workbook's
structure and converts the cells, while the rows and texts are streamed here.
"""

import re
import sqlite3
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import IO, Any
from xml.etree.ElementTree import Element, XMLPullParser

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from similarity.tables.rows import MAX_ROW_CHARACTERS, Format, Row, Source, broken
from unlgraph import UNLError

_MOST_BYTES, _MOST_INFLATION, _HARMLESS_BYTES = 4 * 10**9, 200, 10**7
_MOST_ROW_BYTES = 8 * MAX_ROW_CHARACTERS
_BLOCK = 2**16
_NOTES_SHEET = re.compile(r"(?i)read ?me|instructions|about")
_ROW, _SHARED, _INLINE, _RUN, _TEXT, _FORMULA = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in "row si is r t f".split())


def workbook_source(file: IO[bytes], name: str, sheet: str | None, stack: ExitStack) -> Source:
    # With no name, SQLite makes a temporary file, and uses it only once its cache is full.
    strings = stack.enter_context(closing(sqlite3.connect("", check_same_thread=False)))
    with _reporting_damage(name):
        workbook = _Workbook(file, name, strings)
        return Source(Format("xlsx"), workbook.rows(workbook.choose(sheet)))


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    try:
        yield
    except UNLError:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl share no narrower base
        raise UNLError(f"{name} is damaged, or is not an xlsx workbook ({error}).") from error


class _Workbook:
    def __init__(self, file: IO[bytes], name: str, strings: sqlite3.Connection) -> None:
        self._name, self._strings = name, strings
        reader = ExcelReader(file, read_only=True, data_only=True, keep_links=False)
        self._archive = reader.archive
        self._check_size()
        with warnings.catch_warnings(action="ignore"):  # about styles and features that are of no use here
            reader.read_manifest()
            reader.read_workbook()
            apply_stylesheet(self._archive, reader.wb)
            sheets = [(sheet, link) for sheet, link in reader.parser.find_sheets() if "chartsheet" not in link.Type]
        self._parts: dict[str, str] = {sheet.name: link.target for sheet, link in sheets}
        self._visible: list[str] = [sheet.name for sheet, _ in sheets if sheet.state == "visible"]
        strings.execute("CREATE TABLE strings (number INTEGER PRIMARY KEY, text TEXT)")
        if part := reader.package.find(SHARED_STRINGS):
            texts = map(_text_of, self._elements(part.PartName[1:], _SHARED))
            strings.executemany("INSERT INTO strings VALUES (?, ?)", enumerate(texts))
        self._parser = WorkSheetParser(
            None,
            shared_strings=self,
            data_only=True,
            epoch=reader.wb.epoch,
            date_formats=reader.wb._date_formats,
            timedelta_formats=reader.wb._timedelta_formats,
        )

    def __getitem__(self, number: int) -> str:
        """A shared string, as openpyxl asks for it."""
        return self._strings.execute("SELECT text FROM strings WHERE number = ?", (number,)).fetchone()[0]

    def choose(self, sheet: str | None) -> str:
        titles = list(self._parts)
        if sheet is None:
            found = [title for title in self._visible if len(self._visible) == 1 or self._has_data(title)]
            found = [title for title in found if not _NOTES_SHEET.fullmatch(title)] or found
            if len(found) < 2:
                return (found or titles)[0]
            problem, listed = "has several sheets with data", found
        else:
            by_name = {str(number): title for number, title in enumerate(titles, 1)}
            by_name |= {title.casefold(): title for title in titles}
            if sheet.casefold() in by_name:
                return by_name[sheet.casefold()]
            problem, listed = f"has no sheet {sheet!r}. It has", titles
        raise UNLError(f"{self._name} {problem}: {', '.join(map(repr, listed))}. Pick one with --sheet.")

    def rows(self, title: str) -> Iterator[Row]:
        number = 0
        with _reporting_damage(self._name):
            for element in self._elements(self._parts[title], _ROW):
                number = int(element.get("r", number + 1))
                self._parser.col_counter = 0
                values = dict(self._cell(cell, number) for cell in element)
                width = max((column for column, value in values.items() if value not in (None, "")), default=0)
                row = Row(number, [values.get(column) for column in range(1, width + 1)])
                if row.filled:
                    yield row

    def _has_data(self, title: str) -> bool:
        return any(len(cell) for row in self._elements(self._parts[title], _ROW) for cell in row)

    def _cell(self, element: Element, row: int) -> tuple[int, Any]:
        inline = element.find(_INLINE)
        if inline is not None:
            element.remove(inline)  # openpyxl would build an object for it, at several times the cost
        cell = self._parser.parse_cell(element)
        value = cell["value"] if inline is None else _text_of(inline)
        if value is None and element.get("t") != "str" and element.find(_FORMULA) is not None:
            problem = f"the formula in column {cell['column']} has no stored value"
            raise broken(self._name, row, f"{problem}. Open the workbook in a spreadsheet program and save it.")
        return cell["column"], unescape(value) if isinstance(value, str) else value

    def _check_size(self) -> None:
        """The zipfile module never unpacks more than the index declares."""
        parts = self._archive.infolist()
        packed, unpacked = sum(part.compress_size for part in parts), sum(part.file_size for part in parts)
        if unpacked > min(_MOST_BYTES, max(_HARMLESS_BYTES, _MOST_INFLATION * packed)):
            raise UNLError(
                f"{self._name} would unpack to {unpacked // 10**6:,} MB. The limit is {_MOST_INFLATION} times "
                f"its size, and {_MOST_BYTES // 10**9} GB. Save it as CSV."
            )

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        """Each element with this tag. Nothing is kept once it has ended."""
        parser: Any = XMLPullParser(["start", "end"])
        ancestors: list[Element] = []
        is_inside, held = False, 0
        with self._archive.open(part) as stream:
            while block := stream.read(_BLOCK):
                held += len(block)
                if held > _MOST_ROW_BYTES:
                    raise UNLError(f"{self._name} has a row above the limit of {_MOST_ROW_BYTES // 10**6} MB.")
                parser.feed(block)
                for event, element in parser.read_events():
                    if is_inside and element.tag != tag:
                        continue
                    is_inside = event == "start" and element.tag == tag
                    if event == "start":
                        ancestors.append(element)
                        continue
                    ancestors.pop()
                    if element.tag == tag:
                        yield element
                    if ancestors:
                        ancestors[-1].remove(element)
                    held = 0
            parser.close()


def _text_of(string: Element) -> str:
    """Plain or in runs of several fonts, without the phonetic guides."""
    return "".join(piece.findtext(_TEXT, "") for piece in (string, *string.findall(_RUN)))
