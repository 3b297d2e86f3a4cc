"""Cuts what a parser took for one endless sentence, since aligning a sentence costs the square of its length."""

import zlib
from collections.abc import Iterator

from enconverter.parse import ROOT, Parse, Sentence

MOST_TOKENS = 400
_FEWEST_TOKENS = 50


def cut_run_ons(parse: Parse) -> Parse:
    return Parse(parse.text, [piece for sentence in parse.sentences for piece in _pieces(sentence)])


def _pieces(tokens: Sentence) -> Iterator[Sentence]:
    start = 0
    while len(tokens) - start > MOST_TOKENS:
        # The words choose the place, so that two texts that differ early are still cut alike later.
        places = range(start + _FEWEST_TOKENS, start + MOST_TOKENS)
        end = min(places, key=lambda at: (tokens[at].entity[0] == "I", _checksum(tokens[at - 2 : at + 1])))
        yield _rooted(tokens, start, end)
        start = end
    yield _rooted(tokens, start, len(tokens)) if start else tokens


def _checksum(tokens: Sentence) -> int:
    return zlib.crc32(" ".join(token.text.lower() for token in tokens).encode())


def _rooted(tokens: Sentence, start: int, end: int) -> Sentence:
    """Of the words whose head is cut off, the first becomes the root, and the head of the others."""
    loose = [index for index in range(start, end) if not start <= tokens[index].head < end]
    root = next((index for index in loose if tokens[index].deprel != "punct"), loose[0])
    piece = [token._replace(head=token.head - start) for token in tokens[start:end]]
    for index in loose:
        label = "parataxis" if tokens[index].deprel == "root" else tokens[index].deprel
        piece[index - start] = tokens[index]._replace(head=root - start, deprel=label)
    piece[root - start] = tokens[root]._replace(head=ROOT, deprel="root")
    return piece
