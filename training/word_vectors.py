"""Encodes common words on their own. Out of context, a vector says more of the word and less of its sentence."""

import json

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


def build(sources: Sources) -> None:
    lexicon, counts = wordnet(), Associations.load().counts
    pieces = json.loads((encoder_model() / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    common = {stem for stem, uses in zip(counts.stems, counts.frequencies, strict=True) if uses >= _FEWEST_USES}
    lemmas = {lexicon.lemma(sense) for sense in range(len(lexicon.counts)) if not lexicon.capitalised[sense]}
    chosen = {lexicon.lemma(sense) for sense, count in enumerate(lexicon.counts) if count}
    chosen |= {lemma for lemma in lemmas if lemma.isalpha() and Associations.load().stems([lemma])[0] in common}
    chosen |= {lemma for lemma in lemmas if lemma.count("_") == 1 and lexicon.senses(lemma, "v")}
    # The encoder's own whole words, less inflections, add what WordNet is too old for.
    wordnet_reader = sources.corpora.wordnet
    chosen |= {
        w for w in pieces if w.isascii() and w.isalpha() and (w in lemmas or wordnet_reader.morphy(w) in (None, w))
    }
    words = sorted(chosen)
    vectors = shared_encoder().embed_many([word.replace("_", " ") for word in words])
    reduced = unit(PCA(_DIMENSIONS, svd_solver="full").fit_transform(vectors))
    scaled = np.round(reduced * 63 / np.abs(reduced).max(axis=1, keepdims=True)).astype(np.int8)
    save_arrays(VECTORS_FILE, words=pack_strings(words), vectors=scaled)
