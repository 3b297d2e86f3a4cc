"""A parsed sentence, with the operations that edits are made of."""

import re
from collections.abc import Iterable

from enconverter import Analysis, Token

Change = tuple[int, int, str]
"""Text to put in the place of some characters."""


class Sentence:
    def __init__(self, analysis: Analysis) -> None:
        self.text, self.tokens, self.graph = analysis.text, list(analysis.parse.sentences[0]), analysis.graph
        self.root = next(token for token in self.tokens if token.head < 0)

    def head(self, token: Token) -> Token:
        return self.tokens[token.head]

    def children(self, token: Token, *labels: str) -> list[Token]:
        index = self.tokens.index(token)
        return [each for each in self.tokens if each.head == index and (not labels or each.deprel in labels)]

    def child(self, token: Token, *labels: str) -> Token | None:
        return next(iter(self.children(token, *labels)), None)

    def span(self, token: Token, without: Iterable[str] = ()) -> tuple[int, int]:
        """Of the token and all below it, less the children with these labels."""
        skipped = {"punct", *without}
        parts = [self.span(each) for each in self.children(token) if each.deprel not in skipped]
        return min([token.start, *(part[0] for part in parts)]), max([token.end, *(part[1] for part in parts)])

    def phrase(self, span: tuple[int, int]) -> str:
        """The words of a span, as they would be in the middle of a sentence."""
        text = self.text[slice(*span)]
        is_common = span[0] == 0 and self.tokens[0].upos != "PROPN" and self.tokens[0].text != "I"
        return text[0].lower() + text[1:] if is_common else text

    def exchange(self, first: tuple[int, int], second: tuple[int, int]) -> str | None:
        if max(first[0], second[0]) < min(first[1], second[1]) or self.phrase(first) == self.phrase(second):
            return None
        return self.edit((*first, self.phrase(second)), (*second, self.phrase(first)))

    def replace(self, token: Token, text: str) -> str:
        return self.edit((token.start, token.end, text))

    def edit(self, *changes: Change) -> str:
        text = self.text
        for start, end, new in sorted(changes, reverse=True):
            text = text[:start] + new + text[end:]
        text = re.sub(r" (?=[,.?!])|^[, ]+|,(?= ?[,.?!])", "", " ".join(text.split()))
        text = re.sub(r"\b([Aa])n? (?=([aeio])|[b-df-gj-np-tv-z])", lambda m: f"{m[1]}{'n' if m[2] else ''} ", text)
        return text[:1].upper() + text[1:] if self.text[0].isupper() else text


def inflect(lemma: str, like: Token) -> str | None:
    """Regular forms only; None where the form is not certain."""
    if like.text.lower() == like.lemma.lower() and like.tag in ("NN", "VB", "VBP", "JJ", "RB"):
        return lemma
    if like.tag in ("NNS", "VBZ") and not lemma.endswith(("s", "x", "h", "y", "o", "f", "man")):
        return f"{lemma}s"
    if len(lemma) > 5 and lemma.endswith(("e", "t", "n", "r", "sh")) and like.tag in ("VBD", "VBN", "VBG"):
        return lemma.removesuffix("e") + ("ing" if like.tag == "VBG" else "ed")
    return None
