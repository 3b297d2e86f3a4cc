"""One thing that is the goal in one text and the source in the other. Parsers miss many, so the words decide."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from enconverter import Token
from enconverter.parse import spell
from enconverter.wordlists import words
from similarity.matching.match import Match
from similarity.matching.passage import Passage

_TOWARDS = words("to into onto towards toward")
_IN_A_NOUN_PHRASE = words("DET ADJ NOUN PRON NUM PROPN SYM")
# After these, "to" and "from" give a cause, a distance or a difference.
_WITHOUT_DIRECTION = words("due owe owing thank thanks accord prior close next far different differ date apart aside")
_MOST_PHRASE_TOKENS = 6


class _End(NamedTuple):
    is_goal: bool
    lemmas: frozenset[str]
    text: str


def other_direction(match: Match) -> tuple[str, str] | None:
    """The phrase as each side has it. "Not connected to" can be "disconnected from", so negations must agree."""
    first, second = (side.passage for side in match.sides)
    if bool(first.cues["negation"]) != bool(second.cues["negation"]):
        return None
    own, other = _telling_ends(first), _telling_ends(second)
    moved, other_moved = _not_kept(own, other), _not_kept(other, own)
    turned = ((a.text, b.text) for a in moved for b in other_moved if a.is_goal != b.is_goal and a.lemmas & b.lemmas)
    return next(turned, None)


def _telling_ends(passage: Passage) -> list[_End]:
    """Less the words that a source shares with a goal, as "class" in "business class to first class"."""
    ends = list(_ends(passage))
    named = _lemmas_by_direction(ends)
    return [end._replace(lemmas=end.lemmas - named[not end.is_goal]) for end in ends]


def _not_kept(ends: list[_End], others: list[_End]) -> list[_End]:
    named = _lemmas_by_direction(others)
    return [end for end in ends if end.lemmas.isdisjoint(named[end.is_goal])]


def _lemmas_by_direction(ends: list[_End]) -> dict[bool, set[str]]:
    return {way: {lemma for end in ends if end.is_goal == way for lemma in end.lemmas} for way in (True, False)}


def _ends(passage: Passage) -> Iterator[_End]:
    tokens = passage.tokens
    for index, token in enumerate(tokens):
        word = token.text.lower()
        if word not in _TOWARDS and word not in ("from", "of"):
            continue
        before = tokens[index - 1] if index else token
        is_out_of = word == "of" and before.text.lower() == "out"
        if (word == "of" and not is_out_of) or before.lemma.lower() in _WITHOUT_DIRECTION:
            continue
        if phrase := _noun_phrase(tokens[index + 1 : index + 1 + _MOST_PHRASE_TOKENS]):
            yield _End(word in _TOWARDS, _lemmas(phrase), spell([*[before] * is_out_of, token, *phrase]))
            if word == "to" and before.upos == phrase[0].upos == "PROPN" and "from" not in passage.forms:
                yield _End(False, _lemmas([before]), spell([before, token, *phrase]))  # "the Leeds to York train"


def _noun_phrase(tokens: list[Token]) -> list[Token]:
    """It may open with a participle: "a fixed rate", "checking"."""
    opening = [token for token in tokens[:2] if token.tag in ("VBG", "VBN")]
    return list(takewhile(lambda token: token.upos in _IN_A_NOUN_PHRASE or token in opening, tokens))


def _lemmas(phrase: list[Token]) -> frozenset[str]:
    return frozenset(
        token.lemma.lower() for token in phrase if token.upos not in ("DET", "SYM") and token.tag != "PRP$"
    )
