"""Hands the points of the alignment's measures on to the words and relations that earned or lost them."""

from collections import defaultdict
from collections.abc import Iterator

from similarity.alignment import is_paired
from similarity.matching.concept import Concept, Relation
from similarity.matching.match import Side
from similarity.measures.alignment import relation_credit
from similarity.model import Model
from similarity.pair import Pair

LEAST_SHOWN = 0.005  # fewer points would show as 0.00
# A word or relation that is half matched neither earns nor loses.
_NEUTRAL = 0.5


def itemise(shares: dict[str, float], model: Model, pair: Pair) -> dict[str, float]:
    """The sum stays the same: what a measure hands on is taken from its own share."""
    if not model.predictor.is_additive:
        return shares
    items: dict[str, float] = defaultdict(float)
    shares = dict(shares)
    less_covered = int(pair.coverage[1] < pair.coverage[0])
    for name, parts in (
        ("least_coverage", _words(pair, less_covered)),
        ("most_coverage", _words(pair, 1 - less_covered)),
        ("aligned_relations", _relations(pair)),
    ):
        if reach := model.reaches.get(name):
            for item, part in parts:
                items[item] += reach * part
                shares[name] -= reach * part
    return shares | items


def _words(pair: Pair, number: int) -> Iterator[tuple[str, float]]:
    """Each word of one side, with its part of that side's coverage."""
    sides = pair.sides[number]
    total, is_second = sum(side.weights.sum() for side in sides), bool(number) != pair.is_swapped
    for side in sides:
        for concept in side.concepts:
            part = side.weights[concept.index] * (side.credits[concept.index] - _NEUTRAL) / total
            yield f"word: {_word_name(side, concept, is_second)}", float(part)


def _word_name(side: Side, concept: Concept, is_second: bool) -> str:
    if not is_paired(side, concept):
        return _only_in(concept.text, is_second)
    own, other = concept.text, side.partners[concept].text
    first, second = (other, own) if is_second else (own, other)
    return first if first.lower() == second.lower() else f"{first} ~ {second}"


def _relations(pair: Pair) -> Iterator[tuple[str, float]]:
    matches = [each.match for each in pair.findings]
    total = sum(len(side.passage.relations) for match in matches for side in match.sides)
    for match in matches:
        paired: set[Relation] = set()
        for both in match.relation_pairs:
            if (credit := relation_credit(match, *both)) >= _NEUTRAL:
                paired.update(both)
                yield f"relation: {_written(both[pair.is_swapped])}", 2 * (credit - _NEUTRAL) / total
        for number, side in enumerate(match.sides):
            is_second = bool(number) != pair.is_swapped
            for relation in side.passage.relations:
                if relation not in paired:
                    yield f"relation: {_only_in(_written(relation), is_second)}", -_NEUTRAL / total


def _only_in(name: str, is_second: bool) -> str:
    return f"{name} (only in the {'second' if is_second else 'first'})"


def _written(relation: Relation) -> str:
    return f"{relation.label}({relation.head.lemma}, {relation.dependent.lemma})"
