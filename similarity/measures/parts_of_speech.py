"""Aligns the lemmas of one part of speech, one to one. A lemma earns 1 for itself and 0.75 for a WordNet relative."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from similarity.measures.registry import measure
from similarity.pair import Pair
from similarity.tiers import best_share
from similarity.views import TextView

_RELATED = 0.75
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")
_CLASSES = {
    "nouns": ("NOUN",),
    "proper_nouns": ("PROPN",),
    "verbs": ("VERB",),
    "adjectives": ("ADJ",),
    "adverbs": ("ADV",),
    "numbers": ("NUM",),
    "pronouns": ("PRON",),
    "prepositions": ("ADP",),
    "content_words": _CONTENT,
}


def _credit(pair: Pair, tags: tuple[str, ...]) -> NDArray[np.float64]:
    def lemmas(view: TextView) -> NDArray[np.intp]:
        return np.array(sorted({view.lemmas[word.lemma.lower()] for word in view.words if word.upos in tags}), np.intp)

    cells = np.ix_(lemmas(pair.first), lemmas(pair.second))
    return np.maximum(pair.same_lemmas[cells], _RELATED * pair.related_lemmas[cells])


def _aligned_share(credit: NDArray[np.float64]) -> float:
    return best_share(lambda *block: credit[block], *credit.shape)


def _contained_share(credit: NDArray[np.float64]) -> float:
    return float(max(credit.max(axis=0).mean(), credit.max(axis=1).mean())) if credit.size else 1.0


def _register(name: str, text: str, tags: tuple[str, ...], share: Callable[[NDArray[np.float64]], float]) -> None:
    measure("pos", name, text)(lambda pair: share(_credit(pair, tags)))


for _name, _tags in _CLASSES.items():
    _text = f"The credit of the aligned {_name.replace('_', ' ')}, as a share of their union."
    _register(f"aligned_{_name}", _text, _tags, _aligned_share)
for _name in ("nouns", "verbs", "content_words"):
    _text = f"The mean best credit of the {_name.replace('_', ' ')}, in the direction where it is larger."
    _register(f"contained_{_name}", _text, _CLASSES[_name], _contained_share)
