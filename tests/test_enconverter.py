import numpy as np
import pytest
from helpers import CountingParser, arcs, node, texts
from hypothesis import given

import unlgraph
from enconverter import MAX_CHARACTERS, Enconverter, SpacyParser
from unlgraph import UNLError

LONG = (
    "When the committee, which had been appointed by the minister in 1998 to examine the state of rural schools, "
    "finally published its report, the teachers who had waited for it said that they were disappointed, because it "
    "did not mention the buildings that were falling apart, and although the chairman promised to visit every "
    "district before the end of the year, several parents decided to keep their children at home until the roofs "
    "had been repaired, while others, hoping to force a decision, wrote angry letters to the newspapers and asked "
    "the council to explain why nobody had spent the money."
)


def test_the_papers_first_example(convert):
    graph = convert("The boy chased the dog")
    assert arcs(graph) == {"agt(chase, boy)", "obj(chase, dog)"}
    assert node(graph, "chase")["synset"] == "chase.v.01"
    assert node(graph, "chase")["attributes"] == {"entry", "past"}
    assert node(graph, "dog")["attributes"] == {"def"}


@given(texts)
def test_every_text_gives_a_valid_graph(enconverter, text):
    analysis = enconverter.analyze(text)
    assert unlgraph.validate(analysis.graph) == []
    assert len(analysis.vectors) == len(analysis.parse.tokens)
    for _, data in analysis.graph.nodes(data=True):
        assert all(0 <= start < end <= len(text) for start, end in data["spans"])


@pytest.mark.parametrize("text", ["", "  ", "\n\t\u200b"])
def test_blank_text_gives_an_empty_graph(convert, text):
    assert len(convert(text)) == 0
    assert str(convert(text)) == ""


def test_spans_point_into_the_text_as_given(convert):
    text = "\n  She   didn\u2019t turn\tit  off ."
    verb = node(convert(text), "turn_off")
    assert [text[start:end] for start, end in verb["spans"]] == ["turn", "off"]
    assert verb["span"] == verb["spans"][0]
    assert convert(text) == convert("She didn't turn it off.")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (LONG, {"agt(publish, committee)", "obj(repair, roof)", "agt(visit, chairman)", "obj(spend, money)"}),
        ("Police Arrest Two Men After Bank Robbery", {"agt(arrest, police)", "obj(arrest, man)", "qua(man, 2)"}),
        ("Drug baron captured by marines in Mexico", {"agt(capture, marine)", "plc(capture, Mexico)"}),
        ("a tool used for cutting wood", {"obj(use, tool)", "pur(use, cut)", "obj(cut, wood)"}),
        ("What do you want to eat?", {"aoj(want, you)", "obj(eat, what)", "agt(eat, you)"}),
        ("Please close the door.", {"agt(close, you)", "obj(close, door)"}),
        ("Tom composed a sonnet.", {"agt(compose, Tom)"}),
        ("Dogs bark.", {"agt(bark, dog)"}),
        ("Tom's smiling.", {"agt(smile, Tom)"}),
        ("Ann sold her car.", {"pos(car, Ann)"}),
        ("Ann announced her plan to resign.", {"agt(resign, Ann)"}),
        ("He dropped the cup and broke it.", {"obj(break, cup)"}),
        ("He put the cup on the table and broke it.", {"obj(break, it)"}),
        ("Take two tablets twice a day.", {"per(twice, day)", "tim(take, twice)"}),
        ("Tom sold her car.", {"pos(car, she)"}),
        ("Ann met Mary and took her coat.", {"pos(coat, she)"}),
    ],
)
def test_kinds_of_text(convert, text, expected):
    graph = convert(text)
    assert expected <= arcs(graph)
    assert unlgraph.validate(graph) == []


@pytest.mark.parametrize(
    ("text", "headword", "expected"),
    [
        ("She has not finished.", "finish", {"present", "complete", "not"}),
        ("They were being watched.", "watch", {"past", "progress", "passive"}),
        ("She had never before seen a rabbit.", "see", {"past", "complete", "not"}),
        ("She never smokes.", "smoke", {"present", "not"}),
        ("Nobody came.", "somebody", {"not"}),
        ("We sell no tickets.", "ticket", {"pl", "not"}),
        ("I want a refund, not a replacement.", "refund", {"indef"}),
        ("I want a refund, not a replacement.", "replacement", {"indef", "not"}),
        ("Send it to Ann, not to Bob.", "Bob", {"not"}),
        ("He left without his coat.", "coat", {"not"}),
        ("You must not smoke.", "smoke", {"obligation", "not"}),
        ("You don't have to come.", "come", {"need", "not"}),
        ("It might rain.", "rain", {"possible"}),
        ("Can you swim?", "swim", {"ability", "interrogative"}),
        ("Who left?", "who", {"qfocus"}),
        ("Please don't shout.", "shout", {"imperative", "polite", "not"}),
        ("Let's dance.", "dance", {"invitation"}),
        ("The cat sleeps under the table.", "table", {"def", "under"}),
    ],
)
def test_attributes(convert, text, headword, expected):
    assert node(convert(text), headword)["attributes"] - {"entry"} == expected


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("The dog barked.", "dog(icl>canine>thing)"),
        ("The boy chased the dog.", "chase(icl>pursue>do,agt>thing,obj>thing)"),
        ("She owns a farm.", "own(icl>be,obj>thing,aoj>thing)"),
        ("The plant died.", "die(icl>change_state>occur,obj>thing)"),
        ("It is a solar eruption.", "solar(icl>adj,com>sun)"),
        ("The soup is cold.", "cold(icl>adj,ant>hot)"),
        ("It grew rapidly.", "rapidly(icl>how,equ>quickly,com>rapid)"),
        ("She lives in Paris.", "Paris(iof>national_capital>thing)"),
        ("We met Dr. Okafor.", '"Dr. Okafor"(iof>person>thing)'),
        ("She ate ice cream.", "ice_cream(icl>frozen_dessert>thing)"),
    ],
)
def test_universal_words(convert, text, word):
    graph = convert(text)
    assert word in {str(graph.universal_word(each)) for each in graph}


def test_context_chooses_the_sense(convert):
    assert node(convert("She deposited her money at the bank."), "bank")["synset"].startswith("depository")
    assert node(convert("We sat on the grassy bank of the river."), "bank")["synset"] == "bank.n.01"


def test_each_distinct_text_is_parsed_once():
    parser = CountingParser()
    graphs = Enconverter(parser).convert_many(["A dog barks.", "It rains.", "", "A dog barks."] * 200)
    assert parser.seen == {"A dog barks.": 1, "It rains.": 1}
    assert graphs[0] == graphs[3] != graphs[1]
    assert graphs[0] is not graphs[3]


def test_a_batch_changes_nothing(enconverter):
    batch = [LONG, "A dog barks.", "She gave him the book.", "Hi"] + [f"We shipped {n} crates." for n in range(9)]
    for text, together in zip(batch, enconverter.analyze_many(batch), strict=True):
        alone = enconverter.analyze(text)
        assert unlgraph.to_dict(alone.graph) == unlgraph.to_dict(together.graph)
        assert np.array_equal(alone.vector, together.vector)


def test_the_end_of_a_long_run_on_is_encoded(enconverter):
    analysis = enconverter.analyze("the dog and the cat " * 150 + "saw an elephant")
    assert np.allclose(np.linalg.norm(analysis.vectors, axis=1), 1, atol=1e-4)
    assert node(analysis.graph, "elephant")["synset"] == "elephant.n.01"


def test_bad_input_is_refused(enconverter):
    with pytest.raises(TypeError, match="Put it in a list"):
        enconverter.convert_many("one text")
    with pytest.raises(TypeError, match=r'index 1 is NoneType.*Pass ""'):
        enconverter.convert_many(["a", None])
    with pytest.raises(UNLError, match="the limit is 100,000"):
        enconverter.convert("a" * (MAX_CHARACTERS + 1))
    with pytest.raises(UNLError, match="spacy or stanza"):
        Enconverter("other")


def test_spacy_forgets_words_once_it_has_seen_too_many():
    parser = SpacyParser()
    expected = parser.parse_many(["The dogs barked."])
    for number in range(100_000):
        parser._nlp.vocab.strings.add(str(number))
    assert parser.parse_many(["The dogs barked."]) == expected
    assert len(parser._nlp.vocab.strings) < 20_000
