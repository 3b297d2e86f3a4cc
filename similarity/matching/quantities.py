"""Gives a value to words that state a number without being one in the graph."""

from itertools import pairwise

from similarity.matching.concept import Concept, Relation
from similarity.matching.token_run import TokenRun
from unlgraph import Amount

_NUMBER_WORDS = {
    "single": 1,
    "once": 1,
    "half": 0.5,
    "quarter": 0.25,
    "twin": 2,
    "triplet": 3,
    "third": 3,
    "twice": 2,
    "double": 2,
    "thrice": 3,
    "triple": 3,
    "treble": 3,
    "quadruple": 4,
    "halve": 0.5,
}
# Before any other word, "once" may mean "when" or "formerly".
_AFTER_COUNTING_ONCE = ("", "day", "week", "month", "year", "every", "per")
_RATIO_WORDS = (["in"], ["out", "of"], ["in", "every"])


def read_quantities(run: TokenRun, concepts: list[Concept], relations: list[Relation]) -> None:
    for concept in concepts:
        if concept.value is None:
            concept.value = _value_of_word(run, concept)
    _join_ratios(run, concepts)
    _join_halves(relations)


def _value_of_word(run: TokenRun, concept: Concept) -> float | str | None:
    if concept.lemma in _NUMBER_WORDS:
        return _NUMBER_WORDS[concept.lemma] if _is_used_as_number(run, concept) else None
    return concept.text.lower() if concept.pos != "name" and concept.lemma[:1].isdigit() else None


def _is_used_as_number(run: TokenRun, concept: Concept) -> bool:
    if concept.lemma == "once":
        return run.word_after(concept.tokens.start) in _AFTER_COUNTING_ONCE
    if concept.lemma == "quarter":  # "last quarter" is a time
        return "indef" in concept.attributes or not concept.heads or concept.heads[0][0] in ("mod", "qua")
    return True


def _join_ratios(run: TokenRun, concepts: list[Concept]) -> None:
    """As in "one in ten"."""
    for part, whole in pairwise(concepts):
        if isinstance(part.value, int) and isinstance(whole.value, int) and part.value < whole.value:
            between = run.tokens[part.tokens.stop : whole.tokens.start]
            if [token.text for token in between] in _RATIO_WORDS:
                part.value, whole.value = part.value / whole.value, None


def _join_halves(relations: list[Relation]) -> None:
    """As in "an hour and a half"."""
    for label, half, unit in relations:
        if label == "and" and half.value == 0.5 and isinstance(unit.value, Amount) and not unit.dependents:
            unit.value, half.value = Amount(1.5 * unit.value.number, unit.value.unit), None
