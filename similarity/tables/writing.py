"""Writes the user's rows again, with more columns."""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path
from types import SimpleNamespace

from similarity.tables.cells import cell_text, guarded
from similarity.tables.headings import heading_key
from similarity.tables.jsonl import JSON_SUFFIXES
from similarity.tables.rows import Format, Row, broken
from similarity.tables.table import Table
from unlgraph import UNLError
from unlgraph.escaping import escape, visible
from unlgraph.files import StrPath, replacing

Results = Iterable[tuple[Row, Sequence[object]]]
"""Each of the user's rows, with a value for each added column."""

_UNREADABLE = re.compile(r"[\0\ud800-\udfff]")
_OTHER_WORKBOOKS = (".xls", ".xlsm", ".xlsb", ".ods")


class TableWriter:
    """Writes to `path`, which is replaced only on success, or to standard output."""

    def __init__(self, table: Table[Row], path: StrPath | None = None, *, as_json: bool = False) -> None:
        self._table = table
        self._path = None if path is None or str(path) == "-" else Path(path)
        self.format = _output_format(table.format, self._path, as_json)

    def check(self) -> int | None:
        """Before long work, find any row that cannot be read or written, and count the rows. None for a pipe."""
        if self._table.reopen is None:
            return None
        with self._table.reopen() as again:
            return sum(1 for _ in self._checked((row, ()) for row in again))

    def write(self, added: Sequence[str], results: Results) -> None:
        """`added` names the new columns. Floats in them show three decimals, except in JSON."""
        names = _distinct(added, self._table.headings)
        results = self._checked(results)
        if self._path and self.format.kind == "xlsx":
            from similarity.tables.xlsx_writing import write_sheet

            with replacing(self._path) as draft:
                write_sheet(draft, self._table, names, results)
            return
        with self._text_output() as write:
            if self.format.kind == "jsonl":
                for line in self._json_lines(names, results):
                    write(line)
            else:
                self._write_delimited(self._delimited_rows(names, results), write)

    def _write_delimited(self, rows: Iterable[list[str]], write: Callable[[str], object]) -> None:
        file, delimiter = SimpleNamespace(write=write), self.format.delimiter
        sparing = csv.writer(file, delimiter=delimiter, lineterminator="\n")
        thorough = csv.writer(file, delimiter=delimiter, lineterminator="\n", quoting=csv.QUOTE_ALL)
        for texts in rows:
            # Tabs and line breaks inside cells could pass for several rows of a file that has no quoting.
            content = "".join(texts)
            (thorough if "\t" in content and "\n" in content else sparing).writerow(texts)

    def _checked(self, results: Results) -> Results:
        if self.format.kind == "jsonl":
            return results
        results = self._with_known_keys(results)
        if self.format.kind == "xlsx":
            from similarity.tables.xlsx_writing import fitting_a_sheet

            return fitting_a_sheet(results, self._table.name)
        return results

    def _with_known_keys(self, results: Results) -> Results:
        known = set(self._table.headings)
        for row, values in results:
            if row.record and (late := row.record.keys() - known):
                problem = f"the key {min(late)!r} is not in the first lines, so it has no column. Write JSON Lines."
                raise broken(self._table.name, row.line, problem)
            yield row, values

    @contextmanager
    def _text_output(self) -> Iterator[Callable[[str], object]]:
        if self._path is None:
            yield lambda text: sys.stdout.write(visible(text))
            sys.stdout.flush()
            return
        # Without the byte-order mark, Excel reads a CSV file as Windows-1252.
        encoding = "utf-8-sig" if self._path.suffix.lower() == ".csv" else "utf-8"
        with replacing(self._path) as draft, draft.open("w", encoding=encoding, newline="") as file:
            is_terminal = file.isatty()
            yield lambda text: file.write(visible(text) if is_terminal else _UNREADABLE.sub(escape, text))

    def _json_lines(self, names: list[str], results: Results) -> Iterator[str]:
        keys: list[str] = []
        for number, heading in enumerate(self._table.headings, 1):
            keys.append(heading if heading and heading not in keys else _free(f"{heading or 'column'}_{number}", keys))
        for row, values in results:
            record = dict(zip(keys, row.cells, strict=True)) if row.record is None else row.record
            # A key may first appear long after the lines that the headings came from.
            added = names if record.keys().isdisjoint(names) else _distinct(names, list(record))
            content = record | dict(zip(added, values, strict=True))
            yield visible(json.dumps(content, ensure_ascii=False, default=cell_text)) + "\n"

    def _delimited_rows(self, names: list[str], results: Results) -> Iterator[list[str]]:
        mark = "," if self._table.decimal_comma and self.format.delimiter != "," else "."

        def added_text(value: object) -> str:
            return f"{value:.3f}".replace(".", mark) if isinstance(value, float) else cell_text(value)

        rows = ([*map(cell_text, row.cells), *map(added_text, values)] for row, values in results)
        for texts in chain([[*self._table.headings, *names]], rows):
            # The csv module would leave a lone carriage return unquoted, where it ends the row.
            yield [guarded(re.sub(r"\r\n?", "\n", text) if "\r" in text else text) for text in texts]


def _output_format(source: Format, path: Path | None, as_json: bool) -> Format:
    suffix = path.suffix.lower() if path else ""
    if suffix in _OTHER_WORKBOOKS:
        raise UNLError(f"Cannot write {path}: the only kind of workbook written is .xlsx.")
    named = {
        ".csv": Format("csv", ";" if source.delimiter == ";" else ","),
        ".tsv": Format("tsv"),
        ".xlsx": Format("xlsx"),
    }.get(suffix)
    if named and as_json:
        raise UNLError(f"--json does not go with {path}. End the name in .jsonl, or leave out --json.")
    if as_json or suffix in JSON_SUFFIXES:
        return Format("jsonl")
    return named or (Format("tsv") if source.kind in ("xlsx", "lines") else source)


def _distinct(added: Sequence[str], headings: Sequence[str]) -> list[str]:
    names: list[str] = []
    for name in added:
        names.append(_free(name, [*headings, *names]))
    return names


def _free(name: str, taken: Sequence[str]) -> str:
    """The first of score, unl_score, unl_score_2, ... that no heading has, however it is spelled."""
    keys = set(map(heading_key, taken))
    choices = chain([name, f"unl_{name}"], (f"unl_{name}_{number}" for number in count(2)))
    return next(choice for choice in choices if heading_key(choice) not in keys)
