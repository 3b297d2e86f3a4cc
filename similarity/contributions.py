"""Hands the points of the alignment's measures on to the words and relations that earned or lost them."""

from collections import defaultdict
from collections.abc import Iterator

from similarity.alignment import is_paired
from similarity.matching.match import Relation
from similarity.measures.alignment import relation_credit
from similarity.model import Model
from similarity.views import Pair

# A word or relation that is half matched neither earns nor loses.
_NEUTRAL = 0.5
_SIDES = ("first", "second")


def itemise(shares: dict[str, float], model: Model, pair: Pair) -> dict[str, float]:
    """The sum stays the same: what a measure hands on is taken from its own share."""
    if not model.predictor.is_additive:
        return shares
    items: dict[str, float] = defaultdict(float)
    shares = dict(shares)
    less = int(pair.coverage[1] < pair.coverage[0])
    for name, parts in (
        ("least_coverage", _words(pair, less)),
        ("most_coverage", _words(pair, 1 - less)),
        ("aligned_relations", _relations(pair)),
    ):
        if reach := model.reaches.get(name):
            for item, part in parts:
                items[item] += reach * part
                shares[name] -= reach * part
    return shares | items


def _words(pair: Pair, number: int) -> Iterator[tuple[str, float]]:
    sides = [each.match.sides[number] for each in pair.findings]
    total, is_second = sum(side.weights.sum() for side in sides), bool(number) != pair.is_swapped
    for side in sides:
        for concept in side.concepts:
            if is_paired(side, concept):
                texts = (concept.text, side.partners[concept].text)[:: -1 if is_second else 1]
                name = "word: " + (texts[0] if texts[0].lower() == texts[1].lower() else " ~ ".join(texts))
            else:
                name = f"word: {concept.text} (only in the {_SIDES[is_second]})"
            yield name, float(side.weights[concept.index] * (side.credits[concept.index] - _NEUTRAL) / total)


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
            for relation in side.passage.relations:
                if relation not in paired:
                    yield (
                        f"relation: {_written(relation)} (only in the {_SIDES[bool(number) != pair.is_swapped]})",
                        -_NEUTRAL / total,
                    )


def _written(relation: Relation) -> str:
    return f"{relation[0]}({relation[1].lemma}, {relation[2].lemma})"
