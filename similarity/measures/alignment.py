"""Measures that read the alignment of the two graphs, and its conflicts."""

from similarity.conflicts.candidate import KINDS
from similarity.matching.concept import Relation
from similarity.matching.match import Match
from similarity.measures.registry import measure, overlap
from similarity.pair import Pair

_OTHER_LABEL = 0.75
_HALF_WAY_WEIGHT = 3


@measure("alignment")
def least_coverage(pair: Pair) -> float:
    """The weighted share of one text's concepts that the other states, in the direction where it is smaller."""
    return min(pair.coverage)


@measure("alignment")
def most_coverage(pair: Pair) -> float:
    """The same in the direction where it is larger."""
    return max(pair.coverage)


@measure("alignment")
def aligned_relations(pair: Pair) -> float:
    """The share of the relations of both graphs that join aligned concepts, by their likeness."""
    credit, total = 0.0, 0
    for match in (each.match for each in pair.findings):
        total += sum(len(side.passage.relations) for side in match.sides)
        credit += 2 * sum(relation_credit(match, *both) for both in match.relation_pairs)
    return credit / total if total else min(pair.coverage)


def relation_credit(match: Match, own: Relation, other: Relation) -> float:
    label_credit = 1 if own.label == other.label else _OTHER_LABEL
    return label_credit * match.alike(own.head, other.head) * match.alike(own.dependent, other.dependent)


@measure("alignment")
def main_predicates(pair: Pair) -> float:
    """How well each sentence's entry word is stated by the other text, in the direction where it is smaller."""
    means = []
    for sides in pair.sides:
        credits = [side.credits[c.index] for side in sides for c in side.concepts if "entry" in c.attributes]
        means.append(float(sum(credits) / len(credits)) if credits else 0.0)
    return min(means)


@measure("alignment")
def shared_weight(pair: Pair) -> float:
    """w / (w + 3), where w is the weight that both state: a difference matters less beside much that agrees."""
    shared = sum(min(float(side.weights @ side.credits) for side in each.match.sides) for each in pair.findings)
    return shared / (shared + _HALF_WAY_WEIGHT)


@measure("alignment")
def same_values(pair: Pair) -> float:
    """The overlap of numbers, amounts, dates, times and identifiers; 1 unless both texts have some."""
    first, second = pair.first.values, pair.second.values
    return overlap(first, second) if first and second else 1.0


@measure("verdict")
def equivalence(pair: Pair) -> float:
    """The probability that both texts mean the same."""
    return pair.equivalence


@measure("verdict")
def same_question(pair: Pair) -> float:
    """0 if the texts ask different questions, or one asks what the other states; else 1."""
    return float(not any(each.other_question for each in pair.findings))


@measure("verdict")
def no_conflict(pair: Pair) -> float:
    """1 less the confidence of the surest conflict of any kind, anywhere in the texts."""
    return 1 - max(max(each.confidences.values()) for each in pair.findings)


def _register(kind: str) -> None:
    @measure(
        "conflicts",
        f"agree_{kind}",
        f"1 less the confidence of the surest conflict of {kind}, as a mean over passages.",
    )
    def agreement(pair: Pair) -> float:
        return 1 - sum(each.confidences[kind] for each in pair.findings) / len(pair.findings)


for _kind in KINDS:
    _register(_kind)
