"""Two things that have changed places, and one thing whose role has turned round."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from similarity.conflicts.candidate import Candidate, words
from similarity.matching.links import Link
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
_TURNS = ({"agt", "obj"}, {"gol", "src"}, {"agt", "gol"})
_LEAST_LIKENESS = 0.5
_MOST_RIVALS = 8


def find_swaps(match: Match) -> list[Candidate]:
    """Pairs of aligned concepts where each now stands in the graph, or in the wording, as the other did."""
    sure = [(a, b) for a, b in match.pairs if match.alike(a, b) >= _LEAST_LIKENESS]
    graph = {c: _graph_slots(match, side, c) for side in match.sides for c in side.concepts}
    order = {c: _wording_slots(side, c) for side in match.sides for c in side.partners}
    newcomers: dict[Slot, list[tuple[Concept, Concept]]] = defaultdict(list)
    for a, a2 in sure:
        for slot in (graph[a2] - graph[a]) | (order[a2] - order[a]):
            newcomers[slot].append((a, a2))
    rivals = {
        (a, a2, b, b2) if a.index < b.index else (b, b2, a, a2)
        for a, a2 in sure
        for slot in (graph[a] - graph[a2]) | (order[a] - order[a2])
        if len(newcomers[slot]) <= _MOST_RIVALS
        for b, b2 in newcomers[slot]
    }
    found = []
    for a, a2, b, b2 in sorted(rivals, key=lambda four: (four[0].index, four[2].index)):
        if a is b or match.alike(a, b2) > 0.9:
            continue
        crossed, kept = (
            (graph[a] & graph[b2] - graph[b], graph[b] & graph[a2] - graph[a]),
            len(graph[a] & graph[a2] - graph[b]) + len(graph[b] & graph[b2] - graph[a]),
        )
        moved = len(order[a] & order[b2] - order[b]), len(order[b] & order[a2] - order[a])
        if (
            not (all(crossed) or (all(moved) and sum(moved) + any(crossed) > 2))
            or _is_symmetric(a, b)
            or _is_symmetric(a2, b2)
        ):
            continue
        pivots = [head for _, head in (*a.heads, *b.heads) if head in match.first.partners]
        evidence = {
            "graph_swap": float(all(crossed)),
            "graph_half_swap": float(any(crossed)),
            "roles_kept": min(kept, 2),
            "wording_swap": sum(moved) / 4,
            "wording_kept": (len(order[a] & order[a2] - order[b]) + len(order[b] & order[b2] - order[a])) / 4,
            "crossed_order": float((a.index < b.index) != (a2.index < b2.index)),
            "same_class": float(a.pos == b.pos),
            "names": float(a.pos == b.pos == "name"),
            "predicates": (a.pos == "v") + (b.pos == "v"),
            "modifiers": float(all(_ROLE_CLASSES.get(label) == "mod" for label, _ in (*a.heads, *b.heads))),
            "listed": float(bool(a.heads) and a.heads == b.heads),
            "one_above_other": float(any(head is b for _, head in a.heads) or any(head is a for _, head in b.heads)),
            "word_likeness": min(match.alike(a, a2), match.alike(b, b2)),
            "pivot_likeness": min((match.alike(head, match.first.partners[head]) for head in pivots), default=0.5),
            "dependents_kept": sum(_keeps_dependents(match, *pair) for pair in ((a, a2), (b, b2))) / 2,
            "pronoun": float("it" in (a.lemma, b.lemma)),
            "voice_changed": float(any(_voice_differs(head, match.first.partners[head]) for head in pivots)),
        }
        rule = "swap" if evidence["pivot_likeness"] > 0.9 else "reworded swap"
        found.append(Candidate(_kind(a, b), rule, words(a, b), words(a2, b2), evidence))
    return found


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


def _graph_slots(match: Match, side: Side, concept: Concept) -> set[Slot]:
    """Its roles, with each head named by the first side's concept."""
    markers = "".join(sorted(concept.attributes & ATTRIBUTE_GROUPS["preposition"] - {"on", "at", "of", "by"}))

    def named(head: Concept) -> Concept:
        return head if side is match.first else side.partners.get(head, head)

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
