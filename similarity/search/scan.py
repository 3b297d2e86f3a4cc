"""Searches a stream for one query, analysing only the few texts that can be among the best."""

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import Any, TypeVar

from enconverter.checks import check_batch, check_text
from enconverter.encoder import shared_encoder
from enconverter.jobs import batched
from enconverter.text import tidy
from similarity.comparison import Comparison
from similarity.scorer import Scorer
from similarity.search.checks import check_count
from similarity.search.index import Index
from similarity.search.nearest import Nearest, Sketch, sketch

T = TypeVar("T")

# More than a query compares, since these vectors are of whole texts, where an analysis adds up its sentences'.
_SPARE_TEXTS = 40


def scan(
    query: str,
    items: Iterable[T],
    limit: int = 10,
    *,
    text_of: Callable[[T], Any] = lambda item: item,
    scorer: Scorer | None = None,
) -> list[tuple[T, Comparison]]:
    """The best items, ranked as `Index.query` ranks them. For more than one query, fill an `Index`."""
    check_text(query, "The query", str)
    limit = check_count(limit, "limit")
    check_batch(items, "scan", "texts")
    checked = ((check_text(text_of(item), f"The text at index {n}", str), item) for n, item in enumerate(items))
    with closing(Index(scorer)) as index:
        shortlist = _shortlist(query, checked, limit)
        found = dict(zip(index.add_many(text for text, _ in shortlist), shortlist, strict=True))
        return [(found[hit.key][1], hit.comparison) for hit in index.query(query, limit)]


def _shortlist(query: str, items: Iterable[tuple[str, T]], limit: int) -> list[tuple[str, T]]:
    asked, nearest = _sketches([query]), Nearest[str]()
    held: dict[str, list[T]] = {}
    for batch in batched(items, lambda item: len(item[0])):
        new = list(dict.fromkeys(text for text, _ in batch if text not in held))
        for text, each in zip(new, _sketches(new), strict=True):
            nearest.add(text, each)
            held[text] = []
        for text, item in batch:
            if len(held[text]) < limit:
                held[text].append(item)
        (best,) = nearest.find(asked, limit + _SPARE_TEXTS)
        kept = {text for _, text in best}
        for text in [text for text in held if text not in kept]:
            nearest.remove(text)
            del held[text]
    return [(text, item) for text, same in held.items() for item in same]


def _sketches(texts: list[str]) -> list[Sketch]:
    return list(map(sketch, texts, shared_encoder().embed_many([tidy(text).text for text in texts])))
