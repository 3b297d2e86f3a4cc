"""What decides how much a concept matters. The weights of these traits are fitted, so their order is fixed."""

import math

import numpy as np

from similarity.matching.concept import Concept
from similarity.predictors import Numbers

_PARTS_OF_SPEECH = ("n", "v", "a", "r", "name", "value", "pronoun")
_ROLE_GROUPS = [
    group.split() for group in ("agt aoj", "obj", "mod pos pof nam", "man", "plc scn plt plf", "tim dur", "qua")
]
_SINGLE_TRAITS = 7
TRAITS = _SINGLE_TRAITS + len(_PARTS_OF_SPEECH) + len(_ROLE_GROUPS)
_RARITY_UNIT = 10  # brings rarity to the scale of the other traits


def trait_table(concepts: list[Concept], rarities: Numbers) -> Numbers:
    """One row for each concept."""
    return np.array(list(map(_traits, concepts, rarities / _RARITY_UNIT)), float).reshape(-1, TRAITS)


def _traits(concept: Concept, rarity: float) -> list[float]:
    return [
        rarity * concept.is_content,
        concept.is_content,
        concept.span is None,
        bool(concept.cues),
        "entry" in concept.attributes,
        math.log1p(len(concept.dependents)),
        math.log(max(len(concept.tokens), 1)),
        *(concept.pos == pos for pos in _PARTS_OF_SPEECH),
        *(any(label in group for label, _ in concept.heads) for group in _ROLE_GROUPS),
    ]
