"""Chooses each word's WordNet sense with a linear ranker trained on SemCor."""

from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from enconverter.encoder import unit
from enconverter.lexicon import CLAUSE_FRAMES, DATA, INTRANSITIVE_FRAMES, TRANSITIVE_FRAMES, wordnet
from enconverter.runtime import Vectors, dot_products
from enconverter.sense_lookup import category_of
from enconverter.tree import Tree, Word

SENSES_FILE = DATA / "senses.npz"

_FRAME_GROUPS = np.array([[TRANSITIVE_FRAMES], [INTRANSITIVE_FRAMES], [CLAUSE_FRAMES]])


class Usage(IntEnum):
    """How a word is used, which selects the ranker's row of weights."""

    NOUN = 0
    ADJECTIVE = 1
    ADVERB = 2
    CAPITALISED = 3
    TRANSITIVE_VERB = 4
    VERB_WITH_CLAUSE = 5
    INTRANSITIVE_VERB = 6


_USAGE_BY_POS = {"n": Usage.NOUN, "a": Usage.ADJECTIVE, "r": Usage.ADVERB}


class Candidates(NamedTuple):
    """What the ranker knows about the senses of one lemma, before it sees a context."""

    priors: NDArray[np.float32]
    vectors: Vectors
    """For each sense, the vectors to compare a context with."""


class SenseSpace:
    """For each sense, the mean vector of its occurrences and the vector of its synset's gloss."""

    def __init__(self, arrays: Any) -> None:
        self._mean, self._axes = arrays["mean"], np.ascontiguousarray(arrays["projection"].T)
        self._centroids, self._glosses = arrays["centroids"], arrays["glosses"]
        self._counts = arrays["counts"]
        self._centroid_row = _rows(arrays["centroid_senses"], len(self._counts))
        self._gloss_row = _rows(arrays["gloss_synsets"], len(wordnet().names))
        self.candidates = lru_cache(maxsize=4000)(self._candidates)

    def project(self, vectors: Vectors) -> Vectors:
        return unit(dot_products(vectors - self._mean, self._axes))

    def _candidates(self, senses: range) -> Candidates:
        lexicon, own = wordnet(), slice(senses.start, senses.stop)
        counts = self._counts[own].astype(np.float32)
        rank = np.argsort(np.argsort(-counts, kind="stable"))
        is_unseen = counts < 0.5  # not "== 0": training adds a little noise to break ties
        log_counts, shares = np.log1p(counts), (counts + 0.1) / (counts + 0.1).sum()
        fits_frames = np.asarray(lexicon.frames[own]) & _FRAME_GROUPS != 0
        is_capitalised = np.asarray(lexicon.capitalised[own])
        priors = [log_counts, shares, is_unseen, rank == 0, np.log1p(rank), is_capitalised, *fits_frames]
        centroids = unit(self._centroids[self._centroid_row[own]].astype(np.float32))
        glosses = unit(self._glosses[self._gloss_row[lexicon.synset_of[own]]].astype(np.float32))
        # A centroid deserves trust by how many occurrences are behind it.
        vectors = [glosses, centroids, centroids * is_unseen[:, None], centroids * log_counts[:, None]]
        return Candidates(np.array(priors, np.float32).T, np.stack(vectors, axis=1))


def _rows(numbers: NDArray[np.int32], total: int) -> NDArray[np.int32]:
    """Where each of the numbered senses or synsets is in a table that holds only some."""
    rows = np.zeros(total, np.int32)
    rows[numbers] = np.arange(len(numbers))
    return rows


def usage(tree: Tree, word: Word) -> Usage:
    if word.wordnet_pos != "v":
        is_capitalised = word.index > 0 and tree.tokens[word.index].text.istitle()
        return Usage.CAPITALISED if is_capitalised else _USAGE_BY_POS[word.wordnet_pos or "n"]
    if "passive" in word.attributes or word.argument("obj"):
        return Usage.TRANSITIVE_VERB
    return Usage.VERB_WITH_CLAUSE if word.child("ccomp", "xcomp") else Usage.INTRANSITIVE_VERB


def evidence(candidates: Candidates, word_vector: Vectors, sentence_vector: Vectors) -> NDArray[np.float32]:
    """One row of features for each sense."""
    context = np.array([word_vector, sentence_vector]).T
    return np.concatenate([candidates.priors, (candidates.vectors @ context).reshape(len(candidates.priors), -1)], 1)


class Disambiguator:
    def __init__(self) -> None:
        with np.load(SENSES_FILE) as arrays:
            self._space = SenseSpace(arrays)
            self._weights = arrays["weights"]

    def __call__(self, tree: Tree) -> None:
        if words := [word for word in tree.words() if len(word.candidates) > 1]:
            context = np.vstack([tree.encoding.words[[word.row for word in words]], unit(tree.encoding.total)])
            *vectors, sentence_vector = self._space.project(context)
            for word, vector in zip(words, vectors, strict=True):
                features = evidence(self._space.candidates(word.candidates), vector, sentence_vector)
                word.sense = word.candidates[(features @ self._weights[usage(tree, word)]).argmax()]
                word.category = category_of(word)
