"""Different values, names and things in the same place."""

from collections.abc import Iterator

import numpy as np

from enconverter.lexicon import wordnet
from similarity.conflicts.candidate import Candidate, Words, words
from similarity.conflicts.polarity import pair_evidence
from similarity.matching.links import Link
from similarity.matching.match import Match, Side
from similarity.matching.passage import Concept
from unlgraph import Amount, Date, Time

_PERSONS = {"i": "speaker", "we": "speaker", "you": "hearer", "he": "he", "she": "she", "they": "they"}
_TIME_UNITS = ("second", "month")
_DATED = ("century", "quarter", "month", "week", "day", "year")
_TENSES = ("past", "present", "future")
_MODALS = frozenset({"ability", "may", "possible", "obligation", "should", "unreal", "need", "imperative"})
_SHARED = (Link.SAME, Link.NAME, Link.SENSE, Link.STEM)


def find_differences(match: Match) -> Iterator[Candidate]:
    seen: set[Concept] = set()
    for a, b in match.pairs:
        if (found := _difference(match, a, b)) is not None:
            seen |= {a, b}
            yield found
    # A rewording can keep two values or names from being aligned, though each side has one that the other lacks.
    first, second = ([c for c in unshared(match, side) if c not in seen] for side in match.sides)
    for a in first:
        if b := next((each for each in second if _kind(each) == _kind(a)), None):
            second.remove(b)
            yield Candidate(_kind(a), f"apart:{a.pos}", words(a), words(b), _fact_evidence(match, a, b))


def unshared(match: Match, side: Side) -> list[Concept]:
    """The values and names that the other side has nowhere. The number of an amount goes with its unit."""
    links = match.links if side is match.first else match.links.T
    facts = [c for c in side.concepts if (c.value is not None or c.pos == "name") and not c.cues and not _is_measure(c)]
    return [c for c in facts if not np.isin(links[c.index], _SHARED).any() and not _number_is_shared(c, links)]


def _is_measure(concept: Concept) -> bool:
    return any(label == "qua" and isinstance(head.value, Amount) for label, head in concept.heads)


def _number_is_shared(concept: Concept, links: np.ndarray) -> bool:
    """ "5 km" against a bare "5", or against a unit that is not listed."""
    numbers = [each for label, each in concept.dependents if label == "qua" and isinstance(concept.value, Amount)]
    return (
        any((links[number.index] == Link.SAME).any() for number in numbers)
        and not (links[concept.index] == Link.OTHER_VALUE).sum() > 1
    )


def _difference(match: Match, a: Concept, b: Concept) -> Candidate | None:
    link = match.link(a, b)
    if link == Link.OTHER_VALUE:
        if _is_measure(a) and _is_measure(b):
            return None
        shape = "|".join(sorted(type(each.value).__name__.replace("float", "int") for each in (a, b)))
        kind = _kind(a) if _kind(a) == _kind(b) else min(_kind(a), _kind(b))
        return Candidate(kind, f"value:{shape}", _with_number(a), _with_number(b), _fact_evidence(match, a, b))
    if a.cues and b.cues:
        return None
    if link == Link.OTHER_NAME:
        return Candidate("entity", "name", words(a), words(b), _fact_evidence(match, a, b))
    if link == Link.NAME and (rest := _rest_of_name(match.first, a) or _rest_of_name(match.second, b)):
        own, other = (
            words(c, rest) if rest in side.concepts else words(c) for side, c in zip(match.sides, (a, b), strict=True)
        )
        return Candidate("entity", "name:part", own, other, _fact_evidence(match, a, b))
    if link in _SHARED:
        return _tense(match, a, b)
    if a.lemma in _PERSONS and _PERSONS[a.lemma] != _PERSONS.get(b.lemma, _PERSONS[a.lemma]) and a.span and b.span:
        return Candidate("entity", "person", words(a), words(b), pair_evidence(match, a, b))
    if (
        link not in (Link.ANTONYM, Link.OPPOSED)
        and a.is_content
        and b.is_content
        and {a.pos, b.pos} <= {"n", "name", "a"}
    ):
        if "name" in (a.pos, b.pos) or (_is_proper(a) and _is_proper(b)):
            kind = "quantity" if {a.lemma, b.lemma} <= {"celsius", "fahrenheit", "c", "f"} else "entity"
            return Candidate(kind, f"proper:{link.name}", words(a), words(b), _fact_evidence(match, a, b))
        if a.pos == b.pos == "n" and link in (Link.SIBLING, Link.NONE):
            return Candidate(
                _kind_of_thing(a, b),
                f"thing:{_kind_of_thing(a, b)} {link.name}",
                words(a),
                words(b),
                pair_evidence(match, a, b),
            )
    return _tense(match, a, b)


def _rest_of_name(side: Side, concept: Concept) -> Concept | None:
    """Where the parser cut "Ford Fiesta" in two, "Ford" alone would pass for "Ford Focus"."""
    beside = side.concepts[max(concept.index - 1, 0) : concept.index + 2]
    touching = (c for c in beside if c.tokens.start == concept.tokens.stop or c.tokens.stop == concept.tokens.start)
    return next((c for c in touching if c.pos == "name" and side.credits[c.index] < 0.5), None)


def _is_proper(concept: Concept) -> bool:
    senses = wordnet().senses(concept.lemma, concept.pos)
    return concept.text[0].isupper() and bool(concept.tokens.start or (senses and wordnet().capitalised[senses[0]]))


def _kind_of_thing(*nouns: Concept) -> str:
    """Two units, two times, or just two things."""
    categories = {wordnet().category(sense) for noun in nouns for sense in wordnet().senses(noun.lemma, "n")[:1]}
    if categories == {"noun.time"}:
        return "time"
    return "quantity" if categories == {"noun.quantity"} else "entity"


def _with_number(concept: Concept) -> Words:
    numbers = [each for label, each in concept.dependents if label == "qua" and isinstance(concept.value, Amount)]
    return words(*sorted([*numbers, concept], key=lambda each: each.tokens.start))


def _fact_evidence(match: Match, a: Concept, b: Concept) -> dict[str, float]:
    elsewhere = [
        (row == Link.SAME).any() or (row == Link.NAME).any() for row in (match.links[a.index], match.links[:, b.index])
    ]
    bounds = [bool(side.passage.cues["bound"]) for side in match.sides]
    return pair_evidence(match, a, b) | {
        "said_elsewhere": float(sum(elsewhere)),
        "bounded": float(sum(bounds) == 1),
        "one": float(1 in (a.value, b.value)),
        "ordinal_differs": float(("ordinal" in a.attributes) != ("ordinal" in b.attributes)),
    }


def _kind(concept: Concept) -> str:
    value = concept.value
    if isinstance(value, Date | Time):
        return "time"
    if isinstance(value, Amount) and value.unit in _TIME_UNITS:
        return (
            "time"
            if any(label in ("tim", "tmf", "tmt") for label, _ in concept.heads) or _is_ago(concept)
            else "quantity"
        )
    is_dated = any(head.lemma in _DATED or label == "tim" for label, head in (*concept.heads, *concept.dependents))
    if (is_dated and "ordinal" in concept.attributes) or (isinstance(value, str) and value.endswith("0s")):
        return "time"
    return "entity" if value is None or isinstance(value, str) else "quantity"


def _is_ago(concept: Concept) -> bool:
    return any(each.lemma in ("ago", "later", "earlier") for _, each in (*concept.heads, *concept.dependents))


def _tense(match: Match, a: Concept, b: Concept) -> Candidate | None:
    tenses = [_time_of(a), _time_of(b)]
    if not all(tenses) or tenses[0] == tenses[1]:
        return None
    evidence = pair_evidence(match, a, b) | {"main_clause": float("entry" in a.attributes) + ("entry" in b.attributes)}
    return Candidate("time", f"tense:{'|'.join(sorted(tenses))}", words(a), words(b), evidence)


def _time_of(concept: Concept) -> str:
    if concept.attributes & _MODALS:
        return ""
    tense = next((tense for tense in _TENSES if tense in concept.attributes), "")
    if tense == "present" and "complete" in concept.attributes:
        return "past"
    return "ongoing" if tense == "present" and "progress" in concept.attributes else tense
