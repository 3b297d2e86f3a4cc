"""How well scores agree with labels."""

from collections.abc import Callable, Sequence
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
        return _plain(self)


@dataclass(frozen=True)
class VerdictEvaluation:
    pairs: int
    auc: Estimate
    accuracy: Estimate
    wrongly_same: float
    """The share of the pairs labelled 0 that were called equivalent."""
    wrongly_different: float

    def to_dict(self) -> dict[str, Any]:
        return _plain(self)


def _plain(evaluation: Evaluation | VerdictEvaluation) -> dict[str, Any]:
    content: dict[str, Any] = {}
    for name, figure in vars(evaluation).items():
        if isinstance(figure, Estimate):
            content |= {name: figure.value, f"{name}_interval": [figure.low, figure.high]}
        else:
            content[name] = figure
    return content


def evaluate(scores: Sequence[float], labels: Sequence[float]) -> Evaluation:
    """Pearson and Spearman correlation. The resampling is seeded, so the intervals are repeatable."""
    from scipy.stats import rankdata

    both = _checked(scores, labels)
    if not np.ptp(both[0]):
        raise UNLError(f"Every score is {both[0, 0]:g}, so there is no correlation.")

    def correlations(sample: NDArray[Any]) -> list[float] | None:
        if not np.ptp(sample, axis=1).all():
            return None
        return [np.corrcoef(sample)[0, 1], np.corrcoef(rankdata(sample, axis=1))[0, 1]]

    return Evaluation(len(scores), *_bootstrap(both, correlations))


def evaluate_verdicts(
    equivalences: Sequence[float], verdicts: Sequence[bool], labels: Sequence[float]
) -> VerdictEvaluation:
    """For labels of 1 (the same) and 0: the ROC AUC of the equivalence, and the accuracy of the verdict."""
    from scipy.stats import rankdata

    table = np.vstack([_checked(equivalences, labels), _checked(verdicts, labels)[0]])
    if not are_binary(labels):
        raise UNLError("Verdicts can be checked only against labels of 0 and 1.")

    def figures(sample: NDArray[Any]) -> list[float] | None:
        sampled_equivalences, sampled_labels, sampled_verdicts = sample
        is_same = sampled_labels == 1
        if not (same := is_same.sum()) or is_same.all():
            return None
        # The Mann-Whitney form, since scikit-learn's is slow to import and to call a thousand times.
        auc = (rankdata(sampled_equivalences)[is_same].mean() - (same + 1) / 2) / (len(is_same) - same)
        return [auc, np.mean(sampled_labels == sampled_verdicts)]

    auc, accuracy = _bootstrap(table, figures)
    _, truth, called_same = table
    wrongly_same, rightly_same = (float(called_same[truth == label].mean()) for label in (0, 1))
    return VerdictEvaluation(len(labels), auc, accuracy, wrongly_same, 1 - rightly_same)


def are_binary(labels: Sequence[float]) -> bool:
    return set(labels) == {0, 1}


def _checked(scores: Sequence[float], labels: Sequence[float]) -> NDArray[Any]:
    if len(scores) != len(labels):
        raise UNLError(f"There are {len(scores)} scores but {len(labels)} labels.")
    if len(scores) < _FEWEST_PAIRS:
        raise UNLError(f"An evaluation needs at least {_FEWEST_PAIRS} pairs, and there are {len(scores)}.")
    both = np.array([scores, labels], float)
    for name, values in zip(("score", "label"), both, strict=True):
        if not np.isfinite(values).all():
            raise UNLError(f"The {name} at index {np.isfinite(values).argmin()} is not a number.")
    if not np.ptp(both[1]):
        raise UNLError(f"Every label is {both[1, 0]:g}, so there is nothing to tell apart.")
    return both


def _bootstrap(table: NDArray[Any], figures: Callable[[NDArray[Any]], list[float] | None]) -> list[Estimate]:
    """`table` has a column for each pair. `figures` gives None for a sample that has none."""
    random, size = np.random.default_rng(0), table.shape[1]
    spread = list(filter(None, (figures(table[:, random.integers(size, size=size)]) for _ in range(_RESAMPLES))))
    rows = np.vstack([figures(table) or [], np.percentile(spread, [2.5, 97.5], axis=0)]).T
    return [Estimate(*row.tolist()) for row in rows]
