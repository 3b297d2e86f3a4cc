"""The CFILT paper's extension of a word: itself and what WordNet relates to it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from enconverter.lexicon import wordnet

Extension = frozenset[str]
Matches = NDArray[np.bool_]


@lru_cache(maxsize=10_000)
def extension(lemma: str, parts_of_speech: str) -> Extension:
    """The lemma and, over all its senses, its synonyms, antonyms, hypernyms and holonyms."""
    lexicon = wordnet()
    related: list[int] = []
    for pos in parts_of_speech:
        for sense in lexicon.senses(lemma, pos):
            own = lexicon.synset_of[sense]
            related += lexicon.antonyms[sense]
            for synset in (own, *lexicon.hypernyms[own], *lexicon.classes[own], *lexicon.holonyms[own]):
                related += lexicon.members[synset]
    return frozenset([lemma, *map(lexicon.lemma, related)])


def meeting(first: Sequence[Extension], second: Sequence[Extension]) -> Matches:
    """Which extensions of one side meet which of the other."""
    everything = frozenset().union(*first)
    columns_of: dict[str, list[int]] = defaultdict(list)
    for column, other in enumerate(second):
        for lemma in other & everything:
            columns_of[lemma].append(column)
    shared = frozenset(columns_of)
    meets = np.zeros((len(first), len(second)), bool)
    for row, own in enumerate(first):
        if columns := [column for lemma in own & shared for column in columns_of[lemma]]:
            meets[row, columns] = True
    return meets
