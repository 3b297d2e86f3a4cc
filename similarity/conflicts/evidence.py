"""The evidence that several rules give the judge."""

import math

from similarity.conflicts.candidate import Candidate
from similarity.matching.concept import Concept
from similarity.matching.match import Match


def pair_evidence(match: Match, a: Concept, b: Concept) -> dict[str, float]:
    """Whether two different words stand in the same place."""
    partner = match.first.partners.get
    own = {(label, partner(each)) for label, each in (*a.heads, *a.dependents)}
    other = {*b.heads, *b.dependents}
    first, second = match.first.passage, match.second.passage
    same_before = first.word_before(a.tokens.start) == second.word_before(b.tokens.start)
    same_after = first.word_after(a.tokens.stop - 1) == second.word_after(b.tokens.stop - 1)
    alone, in_context, associated = match.closeness[a.index, b.index].tolist()
    return {
        "same_relations": len(own & other) / max(len(own | other), 1),
        "same_wording": (same_before + same_after) / 2,
        "same_class": float(a.pos == b.pos),
        "word_likeness": match.alike(a, b),
        "word_cosine": alone,
        "context_cosine": in_context,
        "association": associated,
    }


def surroundings(match: Match, candidate: Candidate) -> dict[str, float]:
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
