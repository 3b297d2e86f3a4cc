"""A text, or some of its sentences, as the concepts and relations that matching reads."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise, takewhile

import numpy as np

from enconverter import Analysis, Token
from enconverter.encoder import DIMENSIONS, unit
from enconverter.runtime import Vectors
from similarity.associations import Associations
from similarity.matching.anchoring import anchor_cue
from similarity.matching.concept import Concept
from similarity.matching.cues import INVERTING_VERBS, Cue, find_cues
from similarity.matching.quantities import read_quantities
from similarity.matching.reading import Nodes, link_concepts, read_concepts
from similarity.matching.token_run import TokenRun
from similarity.matching.traits import trait_table
from similarity.matching.words import word_vectors
from similarity.predictors import Numbers
from unlgraph.graph import Span, Triple

_IN_NOUN_PHRASE = ("DET", "ADJ", "NOUN", "PRON", "NUM", "PROPN")
_FARTHEST_PREPOSITION = 5
_PAUSES = (",", ";", ":", ".", "?", "!", "then")
_MOST_GOVERNED_TOKENS = 25
_POINTING_BACK = ("he", "she", "it", "they", "then")


class Passage(TokenRun):
    def __init__(
        self, analysis: Analysis, tokens: list[Token], vectors: Vectors, nodes: Nodes, triples: list[Triple]
    ) -> None:
        super().__init__(analysis.text, tokens)
        self.analysis, self.nodes, self.token_vectors = analysis, nodes, vectors
        self.vector = analysis.vector if len(vectors) == len(analysis.vectors) else unit(vectors.sum(axis=0))
        self.concepts = read_concepts(self, nodes)
        self.relations = link_concepts(self.concepts, triples)
        read_quantities(self, self.concepts, self.relations)
        self._at_token = {index: concept for concept in reversed(self.concepts) for index in concept.tokens}
        self.cues: dict[str, list[Cue]] = defaultdict(list)
        """By family."""
        for cue in find_cues(tokens):
            self.cues[cue.family].append(cue)
            anchor_cue(cue, self.token_range(cue.span), self._concepts_at)

    @cached_property
    def context_vectors(self) -> Vectors:
        """Of each concept in its sentence."""
        rows = [self.token_vectors[c.tokens.start : c.tokens.stop].sum(axis=0) for c in self.concepts]
        return unit(np.array(rows, np.float32).reshape(-1, DIMENSIONS))

    @cached_property
    def word_vectors(self) -> Vectors:
        """Of each concept by itself."""
        return word_vectors().of([concept.lemma for concept in self.concepts])

    @cached_property
    def rarities(self) -> Numbers:
        return Associations.load().information([concept.stem for concept in self.concepts])

    @cached_property
    def traits(self) -> Numbers:
        return trait_table(self.concepts, self.rarities)

    @cached_property
    def is_question(self) -> bool:
        is_inverted_condition = any(cue.phrase in INVERTING_VERBS for cue in self.cues["condition"])
        return not is_inverted_condition and any("interrogative" in concept.attributes for concept in self.concepts)

    @property
    def depends_on_order(self) -> bool:
        """A pronoun points back to what came before, and instructions are steps."""
        return any(concept.lemma in _POINTING_BACK or "imperative" in concept.attributes for concept in self.concepts)

    def parts(self, cuts: Sequence[int]) -> list["Passage"]:
        """A passage from each cut to the next. Relations across a cut are left out."""
        part_of = {each.node: bisect_right(cuts, each.tokens.start) - 1 for each in self.concepts if each.span}
        for concept in self.concepts:
            if not concept.span:  # an implied word goes with what it depends on
                part_of[concept.node] = next((part_of.get(head.node, 0) for _, head in concept.heads), 0)
        nodes: list[Nodes] = [{} for _ in cuts[1:]]
        triples: list[list[Triple]] = [[] for _ in cuts[1:]]
        for node, data in self.nodes.items():
            nodes[part_of.get(data.get("entry", node), 0)][node] = data
        for label, head, dependent in self.relations:
            if part_of[head.node] == part_of[dependent.node]:
                triples[part_of[head.node]].append((label, head.node, dependent.node))
        return [
            Passage(self.analysis, self.tokens[start:stop], self.token_vectors[start:stop], own_nodes, own_triples)
            for (start, stop), own_nodes, own_triples in zip(pairwise(cuts), nodes, triples, strict=True)
        ]

    def within(self, span: Span) -> list[Concept]:
        return self._concepts_at(self.token_range(span))

    def governed(self, cue: Cue) -> list[Concept]:
        """The concepts that follow a cue such as "if", up to the next pause."""
        following = range(self.token_range(cue.span).stop, len(self.tokens))[:_MOST_GOVERNED_TOKENS]
        return self._concepts_at(takewhile(lambda index: self.tokens[index].text not in _PAUSES, following))

    def markers(self, concept: Concept) -> list[Token]:
        """The particle after a verb, or the preposition before a noun, which a relation may have absorbed."""
        start, stop = concept.tokens.start, concept.tokens.stop
        if concept.pos == "v":
            return [token for token in self.tokens[stop : stop + 1] if token.upos in ("ADP", "ADV")]
        before = reversed(self.tokens[max(start - _FARTHEST_PREPOSITION, 0) : start])
        nearest = next((token for token in before if token.upos not in _IN_NOUN_PHRASE), None)
        is_head = not any(label in ("mod", "pos", "qua") for label, _ in concept.heads)
        return [nearest] if nearest and nearest.upos == "ADP" and is_head else []

    def _concepts_at(self, indexes: Iterable[int]) -> list[Concept]:
        return list(dict.fromkeys(self._at_token[index] for index in indexes if index in self._at_token))
