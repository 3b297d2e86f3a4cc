"""Reads the CoNLL-U corpora, with whatever columns they add."""

import gzip
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from enconverter import Parse, parse_conllu
from unlgraph import UNLError


class Annotated(NamedTuple):
    parse: Parse
    rows: list[list[str]]
    """The columns of each token."""


def read_treebank(path: Path) -> list[Annotated]:
    sentences = []
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        rows = [row for line in block.split("\n") if (row := line.split("\t"))[0].isdigit()]
        with suppress(UNLError):  # a few of PASTRIE's automatic parses are not trees
            sentences.append(Annotated(parse_conllu(block, path.name)[0], rows))
    return sentences
