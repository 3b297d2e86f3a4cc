"""The spaCy back end."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from enconverter.models import damaged, parser_model
from enconverter.parse import ROOT, Parse, Sentence, Token
from enconverter.parsers.clearnlp import Node, to_universal

_BATCH_CHARACTERS = 20_000  # spaCy's memory grows with the words in a batch


class SpacyParser:
    """Parses with `en_core_web_md`, or with another of spaCy's English models."""

    def __init__(self, model: str | Path | None = None) -> None:
        model = model or parser_model()
        import spacy

        try:
            self._nlp = spacy.load(model, exclude=["senter"])
        except (OSError, ValueError) as error:
            raise damaged(model, error) from error

    def parse_many(self, texts: Sequence[str]) -> list[Parse]:
        batch_size = max(1, _BATCH_CHARACTERS * len(texts) // max(1, sum(map(len, texts))))
        return [
            Parse(text, [_sentence(span) for span in doc.sents])
            for text, doc in zip(texts, self._nlp.pipe(texts, batch_size=batch_size), strict=True)
        ]


def _sentence(span: Any) -> Sentence:
    words = list(span)
    nodes = [Node(index, word.lower_, word.lemma_, word.pos_, word.tag_, word.dep_) for index, word in enumerate(words)]
    for node, word in zip(nodes, words, strict=True):
        head = word.head.i - span.start
        if head != node.index:
            node.attach(nodes[head], node.label)
    to_universal(nodes)
    return [
        Token(
            word.text,
            node.lemma or node.form,
            node.upos,
            node.tag,
            node.head.index if node.head else ROOT,
            node.label,
            word.idx,
            word.idx + len(word),
            bool(word.whitespace_),
            f"{word.ent_iob_}-{word.ent_type_}" if word.ent_type else "O",
        )
        for node, word in zip(nodes, words, strict=True)
    ]
