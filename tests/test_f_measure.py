import pytest
from graph_samples import NESTED, one

from unlgraph import UNLError, UNLGraph, f_measure


def test_discrepancies_by_hand():
    reference = one("agt(chase.@entry, cat.@def) obj(chase, mouse.@pl)")
    (found,) = f_measure(one("agt(chase.@entry, cat) obj(chase, rat)"), reference).discrepancies
    assert (found.relations, found.words, found.attributes) == (2 / 4, 2 / 8, 1 / 5)
    assert found.overall == (3 * 2 + 2 * 2 + 1) / (3 * 4 + 2 * 8 + 5)
    assert found.is_returned and not found.is_correct


def test_the_place_of_an_argument_counts():
    assert f_measure(one("and(a, b)"), one("and(b, a)")).discrepancies[0].words == 1
    assert f_measure(one("[W]a[/W]"), one("[W]a[/W]")).f == 1
    assert f_measure(one("[W]a[/W]"), one("[W]b[/W]")).f == 0


def test_precision_and_recall():
    near = one(NESTED + " tim(say, now)")
    result = f_measure([near, one("mod(a, b)"), one("mod(a, b) mod(c, d)"), UNLGraph()], [one(NESTED)] * 4)
    assert (result.precision, result.recall, result.f) == (1 / 2, 1 / 4, 1 / 3)
    with pytest.raises(UNLError, match="one reference"):
        f_measure([near], [])
