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
    own, other = list(_ends(first)), list(_ends(second))
    kept = [(a, b) for a in own for b in other if a.is_goal == b.is_goal and _name_one_thing(a, b, own, other)]
    stayed = {end for pair in kept for end in pair}
    turned = (
        (a.text, b.text)
        for a in own
        for b in other
        if a.is_goal != b.is_goal and _name_one_thing(a, b, own, other) and stayed.isdisjoint((a, b))
    )
    return next(turned, None)


def _name_one_thing(a: _End, b: _End, own: list[_End], other: list[_End]) -> bool:
    """By a word that tells them from their texts' other ends, as "class" in "business class to first class" cannot."""
    rest = [*(end for end in own if end.is_goal != a.is_goal), *(end for end in other if end.is_goal != b.is_goal)]
    return bool((a.lemmas & b.lemmas).difference(*(end.lemmas for end in rest)))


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
