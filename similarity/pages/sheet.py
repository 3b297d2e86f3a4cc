"""One text, arranged for a page."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from enconverter import Analysis
from enconverter.lexicon import wordnet
from similarity.pictures import SIDES
from unlgraph import RELATIONS
from unlgraph.drawing.diagram import arc_name, node_name

if TYPE_CHECKING:
    from similarity.comparison import Comparison


class Piece(NamedTuple):
    text: str
    key: str = ""
    """The name of its node in the picture, if it has one."""
    in_conflict: bool = False


class Sheet:
    """What `result.html` reads. Words and relations go by their names in the picture, which `side` starts."""

    def __init__(self, analysis: Analysis, side: str, comparison: "Comparison | None" = None) -> None:
        self.analysis, self.graph, self.side = analysis, analysis.graph, side
        self.statuses: dict[str, str] = {}
        self.partners: dict[str, tuple[str, str]] = {}
        self._conflicts: list[tuple[int, int]] = []
        if comparison:
            self._mark(comparison)

    def _mark(self, comparison: "Comparison") -> None:
        is_first = self.side == SIDES[0]
        other_side = SIDES[1] if is_first else SIDES[0]
        for pair in comparison.alignment.words:
            own, other = (pair.first, pair.second) if is_first else (pair.second, pair.first)
            if own:
                self.statuses[self.key(own.node)] = pair.status
            if own and other:
                self.partners[self.key(own.node)] = node_name(other_side, other.node), other.text
        for conflict in comparison.conflicts:
            self._conflicts += conflict.first_spans if is_first else conflict.second_spans

    def key(self, node: int) -> str:
        return node_name(self.side, node)

    def pieces(self) -> Iterator[Piece]:
        """The whole text, cut at the words."""
        owners = {span: node for node, spans in reversed(list(self.graph.nodes(data="spans"))) for span in spans}
        spans = {*owners, *((token.start, token.end) for token in self.analysis.parse.tokens)}
        text, done = self.analysis.text, 0
        for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
            if start >= done:
                key = self.key(owners[start, end]) if (start, end) in owners else ""
                yield Piece(text[done:start])
                yield Piece(text[start:end], key, any(low <= start < high for low, high in self._conflicts))
                done = end
        yield Piece(text[done:])

    def words(self) -> Iterator[dict[str, Any]]:
        lexicon = wordnet()
        for node, data in self.graph.nodes(data=True):
            if data["kind"] != "scope":
                synset = lexicon.synset(data["synset"]) if data["synset"] else None
                members = [] if synset is None else map(lexicon.lemma, lexicon.members[synset])
                yield data | {
                    "key": self.key(node),
                    "universal_word": str(self.graph.universal_word(node)),
                    "synonyms": [lemma.replace("_", " ") for lemma in members if lemma != data["headword"].lower()],
                    "hypernyms": list(_hypernyms(synset)),
                }

    def relations_of(self, key: str) -> list[dict[str, Any]]:
        return self._relations_by_word.get(key, [])

    @cached_property
    def _relations_by_word(self) -> dict[str, list[dict[str, Any]]]:
        found = defaultdict(list)
        for relation in self.relations():
            for end in relation["ends"]:
                found[end].append(relation)
        return found

    def relations(self) -> Iterator[dict[str, Any]]:
        for number, (*ends, data) in enumerate(self.graph.edges(data=True)):
            words = [self.graph.resolve(end) for end in ends]
            yield {
                "key": arc_name(self.side, number),
                "ends": [self.key(word) for word in words],
                "written": f"{data['relation']}({', '.join(self.graph.nodes[word]['headword'] for word in words)})",
                "meaning": RELATIONS.get(data["relation"], ""),
                "origin": _maker(data["origin"] or ""),
            }


def _maker(origin: str) -> str:
    kind, _, name = origin.partition(":")
    return f"the rule “{name}”" if kind == "rule" else "the nearest-neighbour classifier"


def _hypernyms(synset: int | None) -> Iterator[str]:
    lexicon = wordnet()
    while synset is not None and (above := [*lexicon.hypernyms[synset], *lexicon.classes[synset]]):
        yield lexicon.first_lemma(synset := above[0]).replace("_", " ")
