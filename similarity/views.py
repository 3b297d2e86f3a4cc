"""What the measures need from one text or one pair, each worked out at most once."""

from functools import cached_property

import numpy as np

from enconverter import Analysis, Token
from enconverter.encoder import Vectors
from enconverter.lexicon import WORDNET_POS
from enconverter.text import tidy
from similarity.extensions import Extension, Matches, extension, meeting
from similarity.stems import STOP_WORDS, content_stems
from similarity.tiers import PAPER_WEIGHTS, Relations, TierWeights
from unlgraph import UNLGraph, Value


class GraphView:
    """A graph's concepts, numbered, and its relations with scopes resolved."""

    def __init__(self, graph: UNLGraph) -> None:
        nodes = [node for node, kind in graph.nodes(data="kind") if kind != "scope"]
        number = {node: index for index, node in enumerate(nodes)}
        self.headwords = [graph.nodes[node]["headword"].lower().replace(" ", "_") for node in nodes]
        self.synsets = [graph.nodes[node]["synset"] or "" for node in nodes]
        self.extensions = [
            extension(headword, synset.split(".")[-2].replace("s", "a") if synset else _pos(graph, node))
            for node, headword, synset in zip(nodes, self.headwords, self.synsets, strict=True)
        ]
        self.relations = Relations.of([(label, number[a], number[b]) for label, a, b in graph.triples()])

    def same_concepts(self, other: "GraphView") -> Matches:
        """The same synset or, where either has none, the same headword."""
        own, others = np.array(self.synsets, str)[:, None], np.array(other.synsets, str)
        spelt_alike = np.array(self.headwords, str)[:, None] == np.array(other.headwords, str)
        return np.where((own == "") | (others == ""), spelt_alike, own == others)


def _pos(graph: UNLGraph, node: int) -> str:
    """The parts of speech that a word with no synset may have. A pronoun or a value has none."""
    data = graph.nodes[node]
    if data["span"] or data["kind"] == "implied":
        return ""  # the enconverter has already looked it up
    top = data["constraints"][0].rpartition(">")[2].strip(")") if data["constraints"] else ""
    return {"thing": "n", "do": "v", "occur": "v", "be": "v", "adj": "a", "how": "r"}.get(top, "nvar")


class TextView:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.text = tidy(analysis.text).text

    @cached_property
    def words(self) -> list[Token]:
        return [token for token in self.analysis.parse.tokens if token.deprel != "punct"]

    @cached_property
    def forms(self) -> list[str]:
        return [word.text.lower() for word in self.words]

    @cached_property
    def stems(self) -> list[str]:
        return content_stems(self.text)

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
    def dependencies(self) -> Relations:
        triples = {
            (token.deprel, self.lemmas[head.lemma.lower()], self.lemmas[token.lemma.lower()])
            for sentence in self.analysis.parse.sentences
            for token in sentence
            if token.head >= 0 and "punct" not in (token.deprel, (head := sentence[token.head]).deprel)
        }
        return Relations.of(sorted(triples))

    @cached_property
    def content_vectors(self) -> Vectors:
        """The vectors of the words that are not stop words, or of all tokens if that leaves none."""
        tokens = self.analysis.parse.tokens
        rows = [n for n, t in enumerate(tokens) if t.deprel != "punct" and t.text.lower() not in STOP_WORDS]
        return self.analysis.vectors[rows] if rows else self.analysis.vectors

    @cached_property
    def values(self) -> set[Value]:
        return {value for _, value in self.analysis.graph.nodes(data="value") if value is not None}

    @cached_property
    def is_negated(self) -> bool:
        return any("not" in attributes for _, attributes in self.analysis.graph.nodes(data="attributes"))

    @cached_property
    def graph(self) -> GraphView:
        return GraphView(self.analysis.graph)


class Pair:
    """What every measure takes."""

    def __init__(self, first: TextView, second: TextView, weights: TierWeights = PAPER_WEIGHTS) -> None:
        self.first, self.second, self.weights = first, second, weights

    @cached_property
    def same_lemmas(self) -> Matches:
        same = np.zeros((len(self.first.lemmas), len(self.second.lemmas)), bool)
        for lemma in self.first.lemmas.keys() & self.second.lemmas.keys():
            same[self.first.lemmas[lemma], self.second.lemmas[lemma]] = True
        return same

    @cached_property
    def related_lemmas(self) -> Matches:
        return meeting(self.first.extensions, self.second.extensions)
