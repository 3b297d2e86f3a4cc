import math
import re

import numpy as np
import pytest
from svg import HOSTILE, shapes_in, words_in

from similarity import plot_scores
from unlgraph import UNLError


@pytest.fixture
def plot(tmp_path):
    def svg_of(results):
        plot_scores(results, tmp_path / "plot.svg")
        return (tmp_path / "plot.svg").read_bytes()

    return svg_of


@pytest.mark.parametrize(
    ("low", "high", "ticks"),
    [
        (0, 5, "0 1 2 3 4 5"),
        (1, 4.8, "1 2 3 4 5"),
        (0.05, 1, "0 0.2 0.4 0.6 0.8 1"),
        (0.3, 0.7, "0.3 0.4 0.5 0.6 0.7"),
        (0, 100, "0 20 40 60 80 100"),
        (-7, -1.5, "-7 -6 -5 -4 -3 -2 -1"),
        (1e6, 7e6, "1,000,000 3,000,000 5,000,000 7,000,000"),
        (3, 3, "2 2.5 3 3.5 4"),
    ],
)
def test_ticks_are_round(plot, low, high, ticks):
    words = words_in(plot({"title": ([1, 4], [low, high])}))
    assert words == [*"012345", *ticks.split(), "label", "score", "title"]


def test_dots_stand_at_their_values(plot):
    svg = plot({"title": ([0, 1, 5], [0, 80, 100])})
    (left, bottom), (x, y), (right, top) = (
        (float(dot.get("cx")), float(dot.get("cy"))) for dot in shapes_in(svg, "ellipse")
    )
    assert ((x - left) / (right - left), (y - bottom) / (top - bottom)) == pytest.approx((80 / 100, 1 / 5))
    assert left < right and top < bottom


def test_histograms_differ_by_more_than_colour(plot):
    svg = plot({"title": ([0.1, 0.5, 1, 1], [0, 1, 1, 1])})
    assert {"labelled 0", "labelled 1", "equivalence", "pairs"} <= set(words_in(svg))
    _page, *filled, _legend = shapes_in(svg, "polygon")
    one, two = (np.ptp([float(point.split(",")[1]) for point in bar.get("points").split()]) for bar in filled)
    assert two == 2 * one
    lines = [np.array(re.split("[ ,]", line.get("points")), float) for line in shapes_in(svg, "polyline")]
    assert any(x != x2 and y != y2 for x, y, x2, y2, *_ in lines)


def test_panels_stand_three_to_a_row_under_titles_that_stay_text(plot):
    titles = ["a.tsv", "b.tsv", "c.tsv", "d.tsv", HOSTILE, "\x1b\udcff", "", "folder/" * 50 + "name.tsv"]
    svg = plot(dict.fromkeys(titles, ([1, 4], [2, 3])))
    heights = {text.text: float(text.get("y")) for text in shapes_in(svg, "text")}
    assert heights["a.tsv"] == heights["c.tsv"] < heights["d.tsv"] == heights[HOSTILE]
    assert "\\u001b\\udcff" in heights and words_in(svg)[-1].endswith("name.tsv")


def test_a_plot_of_many_pairs_stays_small(plot):
    scores, labels = np.random.default_rng(0).uniform(0, 5, (2, 100_000))
    assert len(plot({"title": (scores, labels)})) < 1_000_000


@pytest.mark.parametrize(
    ("results", "problem"),
    [
        ({}, "no scores"),
        ({"a": ([], [])}, "0 scores"),
        ({"a": ([1, 2], [1])}, "2 scores and 1 labels"),
        ({"a": ([1, math.nan], [1, 2])}, "not a number"),
        ({"a": ([1, 2], [-1e308, 1e308])}, "too large"),
        ({"a": ([1, 2], ["low", "high"])}, "not a number"),
    ],
)
def test_bad_scores_are_not_plotted(plot, tmp_path, results, problem):
    with pytest.raises(UNLError, match=problem):
        plot(results)
    assert not list(tmp_path.iterdir())
