"""Different values, names and things in the same place."""

from collections.abc import Iterator

from enconverter.lexicon import wordnet
from similarity.conflicts.candidate import Candidate, Words, words
from similarity.conflicts.polarity import pair_evidence
from similarity.matching.links import IDENTICAL, Link
from similarity.matching.match import Match, Relation, Side
from similarity.matching.passage import Concept
from unlgraph import Amount, Date, Time

_PERSONS = {"i": "speaker", "we": "speaker", "you": "hearer", "he": "he", "she": "she", "they": "they"}
_TIME_UNITS = ("second", "month")
_NEAR = 0.6
_DATED = ("century", "quarter", "month", "week", "day", "year")
_TENSES = ("past", "present", "future")
_MODALS = frozenset({"ability", "may", "possible", "obligation", "should", "unreal", "need", "imperative"})
_CONCRETE = {f"noun.{name}" for name in "animal body food plant substance".split()}


def find_differences(match: Match) -> Iterator[Candidate]:
    seen: set[Concept] = set()
    for a, b in match.pairs:
        if (found := _difference(match, a, b)) is not None:
            seen |= {a, b}
            yield found
    yield from _connectives(match)
    # A rewording can keep two values or names from being aligned, though each side has one that the other lacks.
    first, second = ([c for c in unshared(side) if c not in seen] for side in match.sides)
    for a in first:
        if b := next((each for each in second if _kind(each) == _kind(a)), None):
            second.remove(b)
            yield Candidate(_kind(a), f"apart:{a.pos}", words(a), words(b), _fact_evidence(match, a, b))


def _connectives(match: Match) -> Iterator[Candidate]:
    """ "A and B" against "A or B". It is a conflict in a rule; in a description, writers use either."""
    if not any(side.passage.cues["condition"] or side.passage.cues["modality"] for side in match.sides):
        return
    for own, other in match.relation_pairs:
        if {own[0], other[0]} == {"and", "or"} and _is_choice(match.first, own) and _is_choice(match.second, other):
            evidence = {
                "negated": float(any(side.passage.cues["negation"] for side in match.sides)),
                "conditional": float(all(side.passage.cues["condition"] for side in match.sides)),
            }
            yield Candidate("condition", "connective", words(own[2], own[1]), words(other[2], other[1]), evidence)


def _is_choice(side: Side, relation: Relation) -> bool:
    """A comma commits to neither word, and between near synonyms the two mean the same."""
    label, later, earlier = relation
    between = side.passage.tokens[earlier.tokens.stop : later.tokens.start]
    vectors = side.passage.word_vectors
    are_near = (
        not later.profile.family.isdisjoint(earlier.profile.family)
        or vectors[later.index] @ vectors[earlier.index] > _NEAR
    )
    return any(token.text == label for token in between) and not are_near


def unshared(side: Side) -> list[Concept]:
    """The values and names that the other side has nowhere. The number of an amount goes with its unit."""
    facts = [c for c in side.concepts if (c.value is not None or c.pos == "name") and not c.cues and not _is_measure(c)]
    return [fact for fact in facts if not any(map(side.is_repeated, _with_number(fact).concepts))]


def _is_measure(concept: Concept) -> bool:
    return any(label == "qua" and isinstance(head.value, Amount) for label, head in concept.heads)


def _difference(match: Match, a: Concept, b: Concept) -> Candidate | None:
    link = match.link(a, b)
    if link == Link.OTHER_VALUE:
        return None if _is_measure(a) and _is_measure(b) else _other_value(match, a, b)
    if a.cues and b.cues:
        return None
    if link in (Link.NAME, Link.PART) and (rest := _rest_of_name(match.first, a) or _rest_of_name(match.second, b)):
        own, other = (
            words(c, rest) if rest in side.concepts else words(c) for side, c in ((match.first, a), (match.second, b))
        )
        return Candidate("entity", "name:part", own, other, _fact_evidence(match, a, b))
    if (
        link == Link.SAME
        and {_marker(match.first, a), _marker(match.second, b)} == {"by", "to"}
        and a.value
        and not _is_measure(a)
    ):
        return Candidate(
            "quantity",
            "value:by|to",
            _with_marker(match.first, a),
            _with_marker(match.second, b),
            _fact_evidence(match, a, b),
        )
    if link in IDENTICAL or link in (Link.ANTONYM, Link.OPPOSED):
        return _tense(match, a, b)
    if a.lemma in _PERSONS and _PERSONS[a.lemma] != _PERSONS.get(b.lemma, _PERSONS[a.lemma]) and a.span and b.span:
        return Candidate("entity", "person", words(a), words(b), pair_evidence(match, a, b))
    if a.is_content and b.is_content and {a.pos, b.pos} <= {"n", "name", "a"}:
        return _other_thing(match, a, b) or _tense(match, a, b)
    return _tense(match, a, b)


def _other_value(match: Match, a: Concept, b: Concept) -> Candidate:
    shape = "|".join(sorted(type(each.value).__name__.replace("float", "int") for each in (a, b)))
    kind = max(_kind(a), _kind(b), key=("entity", "quantity", "time").index)
    return Candidate(kind, f"value:{shape}", _with_number(a), _with_number(b), _fact_evidence(match, a, b))


def _other_thing(match: Match, a: Concept, b: Concept) -> Candidate | None:
    link, kind = match.link(a, b), _kind_of_thing(a, b)
    if link in (Link.SYNONYM, Link.FAMILY):
        return None
    if link == Link.OTHER_NAME or "name" in (a.pos, b.pos) or (_is_proper(a) and _is_proper(b)):
        rule = "name" if link == Link.OTHER_NAME else f"proper:{link.name}"
        return Candidate(kind, rule, words(a), words(b), _fact_evidence(match, a, b))
    if "n" in (a.pos, b.pos) and link in (Link.SIBLING, Link.NONE):
        evidence = pair_evidence(match, a, b) | {
            "concrete": float(all(_category(each) in _CONCRETE for each in (a, b))),
            "same_category": float(_category(a) == _category(b)),
            "one_sense": sum(len(each.profile.senses) < 3 for each in (a, b)) / 2,
        }
        return Candidate(kind, f"thing:{kind} {link.name}", words(a), words(b), evidence)
    return None


def _marker(side: Side, concept: Concept) -> str:
    return side.passage.word_near(min(each.tokens.start for each in _with_number(concept).concepts), -1)


def _with_marker(side: Side, concept: Concept) -> Words:
    own = _with_number(concept)
    marker = side.passage.tokens[max(own.concepts[0].tokens.start - 1, 0)]
    return Words(((marker.start, marker.end), *own.spans), own.concepts)


def _rest_of_name(side: Side, concept: Concept) -> Concept | None:
    """Where the parser cut "Ford Fiesta" in two, "Ford" alone would pass for "Ford Focus"."""
    beside = side.concepts[max(concept.index - 1, 0) : concept.index + 2]
    touching = (c for c in beside if c.tokens.start == concept.tokens.stop or c.tokens.stop == concept.tokens.start)
    return next((c for c in touching if c.pos == "name" and side.credits[c.index] < 0.5), None)


def _is_proper(concept: Concept) -> bool:
    senses = wordnet().senses(concept.lemma, concept.pos)
    return concept.text[0].isupper() and bool(concept.tokens.start or (senses and wordnet().capitalised[senses[0]]))


def _category(noun: Concept) -> str:
    return next(map(wordnet().category, wordnet().senses(noun.lemma, "n")), "")


def _kind_of_thing(*nouns: Concept) -> str:
    """Two units, two times, or just two things."""
    if {noun.lemma for noun in nouns} <= {"celsius", "fahrenheit", "c", "f"} and any(noun.lemma[1:] for noun in nouns):
        return "quantity"
    categories = set(map(_category, nouns))
    return "time" if categories == {"noun.time"} else "quantity" if categories == {"noun.quantity"} else "entity"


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
    value = concept.value
    if isinstance(value, Date | Time):
        return "time"
    if isinstance(value, Amount) and value.unit in _TIME_UNITS:
        return (
            "time"
            if any(label in ("tim", "tmf", "tmt") for label, _ in concept.heads) or _is_ago(concept)
            else "quantity"
        )
    is_dated = any(each.lemma in _DATED for _, each in (*concept.heads, *concept.dependents))
    if (is_dated and "ordinal" in concept.attributes) or (isinstance(value, str) and value.endswith("0s")):
        return "time"
    return "entity" if value is None or (isinstance(value, str) and ":" not in value[1:3]) else "quantity"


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
