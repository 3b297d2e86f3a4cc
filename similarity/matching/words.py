"""What is known of a word out of context: its vector, and its neighbours in WordNet."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from enconverter.arrays import unpack_strings
from enconverter.encoder import unit
from enconverter.lexicon import wordnet
from enconverter.runtime import Vectors
from similarity.matching.opposites import listed_opposites
from similarity.stems import base_forms
from similarity.stored import PACKAGED

VECTORS_FILE = PACKAGED / "word_vectors.npz"
_MAIN_SENSES = 3
_SIDE_SENSES = 2  # of a word in another part of speech, or of an antonym


class Profile(NamedTuple):
    """Sets of synsets, but for `antonyms`, which holds lemmas."""

    main: frozenset[int]
    """Its most frequent senses."""
    senses: frozenset[int]
    family: frozenset[int]
    """Its main senses and what derives from them: "decide" reaches "decision"."""
    broader: frozenset[int]
    """Hypernyms, and adjectives of like meaning."""
    antonyms: frozenset[str]
    opposed: frozenset[int]
    """The senses of its antonyms, and of those of its near synonyms."""
    reach: frozenset[int | str]
    """All of these and the lemma. Two words have no link unless theirs meet."""


@lru_cache(maxsize=20_000)
def profile(lemma: str, pos: str) -> Profile:
    lexicon = wordnet()
    own = list(lexicon.senses(lemma, pos))
    others = [sense for other in "nvar" if other != pos for sense in lexicon.senses(lemma, other)[:_SIDE_SENSES]]
    main = own[:_MAIN_SENSES] or others
    derived = [target for s in main + others for target in (*lexicon.derivations[s], *lexicon.pertainyms[s])]
    main_synsets = synsets_of(main)
    broader = frozenset(above for s in main_synsets for above in (*lexicon.hypernyms[s], *lexicon.similar[s]))
    alike = main_synsets.union(*(lexicon.similar[synset] for synset in main_synsets), synsets_of(derived))
    antonyms = listed_opposites(lemma) | {lexicon.lemma(a) for s in own + others for a in lexicon.antonyms[s]}
    opposed = synsets_of(a for synset in alike for member in lexicon.members[synset] for a in lexicon.antonyms[member])
    opposed |= synsets_of(sense for word in antonyms for sense in lexicon.senses(word, pos)[:_SIDE_SENSES])
    senses, family = synsets_of(own + others), main_synsets | synsets_of(others + derived)
    reach: frozenset[int | str] = frozenset([lemma, *senses, *family, *broader, *antonyms, *opposed])
    return Profile(main_synsets, senses, family, broader, antonyms, opposed, reach)


def synsets_of(senses: Iterable[int]) -> frozenset[int]:
    return frozenset(map(wordnet().synset_of.__getitem__, senses))


def noun_category(lemma: str) -> str:
    """Of its first sense, such as "noun.animal"."""
    return next(map(wordnet().category, wordnet().senses(lemma, "n")), "")


def synset_pos(name: str) -> str:
    """The "v" of "chase.v.01". A satellite adjective counts as an adjective."""
    return name.split(".")[-2].replace("s", "a")


class WordVectors:
    def __init__(self) -> None:
        with np.load(VECTORS_FILE) as arrays:
            self.rows = {word: row for row, word in enumerate(unpack_strings(arrays["words"]))}
            self._vectors = arrays["vectors"]

    def of(self, lemmas: list[str]) -> Vectors:
        """A unit row for each lemma. One that is not listed has the sum of its words and synonyms, or zeros."""
        vectors = np.zeros((len(lemmas), self._vectors.shape[1]), np.float32)
        for vector, lemma in zip(vectors, lemmas, strict=True):
            for part in [lemma] if lemma in self.rows else _stand_ins(lemma):
                if part in self.rows:
                    vector += self._vectors[self.rows[part]]
        return unit(vectors)


def _stand_ins(lemma: str) -> list[str]:
    lexicon = wordnet()
    synonyms = (
        lexicon.lemma(member) for synset in sorted(profile(lemma, "n").main)[:1] for member in lexicon.members[synset]
    )
    return [*lemma.replace("-", "_").split("_"), *synonyms]


@cache
def word_vectors() -> WordVectors:
    return WordVectors()


@lru_cache(maxsize=20_000)
def is_known(word: str) -> bool:
    is_degree = word.endswith(("er", "est")) and wordnet().senses(word.removesuffix("er").removesuffix("est"), "a")
    return (
        word in word_vectors().rows
        or word in base_forms()
        or any(wordnet().senses(word, p) for p in "nvar")
        or bool(is_degree)
    )
