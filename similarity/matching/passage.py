"""A text, or some of its sentences, as the concepts and relations that matching reads."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, takewhile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from enconverter import Analysis, Token
from enconverter.encoder import DIMENSIONS, unit
from enconverter.lexicon import WORDNET_POS
from enconverter.runtime import Vectors
from similarity.associations import Associations
from similarity.matching.cues import Cue, find_cues
from similarity.matching.words import Profile, profile, word_vectors
from similarity.stems import STOP_WORDS, base_forms, stem_words
from unlgraph import Amount, Value
from unlgraph.graph import Span, Triple

_PARTS_OF_SPEECH = ("n", "v", "a", "r", "name", "value", "pronoun")
_ROLE_GROUPS = [
    group.split() for group in ("agt aoj", "obj", "mod pos pof nam", "man", "plc scn plt plf", "tim dur", "qua")
]
TRAITS = 7 + len(_PARTS_OF_SPEECH) + len(_ROLE_GROUPS)
_PASSED_OVER = ("the", "a", "an", '"', "``", "''")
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
_IN_NOUN_PHRASE = ("DET", "ADJ", "NOUN", "PRON", "NUM", "PROPN")
_PAUSES = (",", ";", ":", ".", "?", "!", "then")
_LISTS = ("and", "or")
_PREDICATE_MARKS = frozenset({"past", "present", "future", "imperative", "entry"})
_EMPTY_WORDS = STOP_WORDS | {"exist", "ever", "anymore", "please", "really", "actually", "still", "get", "thing"}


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
        for _ in range(8):  # a graph can have cycles
            if concept.is_predicate or not concept.heads:
                break
            concept = concept.heads[0][1]
        return concept


class Passage:
    def __init__(
        self, analysis: Analysis, tokens: list[Token], vectors: Vectors, nodes: dict[int, Any], triples: list[Triple]
    ) -> None:
        self._analysis, self._nodes = analysis, nodes
        self.text, self.tokens, self.token_vectors = analysis.text, tokens, vectors
        self.vector = analysis.vector if len(vectors) == len(analysis.vectors) else unit(vectors.sum(axis=0))
        self._starts = [token.start for token in tokens]
        words = {node: data for node, data in nodes.items() if data["kind"] != "scope"}
        self.concepts = [self._concept(index, *item) for index, item in enumerate(words.items())]
        by_node = {concept.node: concept for concept in self.concepts}
        for data in nodes.values():
            if data.get("entry") in by_node:
                by_node[data["entry"]].attributes |= data["attributes"]
        for concept, stem in zip(self.concepts, stem_words([c.lemma for c in self.concepts]), strict=True):
            concept.stem = stem
        self.relations = [(label, by_node[head], by_node[dependent]) for label, head, dependent in triples]
        self._link()
        self._read_quantities()
        self.cues: dict[str, list[Cue]] = defaultdict(list)
        self._at_token = {index: c for c in reversed(self.concepts) for index in c.tokens}
        for cue in find_cues(tokens):
            self._place(cue)

    def parts(self, cuts: list[int]) -> list["Passage"]:
        """A passage from each place in its tokens to the next. Relations across a cut are left out."""
        number = {c.node: bisect_right(cuts, c.tokens.start) - 1 for c in self.concepts if c.span}
        for concept in self.concepts:
            if not concept.span:  # an implied word goes with what it depends on
                number[concept.node] = next((number.get(head.node, 0) for _, head in concept.heads), 0)
        nodes: list[dict[int, Any]] = [{} for _ in cuts[1:]]
        triples: list[list[Triple]] = [[] for _ in cuts[1:]]
        for node, data in self._nodes.items():
            nodes[number.get(data.get("entry", node), 0)][node] = data
        for label, head, dependent in self.relations:
            if number[head.node] == number[dependent.node]:
                triples[number[head.node]].append((label, head.node, dependent.node))
        return [
            Passage(self._analysis, self.tokens[start:stop], self.token_vectors[start:stop], own_nodes, own_triples)
            for (start, stop), own_nodes, own_triples in zip(pairwise(cuts), nodes, triples, strict=True)
        ]

    def quote(self, span: Span) -> str:
        return " ".join(self.text[slice(*span)].split())

    def token_range(self, span: Span) -> range:
        return range(bisect_left(self._starts, span[0]), bisect_left(self._starts, span[1]))

    def within(self, span: Span) -> list[Concept]:
        return self._concepts_at(self.token_range(span))

    def word_near(self, index: int, step: int) -> str:
        """The next word before or after a token, passing over articles and quotation marks."""
        run = range(index + step, len(self.tokens) if step > 0 else -1, step)
        forms = (self.tokens[each].text.lower() for each in run)
        return next((form for form in forms if form not in _PASSED_OVER), "").strip(".?!")

    def markers(self, concept: Concept) -> list[Token]:
        """The particle after a verb, or the preposition before a noun, which a relation may have absorbed."""
        if concept.pos == "v":
            return [
                token
                for token in self.tokens[concept.tokens.stop : concept.tokens.stop + 1]
                if token.upos in ("ADP", "ADV")
            ]
        before = reversed(self.tokens[max(concept.tokens.start - 5, 0) : concept.tokens.start])
        nearest = next((token for token in before if token.upos not in _IN_NOUN_PHRASE), None)
        is_head = not any(label in ("mod", "pos", "qua") for label, _ in concept.heads)
        return [nearest] if nearest and nearest.upos == "ADP" and is_head else []

    def _concepts_at(self, indexes: Iterable[int]) -> list[Concept]:
        return list(dict.fromkeys(self._at_token[index] for index in indexes if index in self._at_token))

    @cached_property
    def context_vectors(self) -> Vectors:
        rows = [self.token_vectors[c.tokens.start : c.tokens.stop].sum(axis=0) for c in self.concepts]
        return unit(np.array(rows, np.float32).reshape(-1, DIMENSIONS))

    @cached_property
    def word_vectors(self) -> Vectors:
        return word_vectors().of([concept.lemma for concept in self.concepts])

    @cached_property
    def spelling(self) -> list[str]:
        return [token.text for token in self.tokens]

    @cached_property
    def forms(self) -> list[str]:
        return [token.text.lower() for token in self.tokens if token.upos != "PUNCT" or len(token.text) > 3]

    @cached_property
    def traits(self) -> NDArray[np.float64]:
        """What decides how much each concept matters: one row for each."""
        rarity = Associations.load().information([concept.stem for concept in self.concepts]) / 10
        rows = [
            [
                rarity[c.index] * c.is_content,
                c.is_content,
                c.span is None,
                bool(c.cues),
                "entry" in c.attributes,
                math.log1p(len(c.dependents)),
                math.log(max(len(c.tokens), 1)),
                *(c.pos == pos for pos in _PARTS_OF_SPEECH),
                *(any(label in group for label, _ in c.heads) for group in _ROLE_GROUPS),
            ]
            for c in self.concepts
        ]
        return np.array(rows, float).reshape(-1, TRAITS)

    def governed(self, cue: Cue) -> list[Concept]:
        """The concepts that follow a cue such as "if", up to the next pause."""
        start = self.token_range(cue.span).stop
        run = takewhile(lambda index: self.tokens[index].text not in _PAUSES, range(start, len(self.tokens))[:25])
        return self._concepts_at(run)

    @property
    def is_question(self) -> bool:
        is_inverted_condition = any(cue.phrase in ("should", "had", "were") for cue in self.cues["condition"])
        return not is_inverted_condition and any("interrogative" in concept.attributes for concept in self.concepts)

    @property
    def depends_on_order(self) -> bool:
        """A pronoun points back to what came before, and instructions are steps."""
        return any(
            c.lemma in ("he", "she", "it", "they", "then") or "imperative" in c.attributes for c in self.concepts
        )

    def _concept(self, index: int, node: int, data: dict[str, Any]) -> Concept:
        span = data["span"]
        tokens = self.token_range(span) if span else range(0)
        if span and tokens.stop == len(self.tokens) and re.fullmatch(r"[^.]+\.", self.quote(span)):
            span = span[0], span[1] - 1  # the parser took the sentence's full stop for part of "12A."
        upos = self.tokens[tokens[-1]].upos if tokens else "PRON"
        is_letter = len(data["headword"].rstrip(".")) == 1 and tokens and tokens.start and self.quote(span).isupper()
        if is_letter and data["headword"] != "i":
            pos = "name"
        elif data["value"] is not None and not data["synset"]:
            pos = "value"
        elif data["constraints"] and data["constraints"][0].startswith("iof"):
            pos = "name"
        elif data["synset"]:
            pos = data["synset"].split(".")[-2].replace("s", "a")
        else:
            pos = WORDNET_POS.get(upos, "pronoun" if upos == "PRON" else "other")
        lemma = data["headword"].lower().replace(" ", "_")
        lemma = base_forms().get(lemma, lemma) if pos == "v" else lemma.rstrip(".") or lemma
        text = self.quote(span) if span else data["headword"]
        return Concept(index, node, lemma, text, span, pos, data["synset"], data["value"], data["attributes"], tokens)

    def _link(self) -> None:
        for label, head, dependent in self.relations:
            if label not in _LISTS:
                head.dependents.append((label, dependent))
                dependent.heads.append((label, head))
        # The later conjunct stands for a list, so it hands its roles down.
        for label, later, earlier in sorted(self.relations, key=lambda relation: -relation[1].index):
            if label in _LISTS and not earlier.heads and not earlier.is_predicate:
                earlier.heads += later.heads
                for role, head in later.heads:
                    head.dependents.append((role, earlier))

    def _read_quantities(self) -> None:
        """Words that state a number without being one, "one in ten" and "an hour and a half"."""
        for concept in self.concepts:
            is_count = concept.lemma != "once" or self.word_near(concept.tokens.start, 1) in (
                "",
                "day",
                "week",
                "month",
                "year",
                "every",
                "per",
            )
            is_share = (
                concept.lemma != "quarter"
                or "indef" in concept.attributes
                or not concept.heads
                or concept.heads[0][0] in ("mod", "qua")
            )
            if concept.value is None and concept.lemma in _NUMBER_WORDS and is_count and is_share:
                concept.value = _NUMBER_WORDS[concept.lemma]
            elif concept.value is None and concept.pos != "name" and concept.lemma[:1].isdigit():
                concept.value = concept.text.lower()
        for first, second in pairwise(self.concepts):
            if isinstance(first.value, int) and isinstance(second.value, int) and first.value < second.value:
                between = self.tokens[first.tokens.stop : second.tokens.start]
                if [token.text for token in between] in (["in"], ["out", "of"], ["in", "every"]):
                    first.value, second.value = first.value / second.value, None
        for label, later, earlier in self.relations:
            if label == "and" and later.value == 0.5 and isinstance(earlier.value, Amount) and not earlier.dependents:
                earlier.value, later.value = Amount(1.5 * earlier.value.number, earlier.value.unit), None

    def _place(self, cue: Cue) -> None:
        """A cue is about its own concept if that is a content word, and else about what it leads up to."""
        self.cues[cue.family].append(cue)
        covered = self.token_range(cue.span)
        own = self._concepts_at(covered)
        for concept in own:
            if covered.start <= concept.tokens.start and concept.tokens.stop <= covered.stop:
                concept.cues.append(cue)
        nearby = (*range(covered.stop, covered.stop + 8), *range(covered.start - 1, covered.start - 5, -1))
        others = self._concepts_at(nearby)
        marked = [c for c in own + others if "not" in c.attributes] if "explicit" in cue.readings else []
        verbs = [c for c in others if c.is_predicate] if cue.family in ("modality", "condition") else []
        if candidates := marked or verbs or own or others:
            cue.anchor = candidates[0].index
