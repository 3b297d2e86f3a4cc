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
    if not cuts[2:]:
        return [(first, second)]
    return list(zip(first.parts([own for own, _ in cuts]), second.parts([other for _, other in cuts]), strict=True))


def _cuts(first: Passage, second: Passage) -> Iterator[tuple[int, int]]:
    inside = [_inside_a_concept(passage) for passage in (first, second)]
    for own, other, size in Indel.opcodes(first.spelling, second.spelling).as_matching_blocks():
        is_start = own == other == 0
        is_end = (own + size, other + size) == (len(first.tokens), len(second.tokens))
        steps = range(0 if is_start else _CONTEXT, size + 1 - (0 if is_end else _CONTEXT))
        free = [step for step in steps if own + step not in inside[0] and other + step not in inside[1]]
        if free and free[-1] - free[0] >= _LEAST_STRETCH:
            yield from ((own + step, other + step) for step in (free[0], free[-1]))


def _inside_a_concept(passage: Passage) -> set[int]:
    return {later for concept in passage.concepts for _, later in pairwise(concept.tokens)}
