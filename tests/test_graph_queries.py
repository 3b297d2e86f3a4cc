import copy
import pickle

import networkx as nx
import pytest
from graph_samples import INNER, NESTED, graphs, one
from hypothesis import given
from hypothesis import strategies as st

import unlgraph
from similarity import sem_sim
from unlgraph import UNLError, dumps, loads


def test_finding_nodes(convert):
    graph = convert("Turn the lamp off in New York.")
    (turn,), (lamp,) = graph.find_nodes(span=(0, 1)), graph.find_nodes("Lamp")
    assert graph.find_nodes(span=(14, 17)) == [turn]
    assert graph.find_nodes(synset=graph.nodes[lamp]["synset"]) == [lamp]
    assert graph.find_nodes("new_york") == graph.find_nodes(span=(25, 26)) != []
    assert graph.find_nodes("lamp", span=(0, 9)) == []


def test_finding_relations():
    graph = one(NESTED)
    outer, inner = graph.scopes()
    assert [arc.scope for arc in graph.find_relations("agt")] == [None, outer, inner]
    assert graph.find_relations("obj", head=0) == [("obj", 0, outer, None, None)]
    assert (len(graph.find_relations(dependent=1)), len(graph.find_relations())) == (2, 5)


def test_a_scope_as_a_graph():
    graph = one(NESTED)
    part = graph.scope(graph.scopes()[0])
    assert part == one(INNER)
    assert unlgraph.validate(part) == []
    assert graph == one(NESTED)
    with pytest.raises(UNLError, match="0 is not a scope"):
        graph.scope(0)


def test_validation_names_every_scope_cycle():
    graph = one("and(:01.@entry, :03) obj:01(a, :02) obj:02(b, :01) obj:03(c, :03)")
    assert unlgraph.validate(graph) == ["Scope 0 contains itself.", "Scope 1 contains itself."]


def test_copies_are_independent():
    graph = one(NESTED)
    for other in (graph.copy(), copy.deepcopy(graph), pickle.loads(pickle.dumps(graph))):
        assert (other, other.graph) == (graph, graph.graph)
        other.nodes[0]["attributes"] |= {"not"}
        assert other != graph


@given(graphs(), st.sets(st.integers(0, 8)))
def test_any_subgraph_can_be_used(graph, nodes):
    part = graph.subgraph(nodes)
    assert part == part.copy() == pickle.loads(pickle.dumps(part.copy()))
    assert loads(str(part)) == part.sentences()
    assert loads(dumps(part, "json")) == [part]
    assert 0 <= sem_sim(part, graph) <= 1
    assert all(problem.endswith(".") for problem in unlgraph.validate(part))


@given(st.permutations(range(6)), st.permutations(range(6)))
def test_equality_agrees_with_networkx_where_all_nodes_look_alike(first, second):
    own, other = (one("".join(f"and(a:{n}, a:{m})" for n, m in enumerate(order))) for order in (first, second))
    assert (own == other) == nx.is_isomorphic(own, other)


def test_a_flattened_graph_has_paths_into_scopes(convert):
    graph = convert("Ana said that the dogs did not bark at the postman.")
    flat = graph.flattened()
    (ana,), (postman,), (bark,) = map(graph.find_nodes, ["Ana", "postman", "bark"])
    assert graph.scopes() and not set(graph.scopes()) & set(flat)
    assert bark in nx.shortest_path(flat.to_undirected(), ana, postman)
    assert "not" in flat.nodes[bark]["attributes"]
