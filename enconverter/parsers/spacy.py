"""The spaCy back end."""

import gc
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from enconverter.branches import Branch
from enconverter.models import ModelError, damaged, parser_model
from enconverter.parse import ROOT, Parse, Sentence, Token
from enconverter.parsers.clearnlp import to_universal

_BATCH_CHARACTERS = 20_000  # spaCy's memory grows with the words in a batch
_MOST_STRINGS = 100_000
_ENDLESS_MARKS = re.compile(r"[\W_]{200}")


class SpacyParser:
    """Parses with `en_core_web_md`, or with another of spaCy's English models."""

    def __init__(self, model: str | Path | None = None) -> None:
        self._model = model
        self._nlp: Any = None
        self._load()

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self._model,)

    def parse_many(self, texts: Sequence[str]) -> list[Parse]:
        # spaCy keeps every word that it has seen, in its vocabulary and its lemmatiser's cache.
        if self._nlp is None or len(self._nlp.vocab.strings) > _MOST_STRINGS:
            self._nlp = None
            gc.collect()  # or two models would be held at once
            self._load()
        # spaCy peels marks off a word one by one, reading it all each time. Set late, since setting it is slow.
        if self._nlp.tokenizer.token_match is None and any(map(_ENDLESS_MARKS.search, texts)):
            self._nlp.tokenizer.token_match = _ENDLESS_MARKS.search
        batch_size = max(1, _BATCH_CHARACTERS * len(texts) // max(1, sum(map(len, texts))))
        return [
            Parse(text, [_sentence(span) for span in doc.sents])
            for text, doc in zip(texts, self._nlp.pipe(texts, batch_size=batch_size), strict=True)
        ]

    def _load(self) -> None:
        model = self._model or parser_model()
        from enconverter.parsers.spacy_model import load_model  # spaCy is slow to import

        try:
            self._nlp = load_model(model)
        except (OSError, ValueError) as error:
            if self._model:
                raise ModelError(f"Cannot load the spaCy model {model}: {error}") from error
            raise damaged(model, error) from error
        if not any("token.dep" in self._nlp.get_pipe_meta(name).assigns for name in self._nlp.pipe_names):
            raise ModelError(f"The spaCy model {model} has no dependency parser.")


def _sentence(span: Any) -> Sentence:
    words = list(span)
    nodes = [
        Branch(index, word.lower_, word.lemma_, word.pos_, word.tag_, word.dep_) for index, word in enumerate(words)
    ]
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
