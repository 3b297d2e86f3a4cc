"""Fitted functions from measures to a score, as plain numbers that need no scikit-learn."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]
TOP_SCORE = 5.0


@dataclass(frozen=True, eq=False)
class Predictor:
    """A score is the base plus its parts: one for each measure if the predictor is additive, else one in all."""

    kind: ClassVar[str]
    is_additive: ClassVar[bool] = True
    base: float

    def parts(self, values: Numbers) -> Numbers:
        raise NotImplementedError

    def predict(self, table: Numbers) -> Numbers:
        return np.array([self.base + self.parts(row).sum() for row in table])

    def to_dict(self) -> dict[str, Any]:
        numbers = {field.name: np.asarray(getattr(self, field.name)).tolist() for field in fields(self)}
        return {"kind": self.kind, **numbers}

    @staticmethod
    def from_dict(content: dict[str, Any]) -> "Predictor":
        kind = _KINDS[content["kind"]]
        arrays: Any = [np.asarray_chkfinite(content[field.name], float) for field in fields(kind)]
        return kind(arrays[0].item(), *arrays[1:])


@dataclass(frozen=True, eq=False)
class Linear(Predictor):
    kind = "linear"
    weights: Numbers

    def parts(self, values: Numbers) -> Numbers:
        return self.weights * values


@dataclass(frozen=True, eq=False)
class LogLinear(Linear):
    kind = "log-linear"

    def parts(self, values: Numbers) -> Numbers:
        return self.weights * logarithm(values)


@dataclass(frozen=True, eq=False)
class Additive(Predictor):
    """One rising curve for each measure."""

    kind = "additive"
    knots: Numbers
    rises: Numbers
    """What a measure earns on the way from each of its knots to the next."""
    starts: Numbers
    """Its points at the first knot. A measure that is mostly at its best only ever loses points."""

    def parts(self, values: Numbers) -> Numbers:
        return self.starts + (ramps(values, self.knots) * self.rises).sum(axis=-1)


@dataclass(frozen=True, eq=False)
class GaussianProcess(Predictor):
    """The posterior mean under a Gaussian kernel."""

    kind = "gaussian-process"
    is_additive = False
    length_scales: Numbers
    centres: Numbers
    weights: Numbers

    def parts(self, values: Numbers) -> Numbers:
        distances = (((self.centres - values) / self.length_scales) ** 2).sum(axis=1)
        return np.array([np.exp(-distances / 2) @ self.weights])


@dataclass(frozen=True, eq=False)
class Perceptron(Predictor):
    """One hidden layer of tanh units."""

    kind = "perceptron"
    is_additive = False
    hidden_weights: Numbers
    hidden_biases: Numbers
    weights: Numbers

    def parts(self, values: Numbers) -> Numbers:
        return np.array([np.tanh(values @ self.hidden_weights + self.hidden_biases) @ self.weights])


_KINDS: dict[str, type[Predictor]] = {k.kind: k for k in (Additive, Linear, LogLinear, GaussianProcess, Perceptron)}


def logarithm(values: Numbers) -> Numbers:
    """log(1 + value), mirrored below zero, where a cosine can fall."""
    return np.sign(values) * np.log1p(np.abs(values))


def ramps(values: Numbers, knots: Numbers) -> Numbers:
    """How far each value is along each stretch between its measure's knots, from 0 to 1."""
    return ((values[..., None] - knots[:, :-1]) / np.maximum(np.diff(knots), 1e-9)).clip(0, 1)
