"""Word and sentence vectors from all-MiniLM-L6-v2 on ONNX Runtime."""

from bisect import bisect_right
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from loky import cpu_count
from numpy.typing import NDArray

from enconverter.models import damaged, encoder_model
from enconverter.parse import Sentence, spell
from enconverter.runtime import Vectors, open_session

DIMENSIONS = 384
_WINDOW = 254  # the model was trained on up to 256 word pieces, two of them markers
_TEXTS_A_THREAD = 4


class Encoding(NamedTuple):
    words: Vectors
    """One unit row for each token. A token of which the model sees nothing has zeros."""
    total: Vectors
    """The sum over word pieces, so that sentences add up to a text by their length."""


class Encoder:
    """Runs one sentence a call: the quantised model's output depends on what else is in a batch."""

    def __init__(self) -> None:
        folder = encoder_model()
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = open_session(folder / "model_quantized.onnx")
        except Exception as error:  # neither library has a narrower base for a bad file
            raise damaged(folder, error) from error
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # "[SEP]" in a text is just text
        self._open, self._close = (self._tokenizer.token_to_id(mark) for mark in ("[CLS]", "[SEP]"))
        self._cores = cpu_count()

    def encode_many(self, sentences: Sequence[Sentence]) -> list[Encoding]:
        pieces = [self._tokenizer.encode(spell(tokens), add_special_tokens=False) for tokens in sentences]
        runs = self._run_many([piece.ids for piece in pieces])
        return [
            Encoding(_word_vectors(tokens, piece.offsets, vectors), total)
            for tokens, piece, (vectors, total) in zip(sentences, pieces, runs, strict=True)
        ]

    def embed_many(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text, with no parse."""
        ids = [self._tokenizer.encode(text, add_special_tokens=False).ids for text in texts]
        return unit(np.array([total for _, total in self._run_many(ids)], np.float32).reshape(-1, DIMENSIONS))

    def _run_many(self, batch: list[list[int]]) -> list[tuple[Vectors, Vectors]]:
        threads = min(self._cores, len(batch) // _TEXTS_A_THREAD)
        if threads < 2:
            return [self._run(ids) for ids in batch]
        with ThreadPoolExecutor(threads) as pool:
            return list(pool.map(self._run, batch))

    def _run(self, ids: list[int]) -> tuple[Vectors, Vectors]:
        """The vector of each word piece, and their sum with the markers' vectors."""
        outputs = []
        for start in range(0, len(ids) or 1, _WINDOW):
            window = np.array([[self._open, *ids[start : start + _WINDOW], self._close]], np.int64)
            feed = {"attention_mask": np.ones_like(window), "token_type_ids": np.zeros_like(window)}
            outputs.append(self._session.run(None, {"input_ids": window, **feed})[0][0])
        return np.concatenate([rows[1:-1] for rows in outputs]), np.concatenate(outputs).sum(axis=0)


@cache
def shared_encoder() -> Encoder:
    return Encoder()


def unit(vectors: NDArray[Any]) -> Vectors:
    """Scale each vector to length 1. Zeros stay zeros."""
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-12)


def to_bytes(vectors: Vectors) -> NDArray[np.int8]:
    """Each vector's direction, in a byte a dimension."""
    return np.rint(vectors * (127 / np.maximum(abs(vectors).max(axis=-1, keepdims=True), 1e-12))).astype(np.int8)


def from_bytes(stored: NDArray[np.int8]) -> Vectors:
    """Unit vectors, from which `to_bytes` gives back exactly `stored`."""
    return unit(stored.astype(np.float32))


def _word_vectors(tokens: Sentence, offsets: list[tuple[int, int]], pieces: Vectors) -> Vectors:
    ends = list(accumulate(len(token.text) + token.space_after for token in tokens))
    words = np.zeros((len(tokens), DIMENSIONS), np.float32)
    for (start, end), piece in zip(offsets, pieces, strict=True):
        # One piece can cover two tokens, as "cannot" does.
        words[bisect_right(ends, start) : bisect_right(ends, end - 1) + 1] += piece
    return unit(words)
