"""Reads texts to convert from a file."""

import re
from collections.abc import Iterator
from itertools import groupby

from enconverter.checks import check_length
from enconverter.parse import Parse
from enconverter.parsers.conllu import parse_conllu
from unlgraph.files import StrPath, display_name, read_text

_FIRST_WORD_OF_CONLLU = re.compile(r"^1\t[^\t\n]*(?:\t[^\t\n]*){8}", re.MULTILINE)
_SNIFFED_CHARACTERS = 20_000


def read_texts(path: StrPath, *, paragraphs: bool = False) -> list[str] | list[Parse]:
    """The sentences of a CoNLL-U file, or else each line that is not blank. "-" is standard input.

    With `paragraphs`, a text runs to the next blank line.
    """
    source, name = read_text(path), display_name(path)
    if name.lower().endswith(".conllu") or _FIRST_WORD_OF_CONLLU.search(source, 0, _SNIFFED_CHARACTERS):
        return parse_conllu(source, name)
    lines = source.split("\n")
    texts = []
    for number, text in _paragraphs(lines) if paragraphs else enumerate(lines, 1):
        check_length(text, f"{name}, line {number}: the text")
        if text.strip():
            texts.append(text)
    return texts


def _paragraphs(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each run of lines that are not blank, after the number of its first line."""
    for has_text, run in groupby(enumerate(lines, 1), key=lambda numbered: bool(numbered[1].strip())):
        if has_text:
            numbers, parts = zip(*run, strict=True)
            yield numbers[0], "\n".join(parts)
