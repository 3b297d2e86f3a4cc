"""Words and signs that the models do not know, and so cannot tell apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from enconverter import Token
from similarity.matching.match import Match, Side
from similarity.matching.words import is_known

_OPERATORS = re.compile(r"[<>=+*^~|\\#@&$%]|!(?==)|(?<= )[-/](?= )")
_FAMILIAR_SIGNS = "°¼½¾\N{VARIATION SELECTOR-16}"
_FEW_WORDS = 4
_MOST_QUOTED_SIGNS = 20


def unknown_difference(match: Match) -> str | None:
    """An unknown word on each side, or one where little else differs, or else a difference in signs."""
    first, second = (next(unknown_words(own, other), None) for own, other in match.both_ways())
    if (first and second) or ((first or second) and match.words_changed <= _FEW_WORDS):
        return first or second
    return _differing_signs(*(" ".join(side.passage.spelling) for side in match.sides))


def unknown_words(own: Side, other: Side) -> Iterator[str]:
    """Those that the other side lacks, even written in two parts."""
    spelt = {*other.passage.forms, *map("".join, pairwise(other.passage.forms))}
    for concept in own.concepts:
        if concept.value is None and not concept.cues and not is_known(concept.lemma):
            tokens = own.passage.tokens[concept.tokens.start : concept.tokens.stop]
            if any(_is_unknown(t) and t.text.lower() not in spelt for t in tokens) and not own.is_repeated(concept):
                yield concept.text


def _is_unknown(token: Token) -> bool:
    return any(map(str.isalpha, token.text)) and not (is_known(token.lemma.lower()) or is_known(token.text.lower()))


def _differing_signs(first: str, second: str) -> str | None:
    """Other scripts and emoji must agree in full and in order; operators, where the words are the same."""
    own, other = _strange_signs(first), _strange_signs(second)
    if own == other and re.findall(r"\w+", first.lower()) == re.findall(r"\w+", second.lower()):
        own, other = _OPERATORS.findall(first), _OPERATORS.findall(second)
        if not (own or other or any(map(str.isalnum, first))):  # the texts are nothing but marks
            own, other = first.split(), second.split()
    if own == other:
        return None
    return "".join((Counter(own) - Counter(other)) or (Counter(other) - Counter(own)) or own)[:_MOST_QUOTED_SIGNS]


def _strange_signs(text: str) -> list[str]:
    return [] if text.isascii() else [sign for sign in text if _is_strange(sign)]


def _is_strange(sign: str) -> bool:
    """Not a Latin letter, punctuation, a space or a currency."""
    category = unicodedata.category(sign)
    if sign.isascii() or sign in _FAMILIAR_SIGNS or category[0] in "PZ" or category == "Sc":
        return False
    return not unicodedata.name(sign, "").startswith("LATIN")
