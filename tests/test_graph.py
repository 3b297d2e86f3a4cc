import json
import pickle

import networkx as nx
import pytest

import unlgraph
from unlgraph import UNLError, UNLGraph


def report(*, in_scope=True, dog=("def", "pl")):
    """Ana said that the dogs barked."""
    graph = UNLGraph(sentences=["Ana said that the dogs barked."])
    say = graph.add_word("say", ["icl>do"], ["entry", "past"])
    bark = graph.add_word("bark", ["icl>do"], ["past"])
    scope = graph.add_scope(bark)
    graph.add_relation("agt", say, graph.add_word("Ana"))
    graph.add_relation("obj", say, scope)
    graph.add_relation("agt", bark, graph.add_word("dog", ["icl>animal"], dog), scope=scope if in_scope else None)
    return graph


def test_there_are_46_relations():
    assert len(unlgraph.RELATIONS) == 46


def test_notation():
    assert str(report()).split("\n") == [
        "[S:1]",
        "{org:en}",
        "Ana said that the dogs barked.",
        "{/org}",
        "{unl}",
        "agt(say(icl>do).@entry.@past, Ana)",
        "obj(say(icl>do).@entry.@past, :01)",
        "agt:01(bark(icl>do).@entry.@past, dog(icl>animal).@def.@pl)",
        "{/unl}",
        "[/S]",
    ]


def test_a_single_word_is_a_word_block():
    graph = UNLGraph()
    graph.add_word("hello", attributes=["entry"])
    assert "{unl}\n[W]\nhello.@entry\n[/W]\n{/unl}" in str(graph)


def test_equal_words_get_ids_and_odd_ones_quotes():
    graph = UNLGraph()
    first, second = graph.add_word("cat", attributes=["entry"]), graph.add_word("cat")
    graph.add_relation("and", first, second)
    graph.add_relation("nam", first, graph.add_word('a "b", c.@pl'))
    assert "and(cat:01.@entry, cat:02)" in str(graph)
    assert r'nam(cat:01.@entry, "a \"b\", c.@pl")' in str(graph)


def test_source_text_cannot_close_its_block():
    graph = UNLGraph(sentences=["x\n{/org}\n{unl}"])
    graph.add_word("x", attributes=["entry"])
    assert str(graph).count("{/org}") == 1


def test_triples_resolve_scopes():
    assert sorted(report().triples()) == [("agt", 0, 3), ("agt", 1, 4), ("obj", 0, 1)]


def test_equality_ignores_ids_but_not_attributes_or_scopes():
    renumbered = nx.relabel_nodes(report(), {0: 10, 4: 14})
    assert renumbered == report()
    assert report(dog=["def"]) != report()
    assert report(in_scope=False) != report()
    assert UNLGraph() == UNLGraph() != report()


def test_networkx_works_on_it():
    graph = report()
    assert nx.shortest_path(graph, 0, 3) == [0, 3]
    assert graph.copy() == graph == pickle.loads(pickle.dumps(graph))


def test_validation_names_each_problem():
    assert unlgraph.validate(report()) == []
    graph = report(in_scope=False)
    graph.add_relation("xyz", 0, 3)
    graph.add_word("stray", attributes=["entry", "odd"])
    assert unlgraph.validate(graph) == [
        "The relation 'xyz' is not one of the 46.",
        "The attribute @odd is unknown.",
        "No relation of scope 2 holds its entry.",
        "Sentence 1 has 2 entries, not one.",
        "Sentence 1 falls into 2 unconnected parts.",
    ]


def test_a_scope_inside_itself_is_invalid():
    graph = report()
    graph.add_relation("obj", 1, 2, scope=2)
    assert unlgraph.validate(graph) == ["Scope 2 contains itself."]


def test_a_relation_needs_its_nodes():
    with pytest.raises(UNLError, match="not in the graph"):
        report().add_relation("agt", 0, 99)


def test_sentences_split_into_blocks(convert):
    graph = convert("The dog barked. The cat slept.")
    assert graph.sentences() == [convert("The dog barked."), convert("The cat slept.")]
    assert len(graph.entries()) == 2
    assert "[S:2]\n{org:en}\nThe cat slept." in str(graph)


def test_json_keeps_spans_and_values(convert):
    content = json.loads(json.dumps(unlgraph.to_dict(convert("Wait 2 hours."))))
    (hour,) = [node for node in content["nodes"] if node["headword"] == "hour"]
    assert (hour["span"], hour["value"]) == ([7, 12], {"kind": "amount", "number": 7200, "unit": "second"})


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "graph.unl"
    unlgraph.write(report(), path)
    with pytest.raises(TypeError):
        unlgraph.write(["not a graph"], path)
    assert path.read_text() == f"{report()}\n"
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(UNLError, match="Cannot write"):
        unlgraph.write(report(), tmp_path / "missing" / "graph.unl")
