import numpy as np
import pytest

from similarity import evaluate, evaluate_verdicts
from unlgraph import UNLError


def test_correlations_by_hand():
    result = evaluate([1, 2, 3, 10], [1, 3, 2, 4])
    assert result.pearson.value == pytest.approx(13 / (50 * 5) ** 0.5)
    assert result.spearman.value == pytest.approx(1 - 6 * 2 / (4 * 15))


def test_the_interval_narrows_with_more_pairs():
    labels, noise = np.random.default_rng(0).normal(size=(2, 800))
    few, many = (evaluate((labels + noise)[:size], labels[:size]).pearson for size in (50, 800))
    assert few.low < few.value < few.high
    assert many.high - many.low < (few.high - few.low) / 2


@pytest.mark.parametrize(
    ("labels", "message"), [([1, 2], "2 labels"), ([4, 4, 4], "Every label is 4"), ([1, float("nan"), 2], "index 1")]
)
def test_bad_labels(labels, message):
    with pytest.raises(UNLError, match=message):
        evaluate([1, 2, 3], labels)


def test_evaluating_verdicts():
    # Three of the four (same, different) pairs are in the right order.
    result = evaluate_verdicts([0.9, 0.4, 0.6, 0.1], [True, True, True, False], [1, 1, 0, 0])
    assert (result.auc.value, result.accuracy.value, result.wrongly_same, result.wrongly_different) == (
        0.75,
        0.75,
        0.5,
        0,
    )
