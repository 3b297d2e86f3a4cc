"""Stems and stop words: the view of a text that the INAOE measures take."""

import re
import threading
from collections.abc import Sequence
from functools import cache
from unicodedata import normalize

import numpy as np
import Stemmer
from numpy.typing import NDArray

from similarity.stored import PACKAGED

BASE_FORMS_FILE = PACKAGED / "base_forms.txt"
STOP_WORDS = frozenset(
    """a about above after again against all also am an and any are as at be because been before being below
    between both but by can could d did do does doing down during each few for from further had has have having
    he her here hers herself him himself his how i if in into is it its itself just ll m may me might more most
    must my myself no nor not of off on once one only or other our ours ourselves out over own re s same shall
    she should so some someone somebody something such t than that the their theirs them themselves then there
    these they this those through to too under until up upon us ve very was we were what when where which while
    who whom whose why will with would you your yours yourself yourselves""".split()
)
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]+")
# The full stops of "U.S." and the comma of "1,000".
_JOINERS = re.compile(r"\.(?<=\b[A-Z]\.)(?=[A-Z]\b)|\.(?<=\b[A-Z]\.[A-Z]\.)|,(?<=\d,)(?=\d{3}\b)")
_UNITED_STATES = re.compile(r"US\b(?<=\bUS)")

_local = threading.local()  # a stemmer must not be shared between threads


def stem_words(words: list[str]) -> list[str]:
    if not hasattr(_local, "stemmer"):
        _local.stemmer = Stemmer.Stemmer("english")
    return _local.stemmer.stemWords(list(map(base_forms().get, words, words)))


@cache
def base_forms() -> dict[str, str]:
    return dict(line.split() for line in BASE_FORMS_FILE.read_text("utf-8").splitlines())


def split_words(text: str) -> list[str]:
    """In lower case. "U.S." and "US" are one word, which is not "us", and so are "1,000" and "1000"."""
    return _WORD.findall(_UNITED_STATES.sub("usa", _JOINERS.sub("", normalize("NFC", text))).lower())


def content_words(text: str) -> list[str]:
    """The words that are not stop words, or all words if that leaves none."""
    words = split_words(text)
    return [word for word in words if word not in STOP_WORDS] or words


def equal_words(first: Sequence[str], second: Sequence[str]) -> NDArray[np.bool_]:
    """Which words of one list are which of the other."""
    numbers = {word: number for number, word in enumerate(second)}
    own, other = (np.array([numbers.get(word, -1) for word in words], np.intp) for words in (first, second))
    return own[:, None] == other
