"""Texts that ask different questions, or where one asks what the other states."""

from enconverter.wordlists import words
from similarity.matching.concept import TENSES
from similarity.matching.match import Match
from similarity.matching.passage import Passage

_CLEAR_QUESTIONS = frozenset({"who", "when", "where", "why", "how", "how many", "how long", "how often"})
_ASKING = words("ask check confirm explain know like let need tell want wonder show help please")
_OPENING_A_QUESTION = words("am is are was were does did")
_REQUEST_MARKS = frozenset({"ability", "unreal", "may", "polite"})
_ONE_REPLACED_WORD = 2


def question_difference(match: Match) -> str | None:
    """The reason, as a sentence."""
    first, second = match.first.passage, match.second.passage
    if first.is_question and second.is_question:
        return "The texts ask different questions." if _ask_otherwise(match) else None
    question, other = (first, second) if first.is_question else (second, first)
    if question.is_question and not _is_request(question) and _is_statement(other):
        return "One text asks what the other states."
    return None


def unshared_questions(match: Match) -> int:
    """How many of "who", "when", "why" and the like only one text asks, in any wording and any clause."""
    first, second = ({each for cue in side.passage.cues["question"] for each in cue.readings} for side in match.sides)
    return len((first ^ second) & _CLEAR_QUESTIONS)


def _ask_otherwise(match: Match) -> bool:
    first, second = (_asked(side.passage) for side in match.sides)
    if first & second:
        return False
    if first & _CLEAR_QUESTIONS and second & _CLEAR_QUESTIONS:
        return True
    # "What" can stand for any of them ("what causes", "why"), but not with every other word the same.
    return bool(first or second) and match.words_changed <= _ONE_REPLACED_WORD


def _asked(passage: Passage) -> set[str]:
    """The first question word only: a later "when" or "who" opens a clause."""
    return set(passage.cues["question"][0].readings) if passage.cues["question"] else set()


def _is_request(question: Passage) -> bool:
    return any(concept.attributes & _REQUEST_MARKS for concept in question.concepts)


def _is_statement(passage: Passage) -> bool:
    """An indirect question is none, nor is one that was typed with no question mark."""
    if passage.spelling and passage.spelling[0].lower() in _OPENING_A_QUESTION:
        return False
    if passage.cues["question"] or any(token.lemma.lower() in _ASKING for token in passage.tokens):
        return False
    return any("entry" in each.attributes and not each.attributes.isdisjoint(TENSES) for each in passage.concepts)
