import json

import pytest

from similarity import open_texts
from unlgraph import UNLError

QUESTIONS = ["Hello, where is my order?", 'The "Pay" button fails, again.', "Sorry, can I get a refund?"]
QUOTED = ['"' + question.replace('"', '""') + '"' for question in QUESTIONS]
TEXT_FILES = {
    "lines": "\n\n".join(QUESTIONS),
    "one column": "question\n" + "\n".join(QUOTED),
    "one column with a title": "Open tickets\n\nMessage\n" + "\n".join(QUESTIONS),
    "one column from an exporter": "sep=,\n# Exported: today\nText\n" + "\n".join(QUOTED),
    "by heading": "id,date,customer,Question,reply\n"
    + "".join(f"1,2024-03-01,Ann,{q},We are on it.\n" for q in QUOTED),
    "the only prose": "Nr;Kunde;Am;Anliegen\n" + "".join(f"1;Ann Lee;3 March 2024;{q}\n" for q in QUESTIONS),
    "no header": "".join(f"T-1,{question}\n" for question in QUOTED),
    "tabs": "".join(f"7\t{question}\n" for question in QUESTIONS),
    "json lines": "".join(json.dumps({"id": 1, "tags": ["a"], "body": question}) + "\n" for question in QUESTIONS),
}


@pytest.mark.parametrize("name", TEXT_FILES)
def test_files_of_texts(saved, name):
    assert [row.text for row in open_texts(saved(TEXT_FILES[name], newline="\r\n"))] == QUESTIONS


@pytest.mark.parametrize(
    "lines",
    [
        ['"He left', "It rains; it pours.", 'We won"', '"Quoted whole."'],
        ["It costs 1,000 dollars.", "It costs 2,500 dollars."],
        ["Yes, please", "Room 4, 12", "Room 5, 13"],
        ["Dogs bark.", "Cats purr.", "", "Question", "'=It rains."],
        ["[urgent] It fails.", "{name} is missing."],
    ],
)
def test_plain_lines_are_whole(saved, lines):
    table = open_texts(saved("\n".join(lines)))
    assert (table.header, table.format.kind) == (None, "lines")
    assert [(row.line, row.text) for row in table] == [(n, line) for n, line in enumerate(lines, 1) if line]


def test_an_unclear_text_column_can_be_picked(saved):
    path = saved("id,asked,replied\n1,Where is my order?,It is on its way.\n2,,We are on it.\n")
    with pytest.raises(UNLError, match=r"1 'id', 2 'asked', 3 'replied'.*--column\b"):
        open_texts(path)
    assert [row.text for row in open_texts(path, column="Asked")] == ["Where is my order?", ""]


def test_a_table_of_texts_with_a_stray_comma_is_not_read_as_lines(saved):
    with pytest.raises(UNLError, match="line 2: expected 2 cells, found 3"):
        list(open_texts(saved("id,question\n1,Hello, where is it?\n2,Why, oh why, not?\n")))
