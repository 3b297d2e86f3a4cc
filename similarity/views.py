"""What the measures need from one text, each worked out at most once."""

from functools import cached_property

from enconverter import Analysis, Token
from enconverter.lexicon import WORDNET_POS
from enconverter.text import tidy
from similarity.extensions import Extension, extension
from similarity.graph_view import GraphView
from similarity.matching.pairing import Passages
from similarity.stems import content_words, stem_words
from similarity.tiers import Relations
from unlgraph import Value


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
