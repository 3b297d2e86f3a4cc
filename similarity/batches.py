"""Runs a function over the pairs of a stream, analysing a text once for as long as it is remembered."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from typing import Generic, TypeVar

from cachetools import LRUCache

from enconverter import Analysis, Enconverter
from enconverter.checks import MAX_CHARACTERS, check_batch, check_text, length
from enconverter.jobs import run_job
from similarity.views import TextView

Text = str | Analysis
TextPair = tuple[Text, Text]
R = TypeVar("R")

_REMEMBERED_CHARACTERS = MAX_CHARACTERS  # no less, since the cache refuses a text that is larger than itself
_LEAST_CHARACTERS = 50  # even a word's analysis takes the memory of that many


def check_texts(first: Text, second: Text) -> None:
    check_text(first, "The first text", Analysis)
    check_text(second, "The second text", Analysis)


def check_pairs(pairs: Iterable[TextPair], call: str) -> Iterator[TextPair]:
    """Each pair is checked as it is reached. To refuse bad input before any work is done, make a list."""
    check_batch(pairs, call, "pairs of texts")
    return (_check_pair(pair, index) for index, pair in enumerate(pairs))


def _check_pair(pair: TextPair, index: int) -> TextPair:
    is_ordered = isinstance(pair, Iterable) and not isinstance(pair, str | bytes | Mapping | Set)
    if not is_ordered or len(texts := tuple(pair)) != 2:
        raise TypeError(f"The item at index {index} is not a pair of texts. Pass [(first, second), ...].")
    first, second = (check_text(text, f"A text of the pair at index {index}", Analysis) for text in texts)
    return first, second


def map_pairs(
    function: Callable[[TextView, TextView], R],
    pairs: Iterable[TextPair],
    enconverter: Enconverter | None,
    n_jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[R]:
    """With no enconverter, no text is analysed."""
    return run_job(_PairTask(function, enconverter), pairs, lambda pair: sum(map(length, pair)), n_jobs, scheduler)


def view_pairs(pairs: Iterable[TextPair], enconverter: Enconverter | None) -> Iterator[tuple[TextView, TextView]]:
    return map_pairs(lambda *views: views, pairs, enconverter)


class _PairTask(Generic[R]):
    def __init__(self, function: Callable[[TextView, TextView], R], enconverter: Enconverter | None) -> None:
        self._function, self._enconverter = function, enconverter
        self._recent: LRUCache[str, Analysis] = LRUCache(_REMEMBERED_CHARACTERS, _size)
        self._lock = threading.Lock()  # the threads of a Dask worker share the task

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self._function, self._enconverter)

    def __call__(self, batch: list[TextPair]) -> Iterator[R]:
        texts = dict.fromkeys(text for pair in batch for text in pair)
        analyses = self._analyses([text for text in texts if isinstance(text, str)])
        views = {text: TextView(analyses.get(text, text)) for text in texts}
        return (self._function(views[first], views[second]) for first, second in batch)

    def _analyses(self, texts: list[str]) -> dict[Text, Analysis]:
        if self._enconverter is None:
            return {}
        with self._lock:
            known: dict[Text, Analysis] = {text: self._recent[text] for text in texts if text in self._recent}
        unknown = [text for text in texts if text not in known]
        new = dict(zip(unknown, self._enconverter.analyze_many(unknown), strict=True))
        with self._lock:
            self._recent.update(new)
        return known | new


def _size(analysis: Analysis) -> int:
    return max(len(analysis.text), _LEAST_CHARACTERS)
