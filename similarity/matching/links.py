"""The evidence that two concepts mean the same, for every concept of one passage with every one of another."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from enconverter.runtime import dot_products
from similarity.associations import Associations
from similarity.matching.concept import Concept
from similarity.matching.equality import same_name, same_value
from similarity.matching.opposites import negates_by_affix
from similarity.matching.passage import Passage
from similarity.matching.words import profile
from similarity.stems import STOP_WORDS


class Link(IntEnum):
    """The closest tie between two concepts."""

    NONE = 0
    SAME = 1
    """The same lemma or value."""
    STEM = 2
    NAME = 3
    """One name is a short form of the other."""
    SENSE = 4
    SYNONYM = 5
    RARE_SYNONYM = 6
    FAMILY = 7
    BROADER = 8
    SIBLING = 9
    ANTONYM = 10
    OPPOSED = 11
    """Antonyms by way of a synonym or a derived word."""
    OTHER_VALUE = 12
    OTHER_NAME = 13
    PART = 14
    """One is a word of the other's phrase."""


IDENTICAL = frozenset({Link.SAME, Link.STEM, Link.NAME, Link.SENSE})
OPPOSITE = (Link.ANTONYM, Link.OPPOSED)
_ROOT_LETTERS = 4


def link_table(first: Passage, second: Passage) -> NDArray[np.uint8]:
    others = [(concept, concept.profile.reach) for concept in second.concepts]
    rows = [
        [_link(own, other, not reach.isdisjoint(other_reach)) for other, other_reach in others]
        for own in first.concepts
        for reach in [own.profile.reach]
    ]
    return np.array(rows, np.uint8).reshape(len(first.concepts), len(others))


def _link(own: Concept, other: Concept, may_be_linked: bool) -> Link:
    if own.value is not None and other.value is not None:
        return Link.SAME if same_value(own, other) else Link.OTHER_VALUE
    if own.lemma == other.lemma:
        return Link.SAME
    if "name" in (own.pos, other.pos):
        if same_name(own, other):
            return Link.NAME
        if own.stem == other.stem:
            return Link.STEM
        if own.pos == other.pos and (not own.synset or own.synset != other.synset):
            return Link.SYNONYM if own.profile.main & other.profile.main else Link.OTHER_NAME
    if differ_by_affix(own, other):
        return Link.ANTONYM if may_be_linked else Link.OPPOSED
    if own.stem == other.stem or _differ_by_hyphen(own, other):
        return Link.STEM
    link = _wordnet_link(own, other) if may_be_linked else Link.NONE
    if link in (Link.NONE, Link.BROADER, Link.SIBLING) and "_" in own.lemma + other.lemma:
        return _phrase_link(own.lemma.split("_"), other.lemma.split("_")) or link
    return link


def _differ_by_hyphen(own: Concept, other: Concept) -> bool:
    """As "pre-order" and "preorder" do. WordNet lists both "co-op" and "coop", as two words."""
    is_alike = own.lemma.replace("-", "") == other.lemma.replace("-", "")
    return is_alike and not (own.profile.senses and other.profile.senses)


def differ_by_affix(own: Concept, other: Concept) -> bool:
    if own.lemma[:_ROOT_LETTERS] not in other.lemma and other.lemma[:_ROOT_LETTERS] not in own.lemma:
        return False  # a quick way out for most pairs
    return any(
        negates_by_affix(a, b) or negates_by_affix(b, a) for a, b in zip(own.spellings, other.spellings, strict=True)
    )


def _phrase_link(own: list[str], other: list[str]) -> Link:
    """By their words: "log in" and "log out" are opposites, and "travel agency" and "agency" overlap."""
    if not (shared := set(own) & set(other) - STOP_WORDS):
        return Link.NONE
    rest = set(other) - shared
    if any(profile(word, "a").antonyms & rest for word in set(own) - shared):
        return Link.ANTONYM
    return Link.PART if min(len(own), len(other)) == 1 else Link.SIBLING


def _wordnet_link(own: Concept, other: Concept) -> Link:
    a, b = own.profile, other.profile
    if other.lemma in a.antonyms or own.lemma in b.antonyms:
        return Link.ANTONYM
    if own.synset and own.synset == other.synset:
        return Link.SENSE
    if a.main & b.main:
        return Link.SYNONYM
    if a.opposed & b.family or b.opposed & a.family:
        return Link.OPPOSED
    if a.senses & b.senses:
        return Link.RARE_SYNONYM
    if a.family & b.family:
        return Link.FAMILY
    if a.broader & b.family or b.broader & a.family:
        return Link.BROADER
    return Link.SIBLING if a.broader & b.broader else Link.NONE


def closeness(first: Passage, second: Passage) -> NDArray[np.float32]:
    """Three tables of cosines: of the words alone, in their sentences, and in the association table."""
    own, other = (Associations.load().context_vectors([c.stem for c in side.concepts]) for side in (first, second))
    sides = (first.word_vectors, second.word_vectors), (first.context_vectors, second.context_vectors), (own, other)
    return np.stack([dot_products(*vectors) for vectors in sides], axis=-1)
