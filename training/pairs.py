"""The labelled pairs that the default scorer may learn from."""

import re
from pathlib import Path

from similarity import read_pairs

LabelledPair = tuple[str, str, float]

# Microsoft's two corpora may not be built on, and the others are for measuring.
_LEFT_OUT = ("sts12*/MSR*.tsv", "stsb/dev.tsv", "stsb/test.tsv", "sts13/*.tsv", "sts14/*.tsv", "sick/*.tsv")


def read_labelled(*paths: Path) -> list[LabelledPair]:
    tables = [read_pairs(path, labelled=True) for path in paths]
    return [(*pair, label) for table in tables for pair, label in zip(table.pairs, table.labels, strict=True)]


def identity(first: str, second: str) -> frozenset[str]:
    """Equal for pairs that differ only in case, punctuation, spacing or order."""
    return frozenset(re.sub(r"[\W_]", "", text.lower()) for text in (first, second))


def without(pairs: list[LabelledPair], others: list[LabelledPair]) -> list[LabelledPair]:
    taken = {identity(first, second) for first, second, _ in others}
    return [pair for pair in pairs if identity(*pair[:2]) not in taken]


def training_pairs(folder: Path) -> list[LabelledPair]:
    left_out = read_labelled(*(path for pattern in _LEFT_OUT for path in sorted(folder.glob(pattern))))
    return without(read_labelled(folder / "stsb/train.tsv"), left_out)
