"""Maps labels on any scale to scores from 0 to 5."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from similarity.predictors import TOP_SCORE, Numbers
from similarity.tables import PairFile
from unlgraph import UNLError

Scale = tuple[float, float]
"""The labels that mean "unrelated" and "the same". The first may be the larger."""


def to_scores(labels: Sequence[float], scale: Scale | None) -> tuple[Numbers, Scale]:
    for index, label in enumerate(labels):
        if not isinstance(label, int | float | np.number | np.bool_) or not math.isfinite(label):
            raise UNLError(f"The label at index {index} is {label!r}, not a number.")
    values = np.array(labels, float)
    if not np.ptp(values):
        raise UNLError(f"Every label is {values[0]:g}, so there is nothing to learn.")
    low, high = map(float, scale or _whole_range(values.tolist()))
    if (place := _first_outside(values.tolist(), (low, high))) is not None:
        raise UNLError(f"The label at index {place} is {values[place]:g}, outside the scale {low:g} to {high:g}.")
    return TOP_SCORE * ((values - low) / (high - low)), (low, high)


def shared_scale(files: Mapping[str, PairFile], stated: Scale | None) -> Scale:
    """Files that plainly use different scales are refused, since mixing them would teach nonsense."""
    if stated:
        for name, file in files.items():
            if (index := _first_outside(file.labels, stated)) is not None:
                raise UNLError(
                    f"{name}, line {file.lines[index]}: the label {file.labels[index]:g} is outside the scale."
                )
        return stated
    tops = {name: _whole_range(file.labels)[1] for name, file in files.items() if len(set(file.labels)) > 1}
    if tops and 0 < 2 * min(tops.values()) <= max(tops.values()):
        low, high = min(tops, key=tops.__getitem__), max(tops, key=tops.__getitem__)
        raise UNLError(
            f"The labels of {low} go up to {tops[low]:g}, and those of {high} to {tops[high]:g}. "
            "Put the files on one scale or, if they share one, name it with --scale LOW,HIGH."
        )
    return _whole_range([label for file in files.values() for label in file.labels])


def _whole_range(labels: Sequence[float]) -> Scale:
    return float(math.floor(min(labels))), float(math.ceil(max(labels)))


def _first_outside(labels: Sequence[float], scale: Scale) -> int | None:
    low, high = sorted(scale)
    if low == high or not math.isfinite(high - low):
        raise UNLError(f"A scale needs two different numbers, not {low:g} and {high:g}.")
    return next((index for index, label in enumerate(labels) if not low <= label <= high), None)
