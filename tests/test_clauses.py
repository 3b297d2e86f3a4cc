import pytest

SPLITS = {
    "That he is a good sprinter, is known to all": ["nominal: he is a good sprinter", "main: it is known to all"],
    "She bought and ate the apple.": ["main: She bought the apple", "coordinate: She ate the apple"],
    "I read the book that she wrote.": ["main: I read the book", "relative: she wrote the book"],
    "We stayed because it was raining.": ["main: We stayed", "adverbial: it was raining"],
    '"We are ready," the coach said.': ["reported: We are ready", "main: the coach said it"],
    "She persuaded him to leave.": ["main: She persuaded him to do it", "infinitive: he leaves"],
    "I met the man standing there.": ["main: I met the man", "participle: the man was standing there"],
    "She likes tea, coffee and milk.": ["main: She likes tea, coffee and milk"],
}


@pytest.mark.parametrize("text", SPLITS)
def test_simple_clauses(enconverter, text):
    assert [f"{clause.kind}: {clause.text}" for clause in enconverter.analyze(text).clauses] == SPLITS[text]


def test_clauses_know_their_place(enconverter):
    text = "It rained. We stayed because it was cold."
    _, main, reason = enconverter.analyze(text).clauses
    assert (main.parent, main.sentence, reason.parent) == (None, 1, 1)
    assert text[slice(*reason.span)] == "it was cold"


def test_a_clause_or_list_that_is_an_argument_is_a_scope(convert):
    graph = convert("She said that Ann and Bob left.")
    entry_of = {
        scope: graph.nodes[entry]["headword"] for scope, entry in graph.nodes(data="entry") if entry is not None
    }
    owners = {(data["relation"], entry_of.get(data["scope"])) for *_, data in graph.edges(data=True)}
    assert owners == {("agt", None), ("obj", None), ("agt", "leave"), ("and", "Bob")}


def test_only_if_is_an_attribute_of_the_scope(convert):
    graph = convert("We will go only if it rains.")
    assert [data["attributes"] for _, data in graph.nodes(data=True) if data["kind"] == "scope"] == [{"only_if"}]
