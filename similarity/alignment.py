"""Which words and relations of two graphs go together, as users see it."""

from dataclasses import dataclass
from typing import NamedTuple

from similarity.findings import Findings
from similarity.matching.concept import Concept, Relation
from similarity.matching.links import IDENTICAL
from similarity.matching.match import Side
from unlgraph.graph import Span

MATCHED, RELATED, CONFLICTING, UNMATCHED = "matched", "related", "conflicting", "unmatched"
_LEAST_RELATED = 0.35


class Word(NamedTuple):
    node: int
    text: str
    span: Span | None
    is_content: bool


class Arc(NamedTuple):
    """One of `graph.triples()`."""

    relation: str
    head: int
    dependent: int


class WordPair(NamedTuple):
    """`None` stands for the side that lacks the word."""

    first: Word | None
    second: Word | None
    status: str
    likeness: float


class RelationPair(NamedTuple):
    first: Arc | None
    second: Arc | None
    status: str


@dataclass(frozen=True)
class Alignment:
    """The word nodes and relations of both graphs' passages, each once."""

    words: list[WordPair]
    relations: list[RelationPair]

    @property
    def unmatched(self) -> tuple[list[str], list[str]]:
        """The content words that only the first text has, and those that only the second has."""
        lone = [pair for pair in self.words if pair.status == UNMATCHED]
        first, second = [pair.first for pair in lone], [pair.second for pair in lone]
        return [w.text for w in first if w and w.is_content], [w.text for w in second if w and w.is_content]

    def to_dict(self) -> dict[str, list[dict[str, object]]]:
        def plain(pair: WordPair | RelationPair) -> dict[str, object]:
            return pair._asdict() | {
                "first": pair.first and pair.first._asdict(),
                "second": pair.second and pair.second._asdict(),
            }

        return {"words": list(map(plain, self.words)), "relations": list(map(plain, self.relations))}


def align(findings: list[Findings], is_swapped: bool) -> Alignment:
    """`is_swapped` says that each match's first side is the user's second text."""
    alignment = Alignment([], [])
    for each in findings:
        first, second = each.match.sides[:: -1 if is_swapped else 1]
        statuses = _statuses(each, first, second)
        alignment.words.extend(_word_pairs(first, second, statuses))
        partners = {b: a for a, b in each.match.relation_pairs} if is_swapped else dict(each.match.relation_pairs)
        alignment.relations.extend(_relation_pairs(first, second, partners, statuses, _in_role_conflict(each)))
    return alignment


def is_paired(side: Side, concept: Concept) -> bool:
    """A weak partner only holds the same place."""
    return concept in side.partners and side.likeness[concept.index, side.partners[concept].index] >= _LEAST_RELATED


def _statuses(findings: Findings, *sides: Side) -> dict[Concept, str]:
    statuses = {}
    for side in sides:
        for concept in side.concepts:
            kind = MATCHED if side.link(concept) in IDENTICAL else RELATED
            statuses[concept] = kind if is_paired(side, concept) else UNMATCHED
    for conflict in findings.conflicts:
        for side, words in zip(findings.match.sides, (conflict.first, conflict.second), strict=True):
            statuses |= {concept: CONFLICTING for span in words.spans for concept in side.passage.within(span)}
    return statuses


def _word_pairs(first: Side, second: Side, statuses: dict[Concept, str]) -> list[WordPair]:
    pairs, taken = [], set()
    for own in first.concepts:
        other = first.partners.get(own)
        if other and (is_paired(first, own) or statuses[own] == statuses[other] == CONFLICTING):
            status = CONFLICTING if CONFLICTING in (statuses[own], statuses[other]) else statuses[own]
            pairs.append(WordPair(_word(own), _word(other), status, float(first.likeness[own.index, other.index])))
            taken.add(other)
        else:
            pairs.append(WordPair(_word(own), None, statuses[own], 0.0))
    return pairs + [
        WordPair(None, _word(other), statuses[other], 0.0) for other in second.concepts if other not in taken
    ]


def _in_role_conflict(findings: Findings) -> set[Concept]:
    conflicts = (conflict for conflict in findings.conflicts if conflict.kind == "role")
    return {concept for conflict in conflicts for concept in (*conflict.first.concepts, *conflict.second.concepts)}


def _relation_pairs(
    first: Side, second: Side, partners: dict[Relation, Relation], statuses: dict[Concept, str], moved: set[Concept]
) -> list[RelationPair]:
    def status(relation: Relation, otherwise: str) -> str:
        return CONFLICTING if relation.dependent in moved else otherwise

    pairs, left = [], dict.fromkeys(second.passage.relations)
    for own in first.passage.relations:
        other, ends = partners.get(own), (own.head, own.dependent)
        if other and other in left and all(statuses[end] != UNMATCHED for end in ends):
            is_same = own.label == other.label and all(first.link(end) in IDENTICAL for end in ends)
            pairs.append(RelationPair(_arc(own), _arc(other), MATCHED if is_same else status(own, RELATED)))
            del left[other]
        else:
            pairs.append(RelationPair(_arc(own), None, status(own, UNMATCHED)))
    return pairs + [RelationPair(None, _arc(other), status(other, UNMATCHED)) for other in left]


def _word(concept: Concept) -> Word:
    return Word(concept.node, concept.text, concept.span, concept.is_content)


def _arc(relation: Relation) -> Arc:
    return Arc(relation.label, relation.head.node, relation.dependent.node)
