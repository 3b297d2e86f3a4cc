"""Makes concepts of a graph's nodes, and ties them together by its triples."""

import re
from typing import Any

from enconverter.lexicon import WORDNET_POS
from similarity.matching.concept import LIST_LABELS, Concept, Relation
from similarity.matching.token_run import TokenRun
from similarity.matching.words import synset_pos
from similarity.stems import base_forms, stem_words
from unlgraph.graph import Triple

Nodes = dict[int, dict[str, Any]]
"""The data of each node, by its id."""


def read_concepts(run: TokenRun, nodes: Nodes) -> list[Concept]:
    words = [(node, data) for node, data in nodes.items() if data["kind"] != "scope"]
    concepts = {node: _concept(run, index, node, data) for index, (node, data) in enumerate(words)}
    for data in nodes.values():
        if data.get("entry") in concepts:
            concepts[data["entry"]].attributes |= data["attributes"]
    stems = stem_words([concept.lemma for concept in concepts.values()])
    for concept, stem in zip(concepts.values(), stems, strict=True):
        concept.stem = stem
    return list(concepts.values())


def _concept(run: TokenRun, index: int, node: int, data: dict[str, Any]) -> Concept:
    span = data["span"]
    tokens = run.token_range(span) if span else range(0)
    if span and tokens.stop == len(run.tokens) and re.fullmatch(r"[^.]+\.", run.quote(span)):
        span = span[0], span[1] - 1  # the parser took the sentence's full stop for part of "12A."
    text = run.quote(span) if span else data["headword"]
    upos = run.tokens[tokens[-1]].upos if tokens else "PRON"
    pos = "name" if _is_letter(data["headword"], text, tokens) else _part_of_speech(data, upos)
    lemma = data["headword"].lower().replace(" ", "_")
    lemma = base_forms().get(lemma, lemma) if pos == "v" else lemma.rstrip(".") or lemma
    return Concept(index, node, lemma, text, span, pos, data["synset"], data["value"], data["attributes"], tokens)


def _is_letter(headword: str, text: str, tokens: range) -> bool:
    """As in "plan B". A capital that opens the text may be the article."""
    return len(headword.rstrip(".")) == 1 and headword != "i" and bool(tokens and tokens.start) and text.isupper()


def _part_of_speech(data: dict[str, Any], upos: str) -> str:
    if data["value"] is not None and not data["synset"]:
        return "value"
    if data["constraints"] and data["constraints"][0].startswith("iof"):
        return "name"
    if data["synset"]:
        return synset_pos(data["synset"])
    return WORDNET_POS.get(upos, "pronoun" if upos == "PRON" else "other")


def link_concepts(concepts: list[Concept], triples: list[Triple]) -> list[Relation]:
    """Fills in each concept's heads and dependents."""
    by_node = {concept.node: concept for concept in concepts}
    relations = [Relation(label, by_node[head], by_node[dependent]) for label, head, dependent in triples]
    for label, head, dependent in relations:
        if label not in LIST_LABELS:
            head.dependents.append((label, dependent))
            dependent.heads.append((label, head))
    # The later conjunct stands for a list, so it hands its roles down.
    for label, later, earlier in sorted(relations, key=lambda relation: -relation.head.index):
        if label in LIST_LABELS and not earlier.heads and not earlier.is_predicate:
            earlier.heads += later.heads
            for role, head in later.heads:
                head.dependents.append((role, earlier))
    return relations
