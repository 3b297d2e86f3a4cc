"""Evidence that shared words stand in other places, which a rewording keeps the rules for conflicts from seeing."""

from itertools import pairwise, product

from similarity.conflicts.roles import roles_played
from similarity.matching.concept import Concept
from similarity.matching.links import IDENTICAL, Link
from similarity.matching.match import Match, Side
from similarity.verdict.little_words import are_interchangeable

Pairs = list[tuple[Concept, Concept]]

_KIN = IDENTICAL | {Link.SYNONYM, Link.FAMILY, Link.PART}
_SLOTS = {
    "subject": ("agt", "aoj"),
    "object": ("obj",),
    "owner": ("pos",),
    "modifier": ("mod",),
    "oblique": ("gol", "src", "plc", "plt", "plf", "ins", "ben", "tim", "pur"),
}
_NOMINAL = ("n", "name", "pronoun")


def placement_evidence(match: Match) -> dict[str, float]:
    shared = [(a, b) for a, b in match.pairs if match.link(a, b) in _KIN]
    content = [(a, b) for a, b in shared if a.is_content and b.is_content]
    roles = [(roles_played(a), roles_played(b)) for a, b in content]
    negated = {("not" in a.attributes, "not" in b.attributes) for a, b in shared}
    prepositions = [(_preposition(match.first, a), _preposition(match.second, b)) for a, b in shared]
    evidence: dict[str, float] = {
        "roles_changed": sum(own.isdisjoint(other) for own, other in roles),
        "agents_changed": sum(("agt" in own) != ("agt" in other) for own, other in roles),
        "goals_turned": sum({"gol", "src"} == own ^ other for own, other in roles),
        "heads_changed": _heads_changed(shared, content),
        "negations_moved": len(negated & {(True, False), (False, True)}),
        "prepositions_changed": sum(bool(a and b) and not are_interchangeable(a, b) for a, b in prepositions),
        "content_reordered": steps_back(content),
        "nominals_reordered": steps_back([(a, b) for a, b in shared if a.pos in _NOMINAL and b.pos in _NOMINAL]),
    }
    for name, labels in _SLOTS.items():
        evidence[f"other_{name}"], evidence[f"moved_{name}"] = _other_fillers(match, labels)
    return evidence


def _preposition(side: Side, concept: Concept) -> str:
    markers = side.passage.markers(concept) if concept.pos != "v" else []
    return markers[0].text.lower() if markers else ""


def steps_back(pairs: Pairs) -> int:
    """How often the second text goes back, as the pairs go through the first."""
    return sum(early.index > late.index for (_, early), (_, late) in pairwise(pairs))


def _heads_changed(shared: Pairs, content: Pairs) -> int:
    """How many words depend on one shared word in the first text, and on another in the second."""
    partners, of_second = dict(shared), {b for _, b in shared}
    heads = (
        ({partners[head] for _, head in a.heads if head in partners}, {head for _, head in b.heads} & of_second)
        for a, b in content
    )
    return sum(bool(own and other) and own.isdisjoint(other) for own, other in heads)


def _other_fillers(match: Match, labels: tuple[str, ...]) -> tuple[float, int]:
    """Where aligned words fill a slot differently: how unlike the fillers are, and how many are elsewhere."""
    unlikeness, moved = 0.0, 0
    for pair in match.pairs:
        own, other = ([each for label, each in head.dependents if label in labels and each.span] for head in pair)
        if own and other and not any(match.link(a, b) in _KIN for a, b in product(own, other)):
            unlikeness = max(unlikeness, 1 - max(match.alike(a, b) for a, b in product(own, other)))
            moved += any(map(match.first.is_repeated, own)) + any(map(match.second.is_repeated, other))
    return unlikeness, moved
