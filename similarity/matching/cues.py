"""Finds the listed cues in a run of tokens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from enconverter import Token
from similarity.matching.cue_lists import CUES, NO_CUE
from unlgraph.graph import Span

INVERTING_VERBS = ("should", "had", "were")
NUMBER_TAGS = ("CD", "$")
_NUMBER = "#"
_OPENING_A_SUBJECT = ("PRON", "DET", "NOUN", "PROPN")


@dataclass(slots=True, eq=False)
class Cue:
    family: str
    readings: tuple[str, ...]
    """Two cues of a family agree if they share one."""
    phrase: str
    span: Span
    anchor: int = -1
    """The index of the concept that it is about, or -1."""


class _Phrase(NamedTuple):
    name: str
    parts: list[tuple[str, str]]
    """Each a word and the start of a tag. Either may be empty."""
    readings: dict[str, tuple[str, ...]]
    """By family."""


def find_cues(tokens: Sequence[Token]) -> Iterator[Cue]:
    """At each place the longest phrase wins."""
    phrases, resume = _phrases(), 0
    for index, token in enumerate(tokens):
        if index < resume:
            continue
        candidates = phrases.get(token.text.lower(), []) + phrases.get(token.lemma.lower(), [])
        if _opens_inverted_condition(tokens, index):
            yield Cue("condition", ("if",), token.text.lower(), (token.start, token.end))
        elif fitting := [phrase for phrase in candidates if _fits(phrase, tokens, index)]:
            longest = max(len(phrase.parts) for phrase in fitting)
            chosen = [phrase for phrase in fitting if len(phrase.parts) == longest]
            resume = index + sum(word not in ("", _NUMBER) for word, _ in chosen[0].parts)
            yield from _cue_of_each_family(chosen, (token.start, tokens[resume - 1].end))


def _cue_of_each_family(phrases: list[_Phrase], span: Span) -> Iterator[Cue]:
    for family in dict.fromkeys(family for phrase in phrases for family in phrase.readings):
        readings = dict.fromkeys(each for phrase in phrases for each in phrase.readings.get(family, ()))
        if NO_CUE not in readings:
            yield Cue(family, tuple(readings), phrases[0].name, span)


def _opens_inverted_condition(tokens: Sequence[Token], index: int) -> bool:
    """As in "Should it rain, ..." and "Had we known, ..."."""
    if tokens[index].text.lower() not in INVERTING_VERBS or tokens[-1].text == "?":
        return False
    following = tokens[index + 1].upos if index + 1 < len(tokens) else ""
    if following not in _OPENING_A_SUBJECT:
        return False
    is_first = index == 0 or tokens[index - 1].text == "."
    return is_first or (tokens[index].text == "should" and following != "NOUN" and tokens[index - 1].upos != "PRON")


def _fits(phrase: _Phrase, tokens: Sequence[Token], start: int) -> bool:
    run = tokens[start : start + len(phrase.parts)]
    return len(run) == len(phrase.parts) and all(map(_fits_part, phrase.parts, run))


def _fits_part(part: tuple[str, str], token: Token) -> bool:
    word, tag = part
    if word == _NUMBER:
        return token.tag in NUMBER_TAGS
    return token.tag.startswith(tag) and word in ("", token.text.lower(), token.lemma.lower())


@cache
def _phrases() -> dict[str, list[_Phrase]]:
    """By first word."""
    readings: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for family, rows in CUES.items():
        for reading, listing in rows.items():
            for pattern in listing.split():
                readings[pattern][family] = (*readings[pattern].get(family, ()), reading)
    by_start = defaultdict(list)
    for pattern, own in readings.items():
        parts = [(word, tag) for word, _, tag in (part.partition("/") for part in pattern.split("_"))]
        by_start[parts[0][0]].append(_Phrase("_".join(word for word, _ in parts if word), parts, own))
    return dict(by_start)
