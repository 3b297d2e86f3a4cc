"""The CFILT paper's tiered matching of two sets of relations."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from similarity.extensions import Matches


class TierWeights(NamedTuple):
    """The credit for a relation that is not matched in full. The defaults are the paper's."""

    same_words: float = 0.75
    """The same two words under another label."""
    related_words: float = 0.75
    """The same label between words whose extensions meet."""
    related_only: float = 0.6
    """Related words under another label."""


PAPER_WEIGHTS = TierWeights()


class Relations(NamedTuple):
    """Labelled arcs between numbered words."""

    labels: NDArray[np.str_]
    heads: NDArray[np.intp]
    dependents: NDArray[np.intp]

    @classmethod
    def of(cls, triples: Sequence[tuple[str, int, int]]) -> "Relations":
        labels, heads, dependents = zip(*triples, strict=True) if triples else ((), (), ())
        return cls(np.array(labels, str), np.array(heads, np.intp), np.array(dependents, np.intp))


def tiered_overlap(first: Relations, second: Relations, same: Matches, related: Matches, weights: TierWeights) -> float:
    """The credit of the best one-to-one matching, as a share of the union.

    `same` and `related` compare the words. If a side has no relation, the words are matched instead.
    """
    if not (len(first.labels) and len(second.labels)):
        return best_share(np.maximum(same, related * weights.related_words))

    def at_both_ends(words: Matches) -> Matches:
        return words[first.heads][:, second.heads] & words[first.dependents][:, second.dependents]

    tiers = 4 * at_both_ends(same).view(np.uint8) + 2 * at_both_ends(related).view(np.uint8)
    tiers += first.labels[:, None] == second.labels
    credits = [0, 0, weights.related_only, weights.related_words, weights.same_words, 1]
    credits += [max(weights.same_words, weights.related_only), 1]
    # Long texts have few related pairs, so only the relations that have one reach the solver.
    some = tiers > 1
    return best_share(np.array(credits)[tiers[some.any(axis=1)][:, some.any(axis=0)]], sum(tiers.shape))


def best_share(credit: NDArray[np.float64], members: int | None = None) -> float:
    members = sum(credit.shape) if members is None else members
    if not members:
        return 1.0
    # Among matchings of equal credit, the one with most matches: so the order of the sides cannot matter.
    matched = credit[linear_sum_assignment(credit + 1e-9 * (credit > 0), maximize=True)]
    return float(np.sort(matched).sum() / (members - np.count_nonzero(matched)))
