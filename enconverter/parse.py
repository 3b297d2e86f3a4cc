"""The Universal Dependencies parse that every back end makes and every later stage reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

ROOT = -1


class Token(NamedTuple):
    """One word or punctuation mark."""

    text: str
    lemma: str
    upos: str
    tag: str
    """The Penn Treebank tag."""
    head: int
    """The index of the head within the sentence, or -1 for the root."""
    deprel: str
    start: int
    end: int
    space_after: bool = True
    entity: str = "O"
    """`B-` or `I-` and an OntoNotes type such as `PERSON`, or `O` outside any entity."""


Sentence = Sequence[Token]


@dataclass(frozen=True)
class Parse:
    """A text and its sentences. Token offsets point into `text`."""

    text: str
    sentences: Sequence[Sentence]

    @property
    def tokens(self) -> list[Token]:
        return [token for sentence in self.sentences for token in sentence]

    @property
    def entities(self) -> list[tuple[str, str]]:
        """The text and type of each named entity."""
        found: list[list[Token]] = []
        for token in self.tokens:
            if token.entity.startswith("I-") and found:
                found[-1].append(token)
            elif token.entity != "O":
                found.append([token])
        return [(spell(tokens), tokens[0].entity[2:]) for tokens in found]


@runtime_checkable
class Parser(Protocol):
    """A parser back end."""

    def parse_many(self, texts: Sequence[str]) -> list[Parse]:
        """One parse for each text. No text is blank, and its only whitespace is single spaces."""
        ...


def bare_token(text: str) -> Token:
    """A token that stands in no parse, for the encoder to read."""
    return Token(text, text, "", "", ROOT, "", 0, 0)


def spell(tokens: Sequence[Token]) -> str:
    """The tokens as running text."""
    return "".join(token.text + " " * token.space_after for token in tokens).rstrip()
