"""Writes a finished tree into the graph: a node for each word, a scope for each clause or list that is an argument."""

from collections import defaultdict

from enconverter.lexicon import wordnet
from enconverter.relations.markers import marker_attributes
from enconverter.tree import CLAUSE_LABELS, Link, Tree, Word
from enconverter.universal_words import constraints
from unlgraph import UNLGraph
from unlgraph.graph import Span


def assemble(tree: Tree, graph: UNLGraph, sentence: int) -> None:
    words = tree.words()
    links: dict[Word, list[Link]] = defaultdict(list)
    for link in tree.links:
        links[link.owner].append(link)
    # The last conjunct stands for a list. A sentence that is a list has its mood there too.
    entry = tree.root.conjuncts[-1]
    entry.attributes |= {"entry"} | (tree.root.attributes & {"interrogative", "exclamation"})
    nodes = {word: _add_word(tree, word, graph, sentence) for word in sorted(words, key=lambda w: w.index)}
    scopes: dict[Word, int] = {}
    inside: dict[Word | None, int | None] = {tree.top: None}
    for word in words:
        if _needs_scope(word, links[word]):
            scopes[word] = graph.add_scope(nodes[word.conjuncts[-1]])
        inside[word] = scopes.get(word, inside[word.head])
    for word in words:
        if word.subordinator:
            graph.nodes[scopes.get(word, nodes[word])]["attributes"] |= marker_attributes(word.subordinator)
        for link in links[word]:
            # A scope cannot be a node inside itself.
            is_whole = link.with_conjuncts and not (link.is_shared and word.is_under(link.argument))
            head, dependent = (
                scopes.get(end, nodes[end]) if end is link.argument and is_whole else nodes[end]
                for end in (link.head, link.dependent)
            )
            if link.is_reversed:
                head, dependent = dependent, head
            graph.add_relation(link.relation, head, dependent, scope=inside[word], origin=link.origin)


def _needs_scope(word: Word, links: list[Link]) -> bool:
    if word.label in ("root", "conj") or not links:
        return False
    # A relative clause is tied in by the noun that it shares.
    return word.label != "acl:relcl" and (word.label in CLAUSE_LABELS or word.child("conj") is not None)


def _spans(tree: Tree, word: Word) -> tuple[Span | None, list[Span]]:
    """The span that holds the head token, and those of all the word's unbroken runs of tokens."""
    spans: list[Span] = []
    for piece in word.pieces:
        token = tree.tokens[piece]
        if spans and piece - 1 in word.pieces:
            spans[-1] = (spans[-1][0], token.end)
        else:
            spans.append((token.start, token.end))
    if not spans:
        return None, spans
    head = tree.tokens[word.index].start
    return next(((start, end) for start, end in spans if start <= head < end), spans[0]), spans


def _add_word(tree: Tree, word: Word, graph: UNLGraph, sentence: int) -> int:
    span, spans = _spans(tree, word)
    lexicon = wordnet()
    return graph.add_word(
        word.lemma,
        constraints(word),
        word.attributes,
        synset=None if word.sense is None else lexicon.names[lexicon.synset_of[word.sense]],
        span=span,
        spans=spans,
        value=word.value,
        sentence=sentence,
        kind=word.kind,
    )
