"""Reads texts to convert from a file."""

import re

from enconverter.parse import Parse
from enconverter.parsers.conllu import parse_conllu
from enconverter.text import check_length
from unlgraph.files import StrPath, display_name, read_text

_FIRST_WORD_OF_CONLLU = re.compile(r"^1\t[^\t\n]*(?:\t[^\t\n]*){8}", re.MULTILINE)
_SNIFFED_CHARACTERS = 20_000


def read_texts(path: StrPath) -> list[str] | list[Parse]:
    """The sentences of a CoNLL-U file, or else each line that is not blank. "-" is standard input."""
    source, name = read_text(path), display_name(path)
    if name.lower().endswith(".conllu") or _FIRST_WORD_OF_CONLLU.search(source, 0, _SNIFFED_CHARACTERS):
        return parse_conllu(source, name)
    lines = source.split("\n")
    for number, line in enumerate(lines, 1):
        check_length(line, f"{name}, line {number}: the text")
    return [line for line in lines if line.strip()]
