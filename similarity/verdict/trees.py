"""Boosted trees as plain arrays."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from enconverter.arrays import unpack_strings
from similarity.stored import PACKAGED

VERDICT_FILE = PACKAGED / "judges" / "verdict.npz"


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

    def probability(self, evidence: dict[str, float]) -> float:
        values = np.array([evidence[name] for name in self.names], np.float32)
        nodes = self.roots
        for _ in range(self.depth):
            nodes = self.children[nodes, (values[self.features[nodes]] > self.thresholds[nodes]).view(np.uint8)]
        return float(expit(self.odds[nodes].sum()))


@cache
def packaged_trees() -> Trees:
    with np.load(VERDICT_FILE) as arrays:
        return Trees(unpack_strings(arrays["names"]), *(arrays[name] for name in Trees._fields[1:]))
