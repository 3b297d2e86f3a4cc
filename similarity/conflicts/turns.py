"""One thing whose role has turned round: "Ann called" and "Ann was called", or "to Paris" and "from Paris"."""

from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, words
from similarity.conflicts.roles import LEAST_LIKENESS, SYMMETRIC_WORDS, is_mirror, role_class, voice_differs
from similarity.matching.concept import Concept
from similarity.matching.match import Match

_TURNS = ({"agt", "obj"}, {"gol", "src"}, {"agt", "gol"})


def find_turns(match: Match) -> Iterator[Candidate]:
    for (label, head, own), (other_label, other_head, other) in match.relation_pairs:
        roles = {role_class(label), role_class(other_label)}
        if roles not in _TURNS or not _is_clear(roles, head, other_head) or is_mirror(match, head):
            continue
        if min(match.alike(own, other), match.alike(head, other_head)) >= LEAST_LIKENESS:
            evidence = {
                "pivot_likeness": match.alike(head, other_head),
                "voice_changed": float(voice_differs(head, other_head)),
                "person": float(own.pos in ("name", "pronoun")),
                "symmetric": float(head.lemma in SYMMETRIC_WORDS),
            }
            kind = "time" if "tmt" in (label, other_label) else "role"
            yield Candidate(kind, f"turn:{'|'.join(sorted(roles))}", words(own), words(other), evidence)


def _is_clear(roles: set[str], head: Concept, other_head: Concept) -> bool:
    """The only argument of a verb may be its `agt` or its `obj` with no change of meaning."""
    has_more = min(len(head.dependents), len(other_head.dependents)) > 1
    return has_more or "gol" in roles or voice_differs(head, other_head)
