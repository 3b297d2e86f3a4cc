"""Counts which stems meet in a stream of text, holding only the counts in memory."""

import math
import tempfile
from collections import Counter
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
    reduce = stem_words if settings.stemming else list
    added = set(reduce([word for entry in vocabulary for word in split_words(entry)]))
    # The vocabulary is known only at the end, so the words wait on disk as numbers.
    try:
        with tempfile.TemporaryFile() as spool:
            word_counts = _spool(pieces, numbering, reach, spool)
            stems = reduce(numbering.words)
            frequencies, spellings = _count_stems(numbering.words, stems, word_counts)
            rows = {stem: row for row, stem in enumerate(_select(frequencies, added, settings))}
            row_of = np.array([rows.get(stem, len(rows)) for stem in stems], np.int32)
            together = csr_array((len(rows), len(rows)), dtype=np.int32)
            for chunk in _chunks(spool, reach):
                together += _meetings(row_of[chunk], len(rows), reach)
    except OSError as error:
        raise UNLError(f"Cannot write to the temporary folder {tempfile.gettempdir()}: {error.strerror}.") from error
    together.data[together.data < settings.min_count] = 0
    together.eliminate_zeros()
    tokens = int(word_counts.sum() - word_counts[_BREAK])
    return Counts(list(rows), [spellings[s] for s in rows], np.array([frequencies[s] for s in rows]), together, tokens)


def _count_stems(words: list[str], stems: list[str], counts: NDArray[np.int64]) -> tuple[Counter[str], dict[str, str]]:
    """Each stem's frequency, and its most frequent spelling."""
    frequencies: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for number in np.argsort(-counts, kind="stable").tolist():
        if number not in (_STOP_WORD, _BREAK):
            frequencies[stems[number]] += int(counts[number])
            spellings.setdefault(stems[number], words[number])
    if not frequencies:
        raise UNLError(f"The corpus has no words{' but stop words' if counts[_STOP_WORD] else ''}.")
    return frequencies, spellings


def _select(frequencies: Counter[str], added: set[str], settings: AssociationSettings) -> list[str]:
    ranked = sorted(frequencies, key=lambda stem: (-frequencies[stem], stem))
    kept = {*nearest_transition_point(frequencies, settings.size), *ranked[: settings.common], *added}
    if not (chosen := [stem for stem in ranked if stem in kept]):
        raise UNLError("The table would be empty: size and common are 0, and no word of the vocabulary occurs.")
    return chosen


def nearest_transition_point(frequencies: dict[str, int], size: int) -> list[str]:
    """Of two stems that are equally near, the more frequent comes first."""
    once = sum(frequency == 1 for frequency in frequencies.values())
    point = (math.sqrt(8 * once + 1) - 1) / 2

    def distance(stem: str) -> tuple[float, int, str]:
        return abs(frequencies[stem] - point), -frequencies[stem], stem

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
    while data := spool.read(chunk.itemsize * (_NEIGHBOURS_A_CHUNK // (2 * reach))):
        chunk = np.concatenate([chunk[-2 * reach :], np.frombuffer(data, np.int32)])
        yield chunk


def _meetings(rows: NDArray[np.int32], size: int, reach: int) -> csr_array:
    """`rows` has `size` for every word that is not in the vocabulary."""
    windows = np.lib.stride_tricks.sliding_window_view(rows, 2 * reach + 1)
    windows = windows[windows[:, reach] < size]
    middles = windows[:, reach].copy()
    windows.sort(axis=1)
    # Rows go by falling frequency, so this keeps the commoner stems, and the next line each of them once.
    counted = windows < middles[:, None]
    counted[:, 1:] &= windows[:, 1:] != windows[:, :-1]
    commoner = windows[counted]
    rarer = np.repeat(middles, counted.sum(axis=1))
    return csr_array((np.ones(len(rarer), np.int32), (rarer, commoner)), shape=(size, size))
