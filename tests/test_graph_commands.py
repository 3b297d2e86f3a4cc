import json

import penman
import pytest
from commands import invoke, unl
from graph_samples import REPORTED
from helpers import conllu

import unlgraph
from unlgraph import UNLError, loads


@pytest.mark.parametrize("format", ["unl", "json", "penman", "graphml", "dot", "svg", "png"])
def test_convert_by_name_and_by_extension(format, tmp_path):
    path = tmp_path / f"graph.{format}"
    unl("convert", "-", "-o", path, stdin=REPORTED)
    assert invoke("convert", "-", "--format", format, stdin=REPORTED).stdout_bytes == path.read_bytes() != b""


def test_graph_then_convert(convert, tmp_path):
    texts, expected = ["Dogs swim.", "We left because it rained."], tmp_path / "graphs.unl"
    unl("graph", *texts, "--clauses", "-o", tmp_path / "graphs.json")
    unl("graph", *texts, "--clauses", "-o", expected)
    assert loads(unl("convert", tmp_path / "graphs.json")) == unlgraph.read(expected) == [*map(convert, texts)]
    assert penman.decode(unl("graph", texts[0], "--format", "penman")).metadata == {"snt": texts[0]}


@pytest.mark.parametrize("options", [["--json", "--format", "dot"], ["--clauses", "--format", "svg"], ["-o", "a.pdf"]])
def test_wrong_usage(options):
    assert invoke("graph", "Dogs swim.", *options).exit_code == 2


def test_convert_harms_no_file(tmp_path):
    source, target = tmp_path / "in.unl", tmp_path / "out.json"
    source.write_text("agt(a, ")
    target.write_text("old")
    with pytest.raises(UNLError, match="line 1, column 8"):
        unl("convert", source, "-o", target)
    with pytest.raises(UNLError, match="also an input"):
        unl("convert", source, "-o", source)
    assert (source.read_text(), target.read_text()) == ("agt(a, ", "old")


def test_graph(convert):
    assert unl("graph", "The boy chased the dog") == f"{convert('The boy chased the dog')}\n"
    assert "; adverbial: it rained" in unl("graph", "--clauses", "We left because it rained.")


def test_graph_reads_lines_and_conllu(tmp_path):
    lines = unl("graph", "--json", stdin="Dogs swim.\n\nIt rains.\n").splitlines()
    assert [json.loads(line)["text"] for line in lines] == ["Dogs swim.", "It rains."]
    path = tmp_path / "trees.conllu"
    path.write_text(conllu("Dogs=dog/NNS/nsubj/2 swim/VBP/root/0"))
    assert unl("graph", path) == unl("graph", "--file", path)
    assert "agt(swim" in unl("graph", path)


def test_graph_reads_a_page_by_paragraphs(tmp_path):
    (page := tmp_path / "page.txt").write_text("The Storm\n \nThe keeper lit\nthe lamp.\n")
    graphs = map(json.loads, unl("graph", page, "--paragraphs", "--json").splitlines())
    assert [graph["sentences"] for graph in graphs] == [["The Storm"], ["The keeper lit the lamp."]]


def test_download_says_where_the_models_are():
    assert "all-MiniLM-L6-v2" in unl("download")
