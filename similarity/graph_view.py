"""What SemSim needs from one graph."""

from typing import Any

import numpy as np

from similarity.extensions import Matches, extension, meeting
from similarity.matching.words import synset_pos
from similarity.stems import equal_words
from similarity.tiers import Relations
from unlgraph import UNLGraph

_POS_UNDER = {"thing": "n", "do": "v", "occur": "v", "be": "v", "adj": "a", "how": "r"}
_ANY_POS = "nvar"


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
    """The headword, the synset or "", and the parts of speech."""
    synset = node["synset"] or ""
    return node["headword"].lower().replace(" ", "_"), synset, synset_pos(synset) if synset else _possible_pos(node)


def _possible_pos(node: dict[str, Any]) -> str:
    """The parts of speech that a word with no synset may have. A pronoun or a value has none."""
    if node["span"] or node["kind"] == "implied":
        return ""  # the enconverter has already looked it up
    top = node["constraints"][0].rpartition(">")[2].strip(")") if node["constraints"] else ""
    return _POS_UNDER.get(top, _ANY_POS)
