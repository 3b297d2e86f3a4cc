"""A possible conflict, with the evidence for it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from similarity.matching.concept import Concept
from similarity.matching.cues import Cue
from similarity.matching.match import Match, Side
from unlgraph.graph import Span

KINDS = ("negation", "role", "quantity", "time", "entity", "antonym", "modality", "condition")


class Words(NamedTuple):
    """One side's part in a conflict."""

    spans: tuple[Span, ...]
    concepts: tuple[Concept, ...]


@dataclass(eq=False)
class Candidate:
    kind: str
    rule: str
    """The judge has a fitted weight for each rule and each piece of evidence, by name."""
    first: Words
    second: Words
    evidence: dict[str, float] = field(default_factory=dict)
    lone: Side | None = None
    """The side that has something, such as a negation, where the other has nothing."""
    confidence: float = 0.0

    @property
    def group(self) -> str:
        """A rule's name is its group, and after a colon its case: "tense:future|past"."""
        return self.rule.partition(":")[0]


def words(*concepts: Concept) -> Words:
    return Words(tuple(concept.span for concept in concepts if concept.span), concepts)


def cue_words(side: Side, cue: Cue) -> Words:
    return Words((cue.span,), tuple(concept for concept in side.passage.within(cue.span) if cue in concept.cues))


def anchor(side: Side, cue: Cue) -> Concept | None:
    return side.concepts[cue.anchor] if cue.anchor >= 0 else None


def counterpart(match: Match, side: Side, concept: Concept | None) -> Concept | None:
    """The other side's word for a concept or else for its clause, or else its first predicate."""
    other = match.other(side)
    near = [side.partners.get(each) for each in (concept, concept.clause())] if concept else []
    candidates = (*near, *(each for each in other.concepts if "entry" in each.attributes), *other.concepts[:1])
    return next((each for each in candidates if each and each.span), None)


def lone_cue(match: Match, side: Side, cue: Cue, kind: str, rule: str, evidence: dict[str, float]) -> Candidate:
    """A cue that only one side has, set against what the other side says in its place."""
    own, about = cue_words(side, cue), anchor(side, cue)
    opposite = counterpart(match, side, about)
    if about and about.span and about not in own.concepts:
        own = Words((cue.span, about.span), own.concepts)
    other = Words((opposite.span,) if opposite and opposite.span else (), ())
    evidence["anchor_credit"] = side.credits[about.index] if about else 0.0
    return Candidate(kind, rule, *match.ordered(side, own, other), evidence, side)
