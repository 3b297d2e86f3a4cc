"""What the measures need from two texts together, each worked out at most once."""

from collections import Counter
from copy import copy
from functools import cached_property

from similarity.associations import Associations
from similarity.extensions import Matches, meeting
from similarity.findings import Findings
from similarity.matching.match import Match, Side
from similarity.matching.narrowing import narrowed
from similarity.matching.pairing import displaced, pair_passages
from similarity.stems import equal_words
from similarity.tiers import PAPER_WEIGHTS, TierWeights
from similarity.views import TextView


class Pair:
    """What every measure takes."""

    def __init__(
        self,
        first: TextView,
        second: TextView,
        weights: TierWeights = PAPER_WEIGHTS,
        associations: Associations | None = None,
    ) -> None:
        # In a fixed order, so that swapping the texts cannot change even the rounding.
        self.is_swapped = first.text > second.text
        self.first, self.second = (second, first) if self.is_swapped else (first, second)
        self.weights, self._associations = weights, associations

    def with_weights(self, weights: TierWeights) -> "Pair":
        """A copy that keeps what has been worked out."""
        other = copy(self)
        other.weights = weights
        return other

    @property
    def associations(self) -> Associations:
        return self._associations or Associations.load()

    @cached_property
    def findings(self) -> list[Findings]:
        """For each pair of passages: its alignment, conflicts and equivalence."""
        pairs = pair_passages(self.first.passages, self.second.passages)
        return [
            Findings(Match(*part), is_displaced)
            for pair, is_displaced in zip(pairs, displaced(pairs), strict=True)
            for part in narrowed(*pair)
        ]

    @property
    def equivalence(self) -> float:
        """Two texts mean the same only if every pair of passages does."""
        return min(each.equivalence for each in self.findings)

    @property
    def has_blank(self) -> bool:
        return not (self.first.text and self.second.text)

    def is_equivalent(self, threshold: float) -> bool:
        """The verdict. A blank text is equivalent to none."""
        if self.has_blank or any(each.conflicts or each.bar for each in self.findings):
            return False
        return self.equivalence >= threshold

    @property
    def sides(self) -> tuple[list[Side], list[Side]]:
        """Each text's side of every match."""
        return [each.match.first for each in self.findings], [each.match.second for each in self.findings]

    @cached_property
    def coverage(self) -> tuple[float, float]:
        """The weighted share of the first text that the second states, and the reverse."""
        first, second = map(_coverage, self.sides)
        return first, second

    @cached_property
    def bags(self) -> tuple[Counter[str], Counter[str]]:
        """The content words of each text, as the association table lists them."""
        stems = self.associations.stems
        return Counter(stems(self.first.content_words)), Counter(stems(self.second.content_words))

    @cached_property
    def concepts(self) -> tuple[Matches, Matches]:
        return self.first.graph.matches(self.second.graph)

    @cached_property
    def same_lemmas(self) -> Matches:
        return equal_words(list(self.first.lemmas), list(self.second.lemmas))

    @cached_property
    def related_lemmas(self) -> Matches:
        return meeting(self.first.extensions, self.second.extensions)


def _coverage(sides: list[Side]) -> float:
    total = sum(side.weights.sum() for side in sides)
    return float(1 - sum(side.losses.sum() for side in sides) / total) if total else 0.0
