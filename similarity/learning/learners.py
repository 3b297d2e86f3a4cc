"""The learners. Each fits a table of measures to scores, seeded."""

import warnings
from collections.abc import Callable

import numpy as np
from scipy.spatial.distance import cdist
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

from similarity.predictors import (
    Additive,
    GaussianProcess,
    Linear,
    LogLinear,
    Numbers,
    Perceptron,
    Predictor,
    logarithm,
    ramps,
)

_KNOTS, _CURVE_RIDGE = 6, 5
_DECIMALS = 6  # keeps model files short
_MOSTLY_BEST = 0.9  # a measure whose median is higher only ever loses points
_KERNEL_SAMPLE, _CENTRES = 500, 1000
_ROWS_A_BLOCK = 5000
_HIDDEN_UNITS = 32


def fit_additive(table: Numbers, scores: Numbers) -> Predictor:
    """Least squares over ramps between each measure's quantiles, with no ramp going down."""
    knots = np.quantile(table, np.linspace(0, 1, _KNOTS), axis=0).T.round(_DECIMALS)
    stretches = ramps(table, knots) * (np.diff(knots) > 0)
    ridge = Ridge(_CURVE_RIDGE, positive=True, tol=1e-8).fit(stretches.reshape(len(table), -1), scores)
    rises = ridge.coef_.reshape(len(knots), -1).round(_DECIMALS)
    starts = np.where(np.median(table, axis=0) > _MOSTLY_BEST, -rises.sum(axis=1), 0)
    return Additive(round(float(ridge.intercept_ - starts.sum()), _DECIMALS), knots, rises, starts)


def fit_linear(table: Numbers, scores: Numbers, ridge: float = 0.0, nonnegative: bool = False) -> Predictor:
    return Linear(*_least_squares(table, scores, ridge, nonnegative))


def fit_log_linear(table: Numbers, scores: Numbers, ridge: float = 0.0, nonnegative: bool = False) -> Predictor:
    return LogLinear(*_least_squares(logarithm(table), scores, ridge, nonnegative))


def _least_squares(table: Numbers, scores: Numbers, ridge: float, nonnegative: bool) -> tuple[float, Numbers]:
    # Even the plain fit has a trace of ridge, which keeps the weights of near-equal measures finite.
    fitted = Ridge(max(ridge * len(table), 1e-3), positive=nonnegative, tol=1e-8).fit(table, scores)
    return round(float(fitted.intercept_), _DECIMALS), fitted.coef_.round(_DECIMALS)


def fit_gaussian_process(table: Numbers, scores: Numbers) -> Predictor:
    """Exact up to 1,000 pairs. Beyond that, 1,000 of them carry the kernel, so time grows linearly."""
    order = np.random.default_rng(0).permutation(len(table))
    sample, centres = order[:_KERNEL_SAMPLE], table[order[:_CENTRES]]
    spread, mean = StandardScaler().fit(table).scale_, float(scores.mean())
    start = ConstantKernel(1, (0.1, 100)) * RBF(table.shape[1] ** 0.5, (0.5, 100)) + WhiteKernel(0.5, (0.01, 10))
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = GaussianProcessRegressor(start).fit(table[sample] / spread, scores[sample] - mean).kernel_
    length_scales = spread * fitted.k1.k2.length_scale
    noise = fitted.k2.noise_level / fitted.k1.k1.constant_value

    def kernel(rows: Numbers) -> Numbers:
        return np.exp(-cdist(rows / length_scales, centres / length_scales, "sqeuclidean") / 2)

    normal, target = noise * kernel(centres) + 1e-7 * np.eye(len(centres)), np.zeros(len(centres))
    for first in range(0, len(table), _ROWS_A_BLOCK):
        block = kernel(table[first : first + _ROWS_A_BLOCK])
        normal += block.T @ block
        target += block.T @ (scores[first : first + _ROWS_A_BLOCK] - mean)
    return GaussianProcess(mean, length_scales, centres, np.linalg.solve(normal, target))


def fit_perceptron(table: Numbers, scores: Numbers) -> Predictor:
    scaler = StandardScaler().fit(table)
    network = MLPRegressor(
        hidden_layer_sizes=(_HIDDEN_UNITS,), activation="tanh", solver="lbfgs", alpha=20, max_iter=300, random_state=0
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        network.fit(scaler.transform(table), scores)
    hidden = network.coefs_[0] / scaler.scale_[:, None]
    biases = network.intercepts_[0] - scaler.mean_ @ hidden
    return Perceptron(network.intercepts_[1].item(), hidden, biases, network.coefs_[1][:, 0])


LINEAR_LEARNERS = {Linear.kind: fit_linear, LogLinear.kind: fit_log_linear}
LEARNERS: dict[str, Callable[[Numbers, Numbers], Predictor]] = {
    Additive.kind: fit_additive,
    **LINEAR_LEARNERS,
    GaussianProcess.kind: fit_gaussian_process,
    Perceptron.kind: fit_perceptron,
}
