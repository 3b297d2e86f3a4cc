"""Counts which stems meet in a stream of text, holding only the counts in memory."""

import math
import tempfile
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from similarity.associations.settings import AssociationSettings
from similarity.stems import STOP_WORDS, split_words, stem_words
from unlgraph import UNLError

_STOP_WORD, _BREAK = 0, 1
_BREAK_WORD = "\n"
_WORDS_A_WRITE = 200_000
_NEIGHBOURS_A_CHUNK = 30_000_000


class Counts(NamedTuple):
    """Stems are in order of falling frequency."""

    stems: list[str]
    words: list[str]
    """The most frequent spelling of each stem."""
    frequencies: NDArray[np.int64]
    together: csr_array
    """At [rarer, commoner]: the occurrences of the rarer stem that have the other in their window."""
    tokens: int


class _Numbering(dict[str, int]):
    """Gives each new word the next number."""

    def __init__(self) -> None:
        super().__init__(dict.fromkeys(STOP_WORDS, _STOP_WORD) | {_BREAK_WORD: _BREAK})
        self.words = ["", ""]

    def __missing__(self, word: str) -> int:
        self[word] = len(self.words)
        self.words.append(word)
        return self[word]


def count(pieces: Iterable[str], vocabulary: Iterable[str], settings: AssociationSettings) -> Counts:
    """`pieces` are cut between words, and a newline ends a document."""
    reach, numbering = settings.window // 2, _Numbering()
    stem = stem_words if settings.stemming else list
    added = set(stem([word for entry in vocabulary for word in split_words(entry)]))
    # The vocabulary is known only at the end, so the words wait on disk as numbers.
    try:
        with tempfile.TemporaryFile() as spool:
            word_counts = _spool(pieces, numbering, reach, spool)
            tokens = int(word_counts.sum() - word_counts[_BREAK])
            word_counts[[_STOP_WORD, _BREAK]] = 0
            stems = stem(numbering.words)
            frequencies: dict[str, int] = {}
            spellings: dict[str, str] = {}
            for number in np.argsort(-word_counts, kind="stable")[: np.count_nonzero(word_counts)].tolist():
                frequencies[stems[number]] = frequencies.get(stems[number], 0) + int(word_counts[number])
                spellings.setdefault(stems[number], numbering.words[number])
            if not frequencies:
                raise UNLError("The corpus has no words but stop words." if tokens else "The corpus has no words.")
            kept = set(nearest_transition_point(frequencies, settings.size)) | (added & frequencies.keys())
            if not kept:
                raise UNLError("The table would be empty: size is 0, and the corpus has no word of the vocabulary.")
            chosen = sorted(kept, key=lambda stem: (-frequencies[stem], stem))
            rows = {stem: row for row, stem in enumerate(chosen)}
            row_of = np.array([rows.get(stem, len(rows)) for stem in stems], np.int32)
            together = csr_array((len(rows), len(rows)), dtype=np.int32)
            for chunk in _chunks(spool, reach):
                together += _meetings(row_of[chunk], len(rows), reach)
    except OSError as error:
        raise UNLError(f"Cannot write to the temporary folder {tempfile.gettempdir()}: {error.strerror}.") from error
    if settings.min_count > 1:
        together.data[together.data < settings.min_count] = 0
        together.eliminate_zeros()
    return Counts(chosen, [spellings[s] for s in chosen], np.array([frequencies[s] for s in chosen]), together, tokens)


def nearest_transition_point(frequencies: dict[str, int], size: int) -> list[str]:
    """Nearest by ratio: by difference, a stem seen once would be nearer than every common word."""
    once = sum(frequency == 1 for frequency in frequencies.values())
    point = max((math.sqrt(8 * once + 1) - 1) / 2, 1)

    def distance(stem: str) -> tuple[float, int, str]:
        return max(frequencies[stem] / point, point / frequencies[stem]), -frequencies[stem], stem

    return sorted(frequencies, key=distance)[:size]


def _spool(pieces: Iterable[str], numbering: _Numbering, reach: int, spool: IO[bytes]) -> NDArray[np.int64]:
    """Write each word's number, with a window's reach of breaks around each document. Return each word's count."""
    counts = np.zeros(0, np.int64)
    for words in _batches(pieces):
        numbers = np.fromiter(map(numbering.__getitem__, words), np.int32, len(words))
        spool.write(np.repeat(numbers, np.where(numbers == _BREAK, reach, 1)).tobytes())
        new = np.bincount(numbers, minlength=len(numbering.words))
        new[: len(counts)] += counts
        counts = new
    return counts


def _batches(pieces: Iterable[str]) -> Iterator[list[str]]:
    words = [_BREAK_WORD]
    for piece in pieces:
        *ended, unfinished = piece.split("\n")
        for line in ended:
            words += split_words(line)
            words.append(_BREAK_WORD)
        words += split_words(unfinished)
        if len(words) >= _WORDS_A_WRITE:
            yield words
            words = []
    yield [*words, _BREAK_WORD]


def _chunks(spool: IO[bytes], reach: int) -> Iterator[NDArray[np.int32]]:
    """Runs of numbers that overlap, so that each word is once in the middle of a whole window."""
    spool.seek(0)
    chunk = np.zeros(0, np.int32)
    while data := spool.read(4 * (_NEIGHBOURS_A_CHUNK // (2 * reach))):
        chunk = np.concatenate([chunk[-2 * reach :], np.frombuffer(data, np.int32)])
        yield chunk


def _meetings(rows: NDArray[np.int32], size: int, reach: int) -> csr_array:
    """`rows` has `size` for every word that is not in the vocabulary."""
    windows = np.lib.stride_tricks.sliding_window_view(rows, 2 * reach + 1)
    windows = windows[windows[:, reach] < size]
    middles = windows[:, reach].copy()
    windows.sort(axis=1)
    counted = windows < middles[:, None]
    counted[:, 1:] &= windows[:, 1:] != windows[:, :-1]
    commoner = windows[counted]
    rarer = np.repeat(middles, counted.sum(axis=1))
    return csr_array((np.ones(len(rarer), np.int32), (rarer, commoner)), shape=(size, size))
