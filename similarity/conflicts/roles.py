"""Two things that have changed places, and one thing whose role has turned round."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from similarity.conflicts.candidate import Candidate, words
from similarity.matching.links import IDENTICAL, Link
from similarity.matching.match import Match, Side
from similarity.matching.opposites import are_converses
from similarity.matching.passage import Concept
from unlgraph import Date, Time
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

Slot = tuple[str, Hashable]

_ROLE_CLASSES = {
    label: labels.split()[0]
    for labels in (
        "agt aoj",
        "gol plt to ben tmt",
        "src plf frm tmf",
        "mod pos pof nam qua",
        "plc scn opl",
        "ptn cag cao cob",
    )
    for label in labels.split()
}
_SYMMETRIC = frozenset(
    """meet marry wed divorce date equal match resemble border adjoin overlap intersect collide differ tie draw
    chat talk agree disagree negotiate collaborate cooperate partner compete shake_hands similar identical equivalent
    same different adjacent parallel compatible married related close near far next friend sibling cousin neighbour
    neighbor colleague twin compare""".split()
)
_SYMMETRIC_PLACES = frozenset({"near", "beside", "next_to", "opposite", "close_to", "alongside", "between", "versus"})
_MODIFYING = ("mod", "pos", "pof", "nam", "qua")
_TURNS = ({"agt", "obj"}, {"gol", "src"}, {"agt", "gol"})
_LEAST_LIKENESS = 0.5
_MOST_RIVALS = 8


class _Move(NamedTuple):
    """An aligned concept, with its places before and after: in the graph, and in the wording."""

    old: Concept
    new: Concept
    old_roles: set[Slot]
    new_roles: set[Slot]
    old_wording: set[Slot]
    new_wording: set[Slot]

    def roles_taken_from(self, other: "_Move") -> int:
        return len(self.new_roles & other.old_roles - self.old_roles)

    def wording_taken_from(self, other: "_Move") -> int:
        return len(self.new_wording & other.old_wording - self.old_wording)


def find_swaps(match: Match) -> Iterator[Candidate]:
    """Two aligned concepts where each now stands as the other did."""
    moves = [
        _Move(
            a,
            b,
            _graph_slots(match.first, a, {}),
            _graph_slots(match.second, b, match.second.partners),
            _wording_slots(match.first, a),
            _wording_slots(match.second, b),
        )
        for a, b in match.pairs
        if match.alike(a, b) >= _LEAST_LIKENESS
    ]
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
    for first, second in sorted(rivals):
        if found := _swap(match, moves[first], moves[second]):
            yield found


def _swap(match: Match, one: _Move, two: _Move) -> Candidate | None:
    a, b, a2, b2 = one.old, two.old, one.new, two.new
    is_reversed = _roles_between(a, b) == _roles_between(b2, a2) and _roles_between(b, a) == _roles_between(a2, b2)
    is_reversed &= bool(_roles_between(a, b) or _roles_between(b, a))
    crossed = (is_reversed or one.roles_taken_from(two), is_reversed or two.roles_taken_from(one))
    moved = (one.wording_taken_from(two), two.wording_taken_from(one))
    if not (all(crossed) or (all(moved) and sum(moved) + any(crossed) > 2)):
        return None
    # "The aisle seat" and "the window seat" are told apart by their modifiers alone.
    are_twins = match.link(a, b2) in IDENTICAL
    if (
        (are_twins and not (_modifiers(a) != _modifiers(b) and _modifiers(a) == _modifiers(a2)))
        or _is_symmetric(a, b)
        or _is_symmetric(a2, b2)
    ):
        return None
    if _are_listed(match.first, a, b) and _are_listed(match.second, a2, b2):
        return None
    partners = match.first.partners
    pivots = [(head, partners[head]) for _, head in (*a.heads, *b.heads) if head in partners]
    evidence = {
        "graph_swap": float(all(crossed)),
        "graph_half_swap": float(any(crossed)),
        "reversed": float(is_reversed),
        "roles_kept": (not is_reversed)
        * sum(bool(own.old_roles & own.new_roles - other.old_roles) for own, other in ((one, two), (two, one))),
        "wording_swap": sum(moved) / 4,
        "wording_kept": sum(
            len(own.old_wording & own.new_wording - other.old_wording) for own, other in ((one, two), (two, one))
        )
        / 4,
        "crossed_order": float(a2.index > b2.index),
        "same_class": float(a.pos == b.pos),
        "names": float(a.pos == b.pos == "name"),
        "verbs": (a.pos == "v") + (b.pos == "v"),
        "modifiers": float(all(_ROLE_CLASSES.get(label) == "mod" for label, _ in (*a.heads, *b.heads))),
        "listed": float(bool(a.heads) and a.heads == b.heads),
        "one_above_other": float(bool(_roles_between(a, b) or _roles_between(b, a))),
        "identity": float(
            is_reversed
            and "aoj" in _roles_between(a, b) | _roles_between(b, a)
            and "def" in a.attributes & b.attributes
        ),
        "word_likeness": min(match.alike(a, a2), match.alike(b, b2)),
        "pivot_likeness": min((match.alike(*pivot) for pivot in pivots), default=0.5),
        "dependents_kept": (_keeps_dependents(match, a, a2) + _keeps_dependents(match, b, b2)) / 2,
        "pronoun": float("it" in (a.lemma, b.lemma)),
        "voice_changed": float(not is_reversed and any(_voice_differs(*pivot) for pivot in pivots)),
    }
    rule = "swap" if evidence["pivot_likeness"] > 0.9 else "reworded swap"
    if are_twins or (a.lemma == b.lemma and a.value):
        a, b, a2, b2 = (next((each for label, each in c.dependents if label in _MODIFYING), c) for c in (a, b, a2, b2))
    return Candidate(_kind(a, b), rule, words(a, b), words(a2, b2), evidence)


def _are_listed(side: Side, a: Concept, b: Concept) -> bool:
    """Joined by "or", where even the order of events means nothing."""
    return any(label == "or" and {later, earlier} == {a, b} for label, later, earlier in side.passage.relations)


def _roles_between(head: Concept, dependent: Concept) -> set[str]:
    return {_ROLE_CLASSES.get(label, label) for label, each in dependent.heads if each is head}


def _modifiers(concept: Concept) -> set[str]:
    return {each.lemma for label, each in concept.dependents if label in _MODIFYING}


def find_turns(match: Match) -> Iterator[Candidate]:
    """As in "Ann called" and "Ann was called", or "to Paris" and "from Paris"."""
    for (label, head, own), (other_label, other_head, other) in match.relation_pairs:
        roles = {_ROLE_CLASSES.get(label, label), _ROLE_CLASSES.get(other_label, other_label)}
        is_clear = (
            "gol" in roles
            or _voice_differs(head, other_head)
            or min(len(head.dependents), len(other_head.dependents)) > 1
        )
        if (
            roles in _TURNS
            and is_clear
            and min(match.alike(own, other), match.alike(head, other_head)) >= _LEAST_LIKENESS
        ):
            evidence = {
                "pivot_likeness": match.alike(head, other_head),
                "voice_changed": float(_voice_differs(head, other_head)),
                "person": float(own.pos in ("name", "pronoun")),
                "symmetric": float(head.lemma in _SYMMETRIC),
            }
            if not is_mirror(match, head):
                yield Candidate(
                    "time" if "tmt" in (label, other_label) else "role",
                    f"turn:{'|'.join(sorted(roles))}",
                    words(own),
                    words(other),
                    evidence,
                )


def is_mirror(match: Match, concept: Concept) -> bool:
    """Whether a concept of the first side is aligned with its opposite or its converse, which a swap undoes."""
    other = match.first.partners.get(concept)
    if other is None:
        return False
    return match.link(concept, other) in (Link.ANTONYM, Link.OPPOSED) or are_converses(concept.lemma, other.lemma)


def _keeps_dependents(match: Match, own: Concept, other: Concept) -> float:
    """A phrase that has moved takes its words along."""
    kept = [match.first.partners.get(each) for _, each in own.dependents]
    return sum(each in kept for _, each in other.dependents) / len(other.dependents) if other.dependents else 0.5


def _voice_differs(first: Concept, second: Concept) -> bool:
    return ("passive" in first.attributes) != ("passive" in second.attributes)


def _graph_slots(side: Side, concept: Concept, names: dict[Concept, Concept]) -> set[Slot]:
    """Its roles, with each head named by the first side's concept."""
    markers = "".join(sorted(concept.attributes & ATTRIBUTE_GROUPS["preposition"] - {"on", "at", "of", "by"}))

    def named(head: Concept) -> Concept:
        return names.get(head, head)

    slots: set[Slot] = {(_ROLE_CLASSES.get(label, label), named(head)) for label, head in concept.heads}
    passage = side.passage
    if any(
        cue.anchor == concept.index and cue.phrase in ("instead_of", "rather_than") for cue in passage.cues["negation"]
    ):
        return {("instead", None)}
    if concept.tokens and passage.word_near(concept.tokens[-1], 1) == "'s":
        slots = {("mod", head) for _, head in slots}
    if markers:
        slots.add((markers, None))
    if concept.is_predicate and concept.pos != "v":
        slots |= {(f"said of {label}", named(each)) for label, each in concept.dependents if label in ("aoj", "plc")}
    return slots or {("top", None)}


def _wording_slots(side: Side, concept: Concept) -> set[Slot]:
    """The words on either side, which show a swap even where the parse went wrong."""
    if not concept.tokens:
        return set()
    return {
        ("after", side.passage.word_near(concept.tokens.start, -1)),
        ("before", side.passage.word_near(concept.tokens[-1], 1)),
    }


def _is_symmetric(a: Concept, b: Concept) -> bool:
    shared = {head for _, head in a.heads} & {head for _, head in b.heads}
    labels = {label for label, head in (*a.heads, *b.heads) if head in shared}
    if (
        shared
        and labels <= {"agt", "aoj", "obj", "ptn", "cag", "cao", "gol", "src"}
        and all(h.lemma in _SYMMETRIC for h in shared)
    ):
        return len(labels) > 1 and all(len(each.heads) == 1 for each in (a, b))
    directly = any(head is b for _, head in a.heads) or any(head is a for _, head in b.heads)
    return (directly or bool(shared)) and bool((a.attributes | b.attributes) & _SYMMETRIC_PLACES - {"between"})


def _kind(a: Concept, b: Concept) -> str:
    if all(isinstance(each.value, int | float) for each in (a, b)):
        return "quantity"
    if all(isinstance(each.value, Date | Time) for each in (a, b)):
        return "time"
    labels = {label for label, _ in (*a.heads, *b.heads)}
    return "condition" if "con" in labels else "time" if "seq" in labels else "role"
