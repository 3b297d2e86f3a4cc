"""One text has "A and B" where the other has "A or B"."""

from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, words
from similarity.matching.concept import Relation
from similarity.matching.match import Match, Side

_NEAR_SYNONYM_COSINE = 0.6


def find_connectives(match: Match) -> Iterator[Candidate]:
    """It is a conflict in a rule; in a description, writers use either."""
    if not any(side.passage.cues["condition"] or side.passage.cues["modality"] for side in match.sides):
        return
    for own, other in match.relation_pairs:
        are_both_words = {own.label, other.label} == {"and", "or"}
        if are_both_words and _is_choice(match.first, own) and _is_choice(match.second, other):
            evidence = {
                "negated": float(any(side.passage.cues["negation"] for side in match.sides)),
                "conditional": float(all(side.passage.cues["condition"] for side in match.sides)),
            }
            first, second = words(own.dependent, own.head), words(other.dependent, other.head)
            yield Candidate("condition", "connective", first, second, evidence)


def _is_choice(side: Side, relation: Relation) -> bool:
    """A comma commits to neither word, and between near synonyms the two mean the same."""
    label, later, earlier = relation
    between = side.passage.tokens[earlier.tokens.stop : later.tokens.start]
    vectors = side.passage.word_vectors
    are_near = (
        not later.profile.family.isdisjoint(earlier.profile.family)
        or vectors[later.index] @ vectors[earlier.index] > _NEAR_SYNONYM_COSINE
    )
    return any(token.text == label for token in between) and not are_near
