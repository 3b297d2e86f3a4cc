"""Distances on WordNet. Each content word is matched with its nearest in the other text, over all senses."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache

from enconverter.lexicon import WORDNET_POS, wordnet
from similarity.measures.registry import measure
from similarity.pair import Pair
from similarity.stems import STOP_WORDS
from similarity.views import TextView

Word = tuple[str, str]
Paths = dict[int, float]
"""For each synset above a word, the least cost of the way down to one of its senses."""


@measure("wordnet")
def wu_palmer(pair: Pair) -> float:
    """The mean Wu-Palmer similarity, 2 depth(shared hypernym) / (depth of one + depth of the other)."""
    return _mean_best(pair, _steps, lambda synset, way: 2 * _depth(synset) / (2 * _depth(synset) + way))


@measure("wordnet")
def jiang_conrath(pair: Pair) -> float:
    """The mean of 1 / (1 + Jiang-Conrath distance), with information content from SemCor's counts."""
    return _mean_best(pair, _information_gained, lambda synset, way: 1 / (1 + way))


def _mean_best(pair: Pair, paths: Callable[[Word], Paths], likeness: Callable[[int, float], float]) -> float:
    """Over the words of both texts. A text's paths are pooled, so the time is linear in the words."""
    first, second = _content_words(pair.first), _content_words(pair.second)
    best = []
    for own, other in ((first, second), (second, first)):
        lemmas = {lemma for lemma, _ in other}
        pooled: Paths = {}
        for word in other:
            _keep_least(pooled, paths(word))
        for word in own:
            ways = (likeness(above, way + pooled[above]) for above, way in paths(word).items() if above in pooled)
            best.append(1.0 if word[0] in lemmas else max(ways, default=0.0))
    return math.fsum(best) / len(best) if best else 1.0


def _content_words(view: TextView) -> set[Word]:
    words = {(word.lemma.lower(), WORDNET_POS[word.upos]) for word in view.words if word.upos in WORDNET_POS}
    return {word for word in words if word[0] not in STOP_WORDS}


def _keep_least(paths: Paths, more: Paths) -> None:
    for synset, way in more.items():
        if way < paths.get(synset, math.inf):
            paths[synset] = way


def _synsets(word: Word) -> list[int]:
    return [wordnet().synset_of[sense] for sense in wordnet().senses(*word)]


def _levels(synsets: list[int]) -> dict[int, int]:
    """The fewest links from any of the synsets up to each synset above them."""
    lexicon = wordnet()
    levels = dict.fromkeys(synsets, 0)
    waiting = list(levels)
    for synset in waiting:
        for above in (*lexicon.hypernyms[synset], *lexicon.classes[synset]):
            if above not in levels:
                levels[above] = levels[synset] + 1
                waiting.append(above)
    return levels


@lru_cache(maxsize=10_000)
def _steps(word: Word) -> Paths:
    return dict(_levels(_synsets(word)))


@lru_cache(maxsize=30_000)
def _depth(synset: int) -> int:
    return 1 + max(_levels([synset]).values())


@lru_cache(maxsize=10_000)
def _information_gained(word: Word) -> Paths:
    counts = _counts_at_or_below()
    paths: Paths = {}
    for own in _synsets(word):
        _keep_least(paths, {above: math.log((counts[above] + 1) / (counts[own] + 1)) for above in _levels([own])})
    return paths


@cache
def _counts_at_or_below() -> Counter[int]:
    lexicon = wordnet()
    counts: Counter[int] = Counter()
    for synset, count in zip(lexicon.synset_of, lexicon.counts, strict=True):
        if count:
            for above in _levels([synset]):
                counts[above] += count
    return counts
