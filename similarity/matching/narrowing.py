"""Narrows two long passages that are mostly verbatim down to where they differ.

The judges learned from sentences. Among hundreds of equal words, they take one change for a rewording.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz.distance import Indel

from similarity.matching.passage import Passage
from similarity.matching.reading import Nodes
from unlgraph.graph import Triple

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
    return list(zip(_parts(first, own_cuts), _parts(second, other_cuts), strict=True))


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


def _parts(passage: Passage, cuts: Sequence[int]) -> list[Passage]:
    """A passage from each cut to the next. Relations across a cut are left out."""
    part_of = {each.node: bisect_right(cuts, each.tokens.start) - 1 for each in passage.concepts if each.span}
    for concept in passage.concepts:
        if not concept.span:  # an implied word goes with what it depends on
            part_of[concept.node] = next((part_of.get(head.node, 0) for _, head in concept.heads), 0)
    nodes: list[Nodes] = [{} for _ in cuts[1:]]
    triples: list[list[Triple]] = [[] for _ in cuts[1:]]
    for node, data in passage.nodes.items():
        nodes[part_of.get(data.get("entry", node), 0)][node] = data
    for label, head, dependent in passage.relations:
        if part_of[head.node] == part_of[dependent.node]:
            triples[part_of[head.node]].append((label, head.node, dependent.node))
    return [
        Passage(passage.analysis, passage.tokens[start:stop], passage.token_vectors[start:stop], own_nodes, own_triples)
        for (start, stop), own_nodes, own_triples in zip(pairwise(cuts), nodes, triples, strict=True)
    ]
