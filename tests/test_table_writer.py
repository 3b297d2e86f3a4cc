import json
from datetime import date

import openpyxl
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from similarity import TableWriter, open_pairs, open_texts, read_pairs
from similarity.tables import xlsx_writing
from unlgraph import UNLError

PIECES = [*"ab é猫\t\n\"',;|=+-@\x1b\x85\u2028", "3.5", "_x0041_", '""', "#N/A"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


def rescore(source, output, opener=open_pairs, **options):
    with opener(source) as table:
        TableWriter(table, output, **options).write(["score"], ((row, [2.5]) for row in table))
    return output


def as_json_lines(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".jsonl", ".xlsx"])
@given(pairs=st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=4))
@example(pairs=[("a\tb", "c\nd\te")])
def test_what_is_written_reads_back(tmp_path_factory, suffix, pairs):
    folder = tmp_path_factory.getbasetemp()
    records = as_json_lines(folder / "in.jsonl", [{"text1": first, "text2": second} for first, second in pairs])
    table = read_pairs(rescore(records, folder / f"out{suffix}"), labelled=True)
    assert (table.pairs, table.labels) == (pairs, [2.5] * len(pairs))


def test_a_semicolon_file_stays_one_that_its_excel_opens(saved, tmp_path):
    output = rescore(saved("Nr;Text A;Text B;Score\n007; Café, bitte;Tee;-3,5\n"), tmp_path / "out.csv")
    assert output.read_text("utf-8") == "\ufeffNr;Text A;Text B;Score;unl_score\n007; Café, bitte;Tee;-3,5;2,500\n"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("a,b,score,UNL score\nx,y,1,2\n", "a,b,score,UNL score,unl_score_2\nx,y,1,2,2.500\n"),
        ("a;b;n\nx;y;1.5\n", "a;b;n;score\nx;y;1.5;2.500\n"),
        ("7\tIt rains.\tIt pours.\n", "column1\tsentence1\tsentence2\tscore\n7\tIt rains.\tIt pours.\t2.500\n"),
        ("a,b,=c\n=1+1, @A1,-3.5\n-1+A1,-,+2\n", "a,b,'=c,score\n'=1+1,' @A1,-3.5,2.500\n'-1+A1,-,+2,2.500\n"),
        ("a,b\n\x1b[31m,y\n", "a,b,score\n\\u001b[31m,y,2.500\n"),
        (
            '{"b": "y", "a": "x", "n": [1], "score": 1}',
            '{"b": "y", "a": "x", "n": [1], "score": 1, "unl_score": 2.5}\n',
        ),
    ],
)
def test_standard_output_has_the_format_of_the_input(saved, capsys, content, expected):
    rescore(saved(content), None)
    assert capsys.readouterr().out == expected


def test_plain_lines_become_a_table(saved, capsys):
    rescore(saved("Hello, you.\n"), None, open_texts)
    assert capsys.readouterr().out == "text\tscore\nHello, you.\t2.500\n"


def test_json_loses_no_column_to_a_repeated_or_empty_heading(saved, capsys):
    rescore(saved("n,a,b,n,,n_4\n1,x,y,2,3,4\n"), None, as_json=True)
    assert list(json.loads(capsys.readouterr().out).values()) == ["1", "x", "y", "2", "3", "4", 2.5]


def test_xlsx_has_numbers_and_texts_but_no_formulas(saved, tmp_path):
    output = rescore(saved("a,b,n,code,=c\n=1+1,12,-3.5,007,#N/A\n"), tmp_path / "out.xlsx")
    header, row = openpyxl.load_workbook(output).active
    assert [cell.value for cell in row] == ["=1+1", "12", -3.5, "007", "#N/A", 2.5]
    assert "".join(cell.data_type for cell in (*header, *row)) == "ssssss" + "ssnssn"


def test_a_key_that_comes_late_is_kept_or_reported(tmp_path):
    records = as_json_lines(tmp_path / "in.jsonl", [{"a": "x", "b": "y"}] * 1000 + [{"a": "x", "b": "y", "score": 1}])
    last = rescore(records, tmp_path / "out.jsonl").read_text().splitlines()[-1]
    assert json.loads(last) == {"a": "x", "b": "y", "score": 1, "unl_score": 2.5}
    with pytest.raises(UNLError, match="line 1001: the key 'score'"):
        rescore(records, tmp_path / "out.csv")


@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".xlsx"])
def test_a_late_broken_row_is_found_first_and_leaves_the_old_output(saved, tmp_path, suffix):
    path, output = saved("a\tb\n" + "x\ty\n" * 1500 + "lonely\n"), tmp_path / f"out{suffix}"
    output.write_text("old")
    with open_pairs(path) as table, pytest.raises(UNLError, match="line 1502"):
        TableWriter(table, output).check()
    with pytest.raises(UNLError, match="line 1502"):
        rescore(path, output)
    assert output.read_text() == "old"
    assert set(tmp_path.iterdir()) == {path, output}


def test_what_a_sheet_cannot_hold_is_an_error(saved, tmp_path, monkeypatch):
    output = tmp_path / "out.xlsx"
    assert read_pairs(rescore(saved(f"a,b\nx,{'y' * 32_767}\n"), output)).pairs == [("x", "y" * 32_767)]
    with pytest.raises(UNLError, match="line 2: an xlsx cell holds at most 32,767"):
        rescore(saved(f"a,b\nx,{'y' * 32_768}\n"), output)
    monkeypatch.setattr(xlsx_writing, "MOST_ROWS", 3)
    with open_pairs(saved("a,b\n" + "x,y\n" * 3)) as table:
        assert TableWriter(table).check() == 3
        with pytest.raises(UNLError, match="line 4: an xlsx sheet holds 3 rows"):
            TableWriter(table, output).check()


@pytest.mark.parametrize(("name", "message"), [("out.xlsx", "--json does not go with"), ("out.xls", "only kind")])
def test_a_name_that_would_belie_the_content(saved, tmp_path, name, message):
    with pytest.raises(UNLError, match=message):
        rescore(saved("a,b\nx,y\n"), tmp_path / name, as_json=True)


def test_xlsx_columns_are_wide_enough_and_a_date_stays_a_date(tmp_path):
    book = openpyxl.Workbook()
    for row in (["date", "question"], [date(2024, 3, 1), "Where is the parcel that I ordered?"]):
        book.active.append(row)
    book.save(tmp_path / "in.xlsx")
    sheet = openpyxl.load_workbook(rescore(tmp_path / "in.xlsx", tmp_path / "out.xlsx", open_texts)).active
    assert sheet["A2"].number_format == "yyyy-mm-dd"
    assert [sheet.column_dimensions[letter].width for letter in "ABC"] == [12, 37, 9]
