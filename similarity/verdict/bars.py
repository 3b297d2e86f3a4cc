"""Differences that rule out equivalence by themselves, whatever the model would say."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from similarity.matching.match import Match, Side
from similarity.matching.passage import Passage
from similarity.matching.words import is_known
from similarity.verdict.small_print import small_difference

_CLEAR_QUESTIONS = frozenset({"who", "when", "where", "why", "how", "how many", "how long", "how often"})
_ASKING = frozenset("ask check confirm explain know like let need tell want wonder show help please".split())
_OPERATORS = re.compile(r"[<>=+*^~|\\#@&$%]|!(?==)|(?<= )[-/](?= )")
_FEW_WORDS = 4


def find_bar(match: Match) -> str | None:
    """The reason, as a sentence."""
    first, second = (side.passage for side in match.sides)
    if strange := _unknown_words(match) or _signs(first, second):
        return f'The texts differ in "{strange}", which the models do not know.'
    if found := small_difference(match):
        quoted = [f'"{each}"' for each in dict.fromkeys(found) if each]
        return f"The texts differ in {' and '.join(quoted)}, which can change the meaning."
    if asks_otherwise(match):
        return "The texts ask different questions."
    return "One text asks what the other states." if mood_differs(match) else None


def asks_otherwise(match: Match) -> bool:
    first, second = (_asked(side.passage) for side in match.sides)
    if not all(side.passage.is_question for side in match.sides) or first & second:
        return False
    if first & _CLEAR_QUESTIONS and second & _CLEAR_QUESTIONS:
        return True
    # "What" can stand for any of them ("what causes", "why"), but not with every other word the same.
    return bool(first or second) and match.words_changed <= 2


def _asked(passage: Passage) -> set[str]:
    """The first question word only: a later "when" or "who" opens a clause."""
    return set(passage.cues["question"][0].readings) if passage.cues["question"] else set()


def mood_differs(match: Match) -> bool:
    """A question against a statement. A request or an indirect question is neither."""
    for own, other in match.both_ways():
        if own.passage.is_question and not other.passage.is_question:
            is_stated = any(
                "entry" in c.attributes and c.attributes & {"past", "present", "future"} for c in other.concepts
            )
            is_request = any(c.attributes & {"ability", "unreal", "may", "polite"} for c in own.concepts)
            is_indirect = (
                any(token.lemma.lower() in _ASKING for token in other.passage.tokens) or other.passage.cues["question"]
            )
            return is_stated and not (is_request or is_indirect)
    return False


def _unknown_words(match: Match) -> str | None:
    """One on each side, or one where little else differs."""
    first, second = (next(unknown_words(own, other), None) for own, other in match.both_ways())
    return first or second if (first and second) or match.words_changed <= _FEW_WORDS else None


def unknown_words(own: Side, other: Side) -> Iterator[str]:
    """Those that the other side lacks."""
    spelt = {*other.passage.forms, *map("".join, pairwise(other.passage.forms))}
    for concept in own.concepts:
        if concept.value is None and not concept.cues and not is_known(concept.lemma):
            tokens = [
                t
                for t in own.passage.tokens[concept.tokens.start : concept.tokens.stop]
                if any(map(str.isalpha, t.text))
            ]
            strange = (
                t
                for t in tokens
                if not (is_known(t.lemma.lower()) or is_known(t.text.lower()) or t.text.lower() in spelt)
            )
            if any(strange) and not own.is_repeated(concept):
                yield concept.text


def _signs(first: Passage, second: Passage) -> str | None:
    """Other scripts and emoji must agree in full and in order; operators, where the words are the same."""
    texts = [" ".join(token.text for token in passage.tokens) for passage in (first, second)]
    own, other = ([sign for sign in text if _is_strange(sign)] if not text.isascii() else [] for text in texts)
    if own == other and re.findall(r"\w+", texts[0].lower()) == re.findall(r"\w+", texts[1].lower()):
        own, other = map(_OPERATORS.findall, texts)
        if not (own or other or any(map(str.isalnum, texts[0]))):
            own, other = map(str.split, texts)
    if own == other:
        return None
    return "".join((Counter(own) - Counter(other)) or (Counter(other) - Counter(own)) or own)[:20]


def _is_strange(sign: str) -> bool:
    category = unicodedata.category(sign)
    if sign.isascii() or sign == "°" or category[0] in "PZ" or category == "Sc" or sign in "\ufe0f\u00bc\u00bd\u00be":
        return False
    return not unicodedata.name(sign, "").startswith("LATIN")
