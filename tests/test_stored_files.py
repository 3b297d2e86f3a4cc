"""Files that a release wrote must open in every later one. Never rewrite them: a new format gets a new folder."""

from pathlib import Path

import pytest
from helpers import arcs, node

import unlgraph
from similarity import Associations, Index, Scorer

VERSION_1 = Path(__file__).parent / "stored" / "version1"


def test_a_graph():
    (graph,) = unlgraph.read(VERSION_1 / "graphs.json")
    assert graph.graph["text"] == "Ana said that we waited 2 hours."
    assert arcs(graph) == {"agt(say, Ana)", "obj(say, wait)", "agt(wait, we)", "dur(wait, hour)", "qua(hour, 2)"}
    assert (node(graph, "hour")["value"], len(graph.scopes())) == (unlgraph.Amount(7200, "second"), 1)


def test_an_association_table():
    table = Associations.load(VERSION_1 / "table.npz")
    assert table.nearest("dogs", by="occur") == [("bones", 1), ("milk", 0.5)]


def test_a_model_with_its_own_table():
    scorer = Scorer.load(VERSION_1 / "model.json")
    assert scorer.model.scale == (1, 10)
    assert scorer.score("cat", "milk") == pytest.approx(5 * 2 / 3, abs=0.01)


def test_an_index():
    index = Index.load(VERSION_1 / "texts.index")
    assert list(index) == ["first", 2, "third"]
    assert index.lookup("The landlord was sued by the tenant.").text == "The tenant sued the landlord."
    assert [(each.key, each.kept) for each in index.duplicates()] == [(2, "first")]
