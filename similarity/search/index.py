"""Analysed texts that can be searched by meaning."""

import hashlib
import math
import os
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Self

from enconverter import Analysis, Enconverter
from enconverter.checks import check_batch, check_text
from enconverter.jobs import Job
from enconverter.packing import pack_analysis, unpack_analysis
from similarity.batches import Text
from similarity.comparison import Comparison
from similarity.scorer import Scorer
from similarity.search.checks import check_count, check_key
from similarity.search.duplicates import CANDIDATES, LEAST_COSINE, Deduplication
from similarity.search.nearest import Nearest, Sketch, sketch
from similarity.search.store import Digest, Key, Store
from similarity.stored import reading
from similarity.views import TextView
from unlgraph import UNLError
from unlgraph.files import StrPath

_SPARE_CANDIDATES = 20


@dataclass(frozen=True)
class Hit:
    key: Key
    text: str
    comparison: Comparison
    """Of the query, as the first text, with this one."""


class Duplicate(NamedTuple):
    key: Key
    kept: Key
    """The earlier text that it is equivalent to."""
    equivalence: float


class Index:
    """Texts under keys, each analysed once. `scorer` gives the scores and verdicts. Threads can share an index."""

    def __init__(self, scorer: Scorer | None = None) -> None:
        if not isinstance(scorer, Scorer | None):
            raise TypeError("Index takes a Scorer. Call add_many(texts) to fill it, or Index.load(path) to open one.")
        self.scorer = scorer or Scorer()
        self._store = Store()
        self._nearest: Nearest[Digest] | None = None
        self._lock = threading.RLock()
        self._asked = threading.local()  # a cache adds the text that it has just failed to find

    @classmethod
    def load(cls, path: StrPath, scorer: Scorer | None = None) -> Self:
        """The file stays as it is until `save`."""
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"Index.load takes the path of a file, not {type(path).__name__}.")
        index = cls(scorer)
        index.close()
        index._store = Store(path)
        return index

    def save(self, path: StrPath) -> None:
        with self._held():
            self._store.save(path)

    def close(self) -> None:
        """Let go of its file. Changes that were not saved are lost."""
        with self._lock:
            self._store.close()

    def __len__(self) -> int:
        with self._held():
            return len(self._store)

    def __iter__(self) -> Iterator[Key]:
        """The keys, in the order of adding."""
        with self._held():
            return iter([key for key, _ in self._store.entries()])

    def __contains__(self, key: Key) -> bool:
        with self._held():
            return self._store.digest(check_key(key)) is not None

    def __getitem__(self, key: Key) -> str:
        with self._held():
            return self._stored(self._digest_of(key)).text

    def add(self, text: Text, key: Key | None = None) -> Key:
        """Store a text, under a new number if no key is given. Returns the key."""
        check_text(text, "The text", Analysis)
        return self.add_many([self._analysis(text)], None if key is None else [key])[0]

    def add_many(
        self,
        texts: Iterable[Text],
        keys: Iterable[Key] | None = None,
        *,
        n_jobs: int = 1,
        progress: Callable[[int], None] = lambda steps: None,
    ) -> list[Key]:
        """Store all the texts or, on an error, none. Returns their keys."""
        listed, wanted = _checked_entries(texts, keys)
        digests = list(map(_digest, listed))
        with self._held():
            with self._store.changing():
                added = list(map(self._store.add_entry, wanted, digests))
                new = {d: text for d, text in zip(digests, listed, strict=True) if not self._store.has_text(d)}
                progress(len(listed) - len(new))
                self._store_texts(new, n_jobs, progress)
                nearest = self._take_nearest()
            if nearest is not None:
                for digest in new:
                    nearest.add(digest, self._store.sketch(digest))
            self._nearest = nearest
        return added

    def remove(self, key: Key) -> None:
        with self._held():
            digest, nearest = self._digest_of(key), self._take_nearest()
            with self._store.changing():
                self._store.remove_entry(check_key(key))
                if is_last := not self._store.keys(digest, 1):
                    self._store.remove_text(digest)
            if is_last and nearest is not None:
                nearest.remove(digest)
            self._nearest = nearest

    def query(self, text: Text, limit: int = 10) -> list[Hit]:
        """The best hits: those that are equivalent to the text, then the others, each by score."""
        limit = check_count(limit, "limit")
        asked, found = self._candidates(text, limit + _SPARE_CANDIDATES, keys_each=limit)
        return _ranked(self.scorer, asked, found)[:limit]

    def lookup(self, text: Text, candidates: int = CANDIDATES) -> Hit | None:
        """The best hit that is equivalent to the text, if there is one. This is what a cache needs."""
        candidates = check_count(candidates, "candidates")
        asked, found = self._candidates(text, candidates, keys_each=1, least_cosine=LEAST_COSINE)
        same = [(keys, view) for keys, view in found if self.scorer.equivalence_if_same(asked, view) is not None]
        return next(iter(_ranked(self.scorer, asked, same)), None)

    def duplicates(
        self, candidates: int = CANDIDATES, *, n_jobs: int = 1, progress: Callable[[int], None] = lambda steps: None
    ) -> list[Duplicate]:
        """Each text that is equivalent to an earlier one which is itself kept. Nothing is removed."""
        candidates = check_count(candidates, "candidates")
        with self._held():
            entries = self._store.entries()
            first_keys: dict[Digest, Key] = {}
            for key, digest in entries:
                first_keys.setdefault(digest, key)
            progress(len(entries) - len(first_keys))
            merges = Deduplication(self._store, self.scorer, candidates).run(list(first_keys), n_jobs, progress)
            found = []
            for key, digest in entries:
                if merge := merges[digest]:
                    found.append(Duplicate(key, first_keys[merge.kept], merge.equivalence))
                elif key != first_keys[digest] and any(self._store.sketch(digest).vector):  # blank texts all stay
                    found.append(Duplicate(key, first_keys[digest], 1.0))
            return found

    @contextmanager
    def _held(self) -> Iterator[None]:
        with self._lock:
            self._store.check_usable()
            yield

    def _store_texts(self, texts: dict[Digest, Text], n_jobs: int, progress: Callable[[int], None]) -> None:
        with Job(partial(_records, self.scorer.enconverter), n_jobs) as job:
            records = job.map((text for text in texts.values() if isinstance(text, str)), len)
            for digest, text in texts.items():
                self._store.add_text(digest, *(next(records) if isinstance(text, str) else _record(text)))
                progress(1)

    def _take_nearest(self) -> Nearest[Digest] | None:
        """A change puts the vectors back once they agree with the store. If it is cut short, they are read afresh."""
        nearest, self._nearest = self._nearest, None
        return nearest

    def _candidates(
        self, text: Text, count: int, keys_each: int, least_cosine: float = -math.inf
    ) -> tuple[TextView, list[tuple[list[Key], TextView]]]:
        asked = self._asked.analysis = self._analysis(check_text(text, "The query", Analysis))
        with self._held():
            if self._nearest is None:
                nearest = Nearest[Digest]()
                for digest, stored in self._store.sketches():
                    nearest.add(digest, stored)
                self._nearest = nearest
            (near,) = self._nearest.find([sketch(asked.text, asked.vector)], count, least_cosine)
            return TextView(asked), [(self._store.keys(d, keys_each), TextView(self._stored(d))) for _, d in near]

    def _analysis(self, text: Text) -> Analysis:
        if isinstance(text, Analysis):
            return text
        if (last := getattr(self._asked, "analysis", None)) and last.text == text:
            return last
        with self._held():
            if self._store.has_text(digest := _digest(text)):
                return self._stored(digest)
        return self.scorer.enconverter.analyze(text)

    def _stored(self, digest: Digest) -> Analysis:
        with reading(self._store.name, "an index"):
            return unpack_analysis(self._store.packed(digest))

    def _digest_of(self, key: Key) -> Digest:
        if (digest := self._store.digest(check_key(key))) is None:
            raise UNLError(f"The index has no key {key!r}.")
        return digest


def _checked_entries(texts: Iterable[Text], keys: Iterable[Key] | None) -> tuple[list[Text], list[Key | None]]:
    check_batch(texts, "add", "texts")
    listed = [check_text(text, f"The text at index {n}", Analysis) for n, text in enumerate(texts)]
    if keys is None:
        return listed, [None] * len(listed)
    check_batch(keys, "add", "keys")
    if isinstance(texts, set | frozenset) or isinstance(keys, set | frozenset):
        raise TypeError("A set has no order, so texts and keys cannot be paired. Pass lists.")
    wanted: list[Key | None] = list(map(check_key, keys))
    if len(wanted) != len(listed):
        raise UNLError(f"There are {len(listed)} texts but {len(wanted)} keys.")
    return listed, wanted


def _ranked(scorer: Scorer, asked: TextView, found: list[tuple[list[Key], TextView]]) -> list[Hit]:
    compared = [(keys, scorer.compare_views(asked, view)) for keys, view in found]
    compared.sort(key=lambda each: (each[1].equivalent, each[1].score, each[1].equivalence), reverse=True)
    return [Hit(key, comparison.second.text, comparison) for keys, comparison in compared for key in keys]


def _digest(text: Text) -> Digest:
    spelled = text if isinstance(text, str) else text.text
    return hashlib.blake2b(spelled.encode(errors="surrogatepass"), digest_size=16).digest()


def _records(enconverter: Enconverter, texts: list[str]) -> Iterator[tuple[Sketch, bytes]]:
    return enconverter.map_analyses(_record, texts)


def _record(analysis: Analysis) -> tuple[Sketch, bytes]:
    return sketch(analysis.text, analysis.vector), pack_analysis(analysis)
