"""Ranks measures by what they tell about the labels."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import mutual_info_score

from similarity.predictors import Numbers

_BINS = 10


def information_gain(table: ArrayLike, labels: ArrayLike) -> Numbers:
    """The bits that each column tells about the labels, with both cut into ten bins of equal size."""
    classes = _binned(np.asarray(labels, float))
    gains = [mutual_info_score(classes, _binned(column)) for column in np.asarray(table, float).T]
    return np.array(gains) / math.log(2)


def _binned(values: Numbers) -> NDArray[np.intp]:
    distinct = np.unique(values)
    edges = distinct if len(distinct) <= _BINS else np.quantile(values, np.arange(1, _BINS) / _BINS)
    return np.searchsorted(edges, values)
