"""Runs every rule on a match, and adds the evidence that all candidates share."""

from similarity.conflicts.candidate import Candidate
from similarity.conflicts.cued import find_cue_conflicts
from similarity.conflicts.evidence import surroundings
from similarity.conflicts.facts import find_differences
from similarity.conflicts.polarity import find_reversals
from similarity.conflicts.roles import is_mirror
from similarity.conflicts.swaps import find_swaps
from similarity.conflicts.turns import find_turns
from similarity.matching.concept import Concept
from similarity.matching.match import Match


def find_candidates(match: Match) -> list[Candidate]:
    swaps, mirrored = [], set()
    for swap in find_swaps(match):
        mirrors = _mirrors(match, *swap.first.concepts)
        mirrored |= mirrors
        if len(mirrors) % 2 == 0:
            swaps.append(swap)
    swapped = {concept for swap in swaps for concept in swap.first.concepts}
    turns = [turn for turn in find_turns(match) if swapped.isdisjoint(turn.first.concepts)]
    found = [*swaps, *turns, *find_reversals(match, mirrored), *find_differences(match), *find_cue_conflicts(match)]
    for candidate in found:
        candidate.evidence |= surroundings(match, candidate)
    return found


def _mirrors(match: Match, *swapped: Concept) -> set[Concept]:
    """The words that undo a swap: "A is higher than B" is "B is lower than A"."""
    heads = {head for concept in swapped for _, head in concept.heads}
    if all(label == "mod" for concept in swapped for label, _ in concept.heads):
        heads = {above for head in heads for _, above in head.heads}
    heads |= {above for head in heads for label, above in head.heads if label == "man"}
    return {head for head in heads if is_mirror(match, head)}
