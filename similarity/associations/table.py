"""A table of word associations: SWS_occur and SWS_context."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import cache, cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, vstack

from enconverter.arrays import pack_strings, save_arrays, unpack_strings
from enconverter.runtime import dot_products
from similarity.associations.corpus import file_pieces, text_pieces
from similarity.associations.counting import Counts, count
from similarity.associations.settings import AssociationSettings
from similarity.stems import STOP_WORDS, equal_words, split_words, stem_words
from similarity.stored import PACKAGED, check_format, reading
from unlgraph import UNLError
from unlgraph.files import StrPath

PACKAGED_TABLE = PACKAGED / "associations.npz"
FORMAT, FORMAT_VERSION = "unlgraph-associations", 1

Table = NDArray[np.float64]


class Associations:
    """How strongly a corpus ties each two stems. Make one with `from_texts`, `from_files` or `load`."""

    def __init__(self, counts: Counts, settings: AssociationSettings, path: Path | None = None) -> None:
        self.counts, self.settings = counts, settings
        self.path = path
        """The file that it was last read from or saved to."""
        self._rows = {stem: row for row, stem in enumerate(counts.stems)}

    @classmethod
    def from_texts(cls, documents: Iterable[str], *, vocabulary: Iterable[str] = (), **settings: Any) -> "Associations":
        """Count a stream of documents. The words of `vocabulary` are kept besides those selected.

        `settings` are the fields of `AssociationSettings`.
        """
        return cls._count(text_pieces(documents), vocabulary, AssociationSettings(**settings))

    @classmethod
    def from_files(
        cls,
        paths: StrPath | Iterable[StrPath],
        *,
        vocabulary: Iterable[str] = (),
        progress: Callable[[int], None] | None = None,
        **settings: Any,
    ) -> "Associations":
        """Count text files, or all files under a folder, with each line as a document. "-" is standard input."""
        return cls._count(file_pieces(paths, progress), vocabulary, AssociationSettings(**settings))

    @classmethod
    def _count(cls, pieces: Iterator[str], vocabulary: Iterable[str], settings: AssociationSettings) -> "Associations":
        return cls(count(pieces, [vocabulary] if isinstance(vocabulary, str) else vocabulary, settings), settings)

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return f"<Associations of {len(self):,} stems from {self.counts.tokens:,} words>"

    def __reduce__(self) -> tuple[Callable[..., "Associations"], tuple[object, ...]]:
        """Every worker has the packaged table already."""
        if self.path == PACKAGED_TABLE.resolve():
            return _packaged, ()
        return type(self), (self.counts, self.settings, self.path)

    def occur(self, first: str, second: str) -> float:
        """SWS_occur: the share of the rarer word's occurrences that have the other in their window."""
        return self.occur_table([self._stem(first)], [self._stem(second)]).item()

    def context(self, first: str, second: str) -> float:
        """SWS_context: the cosine of the two words' context vectors."""
        return self.context_table([self._stem(first)], [self._stem(second)]).item()

    def nearest(self, word: str, count: int = 10, by: str = "context") -> list[tuple[str, float]]:
        """The strongest associates of a word, by "context" or "occur", each with its value. Numbers are left out."""
        if by not in ("context", "occur"):
            raise UNLError(f'by must be "context" or "occur", not {by!r}.')
        if count < 1:
            raise UNLError(f"count must be at least 1, not {count}.")
        if (stem := self._stem(word)) not in self._rows:
            raise UNLError(f"{word!r} is {'a stop word' if word.lower() in STOP_WORDS else 'not in the table'}.")
        if by == "context":
            values = (self._contexts @ self.context_vectors([stem])[0]).clip(0, 1)
        else:
            values = self.occur_table([stem], self.counts.stems)[0]
        values[self._rows[stem]] = 0
        ranked = ((self.counts.words[row], float(values[row])) for row in np.argsort(-values, kind="stable"))
        return list(islice(((word, value) for word, value in ranked if value and not word[0].isdigit()), count))

    def stems(self, words: list[str]) -> list[str]:
        """Words in lower case, as the table lists them."""
        return stem_words(words) if self.settings.stemming else words

    def occur_table(self, first: Sequence[str], second: Sequence[str]) -> Table:
        """SWS_occur of each stem of one list with each of the other."""
        own, other = self._find(first)[:, None], self._find(second)
        rarer, commoner = np.maximum(own, other), np.minimum(own, other)
        values = np.zeros(rarer.shape)
        if (known := commoner >= 0).any():
            rarer, commoner = rarer[known], commoner[known]
            values[known] = self.counts.together[rarer, commoner] / self.counts.frequencies[rarer]
        return _with_equal_stems(values, first, second)

    def context_table(self, first: Sequence[str], second: Sequence[str]) -> Table:
        """SWS_context of each stem of one list with each of the other."""
        cosines = dot_products(self.context_vectors(first), self.context_vectors(second))
        return _with_equal_stems(np.minimum(cosines, 1, dtype=float), first, second)

    def context_vectors(self, stems: Sequence[str]) -> NDArray[np.float32]:
        """A unit row for each stem; zeros for one that the table lacks."""
        contexts = self._contexts
        vectors = np.zeros((len(stems), contexts.shape[1]), np.float32)
        # Several times quicker, for a sentence's few words, than SciPy's indexing.
        for vector, stem in zip(vectors, stems, strict=True):
            if (row := self._rows.get(stem)) is not None:
                part = slice(contexts.indptr[row], contexts.indptr[row + 1])
                vector[contexts.indices[part]] = contexts.data[part]
        return vectors

    def information(self, stems: Sequence[str]) -> Table:
        """The negative logarithm of each stem's share of the corpus. One that the table lacks was seen once."""
        rows = self._find(stems)
        return np.log((self.counts.tokens + 1) / np.where(rows < 0, 1, self.counts.frequencies[rows]))

    @cached_property
    def fingerprint(self) -> str:
        """Equal for tables that give equal values."""
        counts, settings = self.counts, self.settings
        header = [counts.stems, counts.tokens, settings.stemming, settings.dimensions, settings.weighting]
        digest = hashlib.sha256(json.dumps(header).encode())
        digest.update(counts.frequencies.astype("<i8").data)
        for array in (counts.together.indptr, counts.together.indices, counts.together.data):
            digest.update(array.astype("<i4", copy=False).data)
        return digest.hexdigest()[:16]

    def save(self, path: StrPath) -> None:
        counts = self.counts
        header = {"format": FORMAT, "version": FORMAT_VERSION, "fingerprint": self.fingerprint}
        save_arrays(
            path,
            header=pack_strings([json.dumps(header | {"tokens": counts.tokens, "settings": asdict(self.settings)})]),
            stems=pack_strings(counts.stems),
            words=pack_strings(counts.words),
            frequencies=counts.frequencies,
            row_starts=counts.together.indptr,
            # Steps between sorted columns are small, so they compress far better than the columns.
            column_steps=np.diff(counts.together.indices, prepend=np.int32(0)),
            together=counts.together.data.astype(np.min_scalar_type(counts.together.data.max(initial=0))),
        )
        self.path = Path(path).resolve()

    @classmethod
    def load(cls, path: StrPath | None = None) -> "Associations":
        """A saved table or, with no path, the packaged one."""
        if path is None:
            return _packaged()
        with reading(path, "an association table"), Path(path).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            header = json.loads(arrays["header"].tobytes())
            check_format(header, FORMAT, FORMAT_VERSION, path)
            stems, words = unpack_strings(arrays["stems"]), unpack_strings(arrays["words"])
            columns = np.cumsum(arrays["column_steps"], dtype=np.int32)
            together = csr_array((arrays["together"], columns, arrays["row_starts"]), shape=(len(stems), len(words)))
            together.check_format()
            counts = Counts(stems, words, arrays["frequencies"], together, header["tokens"])
            table = cls(counts, AssociationSettings(**header["settings"]), Path(path).resolve())
            if table.fingerprint != header["fingerprint"]:
                raise ValueError("its counts do not match its fingerprint")
        return table

    def _stem(self, word: str) -> str:
        if not isinstance(word, str):
            raise TypeError(f"A word is a string, not {type(word).__name__}.")
        if len(words := split_words(word)) != 1:
            raise UNLError(f"{word!r} is not one word.")
        return self.stems(words)[0]

    def _find(self, stems: Sequence[str]) -> NDArray[np.intp]:
        return np.array([self._rows.get(stem, -1) for stem in stems], np.intp)

    @cached_property
    def _contexts(self) -> csr_array:
        """A unit row for each stem: its meetings with the most frequent stems, weighted."""
        width = min(self.settings.dimensions, len(self))
        below = self.counts.together[:, :width].astype(np.float32)
        contexts = vstack([below[:width] + below[:width].T, below[width:]], format="csr")
        lengths = np.diff(contexts.indptr)
        if self.settings.weighting == "ppmi" and contexts.nnz:
            by_stem, by_dimension = contexts.sum(axis=1), contexts.sum(axis=0)
            expected = np.repeat(by_stem, lengths) * (by_dimension / by_dimension.sum())[contexts.indices]
            contexts.data = np.log(contexts.data / expected).clip(0)
        contexts.data /= np.repeat(np.sqrt(contexts.power(2).sum(axis=1)).clip(1e-12), lengths)
        contexts.eliminate_zeros()
        return contexts


TableSource = Associations | StrPath | None


def open_table(source: TableSource) -> Associations:
    return source if isinstance(source, Associations) else Associations.load(source)


@cache
def _packaged() -> Associations:
    return Associations.load(PACKAGED_TABLE)


def _with_equal_stems(values: Table, first: Sequence[str], second: Sequence[str]) -> Table:
    values[equal_words(first, second)] = 1
    return values
