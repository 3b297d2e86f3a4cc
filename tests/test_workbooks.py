"""Reading xlsx. XlsxWriter stores texts and formulas as Excel does, which openpyxl does not."""

import io
import subprocess
import sys
import zipfile
from datetime import datetime

import openpyxl
import pytest
import xlsxwriter

from similarity import open_pairs, open_texts, read_pairs
from unlgraph import UNLError

ROWS = [["a", "b", "score"], ["It rains.", "It pours.", 4.5], ["Dogs bark.", None, 0]]
PAIRS = [("It rains.", "It pours."), ("Dogs bark.", "")]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "book.xlsx"


def save(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as workbook:
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return path


def rewrite(path, part, change):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, change(content) if name == part else content)


def test_cells_keep_their_types_and_rows_their_numbers(path):
    day = datetime(2024, 3, 1)
    save(path, Pairs=[["Week 3"], [], ["on", "Text 1", "Text 2", "ok"], [day, "a\x1b_x0041_", 12, True], [], [7, day]])
    table = open_pairs(path)
    assert table.header == ["on", "Text 1", "Text 2", "ok"]
    assert [(row.line, row.cells, row.pair) for row in table] == [
        (4, [day, "a\x1b_x0041_", 12, True], ("a\x1b_x0041_", "12")),
        (6, [7, day, None, None], ("2024-03-01", "")),
    ]


def test_formulas_and_formatted_texts_give_what_they_show(path):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["a", "b"])
        sheet.write_rich_string(1, 0, "It ", workbook.add_format({"bold": True}), "rains", ".")
        sheet.write_formula(1, 1, "=A2", value="It rains.")
    assert read_pairs(path).pairs == [("It rains.", "It rains.")]


def test_a_formula_that_was_never_worked_out(path):
    workbook = openpyxl.Workbook()
    for row in [*ROWS, ["Cats purr.", "=A4", 1]]:
        workbook.active.append(row)
    workbook.save(path)
    with pytest.raises(UNLError, match="line 4: the formula in column 2 has no stored value"):
        read_pairs(path)


def test_the_one_sheet_with_data_is_found(path):
    assert read_pairs(save(path, Empty=[], Readme=[["Fill in each row."]], Pairs=ROWS)).pairs == PAIRS


def test_several_sheets_with_data(path):
    save(path, March=ROWS, April=[["id", "question"], [1, "Where is my order?"]])
    with pytest.raises(UNLError, match=r"'March', 'April'\. Pick one with --sheet"):
        read_pairs(path)
    with pytest.raises(UNLError, match="no sheet 'May'"):
        read_pairs(path, sheet="May")
    assert read_pairs(path, sheet="march").pairs == PAIRS
    assert [row.text for row in open_texts(path, sheet="2")] == ["Where is my order?"]


def test_a_wrong_stated_size_loses_no_rows(path):
    rewrite(save(path, Pairs=ROWS), "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b"A1:C3", b"A1:A1"))
    assert read_pairs(path).pairs == PAIRS


def test_a_workbook_on_standard_input(path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(save(path, Pairs=ROWS).read_bytes())))
    assert read_pairs("-", labelled=True).labels == [4.5, 0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda xml: xml[:-30], "is damaged"),
        (lambda xml: xml + b" " * 20_000_000, "would unpack to 20 MB"),
        (lambda xml: xml.replace(b"</row>", b" " * 9_000_000 + b"</row>", 1), "a row above the limit"),
    ],
)
def test_damaged_and_inflated_sheets(path, change, message):
    rewrite(save(path, Pairs=ROWS), "xl/worksheets/sheet1.xml", change)
    with pytest.raises(UNLError, match=message):
        read_pairs(path)


@pytest.mark.parametrize(("start", "message"), [(b"\xd0\xcf\x11\xe0", r"old \.xls"), (b"PK\x03\x04", "is damaged")])
def test_other_binary_files(path, start, message):
    path.write_bytes(start + bytes(100))
    with pytest.raises(UNLError, match=message):
        read_pairs(path)


def test_openpyxl_is_imported_only_for_a_workbook():
    code = "import sys, similarity.tables; print('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"
