"""Negations and opposites. Two in one clause cancel, so "not open" agrees with "closed"."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from similarity.conflicts.candidate import Candidate, Words, anchor, cue_words, lone_cue, words
from similarity.matching.cues import Cue
from similarity.matching.links import Link, differ_by_affix
from similarity.matching.match import Match, Side
from similarity.matching.opposites import are_converses, listed_opposites, negates_by_affix
from similarity.matching.passage import Concept
from similarity.matching.words import profile, word_vectors
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

_PLACES = ATTRIBUTE_GROUPS["preposition"]
_KIND_OF_PHRASE = {"unless": "condition", "barring": "condition", "used_to": "time"}
_RESTATED = 0.6
_NEAR, _NEARER = 0.45, 0.1


class Negation(NamedTuple):
    side: Side
    cue: Cue


def find_reversals(match: Match, mirrored: set[Concept]) -> Iterator[Candidate]:
    """`mirrored` are the opposites that a swap of roles has undone."""
    negations: dict[Concept | None, list[Negation]] = defaultdict(list)
    opposites: dict[Concept | None, list[Candidate]] = defaultdict(list)
    for side in match.sides:
        for cue in _negating_cues(match, side):
            negations[_clause(match, side, anchor(side, cue))].append(Negation(side, cue))
    for concept, candidate in _opposites(match):
        if concept not in mirrored and not _subjects_exchanged(match, concept):
            opposites[concept.clause()].append(candidate)
    clauses = list(dict.fromkeys([*negations, *opposites]))
    odd = [clause for clause in clauses if (len(negations[clause]) + len(opposites[clause])) % 2]
    explicit = [sum("explicit" in cue.readings for cue in side.passage.cues["negation"]) for side in match.sides]
    shared = {
        "odd_in_all": float(len(odd) % 2),
        "explicit_differs": float(sum(explicit) % 2),
        "negations_odd": float(sum(map(len, negations.values())) % 2),
    }
    for clause in clauses:
        own = shared | {"odd_in_clause": float(clause in odd)}
        for candidate in opposites[clause]:
            candidate.evidence |= own | {"negation_in_clause": float(len(negations[clause]) % 2)}
            yield candidate
        if len(negations[clause]) % 2:
            yield _lone_negation(match, negations[clause], own | {"opposite_in_clause": float(bool(opposites[clause]))})
        else:
            yield from _moved(match, negations[clause])


def _subjects_exchanged(match: Match, concept: Concept) -> bool:
    """As in "Ann lent it to Bob" and "Bob borrowed it from Ann"."""
    subjects = []
    for side, own in zip(match.sides, (concept, match.first.partners[concept]), strict=True):
        sure = [each for label, each in own.dependents if label in ("agt", "aoj") and side.credits[each.index] > 0.7]
        subjects.append(sure[0] if sure and sure[0] in side.partners else None)
    return bool(subjects[0] and subjects[1] and match.first.partners[subjects[0]] is not subjects[1])


def _negating_cues(match: Match, side: Side) -> Iterator[Cue]:
    negated: set[Concept] = set()
    is_answered = bool(match.other(side).passage.cues["negation"])
    for cue in side.passage.cues["negation"]:
        about = anchor(side, cue)
        if "explicit" not in cue.readings:
            own = [concept for concept in cue_words(side, cue).concepts if concept in side.partners]
            # "Stop" against "halt" negates nothing, and "fail" against "pass" counts once, as an opposite.
            is_restated = (
                not is_answered
                and cue.phrase != "hardly"
                and any(side.credits[concept.index] > _RESTATED for concept in own)
            )
            if is_restated or any(side.link(concept) == Link.ANTONYM for concept in own):
                continue
        elif negated and (cue.phrase == "nor" or (about and any(each.heads == about.heads != [] for each in negated))):
            continue  # one negation of a list
        elif about:
            negated.add(about)
        yield cue


def _clause(match: Match, side: Side, concept: Concept | None) -> Concept | None:
    """Named by the first side's predicate, if that has one."""
    if concept is None or side is match.first:
        return concept and concept.clause()
    partner = side.partners.get(concept.clause()) or side.partners.get(concept)
    return (partner or concept).clause()


def _opposites(match: Match) -> Iterator[tuple[Concept, Candidate]]:
    for a, b in match.pairs:
        is_negator = any(cue.family == "negation" for cue in (*a.cues, *b.cues))
        if _have_a_family(a, b) or (is_negator and match.link(a, b) != Link.ANTONYM):
            continue
        if rule := _opposition(match.link(a, b), a, b):
            kind = _kind_of_opposites(rule, a, b)
            yield (
                a,
                Candidate(
                    kind,
                    f"opposite:{rule}",
                    _whole(match.first, a),
                    _whole(match.second, b),
                    pair_evidence(match, a, b),
                ),
            )
        elif any(
            listed_opposites(place) & _places(match.second, b)
            for place in _places(match.first, a) - _places(match.second, b)
        ):
            first, second = (_with_preposition(side, c) for side, c in zip(match.sides, (a, b), strict=True))
            yield a, Candidate("antonym", "opposite:preposition", first, second, pair_evidence(match, a, b))


def _kind_of_opposites(rule: str, a: Concept, b: Concept) -> str:
    """ "Unsafe" and "lacks" negate, but "unlock" is an action of its own."""
    are_actions = a.pos == b.pos == "v" and "passive" not in a.attributes & b.attributes
    if (rule == "affix" and not are_actions) or {a.lemma, b.lemma} in ({"have", "lack"}, {"manage", "fail"}):
        return "negation"
    has_receiver = any(label in ("gol", "src") for label, _ in a.dependents)
    return "role" if has_receiver and are_converses(a.lemma, b.lemma) else "antonym"


def _opposition(link: Link, a: Concept, b: Concept) -> str:
    if link in (Link.ANTONYM, Link.OPPOSED):
        return "affix" if differ_by_affix(a, b) else link.name.lower()
    if link != Link.SAME and not _degrees(b).isdisjoint(
        word for own in _degrees(a) for word in profile(own, "a").antonyms
    ):
        return "spelling"
    if are_converses(a.lemma, b.lemma):
        return "converse"
    return "near" if link in (Link.NONE, Link.SIBLING) and (_is_near_opposite(a, b) or _is_near_opposite(b, a)) else ""


def _degrees(concept: Concept) -> set[str]:
    """The adjectives that it may be a form of, since a tagger can take "lighter" for a noun and "left" for a verb."""
    word = concept.text.lower()
    stem = word.removesuffix("er").removesuffix("est")
    return {word} if stem == word else {word, stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y"}


def _is_near_opposite(own: Concept, other: Concept) -> bool:
    """ "Satisfied" is nearer to "happy" than to "unhappy"."""
    if not (own.profile.antonyms and own.is_content and other.is_content):
        return False
    vectors = word_vectors().of([other.lemma, own.lemma, *sorted(own.profile.antonyms)])
    itself, *opposites = vectors[1:] @ vectors[0]
    return bool(max(opposites) > max(itself + _NEARER, _NEAR))


def _have_a_family(a: Concept, b: Concept) -> bool:
    """Then another rule compares them: "mandatory" and "optional", "morning" and "evening"."""
    return bool({cue.family for cue in a.cues} & {cue.family for cue in b.cues})


def _places(side: Side, concept: Concept) -> set[str]:
    """Its prepositions and particles, with those that its relation stands for."""
    return {token.text.lower() for token in side.passage.markers(concept)} | (concept.attributes & _PLACES)


def _whole(side: Side, concept: Concept) -> Words:
    """With the particle of "turn it off", which its span leaves out."""
    later = side.passage.tokens[concept.tokens.stop : concept.tokens.stop + 6]
    particles = [(token.start, token.end) for token in later if concept.lemma.endswith(f"_{token.text}")][:1]
    is_split = "_" in concept.lemma and len(concept.tokens) == 1
    return Words((*words(concept).spans, *(particles if is_split else ())), (concept,))


def _with_preposition(side: Side, concept: Concept) -> Words:
    particles = [span for label, each in concept.dependents if each.lemma in _PLACES for span in words(each).spans]
    spans = [*((token.start, token.end) for token in side.passage.markers(concept)), *words(concept).spans, *particles]
    return Words(((min(spans)[0], max(spans)[1]),) if spans else (), ())


def pair_evidence(match: Match, a: Concept, b: Concept) -> dict[str, float]:
    """Whether two different words stand in the same place."""
    partner = match.first.partners.get
    own = {(label, partner(each)) for label, each in (*a.heads, *a.dependents)}
    other = {*b.heads, *b.dependents}
    first, second = match.first.passage, match.second.passage
    edges = [(a.tokens.start, b.tokens.start, -1), (a.tokens.stop - 1, b.tokens.stop - 1, 1)]
    alone, in_context, associated = match.closeness[a.index, b.index].tolist()
    return {
        "same_relations": len(own & other) / max(len(own | other), 1),
        "same_wording": sum(first.word_near(i, step) == second.word_near(j, step) for i, j, step in edges) / 2,
        "same_class": float(a.pos == b.pos),
        "word_likeness": match.alike(a, b),
        "word_cosine": alone,
        "context_cosine": in_context,
        "association": associated,
    }


def _lone_negation(match: Match, negations: list[Negation], evidence: dict[str, float]) -> Candidate:
    own = [each for each in negations if each.side is match.first]
    surplus = own if 2 * len(own) > len(negations) else [each for each in negations if each not in own]
    answered = [each.cue.phrase for each in negations if each not in surplus]
    side, cue = min(surplus, key=lambda each: (each.cue.phrase in answered, "explicit" not in each.cue.readings))
    other = match.other(side)
    about = anchor(side, cue)
    evidence |= {
        "other_has_negative_word": float(
            any(_looks_negative(c) for c in other.concepts if other.credits[c.index] < 0.9)
        ),
        "own_has_negative_word": float(any(_looks_negative(c) for c in side.concepts if side.credits[c.index] < 0.9)),
        "clause_credit": side.credits[about.clause().index] if about else 0.0,
        "question": float(side.passage.is_question),
        "several": float(len(negations) > 1),
    }
    kind = _KIND_OF_PHRASE.get(cue.phrase, "negation")
    if "modal" in cue.readings and other.passage.cues["modality"]:
        kind = "modality"
    return lone_cue(match, side, cue, kind, f"negation:{cue.readings[0]}", evidence)


def _looks_negative(concept: Concept) -> bool:
    return any(negates_by_affix(concept.lemma, word) for word in concept.profile.antonyms)


def _moved(match: Match, negations: list[Negation]) -> Iterator[Candidate]:
    """As in "tea with no milk but sugar" and "tea with milk but no sugar"."""
    if len(negations) != 2 or negations[0].side is negations[1].side:
        return
    a, b = (anchor(*each) for each in negations)
    if a and b and not (a.is_predicate or b.is_predicate) and match.first.partners.get(a, b) is not b:
        evidence = {"anchor_credit": min(match.first.credits[a.index], match.second.credits[b.index])}
        first, second = (Words((each.cue.span, *words(c).spans), ()) for each, c in zip(negations, (a, b), strict=True))
        is_choice = negations[0].cue.phrase in ("instead_of", "rather_than")
        yield Candidate("role" if is_choice else "negation", "moved", first, second, evidence)
