"""The labelled pairs that the packaged scorers may learn from."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from enconverter import Enconverter
from similarity import Associations, read_pairs
from similarity.batches import view_pairs
from similarity.learning.fitting import MeasureTable
from similarity.pair import Pair
from similarity.predictors import Numbers


class LabelledPair(NamedTuple):
    first: str
    second: str
    label: float
    source: str


# Microsoft's two corpora may not be built on, and the others are for measuring.
_LEFT_OUT = ("sts12*/MSR*.tsv", "stsb/dev.tsv", "stsb/test.tsv", "sts13/*.tsv", "sts14/*.tsv", "sick/*.tsv")


def read_labelled(*paths: Path) -> list[LabelledPair]:
    tables = {f"{path.parent.name}/{path.stem}": read_pairs(path, labelled=True) for path in paths}
    return [
        LabelledPair(*pair, label, source)
        for source, table in tables.items()
        for pair, label in zip(table.pairs, table.labels, strict=True)
    ]


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def identity(first: str, second: str) -> frozenset[str]:
    """Equal for pairs that differ only in case, punctuation, spacing or order."""
    return frozenset((letters(first), letters(second)))


def without(pairs: list[LabelledPair], others: list[LabelledPair]) -> list[LabelledPair]:
    taken = {identity(*pair[:2]) for pair in others}
    return [pair for pair in pairs if identity(*pair[:2]) not in taken]


def training_pairs(folder: Path) -> list[LabelledPair]:
    left_out = read_labelled(*(path for pattern in _LEFT_OUT for path in sorted(folder.glob(pattern))))
    return without(read_labelled(folder / "stsb/train.tsv"), left_out)


def pairs_of_2012(folder: Path, pattern: str = "sts12*") -> list[LabelledPair]:
    """Less the pairs that recur in 2013 and 2014."""
    later = read_labelled(*sorted(folder.glob("sts1[34]/*.tsv")))
    return without(read_labelled(*sorted(folder.glob(f"{pattern}/*.tsv"))), later)


def measure_pairs(
    pairs: list[LabelledPair],
    measures: Sequence[str],
    associations: Associations | None = None,
    tune_tiers: bool = False,
) -> tuple[MeasureTable, Numbers]:
    table = MeasureTable(measures, associations or Associations.load(), tune_tiers)
    for pair, views in zip(pairs, view_pairs([pair[:2] for pair in pairs], Enconverter()), strict=True):
        table.add(table.measure(Pair(*views, associations=table.associations)), pair.source)
    return table, np.array([pair.label for pair in pairs])
