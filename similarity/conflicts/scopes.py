"""Cues such as "if" and "before" that agree, but govern different words."""

from similarity.conflicts.candidate import Candidate, Words
from similarity.matching.concept import Concept
from similarity.matching.cues import Cue
from similarity.matching.match import Match, Side


def other_scope(match: Match, a: Cue, b: Cue, kind: str) -> Candidate | None:
    evidence = scope_evidence(match, a, b)
    loose = _governs_a_loose_word(match.first, a), _governs_a_loose_word(match.second, b)
    is_exchanged = evidence["scope_exchanged"] > evidence["scope_shared"]
    if "because" in a.readings or not (is_exchanged or (a.family == "condition" and any(loose))):
        return None
    evidence |= {"loose_in_both": float(all(loose)), "exchanged": float(is_exchanged)}
    return Candidate(kind, f"scope:{a.family}", _with_scope(match.first, a), _with_scope(match.second, b), evidence)


def scope_evidence(match: Match, a: Cue, b: Cue) -> dict[str, float]:
    """How much of what each cue governs is governed by the other, and how much stands outside it."""
    first, second = set(match.first.passage.governed(a)), set(match.second.passage.governed(b))
    inside, outside = zip(_shares(match.first, first, second), _shares(match.second, second, first), strict=True)
    return {"scope_shared": max(inside), "scope_exchanged": min(outside)}


def _shares(side: Side, own: set[Concept], other: set[Concept]) -> tuple[float, float]:
    """The weight of a scope that the other side states inside its own, and outside it."""
    inside = outside = total = 0.0
    for concept in sorted(own, key=lambda each: each.index):
        weight = side.weights[concept.index]
        total += weight
        if side.partners.get(concept) in other:
            inside += weight * side.credits[concept.index]
        else:
            outside += weight * side.credits[concept.index]
    return (inside / total, outside / total) if total else (0.0, 0.0)


def _governs_a_loose_word(side: Side, cue: Cue) -> bool:
    return any(side.is_loose(concept) and not concept.cues for concept in side.passage.governed(cue))


def _with_scope(side: Side, cue: Cue) -> Words:
    governed = side.passage.governed(cue)
    end = max([cue.span[1], *(concept.span[1] for concept in governed if concept.span)])
    return Words(((cue.span[0], end),), tuple(governed))
