"""Narrows two long passages that are mostly verbatim down to where they differ.

The judges learned from sentences. Among hundreds of equal words, they take one change for a rewording.
"""

from collections.abc import Iterator
from itertools import pairwise

from rapidfuzz.distance import Indel

from similarity.matching.passage import Passage

_FEWEST_TOKENS = 45
_CONTEXT = 6
_LEAST_STRETCH = 4


def narrowed(first: Passage, second: Passage) -> list[tuple[Passage, Passage]]:
    """Pairs of parts, in order: each difference with a little context, and the equal stretches between them."""
    ends = len(first.tokens), len(second.tokens)
    if min(ends) < _FEWEST_TOKENS:
        return [(first, second)]
    cuts = sorted({(0, 0), *_cuts(first, second), ends})
    if len(cuts) == 2:
        return [(first, second)]
    own_cuts, other_cuts = zip(*cuts, strict=True)
    return list(zip(first.parts(own_cuts), second.parts(other_cuts), strict=True))


def _cuts(first: Passage, second: Passage) -> Iterator[tuple[int, int]]:
    """Both ends of each equal stretch, less the context of the differences, as a place in each passage's tokens."""
    inside_first, inside_second = _inside_a_concept(first), _inside_a_concept(second)
    for own, other, size in Indel.opcodes(first.spelling, second.spelling).as_matching_blocks():
        is_start = own == other == 0
        is_end = (own + size, other + size) == (len(first.tokens), len(second.tokens))
        steps = range(0 if is_start else _CONTEXT, size + 1 - (0 if is_end else _CONTEXT))
        free = [step for step in steps if own + step not in inside_first and other + step not in inside_second]
        if free and free[-1] - free[0] >= _LEAST_STRETCH:
            yield from ((own + step, other + step) for step in (free[0], free[-1]))


def _inside_a_concept(passage: Passage) -> set[int]:
    return {later for concept in passage.concepts for _, later in pairwise(concept.tokens)}
