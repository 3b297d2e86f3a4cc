"""Aligned words in different tenses."""

from similarity.conflicts.candidate import Candidate, words
from similarity.conflicts.evidence import pair_evidence
from similarity.matching.concept import TENSES, Concept
from similarity.matching.match import Match

_MODALS = frozenset({"ability", "may", "possible", "obligation", "should", "unreal", "need", "imperative"})


def other_tense(match: Match, a: Concept, b: Concept) -> Candidate | None:
    tenses = [_time_of(a), _time_of(b)]
    if not all(tenses) or tenses[0] == tenses[1]:
        return None
    evidence = pair_evidence(match, a, b) | {"main_clause": float("entry" in a.attributes) + ("entry" in b.attributes)}
    return Candidate("time", f"tense:{'|'.join(sorted(tenses))}", words(a), words(b), evidence)


def _time_of(concept: Concept) -> str:
    """Empty for a word with no tense, or under a modal, whose tense says little of the time."""
    if concept.attributes & _MODALS:
        return ""
    tense = next((tense for tense in TENSES if tense in concept.attributes), "")
    if tense == "present" and "complete" in concept.attributes:
        return "past"
    return "ongoing" if tense == "present" and "progress" in concept.attributes else tense
