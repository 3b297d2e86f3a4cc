import io
import sys
import tracemalloc

import pytest

from similarity import open_pairs, read_pairs
from unlgraph import UNLError
from unlgraph.files import read_blocks

PAIRS = [("A café opened, at last.", 'He said "no".'), ("It rains.", ""), ("Dogs bark.", "Cats purr.")]
TSV = '4.5\tA café opened, at last.\tHe said "no".\n0\tIt rains.\t\n1\tDogs bark.\tCats purr.\n'
CSV = '"A café opened, at last.","He said ""no"".",4.5\nIt rains.,,0\nDogs bark.,Cats purr.,1\n'
FILES = {
    "tabs": f"score\tsentence1\tsentence2\n{TSV}",
    "no header": TSV,
    "other headings": f"Mark\tOld wording\tNew wording\n{TSV}",
    "title and empty rows": f"My pairs\n\nScore\tText A\tText B\n\t\t\n{TSV}\n\n",
    "commas": f"Sentence 1,Sentence 2,Label\n{CSV}",
    "semicolons": 's1;s2;score\nA café opened, at last.;"He said ""no"".";4,5\nIt rains.;;0\nDogs bark.;Cats purr.;1',
    "spaces after commas": 'a, b, score\n"A café opened, at last.", "He said ""no"".", 4.5\nIt rains., , 0\n'
    "Dogs bark., Cats purr., 1",
    "a delimiter ends each line": f"score\ts1\ts2\n{TSV}".replace("\n", "\t\n"),
    "export details": f"Exported by\tAnn\nOn\t2024-03-01\n\nMark\tBefore\tAfter\n{TSV}",
    "quoted tabs": TSV.replace('He said "no".', '"He said ""no""."'),
    "json lines": '{"id": 1, "a": "A café opened, at last.", "b": "He said \\"no\\".", "score": 4.5}\n'
    '{"id": 2, "a": "It rains.", "b": null, "score": 0}\n{"score": 1, "b": "Cats purr.", "a": "Dogs bark.", "id": 3}',
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", FILES)
def test_one_result_however_the_file_is_saved(saved, name, encoding):
    table = read_pairs(saved(FILES[name], encoding=encoding, newline="\r\n"), labelled=True)
    assert (table.pairs, table.labels) == (PAIRS, [4.5, 0, 1])


def test_stray_quotes_never_join_rows(saved):
    table = read_pairs(saved('"He left\tShe left\nIt rains\tIt pours\nWe won\tThey lost"\n'))
    assert table.lines == [1, 2, 3]
    assert table.pairs[0] == ('"He left', "She left")


def test_unclear_columns_are_listed_and_can_be_picked(saved):
    path = saved("old\tnew\tnote\tn\nIt rains.\tIt pours.\tsame thing\t1\n")
    with pytest.raises(UNLError, match=r"1 'old', 2 'new', 3 'note'.*--columns"):
        read_pairs(path)
    assert read_pairs(path, columns=["New", "1"]).pairs == [("It pours.", "It rains.")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no pairs"),
        ("ENG-1,It rains a lot.,1\nENG-2,Dogs bark at us.,0\n", "unclear which two columns"),
        ("just one text\nand another\n", "one column"),
        (TSV + "2\tlonely\n", "line 4: expected 3 cells, found 2"),
        (TSV + "high\ta b\tc d\n", "line 4: the label 'high' is not a number"),
        (CSV + '"open,x,1\n', "line 4: a quoted cell"),
        ('{"a": "x", "b": "y"}\n{"a": ', "line 2"),
        ("It rains.\tIt pours.\n", "no column holds labels.*--gold"),
        ("a\tb\tscore\n", "no pairs"),
        (TSV + "\ta b\tc d\n", "line 4: the label is missing"),
        (TSV + "1e999\ta b\tc d\n", "line 4: the label '1e999'"),
        (TSV + "5.5\tTotal\t\n", "line 4: this is a row of totals"),
        (TSV + "2\ta\tstray\ttab\n", "line 4: expected 3 cells, found 4"),
        ("score,a,b,note\n1,x,y,\n2,x,y,\n3,Well, x,y,\n", "line 4: expected 4 cells, found 5"),
        ("id,topic,text,score\n1,pets,Dogs bark at us.,1\n2,sky,It rains a lot.,0\n", "unclear which two columns"),
        ("id,customer,question\n1,Ann Lee,Where is my order?\n", "unclear which two columns"),
        ("a,b,score,label\nx,y,1,0\n", "unclear which column holds the labels"),
        ('{"a": "x", "b": "y", "score": 1}\n{"a": "x", "score": 1}', "line 2: the key 'b' is missing"),
        ('{"a": "x", "b": ["y"], "score": 1}', "line 1: 'b' holds a list"),
        ('[\n{"a": "x", "b": "y"}]', "line 1: this is a JSON array"),
        (TSV + "1\tx\ty\0\n", "line 4 has a NUL"),
        pytest.param(TSV + "1\tx\t" + "y" * 100_001, "line 4: a text has 100,001", id="long text"),
        pytest.param(TSV + "y" * 1_000_001, "line 4: the line is longer than the limit", id="long line"),
        pytest.param(CSV + '"open\n' + "x,y,1\n" * 200_000, "line 4: a quoted cell.*limit", id="endless quote"),
    ],
)
def test_broken_files_say_where(saved, content, message):
    with pytest.raises(UNLError, match=message):
        read_pairs(saved(content), labelled=True)


@pytest.mark.parametrize(
    ("name", "count", "label"),
    [
        ("STS.input.headlines.txt", 40, 2.6),
        ("sts-test.csv", 39, 2.5),
        ("SICK_train.txt", 40, 4.5),
        ("paws-dev.tsv", 40, 0),
        ("semrel-eng_train.csv", 20, 1),
        ("msr-para-test.tsv", 40, 1),
        ("glue-stsb-dev.tsv", 9, 5),
        ("stsb-train.jsonl", 35, 1),
    ],
)
def test_published_layouts_need_no_options(data, name, count, label):
    gold = data / "raw/STS.gs.headlines.txt" if name.startswith("STS.") else None
    table = read_pairs(data / "raw" / name, labelled=True, gold=gold)
    assert (len(table.pairs), table.labels[0]) == (count, label)
    assert all(" " in text and "\n" not in text and "http:" not in text for pair in table.pairs for text in pair)
    assert read_pairs(data / "raw" / name).pairs == table.pairs


def test_rows_keep_their_line_and_cells(saved):
    with open_pairs(
        saved('Week 3\n\nid;Text A;Text B;ok\n7;"It\nrains.";It pours.;yes\n8;;x;no\n'), labelled=True
    ) as table:
        assert (table.header, table.format) == (["id", "Text A", "Text B", "ok"], ("csv", ";"))
        assert [(row.line, row.cells, row.label) for row in table] == [
            (4, ["7", "It\nrains.", "It pours.", "yes"], 1),
            (6, ["8", "", "x", "no"], 0),
        ]


@pytest.mark.parametrize("first", ["Good morning\tHello", "New York\tNYC", "cat\tdog\nup\tdown\nleft\tright"])
def test_short_texts_are_not_taken_for_a_header(saved, first):
    content = f"{first}\nIt rains a lot.\tIt pours all day.\n"
    assert len(read_pairs(saved(content)).pairs) == content.count("\n")


def test_columns_by_name_make_any_row_the_header(saved):
    assert read_pairs(saved("foo,bar\nIt rains.,It pours.\n"), columns=["bar", "foo"]).pairs == [
        ("It pours.", "It rains.")
    ]


def test_two_texts_in_one_cell(saved):
    content = 'PairID,Text,Score\nE-1,"It rains.\nIt pours.",1\nE-2,"Dogs bark.\nCats purr.",0\n'
    assert read_pairs(saved(content)).pairs == [("It rains.", "It pours."), ("Dogs bark.", "Cats purr.")]
    with pytest.raises(UNLError, match="line 6: expected two texts in one cell"):
        read_pairs(saved(content + "E-3,Only one.,0\n"))


def test_the_sts_benchmark_credits_some_rows(saved):
    row = "main-forums\tanswers\t2016\t0008\t3\tIt rains.\tIt pours."
    table = read_pairs(saved(f"{row}\n{row}\tAuthor: Ann\tAuthor: Bob\n"), labelled=True)
    assert (table.pairs, table.labels) == ([("It rains.", "It pours.")] * 2, [3, 3])


def test_quoting_that_starts_after_the_sample(saved):
    late = '"He left\tShe left\nWe won"\tThey lost\n"One\ntwo"\t"Say ""no"""\n'
    assert read_pairs(saved("It rains.\tIt pours.\n" * 2000 + late)).pairs[2000:] == [
        ('"He left', "She left"),
        ('We won"', "They lost"),
        ("One\ntwo", 'Say "no"'),
    ]


def test_valid_utf_8_is_never_read_as_windows_1252(saved):
    pair = ("Veë Sôvä-Viçtöfü", "\x1b[32m\u2018El Taliban\u2019 is held in a yard\x1b[0m")
    assert read_pairs(saved("\t".join(pair))).pairs == [pair]


def test_a_line_end_split_between_blocks_counts_once(saved):
    path = saved("a b\n" * 20, newline="\r\n")
    assert {"".join(read_blocks(path, size)) for size in range(4, 20)} == {"a b\n" * 20}


def test_standard_input_is_read_once(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TSV.encode("utf-16"))))
    table = open_pairs("-")
    assert table.reopen is None
    assert [row.pair for row in table] == PAIRS


def test_memory_does_not_grow_with_the_file(saved):
    def peak(rows):
        path = saved(f"{'It rains. ' * 100}\t{'It pours. ' * 100}\n" * rows)
        tracemalloc.start()
        try:
            assert sum(1 for _ in open_pairs(path)) == rows
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(24_000) < 1.2 * peak(8_000)


@pytest.mark.parametrize(
    ("scores", "lines", "labels"),
    [("1\n2,5\n3", [1, 2, 3], [1, 2.5, 3]), ("score\n1\n2\n3\n\n", [1, 2, 3], [1, 2, 3]), ("\n2\n\n", [2], [2])],
)
def test_gold_scores_stay_with_their_pairs(saved, tmp_path, scores, lines, labels):
    (tmp_path / "gold").write_text(scores)
    table = read_pairs(saved(TSV), gold=tmp_path / "gold")
    assert (table.lines, table.labels, table.unscored) == (lines, labels, 3 - len(lines))
    assert table.pairs == [PAIRS[line - 1] for line in lines]


@pytest.mark.parametrize(
    ("scores", "message"),
    [
        ("1\n", "3 pairs, but .* has 1 lines"),
        ("1\n2\n3\n4\n", "3 pairs, but .* has 4 lines"),
        ("1\n\n3\n\n", "3 pairs, but .* has 4 lines"),
        ("1\nhigh\n3\n", "gold, line 2: the label 'high'"),
        ("\n\n\n", "has no scores"),
    ],
)
def test_a_gold_file_that_does_not_fit(saved, tmp_path, scores, message):
    (tmp_path / "gold").write_text(scores)
    with pytest.raises(UNLError, match=message):
        read_pairs(saved(TSV), gold=tmp_path / "gold")


def test_a_column_of_marks_is_the_label(saved):
    marked = saved("question,reference,answer,mark\n3,It rains.,It pours.,8\n")
    assert read_pairs(marked, labelled=True).labels == [8]
