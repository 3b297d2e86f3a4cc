"""Two things that have changed places. They are `a` and `b` in the first text, and `a2` and `b2` in the second."""

from collections.abc import Iterator
from typing import NamedTuple

from similarity.conflicts.candidate import Candidate, words
from similarity.conflicts.moves import Move, rival_moves
from similarity.conflicts.roles import SYMMETRIC_WORDS, role_class, voice_differs
from similarity.matching.concept import MODIFIER_LABELS, Concept
from similarity.matching.links import IDENTICAL
from similarity.matching.match import Match, Side
from unlgraph import Date, Time

_SYMMETRIC_PLACES = frozenset({"near", "beside", "next_to", "opposite", "close_to", "alongside", "versus"})
_PARTICIPANTS = frozenset({"agt", "aoj", "obj", "ptn", "cag", "cao", "gol", "src"})
_WORDING_SLOTS = 4  # before and after each of two concepts
_SAME_PIVOT = 0.9


class _Signs(NamedTuple):
    """Of a swap between two concepts."""

    is_reversed: bool
    """One depended on the other, and now the other depends on it in the same role."""
    crossed: tuple[bool, bool]
    """Whether each has taken a role of the other."""
    moved: tuple[int, int]
    """How many of the other's two neighbouring words each has taken."""

    @property
    def suffice(self) -> bool:
        """The graph shows a swap by itself. The wording needs a third sign."""
        return all(self.crossed) or (all(self.moved) and sum(self.moved) + any(self.crossed) > 2)


def find_swaps(match: Match) -> Iterator[Candidate]:
    for one, two in rival_moves(match):
        signs = _signs(one, two)
        if signs.suffice and not _is_harmless(match, one, two):
            yield _candidate(match, one, two, _evidence(match, one, two, signs))


def _signs(one: Move, two: Move) -> _Signs:
    a, b, a2, b2 = one.old, two.old, one.new, two.new
    before = _roles_between(a, b), _roles_between(b, a)
    is_reversed = any(before) and before == (_roles_between(b2, a2), _roles_between(a2, b2))
    crossed = is_reversed or one.takes_a_role_from(two), is_reversed or two.takes_a_role_from(one)
    return _Signs(is_reversed, crossed, (one.wording_taken_from(two), two.wording_taken_from(one)))


def _is_harmless(match: Match, one: Move, two: Move) -> bool:
    a, b, a2, b2 = one.old, two.old, one.new, two.new
    # "The aisle seat" and "the window seat" are told apart by their modifiers alone.
    if _are_twins(match, one, two) and (_modifiers(a) == _modifiers(b) or _modifiers(a) != _modifiers(a2)):
        return True
    if _is_symmetric(a, b) or _is_symmetric(a2, b2):
        return True
    return _are_alternatives(match.first, a, b) and _are_alternatives(match.second, a2, b2)


def _evidence(match: Match, one: Move, two: Move, signs: _Signs) -> dict[str, float]:
    """A pivot is a word that one of the two depends on, with its partner."""
    a, b, a2, b2 = one.old, two.old, one.new, two.new
    partners = match.first.partners
    pivots = [(head, partners[head]) for _, head in (*a.heads, *b.heads) if head in partners]
    between = _roles_between(a, b) | _roles_between(b, a)
    return {
        "graph_swap": float(all(signs.crossed)),
        "graph_half_swap": float(any(signs.crossed)),
        "reversed": float(signs.is_reversed),
        "roles_kept": 0 if signs.is_reversed else one.keeps_a_role_from(two) + two.keeps_a_role_from(one),
        "wording_swap": sum(signs.moved) / _WORDING_SLOTS,
        "wording_kept": (one.wording_kept_from(two) + two.wording_kept_from(one)) / _WORDING_SLOTS,
        "crossed_order": float(a2.index > b2.index),
        "same_class": float(a.pos == b.pos),
        "names": float(a.pos == b.pos == "name"),
        "verbs": (a.pos == "v") + (b.pos == "v"),
        "modifiers": float(all(label in MODIFIER_LABELS for label, _ in (*a.heads, *b.heads))),
        "listed": float(bool(a.heads) and a.heads == b.heads),
        "one_above_other": float(bool(between)),
        "identity": float(signs.is_reversed and "aoj" in between and "def" in a.attributes & b.attributes),
        "word_likeness": min(match.alike(a, a2), match.alike(b, b2)),
        "pivot_likeness": min((match.alike(*pivot) for pivot in pivots), default=0.5),
        "dependents_kept": (_keeps_dependents(match, a, a2) + _keeps_dependents(match, b, b2)) / 2,
        "pronoun": float("it" in (a.lemma, b.lemma)),
        "voice_changed": float(not signs.is_reversed and any(voice_differs(*pivot) for pivot in pivots)),
    }


def _candidate(match: Match, one: Move, two: Move, evidence: dict[str, float]) -> Candidate:
    a, b, a2, b2 = one.old, two.old, one.new, two.new
    if _are_twins(match, one, two) or (a.lemma == b.lemma and a.value):
        a, b, a2, b2 = map(_first_modifier, (a, b, a2, b2))
    rule = "swap" if evidence["pivot_likeness"] > _SAME_PIVOT else "reworded swap"
    return Candidate(_kind(a, b), rule, words(a, b), words(a2, b2), evidence)


def _are_twins(match: Match, one: Move, two: Move) -> bool:
    return match.link(one.old, two.new) in IDENTICAL


def _roles_between(head: Concept, dependent: Concept) -> set[str]:
    return {role_class(label) for label, each in dependent.heads if each is head}


def _modifiers(concept: Concept) -> set[str]:
    return {each.lemma for label, each in concept.dependents if label in MODIFIER_LABELS}


def _first_modifier(concept: Concept) -> Concept:
    return next((each for label, each in concept.dependents if label in MODIFIER_LABELS), concept)


def _are_alternatives(side: Side, a: Concept, b: Concept) -> bool:
    """Joined by "or", where even the order of events means nothing."""
    return any(label == "or" and {later, earlier} == {a, b} for label, later, earlier in side.passage.relations)


def _is_symmetric(a: Concept, b: Concept) -> bool:
    """As in "Ann met Bob" and "the bank is next to the shop"."""
    shared = {head for _, head in a.heads} & {head for _, head in b.heads}
    labels = {label for label, head in (*a.heads, *b.heads) if head in shared}
    if shared and labels <= _PARTICIPANTS and all(head.lemma in SYMMETRIC_WORDS for head in shared):
        return len(labels) > 1 and len(a.heads) == len(b.heads) == 1
    are_tied = shared or _roles_between(a, b) or _roles_between(b, a)
    return bool(are_tied and (a.attributes | b.attributes) & _SYMMETRIC_PLACES)


def _keeps_dependents(match: Match, own: Concept, other: Concept) -> float:
    """A phrase that has moved takes its words along."""
    kept = [match.first.partners.get(each) for _, each in own.dependents]
    return sum(each in kept for _, each in other.dependents) / len(other.dependents) if other.dependents else 0.5


def _kind(a: Concept, b: Concept) -> str:
    if all(isinstance(each.value, int | float) for each in (a, b)):
        return "quantity"
    if all(isinstance(each.value, Date | Time) for each in (a, b)):
        return "time"
    labels = {label for label, _ in (*a.heads, *b.heads)}
    return "condition" if "con" in labels else "time" if "seq" in labels else "role"
