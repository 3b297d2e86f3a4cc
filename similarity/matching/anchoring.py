"""Ties a cue to the concepts that it is made of, and to the one that it is about."""

from collections.abc import Callable, Iterable

from similarity.matching.concept import Concept
from similarity.matching.cues import Cue

_TOKENS_AHEAD, _TOKENS_BACK = 8, 4
_ABOUT_A_VERB = ("modality", "condition")


def anchor_cue(cue: Cue, covered: range, concepts_at: Callable[[Iterable[int]], list[Concept]]) -> None:
    """`covered` are the cue's tokens, and `concepts_at` gives the concepts of any tokens."""
    own = concepts_at(covered)
    for concept in own:
        if covered.start <= concept.tokens.start and concept.tokens.stop <= covered.stop:
            concept.cues.append(cue)
    ahead = range(covered.stop, covered.stop + _TOKENS_AHEAD)
    back = reversed(range(covered.start - _TOKENS_BACK, covered.start))
    nearby = concepts_at((*ahead, *back))
    negated = [each for each in own + nearby if "not" in each.attributes] if "explicit" in cue.readings else []
    verbs = [each for each in nearby if each.is_predicate] if cue.family in _ABOUT_A_VERB else []
    if candidates := negated or verbs or own or nearby:
        cue.anchor = candidates[0].index
