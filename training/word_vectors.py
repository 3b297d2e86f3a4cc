"""Encodes common words on their own. Out of context, a vector says more of the word and less of its sentence."""

import json
from itertools import compress

import numpy as np
from sklearn.decomposition import PCA

from enconverter.arrays import pack_strings, save_arrays
from enconverter.encoder import shared_encoder, unit
from enconverter.lexicon import wordnet
from enconverter.models import encoder_model
from similarity import Associations
from similarity.matching.words import VECTORS_FILE
from training.sources import Sources

_DIMENSIONS = 128
_FEWEST_USES = 4
_LARGEST_VALUE = 63


def build(sources: Sources) -> None:
    lexicon = wordnet()
    lemmas = {lexicon.lemma(sense) for sense in range(len(lexicon.counts)) if not lexicon.capitalised[sense]}
    in_semcor = {lexicon.lemma(sense) for sense, count in enumerate(lexicon.counts) if count}
    phrasal_verbs = {lemma for lemma in lemmas if lemma.count("_") == 1 and lexicon.senses(lemma, "v")}
    words = sorted(in_semcor | phrasal_verbs | _common(lemmas) | _encoder_words(sources, lemmas))
    vectors = shared_encoder().embed_many([word.replace("_", " ") for word in words])
    reduced = unit(PCA(_DIMENSIONS, svd_solver="full").fit_transform(vectors))
    scaled = np.round(reduced * _LARGEST_VALUE / np.abs(reduced).max(axis=1, keepdims=True)).astype(np.int8)
    save_arrays(VECTORS_FILE, words=pack_strings(words), vectors=scaled)


def _common(lemmas: set[str]) -> set[str]:
    table = Associations.load()
    stems = set(compress(table.counts.stems, table.counts.frequencies >= _FEWEST_USES))
    return {lemma for lemma in lemmas if lemma.isalpha() and table.stems([lemma])[0] in stems}


def _encoder_words(sources: Sources, lemmas: set[str]) -> set[str]:
    """The encoder's own whole words, less inflections, add what WordNet is too old for."""
    pieces = json.loads((encoder_model() / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    base_form = sources.corpora.wordnet.morphy
    words = (piece for piece in pieces if piece.isascii() and piece.isalpha())
    return {word for word in words if word in lemmas or base_form(word) in (None, word)}
