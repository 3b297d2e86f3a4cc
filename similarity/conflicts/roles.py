"""What the rules for swaps and for turns both know about roles."""

from enconverter.wordlists import table, words
from similarity.matching.concept import MODIFIER_LABELS, Concept
from similarity.matching.links import OPPOSITE
from similarity.matching.match import Match
from similarity.matching.opposites import are_converses

LEAST_LIKENESS = 0.5
"""Aligned concepts that are less alike are not one thing in two roles."""
SYMMETRIC_WORDS = words(
    """meet marry wed divorce date equal match resemble border adjoin overlap intersect collide differ tie draw
    chat talk agree disagree negotiate collaborate cooperate partner compete shake_hands similar identical equivalent
    same different adjacent parallel compatible married related close near far next friend sibling cousin neighbour
    neighbor colleague twin compare"""
)
_ROLE_CLASSES = table(
    {
        "agt": "agt aoj",
        "gol": "gol plt to ben tmt",
        "src": "src plf frm tmf",
        "mod": " ".join(MODIFIER_LABELS),
        "plc": "plc scn opl",
        "ptn": "ptn cag cao cob",
    }
)


def role_class(label: str) -> str:
    """One name for the labels that a rewording may exchange."""
    return _ROLE_CLASSES.get(label, label)


def roles_played(concept: Concept) -> set[str]:
    return {role_class(label) for label, _ in concept.heads}


def voice_differs(first: Concept, second: Concept) -> bool:
    return ("passive" in first.attributes) != ("passive" in second.attributes)


def is_mirror(match: Match, concept: Concept) -> bool:
    """Whether a concept of the first side is aligned with its opposite or its converse, which a swap undoes."""
    other = match.first.partners.get(concept)
    return other is not None and (match.link(concept, other) in OPPOSITE or are_converses(concept.lemma, other.lemma))
