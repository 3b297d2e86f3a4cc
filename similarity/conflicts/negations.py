"""A negation that only one side has, or that has moved to another word."""

from collections.abc import Iterator
from typing import NamedTuple

from similarity.conflicts.candidate import Candidate, Words, anchor, cue_words, lone_cue, words
from similarity.matching.concept import Concept
from similarity.matching.cue_lists import INSTEAD
from similarity.matching.cues import Cue
from similarity.matching.links import Link
from similarity.matching.match import Match, Side
from similarity.matching.opposites import negates_by_affix

_KIND_OF_PHRASE = {"unless": "condition", "barring": "condition", "used_to": "time"}
_RESTATED, _REPEATED = 0.6, 0.9  # the credit of a word that the other side has in other words, and as it is


class Negation(NamedTuple):
    side: Side
    cue: Cue


def find_negations(match: Match, side: Side) -> Iterator[Negation]:
    negated: set[Concept] = set()
    for cue in side.passage.cues["negation"]:
        about = anchor(side, cue)
        if "explicit" not in cue.readings:
            if not _is_accounted_for(match, side, cue):
                yield Negation(side, cue)
        elif not _continues_a_list(cue, about, negated):
            if about:
                negated.add(about)
            yield Negation(side, cue)


def _is_accounted_for(match: Match, side: Side, cue: Cue) -> bool:
    """Against "halt", "stop" negates nothing. Against "pass", "fail" counts once, as an opposite."""
    own = [concept for concept in cue_words(side, cue).concepts if concept in side.partners]
    if any(side.link(concept) == Link.ANTONYM for concept in own):
        return True
    if match.other(side).passage.cues["negation"] or cue.phrase == "hardly":
        return False
    return any(side.credits[concept.index] > _RESTATED for concept in own)


def _continues_a_list(cue: Cue, about: Concept | None, negated: set[Concept]) -> bool:
    """There is one negation in "neither tea nor coffee", and in "no tea and no coffee"."""
    if cue.phrase == "nor":
        return bool(negated)
    return bool(about and about.heads and any(each.heads == about.heads for each in negated))


def lone_negation(match: Match, negations: list[Negation], evidence: dict[str, float]) -> Candidate:
    """`negations` are those of one clause on both sides, an odd number."""
    side, cue = _unanswered(match, negations)
    other, about = match.other(side), anchor(side, cue)
    evidence |= {
        "other_has_negative_word": float(_has_own_negative_word(other)),
        "own_has_negative_word": float(_has_own_negative_word(side)),
        "clause_credit": side.credits[about.clause().index] if about else 0.0,
        "question": float(side.passage.is_question),
        "several": float(len(negations) > 1),
    }
    kind = _KIND_OF_PHRASE.get(cue.phrase, "negation")
    if "modal" in cue.readings and other.passage.cues["modality"]:
        kind = "modality"
    return lone_cue(match, side, cue, kind, f"negation:{cue.readings[0]}", evidence)


def _unanswered(match: Match, negations: list[Negation]) -> Negation:
    """From the side that has more: a phrase that the other lacks, and an explicit one, if it can."""
    first, second = ([each for each in negations if each.side is side] for side in match.sides)
    more, fewer = (first, second) if len(first) > len(second) else (second, first)
    answered = [each.cue.phrase for each in fewer]
    return min(more, key=lambda each: (each.cue.phrase in answered, "explicit" not in each.cue.readings))


def _has_own_negative_word(side: Side) -> bool:
    """One such as "unsafe", which the other side does not repeat."""
    own = (concept for concept in side.concepts if side.credits[concept.index] < _REPEATED)
    return any(negates_by_affix(concept.lemma, word) for concept in own for word in concept.profile.antonyms)


def moved_negation(match: Match, negations: list[Negation]) -> Candidate | None:
    """As in "tea with no milk but sugar" and "tea with milk but no sugar"."""
    if len(negations) != 2 or negations[0].side is negations[1].side:
        return None
    a, b = (anchor(*each) for each in negations)
    if not (a and b) or a.is_predicate or b.is_predicate or match.first.partners.get(a, b) is b:
        return None
    evidence = {"anchor_credit": min(match.first.credits[a.index], match.second.credits[b.index])}
    first, second = (Words((each.cue.span, *words(c).spans), ()) for each, c in zip(negations, (a, b), strict=True))
    return Candidate("role" if negations[0].cue.phrase in INSTEAD else "negation", "moved", first, second, evidence)
