import itertools

import pytest

from similarity.matching.match import Match
from similarity.views import TextView


def test_coverage_has_a_direction(scorer):
    coverage = scorer.compare(
        "A stack stores items.", "A stack stores items in order, and removes the newest first."
    ).coverage
    assert coverage.first == 1 and coverage.second < 0.7


def test_the_alignment_and_the_contributions_name_words_and_relations(scorer):
    comparison = scorer.compare("A man bought a red car.", "An automobile was purchased by a man.")
    words = {(p.first and p.first.text, p.second and p.second.text, p.status) for p in comparison.alignment.words}
    assert words == {
        ("man", "man", "matched"),
        ("bought", "purchased", "matched"),
        ("car", "automobile", "matched"),
        ("red", None, "unmatched"),
    }
    assert sorted(pair.status for pair in comparison.alignment.relations) == ["matched", "matched", "unmatched"]
    points = comparison.contributions
    assert points["word: car ~ automobile"] > 0 > points["word: red (only in the first)"]
    assert points["relation: agt(buy, man)"] > 0 > points["relation: mod(car, red) (only in the first)"]


def test_coverage_does_not_depend_on_where_concepts_lie_in_memory(enconverter):
    first = (
        "The old farmer from Kent sold three brown horses, a cart and some wet hay to his young neighbour on Monday."
    )
    analyses = enconverter.analyze_many([first, "A man bought animals."])
    sides = [Match(*(TextView(each).passages.whole for each in analyses)).first for _ in range(30)]
    assert len({side.coverage(but=tuple(side.concepts[1:])) for side in sides}) == 1


def test_no_other_alignment_is_better(enconverter):
    analyses = enconverter.analyze_many(["The old dog bit a young dog.", "A puppy was bitten by the big hound."])
    first, second = (TextView(analysis).passages.whole for analysis in analyses)
    match = Match(first, second)
    affinity = match.affinity
    best = max(
        sum(affinity[row, column] for column, row in enumerate(rows))
        for rows in itertools.permutations(range(5), len(second.concepts))
    )
    assert sum(affinity[a.index, b.index] for a, b in match.pairs) == pytest.approx(best)
