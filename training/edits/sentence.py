"""A parsed sentence, with the operations that edits are made of."""

import re
from collections.abc import Iterable

from enconverter import Analysis, Token
from unlgraph.graph import Span

Change = tuple[int, int, str]
"""Text to put in the place of some characters."""

_STRAY_MARKS = re.compile(r" (?=[,.?!])|^[, ]+|,(?= ?[,.?!])")
# Before "h" and "u" the spelling does not tell "a" from "an".
_ARTICLE = re.compile(r"\b(?P<a>[Aa])n? (?=(?P<vowel>[aeio])|[b-df-gj-np-tv-z])")


class Sentence:
    def __init__(self, analysis: Analysis) -> None:
        self.text, self.tokens = analysis.text, list(analysis.parse.sentences[0])
        self.root = next(token for token in self.tokens if token.head < 0)

    @property
    def end(self) -> int:
        """Of its last word."""
        return max(token.end for token in self.tokens if token.deprel != "punct")

    def head(self, token: Token) -> Token:
        return self.tokens[token.head]

    def children(self, token: Token, *labels: str) -> list[Token]:
        index = self.tokens.index(token)
        return [each for each in self.tokens if each.head == index and (not labels or each.deprel in labels)]

    def child(self, token: Token, *labels: str) -> Token | None:
        return next(iter(self.children(token, *labels)), None)

    def span(self, token: Token, without: Iterable[str] = ()) -> Span:
        """Of the token and all below it, less the children with these labels."""
        skipped = {"punct", *without}
        parts = [self.span(each) for each in self.children(token) if each.deprel not in skipped]
        return min([token.start, *(part[0] for part in parts)]), max([token.end, *(part[1] for part in parts)])

    def phrase(self, span: Span) -> str:
        """The words of a span, as they would be in the middle of a sentence."""
        text = self.text[slice(*span)]
        is_common = span[0] == 0 and self.tokens[0].upos != "PROPN" and self.tokens[0].text != "I"
        return text[0].lower() + text[1:] if is_common else text

    def plain_ifs(self, unless: str) -> list[Token]:
        """Each "if" that opens a condition, or none if the text has the pattern `unless`."""
        if re.search(unless, self.text):
            return []
        return [token for token in self.tokens if token.lemma == "if" and self.head(token).deprel == "advcl"]

    def exchange(self, first: Span, second: Span) -> str | None:
        if max(first[0], second[0]) < min(first[1], second[1]) or self.phrase(first) == self.phrase(second):
            return None
        return self.edit((*first, self.phrase(second)), (*second, self.phrase(first)))

    def replace(self, token: Token, text: str) -> str:
        return self.edit((token.start, token.end, text))

    def edit(self, *changes: Change) -> str:
        text = self.text
        for start, end, new in sorted(changes, reverse=True):
            text = text[:start] + new + text[end:]
        text = _STRAY_MARKS.sub("", " ".join(text.split()))
        text = _ARTICLE.sub(lambda found: f"{found['a']}{'n' if found['vowel'] else ''} ", text)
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
