"""What the measures need from one text or one pair, each worked out at most once."""

from collections import Counter
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np

from enconverter import Analysis, Token
from enconverter.lexicon import WORDNET_POS
from enconverter.text import tidy
from similarity.associations import Associations
from similarity.extensions import Extension, Matches, extension, meeting
from similarity.findings import Findings
from similarity.matching.match import Match
from similarity.matching.narrowing import narrowed
from similarity.matching.pairing import Passages, displaced, pair_passages
from similarity.stems import content_words, equal_words, stem_words
from similarity.tiers import PAPER_WEIGHTS, Relations, TierWeights
from unlgraph import UNLGraph, Value


class GraphView:
    """A graph's distinct concepts, numbered, and its relations with scopes resolved."""

    def __init__(self, graph: UNLGraph) -> None:
        concepts: dict[tuple[str, str, str], int] = {}
        number = {
            node: concepts.setdefault(_concept(data), len(concepts))
            for node, data in graph.nodes(data=True)
            if data["kind"] != "scope"
        }
        self.headwords = [headword for headword, _, _ in concepts]
        self.synsets = [synset for _, synset, _ in concepts]
        self.extensions = [extension(headword, pos) for headword, _, pos in concepts]
        triples = [(label, number[a], number[b]) for label, a, b in graph.triples()]
        self.relations = Relations.of(triples, list(number.values()))

    def matches(self, other: "GraphView") -> tuple[Matches, Matches]:
        """Which concepts are the same (in synset or, where either has none, in headword), and which are related."""
        lacks_synset = equal_words(self.synsets, [""]) | equal_words([""], other.synsets)
        spelt_alike = equal_words(self.headwords, other.headwords)
        same = np.where(lacks_synset, spelt_alike, equal_words(self.synsets, other.synsets))
        return same, meeting(self.extensions, other.extensions)


def _concept(node: dict[str, Any]) -> tuple[str, str, str]:
    synset = node["synset"] or ""
    pos = synset.split(".")[-2].replace("s", "a") if synset else _pos(node)
    return node["headword"].lower().replace(" ", "_"), synset, pos


def _pos(data: dict[str, Any]) -> str:
    """The parts of speech that a word with no synset may have. A pronoun or a value has none."""
    if data["span"] or data["kind"] == "implied":
        return ""  # the enconverter has already looked it up
    top = data["constraints"][0].rpartition(">")[2].strip(")") if data["constraints"] else ""
    return {"thing": "n", "do": "v", "occur": "v", "be": "v", "adj": "a", "how": "r"}.get(top, "nvar")


class TextView:
    """Made from a plain string, it serves only the measures that need no analysis."""

    def __init__(self, text: Analysis | str) -> None:
        if isinstance(text, Analysis):
            self.analysis = text
        self.text = tidy(text if isinstance(text, str) else text.text).text

    @cached_property
    def words(self) -> list[Token]:
        return [token for token in self.analysis.parse.tokens if token.deprel != "punct"]

    @cached_property
    def forms(self) -> list[str]:
        return [word.text.lower() for word in self.words]

    @cached_property
    def content_words(self) -> list[str]:
        return content_words(self.text)

    @cached_property
    def stems(self) -> list[str]:
        return stem_words(self.content_words)

    @cached_property
    def lemmas(self) -> dict[str, int]:
        """Each distinct lemma, numbered."""
        return {lemma: n for n, lemma in enumerate(dict.fromkeys(word.lemma.lower() for word in self.words))}

    @cached_property
    def extensions(self) -> list[Extension]:
        used_as: dict[str, set[str]] = {lemma: set() for lemma in self.lemmas}
        for word in self.words:
            used_as[word.lemma.lower()].add(WORDNET_POS.get(word.upos, ""))
        return [extension(lemma, "".join(sorted(parts))) for lemma, parts in used_as.items()]

    @cached_property
    def dependency_triples(self) -> list[tuple[str, str, str]]:
        """Each once."""
        triples = (
            (token.deprel, head.lemma.lower(), token.lemma.lower())
            for sentence in self.analysis.parse.sentences
            for token in sentence
            if token.head >= 0 and "punct" not in (token.deprel, (head := sentence[token.head]).deprel)
        )
        return list(dict.fromkeys(triples))

    @cached_property
    def dependencies(self) -> Relations:
        triples = [(label, self.lemmas[a], self.lemmas[b]) for label, a, b in self.dependency_triples]
        return Relations.of(triples, range(len(self.lemmas)))

    @cached_property
    def values(self) -> set[Value]:
        return {value for _, value in self.analysis.graph.nodes(data="value") if value is not None}

    @cached_property
    def passages(self) -> Passages:
        return Passages(self.analysis)

    @cached_property
    def graph(self) -> GraphView:
        return GraphView(self.analysis.graph)


class Pair:
    """What every measure takes."""

    def __init__(
        self,
        first: TextView,
        second: TextView,
        weights: TierWeights = PAPER_WEIGHTS,
        associations: Associations | None = None,
    ) -> None:
        # In a fixed order, so that swapping the texts cannot change even the rounding.
        self.is_swapped = first.text > second.text
        self.first, self.second = (second, first) if self.is_swapped else (first, second)
        self.weights, self._associations = weights, associations

    def with_weights(self, weights: TierWeights) -> "Pair":
        """A copy that keeps what has been worked out."""
        other = copy(self)
        other.weights = weights
        return other

    @property
    def associations(self) -> Associations:
        return self._associations or Associations.load()

    @cached_property
    def findings(self) -> list[Findings]:
        """For each pair of passages: its alignment, conflicts and equivalence."""
        pairs = pair_passages(self.first.passages, self.second.passages)
        return [
            Findings(Match(*part), is_displaced)
            for pair, is_displaced in zip(pairs, displaced(pairs), strict=True)
            for part in narrowed(*pair)
        ]

    @property
    def equivalence(self) -> float:
        """Two texts mean the same only if every pair of passages does."""
        return min(each.equivalence for each in self.findings)

    def is_equivalent(self, threshold: float) -> bool:
        """The verdict. A blank text is equivalent to none."""
        is_blank = not (self.first.text and self.second.text)
        return (
            not (is_blank or any(each.conflicts or each.bar for each in self.findings))
            and self.equivalence >= threshold
        )

    @cached_property
    def coverage(self) -> tuple[float, float]:
        """The weighted share of the first text that the second states, and the reverse."""
        shares = []
        for sides in zip(*(each.match.sides for each in self.findings), strict=True):
            total = sum(side.weights.sum() for side in sides)
            shares.append(float(1 - sum(side.losses.sum() for side in sides) / total) if total else 0.0)
        return shares[0], shares[1]

    @cached_property
    def bags(self) -> tuple[Counter[str], Counter[str]]:
        """The content words of each text, as the association table lists them."""
        stems = self.associations.stems
        return Counter(stems(self.first.content_words)), Counter(stems(self.second.content_words))

    @cached_property
    def concepts(self) -> tuple[Matches, Matches]:
        return self.first.graph.matches(self.second.graph)

    @cached_property
    def same_lemmas(self) -> Matches:
        return equal_words(list(self.first.lemmas), list(self.second.lemmas))

    @cached_property
    def related_lemmas(self) -> Matches:
        return meeting(self.first.extensions, self.second.extensions)
