"""Loads a spaCy model, and takes out its three slowest habits. The parses stay the same."""

from pathlib import Path
from typing import Any

import spacy
from thinc.api import Model, NumpyOps

from enconverter.runtime import dot_products


class _QuickOps(NumpyOps):
    """Thinc's BLIS multiplies up to six times more slowly."""

    def gemm(self, x: Any, y: Any, out: Any = None, trans1: bool = False, trans2: bool = False) -> Any:
        products = dot_products(x.T if trans1 else x, y if trans2 else y.T)
        if out is None:
            return products
        out[:] = products
        return out


def load_model(model: str | Path) -> Any:
    # The strings spell the 700,000 words that have vectors, which are looked up by hash.
    nlp: Any = spacy.load(model, exclude=["senter", "strings"])
    _restore_labels(nlp)
    _use_quick_ops(nlp)
    _index_lemmas(nlp)
    return nlp


def _restore_labels(nlp: Any) -> None:
    """They were among the strings, and a token keeps only their hashes."""
    for labels in nlp.pipe_labels.values():
        for label in labels:
            nlp.vocab.strings.add(label)


def _use_quick_ops(nlp: Any) -> None:
    ops = _QuickOps()
    for _, component in nlp.pipeline:
        if isinstance(network := getattr(component, "model", None), Model):
            for layer in network.walk():
                if isinstance(layer.ops, NumpyOps):  # after `spacy.prefer_gpu()`, the weights are on the GPU
                    layer.ops = ops


def _index_lemmas(nlp: Any) -> None:
    """Each new word is sought among the lemmatiser's lemmas, which come as lists."""
    if nlp.has_pipe("lemmatizer"):
        index = nlp.get_pipe("lemmatizer").lookups.get_table("lemma_index", {})
        for part_of_speech, lemmas in list(index.items()):
            index[part_of_speech] = frozenset(lemmas)
