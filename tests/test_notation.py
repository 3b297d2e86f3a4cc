import contextlib
import re

import pytest
from graph_samples import AWKWARD, graphs, holding, one
from hypothesis import given, settings
from hypothesis import strategies as st

import unlgraph
from similarity import sem_sim
from unlgraph import UNLError, UNLGraph, dumps, loads

TABLE = "agt(sing.@entry, bird)\nobj(sing.@entry, :01.@def)\nand:01(song.@entry, tune)"
REAL_FILES = {
    "archive/aa1.unl": (13, 63),
    "archive/ugoa1.unl": (248, 270),
    "bangla/deinput-1.txt": (1, 2),
    "bangla/deinput-2.txt": (1, 2),
    "bangla/enoutput-1.txt": (1, 2),
    "bangla/enoutput-2.txt": (1, 0),
    "forum2004/s03.txt": (4, 42),
    "forum2004/s06.txt": (4, 68),
    "forum2004/s11.txt": (4, 36),
    "forum2004/s12.txt": (4, 42),
    "forum2004/s18.txt": (4, 70),
    "forum2004/s21.txt": (4, 69),
    "forum2004/s27.txt": (4, 36),
    "spec/babylon.unl": (1, 12),
}


def words(graph):
    return [str(graph.universal_word(node)) for node in graph if node not in graph.scopes()]


@pytest.mark.parametrize("name", REAL_FILES)
def test_real_files(data, name):
    found = unlgraph.read(data / "unl" / name)
    assert (len(found), sum(graph.size() for graph in found)) == REAL_FILES[name]
    assert loads(dumps(found)) == found == loads(dumps(found, "json"))
    assert [graph.graph["text"] for graph in loads(dumps(found))] == [graph.graph["text"] for graph in found]
    assert all(sem_sim(graph, graph) == 1 for graph in found[:13] if graph)


@pytest.mark.parametrize(
    "source",
    [
        "[D a='b']\n[P:1]\n[S:1]\n{unl:7}\n" + TABLE + "\n{/unl}\n[/S]\n[/P]\n[/D]",
        "\ufeff[S] \r\r\n" + TABLE.replace("\n", " \r\r\n") + "\r[/S]",
        "# Heading\nSome prose.\n{unl}\n;mod(bird, red)\n" + TABLE + " ; why\n{/unl}\n;;Done",
        TABLE.replace(", ", " ,\n\t"),
        TABLE.replace("agt", "agt:00").replace("song.@entry", "song.@entry:5Y"),
        "and:07(song.@entry,tune)\nobj(sing,:07.@def)\nagt(sing.@entry,bird)",
        "[W]\nsing.@entry:01\nbird:02\nsong.@entry:03\ntune:04\n:05.@def\n[/W]\n"
        "[R]\n01agt02\nobj(01,:05)\n03and:0504\n[/R]",
        "[W] sing.@entry:01\nbird:02\nsong.@entry:03\ntune:04\n:05.@def [/W][R] 01agt02 01obj:05 and:05(03,04) [/R]",
    ],
)
def test_layouts_and_forms_give_one_graph(source):
    assert one(source) == one(TABLE)


def test_nodes_have_every_field():
    graph, built = one(TABLE), UNLGraph()
    built.add_scope(built.add_word("sing", attributes=["entry"]))
    assert graph.nodes[0] == built.nodes[0]
    assert graph.nodes[graph.scopes()[0]].keys() == built.nodes[1].keys()
    assert unlgraph.validate(graph) == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("mod(sea lion (icl>wild animal), 2.5.@ordinal)", ['"sea lion"(icl>wild animal)', "2.5"]),
        ("mod(a(icl>b(icl>c,agt<d), obj>e), b)", ["a(icl>b(icl>c,agt<d),obj>e)", "b"]),
        (r'mod("C:\dir":01, "a \"b\"")', [r'"C:\\dir"', r'"a \"b\""']),
        ("mod(cat:01, cat:02) mod(cat, hat:01)", ["cat", "cat", "cat", "hat"]),
        ("mod(cat(icl>pet), old) mod(cat, fat)", ["cat(icl>pet)", "old", "fat"]),
        ("mod(cat(icl>pet), cat(icl>jazz)) mod(cat, fat)", ["cat(icl>pet)", "cat(icl>jazz)", "cat", "fat"]),
        ("mod(102121620:1A, old) mod(cat:1A, fat)", ["102121620", "old", "fat"]),
        ("and(02%cat%1:05:00::, cat%1:05:00:: )", ["cat(sense>cat%1:05:00::)"] * 2),
        ("mod(cat, red%5:00:00:chromatic:00)", ["cat", "red(sense>red%5:00:00:chromatic:00)"]),
        ("[W]\ncat.@pl\n[/W]", ["cat"]),
        ("{unl}\n[W]\n\n[/W]\n{/unl}", []),
    ],
)
def test_which_mentions_are_one_node(source, expected):
    assert words(one(source)) == expected


def test_attributes_of_all_mentions_add_up():
    assert one("mod(cat.@def, old) mod(cat.@begin-soon.@1, fat)").nodes[0]["attributes"] == {"def", "begin-soon", "1"}


def test_entries():
    unmarked = one("obj(see, :01) mod:01(cat, old) agt:01(sleep, cat)")
    assert (unmarked.entries(), unmarked.resolve(1)) == ([], *unmarked.find_nodes("sleep"))
    repeated = one("obj(see.@entry, :01) agt(see.@entry, cat.@entry) mod:01(cat.@entry, old)")
    assert repeated.entries() == [0]
    on_scope = one("and(:01.@entry, cat:01) mod:01(dog.@entry, old)")
    assert on_scope.entries() == on_scope.scopes()


def test_source_text_and_ids_are_kept():
    source = "[S:a7]\n{org:es=utf8}\nUn gato\n viejo\n{/org}\n{en}An old cat{/en}\n{unl}mod(cat, old){/unl}\n[/S]"
    about = {"text": "Un gato viejo", "sentences": ["Un gato viejo"], "id": "a7", "language": "es"}
    assert one(source).graph == one(str(one(source))).graph == about | {"translations": {"en": ["An old cat"]}}
    margins = "> One\n[S]\nmod(a,b)\n[/S]\n{unl}{/unl}\n> Lost\n# Heading\n{unl}{/unl}\n; Two\n;; status\n{unl}{/unl}"
    assert [graph.graph["text"] for graph in loads(margins)] == ["One", "One", "", "Two"]


def test_blank_lines_part_bare_relations():
    assert [graph.size() for graph in loads("mod(a, b)\nmod(a, c)\n\nmod(a, d)\n")] == [2, 1]
    assert loads("") == loads("; nothing\n") == []


def test_an_error_points_at_its_place(tmp_path):
    path = tmp_path / "bad.unl"
    path.write_text("{unl}\nagt(a, b)\n  obj(a.@pl b)\n{/unl}")
    with pytest.raises(UNLError) as caught:
        unlgraph.read(path)
    assert str(caught.value).split("\n") == [
        f"{path}, line 3, column 12: Expected ',' and a second argument.",
        "    obj(a.@pl b)",
        "             ^",
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("agt(a, b\nobj(a, c)", "line 1, column 9: Expected ')'"),
        ("agt(a, b, c)", "column 9: Expected ')'"),
        ("agt(a, )", "column 8: Expected a Universal Word"),
        ("agt(a, b(icl>c\nobj(a, c))", "column 9: This parenthesis is never closed"),
        ('agt("a, b)', "column 5: This quote is never closed"),
        ("agt(a.@, b)", "the name of an attribute"),
        ("agt(a, :01)", "column 8: The scope :01 has no relation"),
        ("{unl}\nagt a, b)\n{/unl}", "line 2, column 4: Expected '('"),
        ("[S]\nagt(a, b)", "line 1, column 1: This block is never closed with [/S]"),
        ("[S]\n{unl}\nagt(a, b)\n[/S]", "line 4, column 1: Expected {/unl}"),
        ("[S]{org}a\n{unl}agt(a,b){/unl}[/S][S]{org}b{/org}[/S]", "column 4: This block is never closed with {/org}"),
        ("unl}\nagt a b\n{/unl}", "line 3, column 1: This tag is broken or out of place"),
        ("[W]a:01[/W][R]01agt02[/R]", "column 20: No words in [W] have the id 02"),
        ("[W]a:01 b:01[/W][R]01agt01[/R]", "2 words in [W] have the id 01"),
        ("[W]a:01[/W][R]agt(01.@pl,01)[/R]", "column 19: Expected an id alone"),
        ("<p>[S:1]<br />{unl}<br />", "This is HTML"),
        ("agt a, b)\nobj(a, c)", "line 1, column 1: This looks like a broken relation"),
        ("1. agt(a, b)\nobj(a, c)", "line 1, column 1: This looks like a broken relation"),
        ("The dog barked.", "This is not UNL"),
        ("agt(a" + "(" * 200, "Parentheses nest more than 100 deep"),
        ("\n".join(f"obj:{n}(a, :{n + 1})" for n in range(1, 101)) + "obj:101(a, b)", "Scopes nest more than 100"),
        ("agt(\x1b[31m, b)", "agt(\\u001b[31m"),
    ],
)
def test_malformed_input(source, message):
    with pytest.raises(UNLError, match=re.escape(message)):
        loads(source)


@settings(max_examples=200)
@given(graphs())
def test_generated_graphs_read_back(graph):
    assert loads(dumps(graph)) == graph.sentences()


@given(st.data())
def test_damage_is_an_error_or_a_graph_that_reads_back(data):
    source = str(data.draw(graphs()))
    cut = data.draw(st.integers(0, len(source)))
    with contextlib.suppress(UNLError):
        found = loads(source[:cut] + data.draw(st.sampled_from(["", *'(),:"\n[{'])) + source[cut + 1 :])
        assert loads(dumps(found)) == found


@pytest.mark.parametrize("text", AWKWARD)
def test_users_text_stays_text(text, tmp_path):
    unlgraph.write(holding(text), tmp_path / "graph.unl")
    (graph,) = unlgraph.read(tmp_path / "graph.unl")
    assert graph == holding(text)
    assert graph.graph["text"] == " ".join(text.split())
    assert str(graph).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "text",
    [
        'She wrote "agt(a, b)" on the board: it was [wrong]. Then {/org} appeared.',
        "Mail ana.@example.org at 10:30 about O'Brien's C:\\temp (not D:\\).",
        "The agt and the obj met the obj; the cat that chased the cat said that it rained.",
        "Hello!",
    ],
)
def test_enconverted_text_reads_back(convert, text):
    graph = convert(text)
    found = loads(str(graph))
    assert found == graph.sentences()
    assert [part.graph["text"] for part in found] == graph.graph["sentences"]


@pytest.mark.parametrize(
    "source",
    [
        lambda n: "[S]\n{org}a{/org}\nagt(a, b)\n[/S]\n" * n,
        lambda n: "".join(f"agt:{i + 1}(a{i}, b)\n" for i in range(n)),
        lambda n: "[W]a(" + "b," * n + "):01[/W][R]" + "01agt01\n" * n + "[/R]",
        lambda n: "agt(a" + " " * 50 * n + "b" + ".@x" * 5 * n + ", c(" + "d," * 5 * n + "))",
    ],
)
def test_large_inputs_of_each_shape_are_read_whole(source):
    text = source(8000)
    assert sum(graph.number_of_edges() for graph in loads(text)) == text.count("agt")


def test_many_alike_scopes_can_be_compared():
    source = "".join(f"obj:{n}(a, :{2 if n % 3 == 0 else n + 1})\n" for n in range(1, 61))
    assert one(source) == one("\n".join(reversed(source.split("\n")))) != one(source.replace(":5)", ":7)"))
