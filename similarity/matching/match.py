"""The best one-to-one alignment of two passages' concepts, and then of their relations."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_array

from similarity.matching.concept import LIST_LABELS, Concept, Relation
from similarity.matching.likeness import Likeness, packaged_likeness
from similarity.matching.links import IDENTICAL, Link, closeness, link_table
from similarity.matching.passage import Passage
from similarity.predictors import Numbers

T = TypeVar("T")

# Words that differ still belong together if they are of a kind, or stand in the same place.
_OF_A_KIND = np.zeros(len(Link))
_OF_A_KIND[[Link.ANTONYM, Link.OPPOSED, Link.OTHER_VALUE, Link.OTHER_NAME, Link.SIBLING]] = 0.5, 0.3, 0.25, 0.2, 0.2
_CONTEXT_BONUS, _NEIGHBOUR_BONUS, _ORDER_BONUS = 0.35, 0.2, 0.01
_OTHER_WORD_DISCOUNT = 0.8
_LEAST_AFFINITY = 0.26
ECHO = 0.7
"""The share of its best likeness that a concept keeps if that partner is taken."""
_LEAST_STATED = 0.5
_FEWEST_FOR_SPARSE = 100


class Side:
    """One passage, as the match sees it."""

    def __init__(
        self,
        passage: Passage,
        weights: Numbers,
        links: NDArray[np.uint8],
        likeness: Numbers,
        partners: dict[Concept, Concept],
    ) -> None:
        self.passage, self.concepts, self.weights, self.partners = passage, passage.concepts, weights, partners
        self.links, self.likeness = links, likeness
        """A row for each of its concepts."""
        self.credits = ECHO * likeness.max(axis=1, initial=0)
        """How well the other side states each concept, from 0 to 1."""
        for own, other in partners.items():
            self.credits[own.index] = max(self.credits[own.index], likeness[own.index, other.index])
        self.losses = weights * (1 - self.credits)
        """The weight of each concept that goes unstated."""

    def link(self, concept: Concept) -> Link:
        """To its partner."""
        return Link(self.links[concept.index, self.partners[concept].index]) if concept in self.partners else Link.NONE

    def is_stated(self, concept: Concept) -> bool:
        """By the other side."""
        return bool(self.credits[concept.index] >= _LEAST_STATED)

    def is_loose(self, concept: Concept) -> bool:
        """Whether it is a content word that the other side does not state."""
        return concept.is_content and not self.is_stated(concept)

    def is_repeated(self, concept: Concept) -> bool:
        """Whether the other side has the same word, name or value anywhere."""
        return not IDENTICAL.isdisjoint(self.links[concept.index].tolist())

    def coverage(self, but: tuple[Concept, ...] = ()) -> float:
        """The weighted share of its concepts, `but` some, that the other side states."""
        left_out = sorted({concept.index for concept in but})  # the order of a sum decides its last digit
        total = self.weights.sum() - self.weights[left_out].sum()
        return float(1 - (self.losses.sum() - self.losses[left_out].sum()) / total) if total > 1e-9 else 1.0


class Match:
    def __init__(self, first: Passage, second: Passage, fitted: Likeness | None = None) -> None:
        fitted = fitted or packaged_likeness()
        self.links, self.closeness = link_table(first, second), closeness(first, second)
        self.likeness = fitted.of(self.links, self.closeness)
        affinity = self.affinity = self._affinity(first, second)
        rows, columns = linear_sum_assignment(affinity, maximize=True)
        self.pairs = [
            (first.concepts[r], second.concepts[c]) for r, c in zip(rows, columns, strict=True) if affinity[r, c]
        ]
        self.first = Side(first, fitted.weights(first.traits), self.links, self.likeness, dict(self.pairs))
        self.second = Side(
            second, fitted.weights(second.traits), self.links.T, self.likeness.T, {b: a for a, b in self.pairs}
        )
        self.sides = (self.first, self.second)

    def link(self, first: Concept, second: Concept) -> Link:
        return Link(self.links[first.index, second.index])

    def alike(self, first: Concept, second: Concept) -> float:
        return float(self.likeness[first.index, second.index])

    def ordered(self, side: Side, own: T, other: T) -> tuple[T, T]:
        """What belongs to `side` and what belongs to the other side, with the first side's first."""
        return (own, other) if side is self.first else (other, own)

    def other(self, side: Side) -> Side:
        return self.second if side is self.first else self.first

    def both_ways(self) -> Iterator[tuple[Side, Side]]:
        yield self.first, self.second
        yield self.second, self.first

    @cached_property
    def cosine(self) -> float:
        return float(self.first.passage.vector @ self.second.passage.vector)

    @cached_property
    def words_changed(self) -> int:
        """How many distinct words only one side has."""
        return len(set(self.first.passage.forms) ^ set(self.second.passage.forms))

    @cached_property
    def relation_pairs(self) -> list[tuple[Relation, Relation]]:
        """Relations between aligned concepts. Those with the same label pair first."""
        waiting: dict[tuple[Concept | None, ...], list[Relation]] = defaultdict(list)
        for relation in self.second.passage.relations:
            waiting[_ends(*relation)].append(relation)
        partner, found, left = self.first.partners.get, [], list(self.first.passage.relations)
        for needs_label in (True, False):
            unpaired = []
            for own in left:
                others = waiting.get(_ends(own.label, partner(own.head), partner(own.dependent)), [])
                if other := next((each for each in others if each.label == own.label or not needs_label), None):
                    others.remove(other)
                    found.append((own, other))
                else:
                    unpaired.append(own)
            left = unpaired
        return found

    def _affinity(self, first: Passage, second: Passage) -> Numbers:
        """How well each two concepts would pair. Unlike likeness, it is high for "rose" and "fell"."""
        own = np.maximum(self.likeness, _OF_A_KIND[self.links] + _CONTEXT_BONUS * self.closeness[..., 1].clip(0))
        own = np.where(self.links == Link.SAME, 1, own * _OTHER_WORD_DISCOUNT)
        own_places, other_places = (np.linspace(0, 1, len(side.concepts)) for side in (first, second))
        in_order = 1 - abs(own_places[:, None] - other_places)
        # The neighbours' labels do not count, or words that swap roles would be aligned by role.
        support = (_neighbours(second) @ (_neighbours(first) @ self.likeness).T).T
        affinity = own + _NEIGHBOUR_BONUS * support.clip(0, 1) + _ORDER_BONUS * in_order
        # Squared, so that one true match outweighs two weak ones.
        return np.where(affinity < _LEAST_AFFINITY, 0, affinity**2)


def _ends(label: str, head: Concept | None, dependent: Concept | None) -> tuple[Concept | None, ...]:
    """A list has no direction."""
    if label in LIST_LABELS and head and dependent and head.index < dependent.index:
        return dependent, head
    return head, dependent


def _neighbours(passage: Passage) -> NDArray[np.float32]:
    size = len(passage.concepts)
    table = np.zeros((size, size), np.float32)
    for _, head, dependent in passage.relations:
        table[head.index, dependent.index] = table[dependent.index, head.index] = 1
    table /= np.sqrt(table.sum(axis=1, keepdims=True).clip(1))
    return table if size < _FEWEST_FOR_SPARSE else csr_array(table)
