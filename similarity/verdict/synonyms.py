"""Everyday equivalents, many of which WordNet keeps apart. The list is model-written, with one set on a line."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from similarity.matching.concept import Concept
from similarity.stems import stem_words
from similarity.stored import PACKAGED


def synonym_sets(concepts: Iterable[Concept]) -> set[int]:
    """The numbers of the sets that hold any of the concepts."""
    sets = _sets_by_stem()
    return {number for concept in concepts for number in sets.get(concept.stem, ())}


@cache
def _sets_by_stem() -> dict[str, list[int]]:
    sets = defaultdict(list)
    for number, line in enumerate((PACKAGED / "synonyms.txt").read_text("utf-8").splitlines()):
        for stem in stem_words(line.split()):
            sets[stem].append(number)
    return dict(sets)
