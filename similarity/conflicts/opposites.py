"""Aligned words that are opposites, or that stand under opposite prepositions."""

from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, Words, words
from similarity.conflicts.evidence import pair_evidence
from similarity.matching.concept import Concept
from similarity.matching.links import OPPOSITE, Link, differ_by_affix
from similarity.matching.match import Match, Side
from similarity.matching.opposites import are_converses, listed_opposites
from similarity.matching.words import profile, word_vectors
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

_PREPOSITIONS = ATTRIBUTE_GROUPS["preposition"]
_NEGATING_PAIRS = ({"have", "lack"}, {"manage", "fail"})
_LEAST_COSINE, _LEAST_LEAD = 0.45, 0.1
_FARTHEST_PARTICLE = 6


def find_opposites(match: Match) -> Iterator[tuple[Concept, Candidate]]:
    """Each with the first side's concept."""
    for a, b in match.pairs:
        link = match.link(a, b)
        is_negator = any(cue.family == "negation" for cue in (*a.cues, *b.cues))
        if _share_a_cue_family(a, b) or (is_negator and link != Link.ANTONYM):
            continue
        if case := _opposition(link, a, b):
            first, second = _with_particle(match.first, a), _with_particle(match.second, b)
            yield a, Candidate(_kind(case, a, b), f"opposite:{case}", first, second, pair_evidence(match, a, b))
        elif _have_opposite_prepositions(match, a, b):
            first, second = _with_preposition(match.first, a), _with_preposition(match.second, b)
            yield a, Candidate("antonym", "opposite:preposition", first, second, pair_evidence(match, a, b))


def _share_a_cue_family(a: Concept, b: Concept) -> bool:
    """Then another rule compares them: "mandatory" and "optional", "morning" and "evening"."""
    return bool({cue.family for cue in a.cues} & {cue.family for cue in b.cues})


def _opposition(link: Link, a: Concept, b: Concept) -> str | None:
    """How two words are known to be opposites, if they are."""
    if link in OPPOSITE:
        return "affix" if differ_by_affix(a, b) else link.name.lower()
    if link != Link.SAME and _are_opposite_adjectives(a, b):
        return "spelling"
    if are_converses(a.lemma, b.lemma):
        return "converse"
    is_near = link in (Link.NONE, Link.SIBLING) and (_is_near_opposite(a, b) or _is_near_opposite(b, a))
    return "near" if is_near else None


def _kind(case: str, a: Concept, b: Concept) -> str:
    """The words "unsafe" and "lacks" negate, but "unlock" is an action of its own."""
    are_actions = a.pos == b.pos == "v" and "passive" not in a.attributes & b.attributes
    if (case == "affix" and not are_actions) or {a.lemma, b.lemma} in _NEGATING_PAIRS:
        return "negation"
    has_receiver = any(label in ("gol", "src") for label, _ in a.dependents)
    return "role" if has_receiver and are_converses(a.lemma, b.lemma) else "antonym"


def _are_opposite_adjectives(a: Concept, b: Concept) -> bool:
    return not _adjectives(b).isdisjoint(word for own in _adjectives(a) for word in profile(own, "a").antonyms)


def _adjectives(concept: Concept) -> set[str]:
    """Those that it may be a form of, since a tagger can take "lighter" for a noun and "left" for a verb."""
    word = concept.text.lower()
    stem = word.removesuffix("er").removesuffix("est")
    return {word} if stem == word else {word, stem, f"{stem}e", stem[:-1], f"{stem[:-1]}y"}


def _is_near_opposite(own: Concept, other: Concept) -> bool:
    """As with "unhappy" and "satisfied", which is nearer to "happy"."""
    if not (own.profile.antonyms and own.is_content and other.is_content):
        return False
    vectors = word_vectors().of([other.lemma, own.lemma, *sorted(own.profile.antonyms)])
    itself, *opposites = vectors[1:] @ vectors[0]
    return bool(max(opposites) > max(itself + _LEAST_LEAD, _LEAST_COSINE))


def _have_opposite_prepositions(match: Match, a: Concept, b: Concept) -> bool:
    own, other = _prepositions(match.first, a), _prepositions(match.second, b)
    return any(listed_opposites(preposition) & other for preposition in own - other)


def _prepositions(side: Side, concept: Concept) -> set[str]:
    """Its prepositions and particles, with those that its relation stands for."""
    return {token.text.lower() for token in side.passage.markers(concept)} | (concept.attributes & _PREPOSITIONS)


def _with_particle(side: Side, concept: Concept) -> Words:
    """With the particle of "turn it off", which its span leaves out."""
    later = side.passage.tokens[concept.tokens.stop : concept.tokens.stop + _FARTHEST_PARTICLE]
    particles = [(token.start, token.end) for token in later if concept.lemma.endswith(f"_{token.text}")][:1]
    return Words((*words(concept).spans, *(particles if len(concept.tokens) == 1 else ())), (concept,))


def _with_preposition(side: Side, concept: Concept) -> Words:
    particles = [each for _, each in concept.dependents if each.lemma in _PREPOSITIONS]
    spans = [*((token.start, token.end) for token in side.passage.markers(concept)), *words(concept, *particles).spans]
    return Words(((min(spans)[0], max(spans)[1]),) if spans else (), ())
