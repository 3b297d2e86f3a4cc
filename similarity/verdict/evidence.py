"""What the verdict's model sees of a match. Every figure is the same in both directions."""

import math
from itertools import pairwise

from rapidfuzz.distance import Indel

from enconverter.wordlists import table
from similarity.conflicts.candidate import KINDS, Candidate
from similarity.conflicts.cued import KIND_OF_FAMILY
from similarity.conflicts.evidence import pair_evidence
from similarity.conflicts.facts import unshared
from similarity.matching.concept import LIST_LABELS, MODIFIER_LABELS, Concept
from similarity.matching.links import IDENTICAL, Link
from similarity.matching.match import Match, Side
from similarity.verdict.placement import placement_evidence, steps_back
from similarity.verdict.questions import unshared_questions
from similarity.verdict.unknown import unknown_words
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

_CLASSES = {"nouns": ("n",), "verbs": ("v",), "qualities": ("a", "r"), "facts": ("name", "value")}
_SURE = IDENTICAL | {Link.SYNONYM}
_PLACES = table(
    {
        "in": "in inside into within",
        "on": "on on_top_of onto upon atop",
        "over": "over above",
        "under": "under below beneath underneath",
        "behind": "behind",
        "front": "in_front_of",
        "near": "near beside next_to close_to",
        "outside": "outside",
    }
)
_COMPARED_ATTRIBUTES = {"voices": {"passive"}, "numbers": {"pl"}, "places": ATTRIBUTE_GROUPS["preposition"]}
_FAINT_LINKS = (Link.NONE, Link.SIBLING)
_LARGEST_LOSS = 5


def verdict_evidence(match: Match, candidates: list[Candidate], suspicions: list[float]) -> dict[str, float]:
    """`suspicions` say how likely each word that only one side has is to change the meaning."""
    evidence = {
        f"{kind}_conflict": max((c.confidence for c in candidates if c.kind == kind), default=0.0) for kind in KINDS
    }
    evidence["any_conflict"] = 1 - math.prod(1 - candidate.confidence for candidate in candidates)
    evidence["strongest_conflict"] = max((candidate.confidence for candidate in candidates), default=0.0)
    evidence |= {"cosine": match.cosine, "questions": sum(side.passage.is_question for side in match.sides)}
    *_, runner_up, worst = sorted([0.0, 0.0, *suspicions])
    evidence |= {"worst_word": worst, "second_worst_word": runner_up, "suspect_words": math.fsum(suspicions)}
    evidence["swaps"] = sum(candidate.rule.endswith("swap") for candidate in candidates)
    evidence["unshared_questions"] = unshared_questions(match)
    first, second = (_one_way(own, other) for own, other in match.both_ways())
    for name in first:
        least, most = sorted((first[name], second[name]))
        evidence |= {f"least_{name}": least, f"most_{name}": most}
    # A word in the place of another is a rewording or a change; words on one side only are an addition.
    evidence |= {f"gap_{name}": abs(first[name] - second[name]) for name in ("loose_words", "loss", "size")}
    return evidence | _substitution(match) | _structure(match, candidates) | placement_evidence(match) | _wording(match)


def _one_way(own: Side, other: Side) -> dict[str, float]:
    loose = [c for c in own.concepts if own.is_loose(c) and not c.cues]
    unaligned = [concept for concept in loose if concept not in own.partners]
    families = [family for family in KIND_OF_FAMILY if own.passage.cues[family] and not other.passage.cues[family]]
    return {
        "coverage": own.coverage(),
        "loss": math.log1p(own.losses.sum()),
        "worst_loss": min(own.losses.max(initial=0), _LARGEST_LOSS),
        "size": math.log1p(len(own.concepts)),
        "loose_words": math.log1p(len(loose)),
        "unaligned_words": math.log1p(len(unaligned)),
        "unaligned_phrases": math.log1p(sum(any(head in unaligned for _, head in c.heads) for c in unaligned)),
        "own_facts": math.log1p(len(unshared(own))),
        "unknown_words": float(any(unknown_words(own, other))),
        "own_cues": len(families),
        **{f"loose_{name}": math.log1p(sum(c.pos in group for c in loose)) for name, group in _CLASSES.items()},
    }


def _substitution(match: Match) -> dict[str, float]:
    """The aligned pair of different words that is most likely a swap of one thing for another."""
    pairs = [
        (a, b)
        for a, b in match.pairs
        if match.link(a, b) not in _SURE and a.is_content and b.is_content and not (a.cues and b.cues)
    ]

    def suspicion(pair: tuple[Concept, Concept]) -> float:
        own = pair_evidence(match, *pair)
        same_place = 0.2 + own["same_relations"] + own["same_wording"]
        return (1 - own["word_likeness"]) * same_place * (1 + own["same_class"])

    worst = max(pairs, key=suspicion, default=None)
    evidence = {"substitutions": math.log1p(len(pairs)), "suspicion": suspicion(worst) if worst else 0.0}
    own = pair_evidence(match, *worst) if worst else {}
    for name in ("word_cosine", "context_cosine", "word_likeness"):
        evidence[f"substitute_{name}"] = own.get(name, 1.0)
    evidence["substitute_unlinked"] = float(worst is not None and match.link(*worst) in _FAINT_LINKS)
    evidence["substitute_noun"] = float(worst is not None and worst[0].pos == worst[1].pos == "n")
    evidence["substitute_verb"] = float(worst is not None and worst[0].pos == worst[1].pos == "v")
    return evidence


def _structure(match: Match, candidates: list[Candidate]) -> dict[str, float]:
    same = [(a, b) for a, b in match.pairs if match.link(a, b) in _SURE]
    cancelled = any(each.group == "opposite" and each.evidence["negation_in_clause"] for each in candidates)
    evidence = _relations(match, {concept for pair in same for concept in pair}) | {
        "other_places": math.log1p(sum(_is_elsewhere(match, a, b) for a, b in same)),
        "opposites_cancelled": float(cancelled),
        "short_names": float(any(match.link(a, b) == Link.NAME for a, b in same)),
    }
    differences = [a.attributes ^ b.attributes for a, b in same]
    for name, attributes in _COMPARED_ATTRIBUTES.items():
        evidence[f"{name}_differ"] = math.log1p(sum(not each.isdisjoint(attributes) for each in differences))
    for name, group in _CLASSES.items():
        evidence[f"reordered_{name}"] = math.log1p(steps_back([(a, b) for a, b in same if a.pos in group]))
    return evidence


def _relations(match: Match, shared: set[Concept]) -> dict[str, float]:
    """A relation is broken if both its words are `shared`, but the other side does not tie them to each other."""
    paired = {relation for pair in match.relation_pairs for relation in pair}
    relations = [relation for side in match.sides for relation in side.passage.relations]
    unpaired = (each for each in relations if each not in paired and each.label not in LIST_LABELS)
    broken = [each for each in unpaired if each.head in shared and each.dependent in shared]
    lists = [{each.label for each in side.passage.relations if each.label in LIST_LABELS} for side in match.sides]
    return {
        "relations_paired": len(paired) / max(len(relations), 1),
        "relations_relabelled": math.log1p(sum(own.label != other.label for own, other in match.relation_pairs)),
        "relations_broken": math.log1p(len(broken)),
        "broken_modifiers": math.log1p(sum(each.label in MODIFIER_LABELS for each in broken)),
        "broken_arguments": math.log1p(sum(each.label in ("agt", "aoj", "obj") for each in broken)),
        "broken_facts": math.log1p(sum(each.dependent.pos in _CLASSES["facts"] for each in broken)),
        "lists_differ": float(lists[0] != lists[1]),
    }


def _is_elsewhere(match: Match, a: Concept, b: Concept) -> bool:
    """Whether one noun has two prepositions of place that do not mean the same."""
    first, second = (
        {_PLACES.get(word) for word in (*concept.attributes, *(token.text for token in side.passage.markers(concept)))}
        - {None}
        for side, concept in ((match.first, a), (match.second, b))
    )
    return bool(first and second and first.isdisjoint(second))


def _wording(match: Match) -> dict[str, float]:
    first, second = (side.passage.forms for side in match.sides)
    bigrams = [set(pairwise(["", *forms, ""])) for forms in (first, second)]
    in_order, in_any_order = (
        Indel.normalized_similarity(*each) for each in ((first, second), (sorted(first), sorted(second)))
    )
    return {
        "words_shared": in_any_order,
        "words_moved": in_any_order - in_order,
        "words_changed": math.log1p(match.words_changed),
        "joins_changed": math.log1p(len(bigrams[0] ^ bigrams[1])),
    }
