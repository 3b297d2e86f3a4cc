import pytest

from similarity import read_pairs
from unlgraph import UNLError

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
    "quoted tabs": TSV.replace('He said "no".', '"He said ""no""."'),
    "json lines": '{"id": 1, "a": "A café opened, at last.", "b": "He said \\"no\\".", "score": 4.5}\n'
    '{"id": 2, "a": "It rains.", "b": null, "score": 0}\n{"score": 1, "b": "Cats purr.", "a": "Dogs bark.", "id": 3}',
}


@pytest.fixture
def saved(tmp_path):
    def save(content, **options):
        (tmp_path / "pairs.txt").write_text(content, **{"encoding": "utf-8", **options})
        return tmp_path / "pairs.txt"

    return save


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
        ("It rains.\tIt pours.\n", "no column holds labels"),
    ],
)
def test_broken_files_say_where(saved, content, message):
    with pytest.raises(UNLError, match=message):
        read_pairs(saved(content), labelled=True)
