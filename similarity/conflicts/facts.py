"""Different values, names and things in the same place."""

from collections.abc import Iterator

from enconverter.lexicon import wordnet
from similarity.conflicts.candidate import Candidate, Words, words
from similarity.conflicts.connectives import find_connectives
from similarity.conflicts.evidence import pair_evidence
from similarity.conflicts.tenses import other_tense
from similarity.matching.concept import Concept
from similarity.matching.links import IDENTICAL, OPPOSITE, Link
from similarity.matching.match import Match, Side
from similarity.matching.words import noun_category
from unlgraph import Amount, Date, Time

_PERSONS = {"i": "speaker", "we": "speaker", "you": "hearer", "he": "he", "she": "she", "they": "they"}
_TIME_UNITS = ("second", "month")
_TIME_LABELS = ("tim", "tmf", "tmt")
_PERIODS = ("century", "quarter", "month", "week", "day", "year")
_FROM_NOW = ("ago", "later", "earlier")
_TEMPERATURE_SCALES = frozenset({"celsius", "fahrenheit"})
_KIND_OF_CATEGORY = {"noun.time": "time", "noun.quantity": "quantity"}
_CONCRETE = {f"noun.{name}" for name in "animal body food plant substance".split()}
_FEW_SENSES = 2


def find_differences(match: Match) -> Iterator[Candidate]:
    seen: set[Concept] = set()
    for a, b in match.pairs:
        if (found := _difference(match, a, b)) is not None:
            seen |= {a, b}
            yield found
    yield from find_connectives(match)
    # A rewording can keep two values or names from being aligned, though each side has one that the other lacks.
    first, second = ([c for c in unshared(side) if c not in seen] for side in match.sides)
    for a in first:
        if b := next((each for each in second if _kind(each) == _kind(a)), None):
            second.remove(b)
            yield Candidate(_kind(a), f"apart:{a.pos}", words(a), words(b), _fact_evidence(match, a, b))


def unshared(side: Side) -> list[Concept]:
    """The values and names that the other side has nowhere. The number of an amount goes with its unit."""
    named = (each for each in side.concepts if each.value is not None or each.pos == "name")
    facts = (each for each in named if not each.cues and not _is_number_of_amount(each))
    return [fact for fact in facts if not any(map(side.is_repeated, _with_number(fact).concepts))]


def _is_number_of_amount(concept: Concept) -> bool:
    return any(label == "qua" and isinstance(head.value, Amount) for label, head in concept.heads)


def _difference(match: Match, a: Concept, b: Concept) -> Candidate | None:
    link = match.link(a, b)
    if link == Link.OTHER_VALUE:
        return None if _is_number_of_amount(a) and _is_number_of_amount(b) else _other_value(match, a, b)
    if a.cues and b.cues:
        return None
    if link in (Link.NAME, Link.PART) and (found := _other_rest_of_name(match, a, b)):
        return found
    if link == Link.SAME and (found := _by_against_to(match, a, b)):
        return found
    if link in IDENTICAL or link in OPPOSITE:
        return other_tense(match, a, b)
    return _other_person(match, a, b) or _other_thing(match, a, b) or other_tense(match, a, b)


def _other_rest_of_name(match: Match, a: Concept, b: Concept) -> Candidate | None:
    """Where the parser cut "Ford Fiesta" in two, "Ford" alone would pass for "Ford Focus"."""
    if rest := _unstated_name_beside(match.first, a):
        return Candidate("entity", "name:part", words(a, rest), words(b), _fact_evidence(match, a, b))
    if rest := _unstated_name_beside(match.second, b):
        return Candidate("entity", "name:part", words(a), words(b, rest), _fact_evidence(match, a, b))
    return None


def _by_against_to(match: Match, a: Concept, b: Concept) -> Candidate | None:
    """As in "rose by 5%" and "rose to 5%"."""
    if not a.value or _is_number_of_amount(a) or {_marker(match.first, a), _marker(match.second, b)} != {"by", "to"}:
        return None
    first, second = _with_marker(match.first, a), _with_marker(match.second, b)
    return Candidate("quantity", "value:by|to", first, second, _fact_evidence(match, a, b))


def _other_person(match: Match, a: Concept, b: Concept) -> Candidate | None:
    own, other = _PERSONS.get(a.lemma), _PERSONS.get(b.lemma)
    if own and other and own != other and a.span and b.span:
        return Candidate("entity", "person", words(a), words(b), pair_evidence(match, a, b))
    return None


def _other_value(match: Match, a: Concept, b: Concept) -> Candidate:
    shape = "|".join(sorted(type(each.value).__name__.replace("float", "int") for each in (a, b)))
    kind = max(_kind(a), _kind(b), key=("entity", "quantity", "time").index)
    return Candidate(kind, f"value:{shape}", _with_number(a), _with_number(b), _fact_evidence(match, a, b))


def _other_thing(match: Match, a: Concept, b: Concept) -> Candidate | None:
    if not (a.is_content and b.is_content and {a.pos, b.pos} <= {"n", "name", "a"}):
        return None
    link, kind = match.link(a, b), _kind_of_things(a, b)
    if link in (Link.SYNONYM, Link.FAMILY):
        return None
    if link == Link.OTHER_NAME or "name" in (a.pos, b.pos) or (_is_proper(a) and _is_proper(b)):
        rule = "name" if link == Link.OTHER_NAME else f"proper:{link.name}"
        return Candidate(kind, rule, words(a), words(b), _fact_evidence(match, a, b))
    if "n" in (a.pos, b.pos) and link in (Link.SIBLING, Link.NONE):
        evidence = pair_evidence(match, a, b) | {
            "concrete": float(all(noun_category(each.lemma) in _CONCRETE for each in (a, b))),
            "same_category": float(noun_category(a.lemma) == noun_category(b.lemma)),
            "one_sense": sum(len(each.profile.senses) <= _FEW_SENSES for each in (a, b)) / 2,
        }
        return Candidate(kind, f"thing:{kind} {link.name}", words(a), words(b), evidence)
    return None


def _marker(side: Side, concept: Concept) -> str:
    return side.passage.word_before(_with_number(concept).concepts[0].tokens.start)


def _with_marker(side: Side, concept: Concept) -> Words:
    own = _with_number(concept)
    marker = side.passage.tokens[max(own.concepts[0].tokens.start - 1, 0)]
    return Words(((marker.start, marker.end), *own.spans), own.concepts)


def _unstated_name_beside(side: Side, concept: Concept) -> Concept | None:
    beside = side.concepts[max(concept.index - 1, 0) : concept.index + 2]
    touching = (c for c in beside if c.tokens.start == concept.tokens.stop or c.tokens.stop == concept.tokens.start)
    return next((c for c in touching if c.pos == "name" and not side.is_stated(c)), None)


def _is_proper(concept: Concept) -> bool:
    senses = wordnet().senses(concept.lemma, concept.pos)
    return concept.text[0].isupper() and bool(concept.tokens.start or (senses and wordnet().capitalised[senses[0]]))


def _kind_of_things(a: Concept, b: Concept) -> str:
    """Two units, two times, or just two things."""
    lemmas = {a.lemma, b.lemma}
    if lemmas & _TEMPERATURE_SCALES and lemmas <= _TEMPERATURE_SCALES | {"c", "f"}:
        return "quantity"
    category = noun_category(a.lemma)
    return _KIND_OF_CATEGORY.get(category, "entity") if category == noun_category(b.lemma) else "entity"


def _with_number(concept: Concept) -> Words:
    numbers = [each for label, each in concept.dependents if label == "qua" and isinstance(concept.value, Amount)]
    return words(*sorted([*numbers, concept], key=lambda each: each.tokens.start))


def _fact_evidence(match: Match, a: Concept, b: Concept) -> dict[str, float]:
    bounds = [bool(side.passage.cues["bound"]) for side in match.sides]
    return pair_evidence(match, a, b) | {
        "said_elsewhere": float(match.first.is_repeated(a) + match.second.is_repeated(b)),
        "bounded": float(sum(bounds) == 1),
        "one": float(1 in (a.value, b.value)),
        "ordinal_differs": float(("ordinal" in a.attributes) != ("ordinal" in b.attributes)),
    }


def _kind(concept: Concept) -> str:
    """Of a conflict over a value or a name."""
    if _is_time(concept):
        return "time"
    value = concept.value
    is_identifier = isinstance(value, str) and ":" not in value[1:3]  # but "3:1" is a ratio
    return "entity" if value is None or is_identifier else "quantity"


def _is_time(concept: Concept) -> bool:
    """A point in time, as in "two days ago", "the third week" and "the 1990s". A duration is a quantity."""
    value = concept.value
    if isinstance(value, Date | Time):
        return True
    neighbours = {each.lemma for _, each in (*concept.heads, *concept.dependents)}
    if isinstance(value, Amount) and value.unit in _TIME_UNITS:
        return any(label in _TIME_LABELS for label, _ in concept.heads) or not neighbours.isdisjoint(_FROM_NOW)
    is_decade = isinstance(value, str) and value.endswith("0s")
    return is_decade or ("ordinal" in concept.attributes and not neighbours.isdisjoint(_PERIODS))
