"""Boosted trees as plain arrays."""

from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from enconverter.arrays import unpack_strings
from similarity.stored import PACKAGED

VERDICT_FILE = PACKAGED / "judges" / "verdict.npz"
OWN_WORDS_FILE = PACKAGED / "judges" / "own_words.npz"


class Trees(NamedTuple):
    """All nodes of all trees. A leaf is its own child."""

    names: list[str]
    roots: NDArray[np.int32]
    features: NDArray[np.int32]
    thresholds: NDArray[np.float64]
    children: NDArray[np.int32]
    """For each node, where to go at or under the threshold, and over it."""
    odds: NDArray[np.float64]
    depth: NDArray[Any]

    def probabilities(self, rows: list[dict[str, float]]) -> list[float]:
        """One for each row of evidence."""
        values = np.array(list(map(itemgetter(*self.names), rows)), np.float32).ravel()
        row_starts = np.arange(0, len(values), len(self.names))[:, None]
        nodes = self.roots
        for _ in range(self.depth):
            is_over = values.take(row_starts + self.features.take(nodes)) > self.thresholds.take(nodes)
            nodes = self.children.take(2 * nodes + is_over)
        return expit(self.odds.take(nodes).sum(axis=1)).tolist()


@cache
def packaged_trees(path: Path) -> Trees:
    with np.load(path) as arrays:
        return Trees(unpack_strings(arrays["names"]), *(arrays[name] for name in Trees._fields[1:]))
