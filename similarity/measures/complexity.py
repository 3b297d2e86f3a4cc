"""How alike two texts are in complexity: each measure is the smaller figure over the larger."""

import re
from collections.abc import Callable, Iterable

from enconverter.parse import ROOT, Sentence
from similarity.measures.registry import measure, ratio
from similarity.views import TextView

_VOWELS = re.compile(r"[aeiouy]+")
_LONG_WORD = 7


def _mean(values: Iterable[float]) -> float:
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0.0


def _height(sentence: Sentence) -> int:
    below: dict[int, list[int]] = {}
    for index, token in enumerate(sentence):
        below.setdefault(token.head, []).append(index)
    level, height = below.get(ROOT, []), 0
    while level:
        level, height = [child for index in level for child in below.get(index, ())], height + 1
    return height


def _arc_lengths(view: TextView) -> list[int]:
    arcs = (pair for sentence in view.analysis.parse.sentences for pair in enumerate(sentence))
    return [abs(token.head - index) for index, token in arcs if token.head != ROOT and token.deprel != "punct"]


_FIGURES: dict[str, tuple[str, Callable[[TextView], float]]] = {
    "characters": ("characters", lambda view: len(view.text)),
    "words": ("words", lambda view: len(view.forms)),
    "content_words": ("words that are not stop words", lambda view: len(view.stems)),
    "vocabulary": ("distinct lemmas", lambda view: len(view.lemmas)),
    "word_length": ("mean word length", lambda view: _mean(map(len, view.forms))),
    "long_words": ("words of seven letters or more", lambda view: sum(len(f) >= _LONG_WORD for f in view.forms)),
    "syllables": ("vowel groups a word", lambda view: _mean(len(_VOWELS.findall(form)) for form in view.forms)),
    "lexical_density": ("content words a word", lambda view: len(view.stems) / max(len(view.forms), 1)),
    "punctuation": ("punctuation marks", lambda view: len(view.analysis.parse.tokens) - len(view.words)),
    "clauses": ("clauses", lambda view: len(view.analysis.clauses)),
    "tree_height": ("parse tree height", lambda view: max(map(_height, view.analysis.parse.sentences), default=0)),
    "arc_length": ("mean dependency length", lambda view: _mean(_arc_lengths(view))),
}


def _register(name: str, what: str, figure: Callable[[TextView], float]) -> None:
    register = measure("complexity", f"ratio_{name}", f"The ratio of the two texts in {what}.")
    register(lambda pair: ratio(figure(pair.first), figure(pair.second)))


for _name, _row in _FIGURES.items():
    _register(_name, *_row)
