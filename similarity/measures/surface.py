"""Overlaps and edit distances of the texts as written and parsed."""

from collections.abc import Sequence

from rapidfuzz.distance import Indel, Levenshtein

from similarity.measures.registry import measure, overlap
from similarity.pair import Pair
from similarity.stems import split_words
from similarity.views import TextView

_GRAM_LENGTHS = (3, 4, 5)


@measure("ngram", analysis=False)
def ngram_overlap(pair: Pair) -> float:
    """The Jaccard coefficient of the runs of 3, 4 and 5 characters, with one space around each word."""
    return overlap(_grams(pair.first), _grams(pair.second))


def _grams(view: TextView) -> set[str]:
    text = f" {' '.join(split_words(view.text))} "
    return {text[start : start + n] for n in _GRAM_LENGTHS for start in range(len(text) - n + 1)}


@measure("edit")
def edit_words(pair: Pair) -> float:
    """1 less the fewest words to insert, delete or replace, over the longer text's words."""
    return _edit_likeness(pair.first.forms, pair.second.forms)


@measure("edit", analysis=False)
def edit_stems(pair: Pair) -> float:
    """`edit_words` on the stems of the words that are not stop words."""
    return _edit_likeness(pair.first.stems, pair.second.stems)


@measure("edit")
def edit_tags(pair: Pair) -> float:
    """`edit_words` on the parts of speech."""
    return _edit_likeness([word.upos for word in pair.first.words], [word.upos for word in pair.second.words])


@measure("edit", analysis=False)
def common_subsequence(pair: Pair) -> float:
    """The share of the stems of both texts that are in their longest common subsequence."""
    return Indel.normalized_similarity(*_numbered(pair.first.stems, pair.second.stems))


def _edit_likeness(first: Sequence[str], second: Sequence[str]) -> float:
    return Levenshtein.normalized_similarity(*_numbered(first, second))


def _numbered(first: Sequence[str], second: Sequence[str]) -> tuple[list[int], list[int]]:
    numbers = {word: number for number, word in enumerate([*first, *second])}
    return [numbers[word] for word in first], [numbers[word] for word in second]


@measure("levenshtein", analysis=False)
def levenshtein(pair: Pair) -> float:
    """1 less the Levenshtein distance in lower case, over the longer text's characters."""
    return Levenshtein.normalized_similarity(pair.first.text.lower(), pair.second.text.lower())


@measure("dependency")
def dependency_overlap(pair: Pair) -> float:
    """The Jaccard coefficient of the (label, head lemma, dependent lemma) triples."""
    return overlap(pair.first.dependency_triples, pair.second.dependency_triples)


@measure("entity")
def entity_overlap(pair: Pair) -> float:
    """The Jaccard coefficient of the words in named entities."""
    first, second = ([w.text.lower() for w in view.words if w.entity != "O"] for view in (pair.first, pair.second))
    return overlap(first, second)
