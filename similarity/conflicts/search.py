"""Runs every rule on a match, and adds the evidence that all candidates share."""

import math

from similarity.conflicts.candidate import Candidate
from similarity.conflicts.cued import find_cue_conflicts
from similarity.conflicts.facts import find_differences
from similarity.conflicts.polarity import find_reversals
from similarity.conflicts.roles import find_swaps, find_turns, is_mirror
from similarity.matching.match import Match
from similarity.matching.passage import Concept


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
        candidate.evidence |= _surroundings(match, candidate)
    return found


def _mirrors(match: Match, *swapped: Concept) -> set[Concept]:
    """ "A is higher than B" is "B is lower than A", and "A buys from B" is "B sells to A"."""
    heads = {head for concept in swapped for _, head in concept.heads}
    if all(label == "mod" for concept in swapped for label, _ in concept.heads):
        heads = {above for head in heads for _, above in head.heads}
    heads |= {above for head in heads for label, above in head.heads if label == "man"}
    return {head for head in heads if is_mirror(match, head)}


def _surroundings(match: Match, candidate: Candidate) -> dict[str, float]:
    """The more of the rest that agrees, the less room there is for words that explain the difference away."""
    parts = (candidate.first.concepts, candidate.second.concepts)
    coverage = [side.coverage(but=own) for side, own in zip(match.sides, parts, strict=True)]
    loose = [
        math.log1p(sum(side.is_loose(c) and c not in own for c in side.concepts))
        for side, own in zip(match.sides, parts, strict=True)
    ]
    evidence = {
        "least_coverage": min(coverage),
        "most_coverage": max(coverage),
        "cosine": match.cosine,
        "fewest_loose_words": min(loose),
        "most_loose_words": max(loose),
        "words_changed": math.log1p(match.words_changed),
        "length": math.log1p(min(len(side.concepts) for side in match.sides)),
    }
    if candidate.lone:
        evidence["loose_words_opposite"] = loose[candidate.lone is match.first]
    return evidence
