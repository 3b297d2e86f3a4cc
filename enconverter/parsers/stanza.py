"""The Stanza back end, from the `stanza` extra."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from enconverter.models import ModelError
from enconverter.parse import Parse, Sentence, Token
from enconverter.parsers.tags import entity_tag, penn_tag
from unlgraph import UNLError

_PROCESSORS = "tokenize,mwt,pos,lemma,depparse,ner"


class StanzaParser:
    """Parses with Stanza's English models, or with a `stanza.Pipeline` of your own."""

    def __init__(self, pipeline: Any = None) -> None:
        self._pipeline = pipeline or _english_pipeline()

    def parse_many(self, texts: Sequence[str]) -> list[Parse]:
        documents = self._pipeline.bulk_process(list(texts)) if texts else []
        return [
            Parse(text, [_sentence(sentence, text) for sentence in document.sentences])
            for text, document in zip(texts, documents, strict=True)
        ]


def _english_pipeline() -> Any:
    try:
        import stanza
    except ImportError as error:
        raise UNLError('The Stanza parser needs its extra: pip install ".[stanza]"') from error
    # Stanza reads the variable only when it is imported.
    folder = os.environ.get("STANZA_RESOURCES_DIR") or stanza.resources.common.DEFAULT_MODEL_DIR
    settings = {"dir": folder, "processors": _PROCESSORS, "verbose": False, "allow_unknown_language": True}
    # Models already on disk come first, so that no network call is made once they are there.
    with suppress(OSError):
        return stanza.Pipeline("en", download_method=None, **settings)
    try:
        return stanza.Pipeline("en", **settings)
    except Exception as error:  # the type depends on the HTTP client of the Stanza release
        raise ModelError(
            f"Stanza's English models are not in {folder} and could not be fetched: {error}\n"
            "Run `unl download --parser stanza` with a network connection."
        ) from error


def _sentence(sentence: Any, text: str) -> Sentence:
    tokens = []
    for word in sentence.words:
        whole = word.parent  # the parts of "don't" may lack offsets, and entities sit on the whole
        start, end = whole.start_char, whole.end_char
        if word.start_char is not None and word.end_char is not None and word.start_char < word.end_char:
            start, end = word.start_char, word.end_char
        tokens.append(
            Token(
                word.text,
                word.lemma or word.text,
                word.upos,
                penn_tag(word.text, word.upos, word.xpos, word.feats or ""),
                word.head - 1,
                word.deprel,
                start,
                end,
                word is whole.words[-1] and text[end : end + 1] == " ",
                entity_tag(whole.ner, continues=word is not whole.words[0]),
            )
        )
    return tokens
