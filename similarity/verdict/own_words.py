"""The words that only one text has. Each is judged by itself, so that a rewording around it cannot hide a change."""

from collections.abc import Iterator
from typing import NamedTuple

from numpy import vecdot

from enconverter.encoder import unit
from similarity.conflicts.evidence import pair_evidence
from similarity.conflicts.roles import roles_played
from similarity.matching.concept import Concept
from similarity.matching.links import Link
from similarity.matching.match import Match, Side
from similarity.matching.words import noun_category
from similarity.verdict.synonyms import synonym_sets

_PARTS_OF_SPEECH = ("n", "v", "a", "r", "name", "value")
_ROLES = ("agt", "obj", "mod", "gol", "tim")
_COSINES = ("word_cosine", "context_cosine", "association")
_OF_PARTNER = ("same_relations", "same_wording", "same_class", "word_likeness", *_COSINES, "rarity", "pull", "kind")
_ABSENT = -1.0


class OwnWord(NamedTuple):
    concept: Concept
    evidence: dict[str, float]


def own_words(match: Match) -> list[OwnWord]:
    first, second = ([c for c in side.concepts if c.is_content and not side.is_repeated(c)] for side in match.sides)
    return [*_described(match, match.first, first, second), *_described(match, match.second, second, first)]


def _described(match: Match, side: Side, own: list[Concept], rivals: list[Concept]) -> Iterator[OwnWord]:
    """`rivals` are the other side's own words, among which a rewording of these would be."""
    other, columns = match.other(side), [each.index for each in rivals]
    closeness = match.closeness if side is match.first else match.closeness.transpose(1, 0, 2)
    nearest, nearest_rival = (each.max(axis=1, initial=_ABSENT) for each in (closeness, closeness[:, columns]))
    in_context, alone = side.passage.context_vectors, side.passage.word_vectors
    cosines = {
        "pull": vecdot(in_context, side.passage.vector - other.passage.vector),
        "own_text": vecdot(in_context, side.passage.vector),
        "rivals_in_context": vecdot(in_context, unit(other.passage.context_vectors[columns].sum(axis=0))),
        "rivals_alone": vecdot(alone, unit(other.passage.word_vectors[columns].sum(axis=0))),
        **{f"nearest_{name}": nearest[:, number] for number, name in enumerate(_COSINES)},
        **{f"nearest_rival_{name}": nearest_rival[:, number] for number, name in enumerate(_COSINES)},
    }
    listed, is_own = (synonym_sets(other.concepts), synonym_sets(rivals)), set(own)
    for concept in own:
        sets = synonym_sets([concept])
        evidence = {
            "listed": float(bool(sets)),
            "listed_together": sum(not sets.isdisjoint(each) for each in listed),
            "opposed_rival": float(Link.ANTONYM in side.links[concept.index, columns].tolist()),
            "own_words": len(own),
            "own_neighbours": sum(each in is_own for _, each in (*concept.heads, *concept.dependents)),
            "above_shared_verb": float(any(each.pos == "v" and each not in is_own for _, each in concept.dependents)),
            "rivals": len(rivals),
            "rivals_of_its_class": sum(each.pos == concept.pos for each in rivals),
            **{name: column[concept.index] for name, column in cosines.items()},
        }
        yield OwnWord(concept, evidence | _itself(side, concept) | _partner(match, side, concept))


def _itself(side: Side, concept: Concept) -> dict[str, float]:
    roles = roles_played(concept)
    return {
        "rarity": side.passage.rarities[concept.index],
        "weight": side.weights[concept.index],
        "credit": side.credits[concept.index],
        "link": side.link(concept) if concept in side.partners else _ABSENT,
        "senses": len(concept.profile.senses),
        "cue": float(bool(concept.cues)),
        "entry": float("entry" in concept.attributes),
        "dependents": len(concept.dependents),
        **{f"class_{pos}": float(concept.pos == pos) for pos in _PARTS_OF_SPEECH},
        **{f"role_{role}": float(role in roles) for role in _ROLES},
    }


def _partner(match: Match, side: Side, concept: Concept) -> dict[str, float]:
    found: dict[str, float] = {}
    if partner := side.partners.get(concept):
        other = match.other(side).passage
        found = pair_evidence(match, *match.ordered(side, concept, partner)) | {
            "rarity": other.rarities[partner.index],
            "pull": other.context_vectors[partner.index] @ (other.vector - side.passage.vector),
            "kind": concept.pos == partner.pos == "n" and noun_category(concept.lemma) == noun_category(partner.lemma),
        }
    return {f"partner_{name}": found.get(name, _ABSENT) for name in _OF_PARTNER}
