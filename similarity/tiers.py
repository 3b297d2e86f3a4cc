"""The CFILT paper's tiered matching of two sets of relations."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from similarity.blocks import diagonal_blocks
from similarity.extensions import Matches

Credits = NDArray[np.float64]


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
    """Labelled arcs between numbered words, in the order of the text."""

    labels: NDArray[np.str_]
    heads: NDArray[np.intp]
    dependents: NDArray[np.intp]
    words: NDArray[np.intp]
    """The number of every word, with its repeats."""

    @classmethod
    def of(cls, triples: Sequence[tuple[str, int, int]], words: Sequence[int]) -> "Relations":
        labels, heads, dependents = zip(*triples, strict=True) if triples else ((), (), ())
        return cls(np.array(labels, str), *(np.array(numbers, np.intp) for numbers in (heads, dependents, words)))


def tiered_overlap(first: Relations, second: Relations, same: Matches, related: Matches, weights: TierWeights) -> float:
    """The credit of the best one-to-one matching, as a share of the union.

    `same` and `related` compare the words. If a side has no relation, the words are matched instead.
    """
    credits = np.array([_credit(weights, *facts) for facts in product((False, True), repeat=3)])

    def word_credits(own: slice, other: slice) -> Credits:
        cells = np.ix_(first.words[own], second.words[other])
        return np.maximum(same[cells], related[cells] * weights.related_words)

    def relation_credits(own: slice, other: slice) -> Credits:
        def at_both_ends(words: Matches) -> NDArray[np.uint8]:
            heads = words[first.heads[own]][:, second.heads[other]]
            return (heads & words[first.dependents[own]][:, second.dependents[other]]).view(np.uint8)

        # The three facts that `_credit` takes, as the bits of an index into `credits`.
        tiers = 4 * at_both_ends(same) + 2 * at_both_ends(related) + (first.labels[own, None] == second.labels[other])
        # Long texts have few related pairs, so only the relations that have one reach the solver.
        some = tiers > 1
        return credits[tiers[some.any(axis=1)][:, some.any(axis=0)]]

    if len(first.labels) and len(second.labels):
        return best_share(relation_credits, len(first.labels), len(second.labels))
    return best_share(word_credits, len(first.words), len(second.words))


def _credit(weights: TierWeights, same_words: bool, related_words: bool, same_label: bool) -> float:
    """Of the best tier that two relations reach."""
    if same_words and same_label:
        return 1.0
    if same_words:
        return max(weights.same_words, weights.related_only) if related_words else weights.same_words
    if related_words:
        return weights.related_words if same_label else weights.related_only
    return 0.0


def best_share(credits_of: Callable[[slice, slice], Credits], rows: int, columns: int) -> float:
    """`credits_of` gives a block of the table of credits. Two matched items count as one member of the union."""
    if not rows + columns:
        return 1.0
    blocks = (credits_of(*block) for block in diagonal_blocks(rows, columns))
    # Among matchings of equal credit, the one with most matches: so the order of the sides cannot matter.
    matched = np.concatenate([each[linear_sum_assignment(-1e-9 * (each > 0) - each)] for each in blocks])
    return float(np.sort(matched).sum() / (rows + columns - np.count_nonzero(matched)))
