"""The words and relations of a graph, as matching reads them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from similarity.matching.cues import Cue
from similarity.matching.words import Profile, profile
from similarity.stems import STOP_WORDS
from unlgraph import Value
from unlgraph.graph import Span

LIST_LABELS = ("and", "or")
MODIFIER_LABELS = ("mod", "pos", "pof", "nam", "qua")
TENSES = ("past", "present", "future")

_PREDICATE_MARKS = frozenset({*TENSES, "imperative", "entry"})
_EMPTY_WORDS = STOP_WORDS | {"exist", "ever", "anymore", "please", "really", "actually", "still", "get", "thing"}
_MOST_STEPS_UP = 8  # a graph can have cycles


@dataclass(slots=True, eq=False)
class Concept:
    """A word node, with the attributes of any scope that it is the entry of."""

    index: int
    node: int
    lemma: str
    text: str
    """As written, or the headword of an implied node."""
    span: Span | None
    pos: str
    """n, v, a or r for a common word; else name, value, pronoun or other."""
    synset: str | None
    value: Value | None
    attributes: frozenset[str]
    tokens: range
    """Its place in the passage's tokens."""
    stem: str = ""
    heads: list[tuple[str, "Concept"]] = field(default_factory=list, repr=False)
    """Its relations to what it depends on. Every member of a list has those of the list."""
    dependents: list[tuple[str, "Concept"]] = field(default_factory=list, repr=False)
    cues: list[Cue] = field(default_factory=list, repr=False)
    """Those that it is a word of."""

    @property
    def profile(self) -> Profile:
        return profile(self.lemma, self.pos if len(self.pos) == 1 else "n")

    @property
    def spellings(self) -> tuple[str, str]:
        """A participle's opposite may be listed under either: "undamaged", "damaged"."""
        return self.lemma, self.text.lower()

    @property
    def is_content(self) -> bool:
        return self.span is not None and (self.pos in ("name", "value") or self.lemma not in _EMPTY_WORDS)

    @property
    def is_predicate(self) -> bool:
        return self.pos == "v" or not _PREDICATE_MARKS.isdisjoint(self.attributes)

    def clause(self) -> "Concept":
        """The nearest predicate at or above it."""
        concept = self
        for _ in range(_MOST_STEPS_UP):
            if concept.is_predicate or not concept.heads:
                break
            concept = concept.heads[0][1]
        return concept


class Relation(NamedTuple):
    """In a list, the later member is the head."""

    label: str
    head: Concept
    dependent: Concept
