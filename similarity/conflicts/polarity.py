"""Counts negations and opposites together. Two in one clause cancel, so "not open" agrees with "closed"."""

from collections import defaultdict
from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, anchor
from similarity.conflicts.negations import Negation, find_negations, lone_negation, moved_negation
from similarity.conflicts.opposites import find_opposites
from similarity.matching.concept import Concept
from similarity.matching.match import Match, Side

_SURELY_STATED = 0.7


def find_reversals(match: Match, mirrored: set[Concept]) -> Iterator[Candidate]:
    """`mirrored` are the opposites that a swap of roles has undone."""
    negations: dict[Concept | None, list[Negation]] = defaultdict(list)
    opposites: dict[Concept | None, list[Candidate]] = defaultdict(list)
    for side in match.sides:
        for negation in find_negations(match, side):
            negations[_clause(match, side, anchor(side, negation.cue))].append(negation)
    for concept, candidate in find_opposites(match):
        if concept not in mirrored and not _subjects_exchanged(match, concept):
            opposites[concept.clause()].append(candidate)
    clauses = list(dict.fromkeys([*negations, *opposites]))
    odd = [clause for clause in clauses if (len(negations[clause]) + len(opposites[clause])) % 2]
    explicit = [sum("explicit" in cue.readings for cue in side.passage.cues["negation"]) for side in match.sides]
    shared = {
        "odd_in_all": float(len(odd) % 2),
        "explicit_differs": float(sum(explicit) % 2),
        "negations_odd": float(sum(map(len, negations.values())) % 2),
    }
    for clause in clauses:
        own = shared | {"odd_in_clause": float(clause in odd)}
        for candidate in opposites[clause]:
            candidate.evidence |= own | {"negation_in_clause": float(len(negations[clause]) % 2)}
            yield candidate
        if len(negations[clause]) % 2:
            yield lone_negation(match, negations[clause], own | {"opposite_in_clause": float(bool(opposites[clause]))})
        elif moved := moved_negation(match, negations[clause]):
            yield moved


def _subjects_exchanged(match: Match, concept: Concept) -> bool:
    """As in "Ann lent it to Bob" and "Bob borrowed it from Ann"."""
    partners = match.first.partners
    own, other = _aligned_subject(match.first, concept), _aligned_subject(match.second, partners[concept])
    return bool(own and other and partners[own] is not other)


def _aligned_subject(side: Side, verb: Concept) -> Concept | None:
    subjects = (each for label, each in verb.dependents if label in ("agt", "aoj"))
    subject = next((each for each in subjects if side.credits[each.index] > _SURELY_STATED), None)
    return subject if subject in side.partners else None


def _clause(match: Match, side: Side, concept: Concept | None) -> Concept | None:
    """Named by the first side's predicate, if that has one."""
    if concept is None or side is match.first:
        return concept and concept.clause()
    partner = side.partners.get(concept.clause()) or side.partners.get(concept)
    return (partner or concept).clause()
