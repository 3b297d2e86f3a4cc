"""How well scores agree with labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from unlgraph import UNLError

_RESAMPLES = 1000
_FEWEST_PAIRS = 3


@dataclass(frozen=True)
class Estimate:
    """A figure with its 95% bootstrap interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Evaluation:
    pairs: int
    pearson: Estimate
    spearman: Estimate

    def to_dict(self) -> dict[str, Any]:
        content: dict[str, Any] = {"pairs": self.pairs}
        for name, figure in (("pearson", self.pearson), ("spearman", self.spearman)):
            content |= {name: figure.value, f"{name}_interval": [figure.low, figure.high]}
        return content


def evaluate(scores: Sequence[float], labels: Sequence[float]) -> Evaluation:
    """Pearson and Spearman correlation. The resampling is seeded, so the intervals are repeatable."""
    from scipy.stats import rankdata

    if len(scores) != len(labels):
        raise UNLError(f"There are {len(scores)} scores but {len(labels)} labels.")
    if len(scores) < _FEWEST_PAIRS:
        raise UNLError(f"A correlation needs at least {_FEWEST_PAIRS} pairs, and there are {len(scores)}.")
    both = np.array([scores, labels], float)
    for name, values in zip(("score", "label"), both, strict=True):
        if not np.isfinite(values).all():
            raise UNLError(f"The {name} at index {np.isfinite(values).argmin()} is not a number.")
        if not np.ptp(values):
            raise UNLError(f"Every {name} is {values[0]:g}, so there is no correlation.")

    def correlations(sample: NDArray[Any]) -> list[float]:
        return [np.corrcoef(sample)[0, 1], np.corrcoef(rankdata(sample, axis=1))[0, 1]]

    random = np.random.default_rng(0)
    samples = (both[:, random.integers(len(scores), size=len(scores))] for _ in range(_RESAMPLES))
    spread = [correlations(sample) for sample in samples if np.ptp(sample, axis=1).all()]
    rows = np.vstack([correlations(both), np.percentile(spread, [2.5, 97.5], axis=0)]).T
    return Evaluation(len(scores), *(Estimate(*row.tolist()) for row in rows))
