"""The fitted numbers that turn evidence into how alike two concepts are, and how much each one matters."""

import json
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from similarity.matching.links import Link
from similarity.predictors import Numbers
from similarity.stored import PACKAGED

LIKENESS_FILE = PACKAGED / "judges" / "likeness.json"


class Likeness(NamedTuple):
    by_link: Numbers
    """The log odds that each `Link` starts from."""
    by_closeness: Numbers
    """What each of the three cosines adds to them."""
    by_trait: Numbers
    """What each trait adds to the logarithm of a concept's weight."""

    def of(self, links: NDArray[np.uint8], closeness: NDArray[np.float32]) -> Numbers:
        """From 0 to 1."""
        return np.where(links == Link.SAME, 1.0, expit(self.by_link[links] + closeness @ self.by_closeness))

    def weights(self, traits: Numbers) -> Numbers:
        return np.exp(traits @ self.by_trait)


@cache
def packaged_likeness() -> Likeness:
    return Likeness(**{name: np.array(row) for name, row in json.loads(LIKENESS_FILE.read_text("utf-8")).items()})
