"""Cuts two long texts into pairs of like passages, so that each is compared as closely as a sentence."""

from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment

from enconverter import Analysis
from enconverter.encoder import unit
from enconverter.runtime import Vectors, dot_products
from similarity.blocks import diagonal_blocks
from similarity.matching.courtesy import is_courtesy, without_greeting
from similarity.matching.passage import Passage
from similarity.matching.reading import Nodes
from unlgraph.graph import Triple

# In a short text, a rewording may move any word to another sentence.
_FEWEST_SENTENCES = 3
_SURE_COSINE, _LEAST_COSINE = 0.8, 0.5
_REPEAT_COSINE = 0.999
_ORDER = 0.001  # only breaks ties


class Passages:
    """The ways to read one analysis."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.sentences = analysis.parse.sentences
        said = [number for number, tokens in enumerate(self.sentences) if not is_courtesy(tokens)]
        self.said = said or list(range(len(self.sentences)))
        """The numbers of the sentences, less any greeting or thanks around them."""
        self._starts = np.cumsum([0, *map(len, self.sentences)]).tolist()

    @cached_property
    def whole(self) -> Passage:
        return self.split([self.said])[0]

    @cached_property
    def sentence_vectors(self) -> Vectors:
        return unit(np.add.reduceat(self.analysis.vectors, self._starts[:-1]))[self.said]

    def split(self, groups: list[list[int]]) -> list[Passage]:
        """One passage for each list of sentence numbers."""
        graph = self.analysis.graph
        group_of = {sentence: number for number, group in enumerate(groups) for sentence in group}
        nodes: list[Nodes] = [{} for _ in groups]
        triples: list[list[Triple]] = [[] for _ in groups]
        for node, data in graph.nodes(data=True):
            if data["sentence"] in group_of:
                nodes[group_of[data["sentence"]]][node] = data
        for label, head, dependent in graph.triples():
            if (sentence := graph.nodes[head]["sentence"]) in group_of:
                triples[group_of[sentence]].append((label, head, dependent))
        passages = []
        for group, own_nodes, own_triples in zip(groups, nodes, triples, strict=True):
            rows = [row for sentence in group for row in range(self._starts[sentence], self._starts[sentence + 1])]
            tokens = [token for sentence in group for token in self.sentences[sentence]]
            passages.append(Passage(self.analysis, tokens, self.analysis.vectors[rows], own_nodes, own_triples))
        return list(map(without_greeting, passages))


def pair_passages(first: Passages, second: Passages) -> list[tuple[Passage, Passage]]:
    """Sentences pair one to one. One that is left over joins its nearest pair, unless it is far or a repeat."""
    if min(len(first.said), len(second.said)) < _FEWEST_SENTENCES:
        return [(first.whole, second.whole)]
    groups = [
        ([first.said[own.start + row] for row in rows], [second.said[other.start + column] for column in columns])
        for own, other in diagonal_blocks(len(first.said), len(second.said))
        for rows, columns in _groups(dot_products(first.sentence_vectors[own], second.sentence_vectors[other]))
    ]
    passages = (text.split([sorted(group[side]) for group in groups]) for side, text in enumerate((first, second)))
    return list(zip(*passages, strict=True))


def _sure_pairs(cosines: Vectors) -> tuple[list[int], list[int]]:
    """The rows and columns of the best one-to-one pairing, less weak pairs where both sentences have a nearer one."""
    row_places, column_places = (np.linspace(0, 1, size, dtype=np.float32) for size in cosines.shape)
    rows, columns = linear_sum_assignment(cosines - _ORDER * abs(row_places[:, None] - column_places), maximize=True)
    best = np.minimum(cosines.max(axis=1)[rows], cosines.max(axis=0)[columns])
    kept = cosines[rows, columns] >= np.minimum(best, _SURE_COSINE)
    return rows[kept].tolist(), columns[kept].tolist()


def _groups(cosines: Vectors) -> list[tuple[list[int], list[int]]]:
    """The sentences of each pair of passages. One side may have none."""
    seeds = _sure_pairs(cosines)
    groups = [([row], [column]) for row, column in zip(*seeds, strict=True)]
    for side, table in enumerate((cosines[:, seeds[1]], cosines.T[:, seeds[0]])):
        for sentence in sorted(set(range(len(table))) - set(seeds[side])):
            if _LEAST_COSINE <= table[sentence].max(initial=0) < _REPEAT_COSINE:
                groups[int(table[sentence].argmax())][side].append(sentence)
            else:
                groups.append(([], [sentence]) if side else ([sentence], []))
    return groups


def displaced(pairs: list[tuple[Passage, Passage]]) -> list[bool]:
    """For each pair, whether it follows another pair in one text than in the other."""
    whole = [number for number, pair in enumerate(pairs) if all(passage.tokens for passage in pair)]
    orders = ([-1, *sorted(whole, key=lambda number: pairs[number][side].tokens[0].start)] for side in (0, 1))
    first, second = ({later: earlier for earlier, later in pairwise(order)} for order in orders)
    return [first.get(number) != second.get(number) for number in range(len(pairs))]
