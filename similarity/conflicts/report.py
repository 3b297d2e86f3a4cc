"""Conflicts as users see them."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from similarity.conflicts.candidate import Candidate
from similarity.matching.match import Match
from similarity.matching.passage import Passage
from unlgraph.graph import Span

_LONGEST_QUOTE = 120
_BETWEEN = {
    "negation": "The first text says {first} where the second says {second}, which negates it.",
    "role": "The roles differ: {first} in the first text and {second} in the second stand the other way round.",
    "quantity": "The quantities differ: {first} in the first text, {second} in the second.",
    "time": "The times differ: {first} in the first text, {second} in the second.",
    "entity": "The texts name different things: {first} in the first, {second} in the second.",
    "antonym": "The texts say opposite things: {first} in the first, {second} in the second.",
    "modality": "The texts differ in how certain or binding they are: {first} in the first, {second} in the second.",
    "condition": "The conditions differ: {first} in the first text, {second} in the second.",
}
_ALONE = {
    "negation": "Only the {side} text negates {about}, with {cue}.",
    "quantity": "Only the {side} text limits {about} with {cue}.",
    "time": "Only the {side} text puts {about} in the past, with {cue}.",
    "modality": "Only the {side} text qualifies {about} with {cue}.",
    "condition": "Only the {side} text has a condition with {cue}.",
}
_BY_RULE = {
    "swap": "{first} have changed places.",
    "turn": "{first} has one role in the first text, and another in the second.",
    "tense": "What the texts say with {first} is in different tenses.",
    "moved": "The texts negate different things: {first} in the first, {second} in the second.",
    "connective": 'One text joins {first} by "and", and the other by "or".',
}
_OF_TWO_PHRASES = ("swap", "connective")


@dataclass(frozen=True)
class Conflict:
    kind: str
    """negation, role, quantity, time, entity, antonym, modality or condition."""
    first_spans: tuple[Span, ...]
    """Character offsets into the first text."""
    second_spans: tuple[Span, ...]
    message: str
    confidence: float

    def __str__(self) -> str:
        return self.message


def report(match: Match, candidate: Candidate, confidence: float, is_swapped: bool) -> Conflict:
    order = -1 if is_swapped else 1
    sides, spans = match.sides[::order], (candidate.first.spans, candidate.second.spans)[::order]
    passages = [side.passage for side in sides]
    if candidate.lone:
        own = sides.index(candidate.lone)
        message = _lone_message(candidate.kind, ("first", "second")[own], passages[own], spans[own])
    else:
        message = _two_sided_message(candidate, passages, spans)
    return Conflict(candidate.kind, tuple(sorted(spans[0])), tuple(sorted(spans[1])), message, confidence)


def _lone_message(kind: str, side: str, passage: Passage, spans: Sequence[Span]) -> str:
    cue, *about = (f'"{_quote(passage, [span])}"' for span in spans)
    return _ALONE[kind].format(side=side, cue=cue, about=about[0] if about else "what it says")


def _two_sided_message(candidate: Candidate, passages: list[Passage], spans: Sequence[Sequence[Span]]) -> str:
    group = candidate.group.removeprefix("reworded ")

    def quoted(passage: Passage, own: Sequence[Span]) -> str:
        phrases = [[span] for span in sorted(own)] if group in _OF_TWO_PHRASES else [sorted(own)]
        return " and ".join(f'"{_quote(passage, phrase)}"' for phrase in phrases)

    first, second = map(quoted, passages, spans)
    return _BY_RULE.get(group, _BETWEEN[candidate.kind]).format(first=first, second=second)


def _quote(passage: Passage, spans: list[Span]) -> str:
    """As written, from the first span to the last, and with the whole word of "n't"."""
    if not spans:
        return ""
    start, end = spans[0][0], spans[-1][1]
    while passage.text[start - 1 : start].isalpha():
        start -= 1
    return textwrap.shorten(passage.quote((start, end)), _LONGEST_QUOTE, placeholder="...")
