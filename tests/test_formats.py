import json
import re
import subprocess
import sys

import networkx as nx
import penman
import pygraphviz
import pytest
from graph_samples import AWKWARD, REPORTED, graphs, holding, one
from hypothesis import given
from penman.constant import evaluate

import unlgraph
from unlgraph import UNLError, dumps, loads
from unlgraph.escaping import visible

REPORT = one(REPORTED)


def everything(graph):
    return graph.graph, list(graph.nodes(data=True)), list(graph.edges(data=True))


@given(graphs())
def test_json_is_lossless(graph):
    (found,) = loads(dumps(graph, "json"))
    assert everything(found) == everything(graph)


def test_json_keeps_enconverted_graphs_and_added_fields(convert, tmp_path):
    graph = convert("Turn it off at 5 pm on 3 May. Wait 2 hours.").copy()
    graph.graph["source"], graph.nodes[0]["weight"] = "mail", 0.5
    unlgraph.write([graph, REPORT], tmp_path / "graphs.json")
    assert list(map(everything, unlgraph.read(tmp_path / "graphs.json"))) == [everything(graph), everything(REPORT)]


def test_json_may_be_indented_or_an_array():
    content = unlgraph.to_dict(REPORT)
    assert loads(json.dumps(content, indent=2) * 2) == loads(json.dumps([content] * 2)) == [REPORT] * 2
    assert unlgraph.from_dict(content) == REPORT


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "format version 2"),
        ('"unlgraph"', '"other"', "not a graph"),
        ('"relations"', '"arcs"', "relations: Field required"),
        ('"headword": "Ana"', '"headword": 3', "nodes.1.headword: Input should be a valid string"),
        ('["icl>do"]', '"icl>do"', "nodes.0.constraints"),
        ('"id": 1', '"id": 0', "Two nodes have the id 0"),
        ('"dependent": 1', '"dependent": 9', "relations.0.dependent: No node has the id 9"),
        ('"scope": 2', '"scope": 1', "Node 1 is not a scope"),
        (', "entry": 3', "", "nodes.2.entry"),
        ('"synset": null', '"synset": "say"', "nodes.0.synset"),
        ('"value": null', '"value": {"kind": "date", "year": 1, "month": 13, "day": 1}', "nodes.0.value.date.month"),
        ("}]}", "}", "Damaged JSON"),
        ('"value": null', '"value": ' + "[" * 100_000, "nests too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_damaged_json(old, new, message):
    line = dumps(REPORT, "json")
    with pytest.raises(UNLError, match=f"line 2, column .*{re.escape(message)}"):
        loads(f"{line}\n{line.replace(old, new)}")


@pytest.mark.parametrize(("name", "value"), [("nodes", 1), ("when", object())])
def test_json_refuses_what_it_would_lose(name, value):
    graph = REPORT.copy()
    graph.graph[name] = value
    with pytest.raises(UNLError, match="JSON form"):
        dumps(graph, "json")


def test_penman_opens_it():
    found = penman.decode(dumps(REPORT, "penman"))
    concept = {variable: name for variable, _, name in found.instances()}
    assert (concept[found.top], found.metadata) == ("say", {"snt": "Ana said dogs bark."})
    assert {(concept[head], role, concept[dependent]) for head, role, dependent in found.edges()} == {
        ("say", ":agt", "Ana"),
        ("say", ":obj", "scope"),
        ("scope", ":entry", "bark"),
        ("bark", ":agt", "dog"),
    }


@given(graphs())
def test_penman_and_graphml_have_every_node_and_relation(graph):
    (found,) = penman.loads(dumps(graph, "penman"))
    assert sum(variable != "top" for variable, *_ in found.instances()) == len(graph)
    assert sum(head != "top" for head, *_ in found.edges()) == graph.size() + len(graph.scopes())
    opened = nx.parse_graphml(dumps(graph, "graphml"), node_type=int, force_multigraph=True)
    assert (list(opened), sorted(opened.edges())) == (list(graph), sorted(graph.edges()))


def test_penman_refuses_a_very_long_chain():
    with pytest.raises(UNLError, match="too deep"):
        dumps(loads("".join(f"mod(a{n}, a{n + 1})" for n in range(3000))), "penman")


def test_graphml_merges_graphs(convert, tmp_path):
    unlgraph.write([REPORT, REPORT, convert("Cats sleep.")], tmp_path / "all.graphml")
    found = nx.read_graphml(tmp_path / "all.graphml", node_type=int)
    assert (len(found), found.nodes[7]["entry"], found.edges[8, 9]["scope"]) == (12, 8, 7)
    cat = found.nodes[10]
    assert (found.graph["text"][cat["start"] : cat["end"]], cat["sentence"], cat["synset"]) == ("Cats", 2, "cat.n.01")


@pytest.mark.parametrize("text", [text for text in AWKWARD if text])
def test_users_text_stays_text(text, tmp_path):
    for name in ("graph.graphml", "graph.penman", "graph.json"):
        unlgraph.write(holding(text), tmp_path / name)
        assert (tmp_path / name).read_text("utf-8").replace("\n", "").isprintable()
    assert nx.read_graphml(tmp_path / "graph.graphml").nodes["1"]["headword"] == visible(text)
    (found,) = penman.load(tmp_path / "graph.penman", encoding="utf-8")
    assert (evaluate(found.instances()[1].target), list(found.metadata)) == (text, ["snt"])
    assert unlgraph.read(tmp_path / "graph.json")[0].graph["text"] == text


def test_pictures_of_read_graphs(tmp_path):
    for name in ("two.gv", "two.svg", "two.PNG"):
        unlgraph.write([REPORT, REPORT], tmp_path / name)
    assert pygraphviz.AGraph(str(tmp_path / "two.gv")).number_of_edges() >= 6
    assert (tmp_path / "two.svg").read_text("utf-8").count(">dog<") == 2
    assert (tmp_path / "two.PNG").read_bytes().startswith(b"\x89PNG")
    assert "<svg" in REPORT._repr_svg_()


def test_formats_that_do_not_fit(tmp_path):
    with pytest.raises(UNLError, match="Cannot tell a format"):
        unlgraph.write(REPORT, tmp_path / "graph.pdf")
    with pytest.raises(UNLError, match="no format 'pdf'"):
        dumps(REPORT, "pdf")
    with pytest.raises(UNLError, match="PNG is not text"):
        dumps(REPORT, "png")
    assert list(tmp_path.iterdir()) == []
    unlgraph.write(REPORT, tmp_path / "graph.graphml")
    with pytest.raises(UNLError, match="graphml is only written"):
        unlgraph.read(tmp_path / "graph.graphml")


def test_importing_loads_no_heavy_library():
    code = "import sys, unlgraph; print({'spacy', 'numpy', 'pydantic', 'penman', 'pygraphviz'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
