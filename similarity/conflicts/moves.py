"""Where each aligned concept stands in both texts, and which concepts have taken each other's places."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from similarity.conflicts.roles import LEAST_LIKENESS, role_class
from similarity.matching.concept import Concept
from similarity.matching.cue_lists import INSTEAD
from similarity.matching.match import Match, Side
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

Slot = tuple[str, Hashable]
"""A place, such as the agent of some concept, or after some word."""

_TELLING_PREPOSITIONS = ATTRIBUTE_GROUPS["preposition"] - {"on", "at", "of", "by"}
_MOST_RIVALS = 8


class Move(NamedTuple):
    """An aligned concept, with its places before and after: in the graph, and in the wording."""

    old: Concept
    new: Concept
    old_roles: set[Slot]
    new_roles: set[Slot]
    old_wording: set[Slot]
    new_wording: set[Slot]

    def takes_a_role_from(self, other: "Move") -> bool:
        return bool(self.new_roles & other.old_roles - self.old_roles)

    def wording_taken_from(self, other: "Move") -> int:
        return len(self.new_wording & other.old_wording - self.old_wording)

    def keeps_a_role_from(self, other: "Move") -> bool:
        return bool(self.old_roles & self.new_roles - other.old_roles)

    def wording_kept_from(self, other: "Move") -> int:
        return len(self.old_wording & self.new_wording - other.old_wording)


def rival_moves(match: Match) -> list[tuple[Move, Move]]:
    """Each two where one has come to a place that the other has left."""
    moves = [_move(match, old, new) for old, new in match.pairs if match.alike(old, new) >= LEAST_LIKENESS]
    newcomers: dict[Slot, list[int]] = defaultdict(list)
    for number, move in enumerate(moves):
        for slot in (move.new_roles - move.old_roles) | (move.new_wording - move.old_wording):
            newcomers[slot].append(number)
    rivals = {
        (min(number, other), max(number, other))
        for number, move in enumerate(moves)
        for slot in (move.old_roles - move.new_roles) | (move.old_wording - move.new_wording)
        if len(newcomers[slot]) <= _MOST_RIVALS
        for other in newcomers[slot]
        if other != number
    }
    return [(moves[first], moves[second]) for first, second in sorted(rivals)]


def _move(match: Match, old: Concept, new: Concept) -> Move:
    roles = _graph_slots(match.first, old, {}), _graph_slots(match.second, new, match.second.partners)
    return Move(old, new, *roles, _wording_slots(match.first, old), _wording_slots(match.second, new))


def _graph_slots(side: Side, concept: Concept, names: dict[Concept, Concept]) -> set[Slot]:
    """Its roles, with each head named by the first side's concept."""
    passage = side.passage
    if any(cue.anchor == concept.index and cue.phrase in INSTEAD for cue in passage.cues["negation"]):
        return {("instead", None)}
    slots: set[Slot] = {(role_class(label), names.get(head, head)) for label, head in concept.heads}
    if concept.tokens and passage.word_after(concept.tokens[-1]) == "'s":
        slots = {("mod", head) for _, head in slots}
    if prepositions := concept.attributes & _TELLING_PREPOSITIONS:
        slots.add(("".join(sorted(prepositions)), None))
    if concept.is_predicate and concept.pos != "v":
        subjects = ((label, each) for label, each in concept.dependents if label in ("aoj", "plc"))
        slots |= {(f"said of {label}", names.get(each, each)) for label, each in subjects}
    return slots or {("top", None)}


def _wording_slots(side: Side, concept: Concept) -> set[Slot]:
    """The words on either side, which show a swap even where the parse went wrong."""
    if not concept.tokens:
        return set()
    passage = side.passage
    return {("after", passage.word_before(concept.tokens.start)), ("before", passage.word_after(concept.tokens[-1]))}
