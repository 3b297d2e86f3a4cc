"""Plots of scores against labels. Graphviz paints them from xdot operations, in points, with y upwards."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from similarity.evaluation import are_binary
from similarity.predictors import TOP_SCORE
from unlgraph import UNLError
from unlgraph.drawing.diagram import FAINT, FONT, INK, new_diagram, wrapped_label
from unlgraph.drawing.rendering import save
from unlgraph.files import StrPath

_BLUE, _ORANGE, _GRID = "#2563eb", "#c2410c", "#e5e7eb"
_LEFT, _CENTRE, _RIGHT = -1, 0, 1
_WIDTH, _HEIGHT = 260, 210  # of the area between the axes
_PANEL_WIDTH, _PANEL_HEIGHT, _PANELS_A_ROW = 325, 310, 3
_TITLE_WIDTH, _LONGEST_TITLE = 42, 80  # in characters
_DIGIT_WIDTH = 6.5
_BINS, _HATCH_GAP, _DOT_RADIUS, _DOT_CELL = 20, 5, 2.2, 3
_FAINTEST_DOT, _DARKEST_DOT = 0.12, 0.7
_MOST_STEPS = 6  # between the ticks of an axis, before it is rounded outwards
_LARGEST = 1e300  # leaves room to round an axis outwards


class _Axis(NamedTuple):
    ticks: list[float]
    start: float
    length: float

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def names(self) -> list[str]:
        return [f"{tick:,.12g}" for tick in self.ticks]

    def place(self, values: Any) -> Any:
        return self.start + self.length * (np.asarray(values) - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def plot_scores(results: Mapping[str, tuple[Sequence[float], Sequence[float]]], path: StrPath) -> None:
    """One panel for each title, of its scores against its labels. For labels of 0 and 1, pass equivalences."""
    if not results:
        raise UNLError("There are no scores to plot.")
    diagram = new_diagram()
    operations: list[str] = []
    for number, (title, (scores, labels)) in enumerate(results.items()):
        _check(title, scores, labels)
        row, column = divmod(number, _PANELS_A_ROW)
        left, bottom = column * _PANEL_WIDTH, -row * _PANEL_HEIGHT
        operations += (_histograms if are_binary(labels) else _scatter)(scores, labels, left, bottom)
        ending = title if len(title) <= _LONGEST_TITLE else f"…{title[-_LONGEST_TITLE:]}"  # a path ends in its name
        label, position = wrapped_label(ending, _TITLE_WIDTH), f"{left + _WIDTH / 2},{bottom + _HEIGHT + 42}"
        diagram.add_node(number, label=f"<<b>{label}</b>>", pos=position, shape="plain", fontsize=11)
    diagram.graph_attr.update(layout="nop2", _background=" ".join(operations))
    save(diagram, path)


def _check(title: str, scores: Sequence[float], labels: Sequence[float]) -> None:
    if not 0 < len(scores) == len(labels):
        raise UNLError(f"Cannot plot {title}: it has {len(scores)} scores and {len(labels)} labels.")
    both = np.array([scores, labels])
    if both.dtype.kind not in "biuf" or not (np.abs(both) < _LARGEST).all():
        raise UNLError(f"Cannot plot {title}: a score or a label is too large, or not a number.")


def _scatter(scores: Sequence[float], labels: Sequence[float], left: float, bottom: float) -> Iterator[str]:
    x = _Axis(_ticks(min(labels), max(labels)), left, _WIDTH)
    y = _Axis(_ticks(min(0, *scores), max(TOP_SCORE, *scores)), bottom, _HEIGHT)
    yield from _axes(x, y, "label", "score")
    # Dots that all but coincide become one, as dark as their pile, which bounds the file's size.
    dots = np.column_stack([x.place(labels), y.place(scores)])
    _, piles, counts = np.unique(dots // _DOT_CELL, axis=0, return_inverse=True, return_counts=True)
    centres = (np.bincount(piles.ravel(), coordinates) / counts for coordinates in dots.T)
    one_dot = min(_DARKEST_DOT, 10 / len(dots) ** 0.5)  # the more dots, the fainter each
    opacities = np.clip(1 - (1 - one_dot) ** counts, _FAINTEST_DOT, 1)
    for across, up, opacity in zip(*centres, opacities, strict=True):
        yield f"{_fill(_BLUE, opacity)} E {across:.1f} {up:.1f} {_DOT_RADIUS} {_DOT_RADIUS}"


def _histograms(scores: Sequence[float], labels: Sequence[float], left: float, bottom: float) -> Iterator[str]:
    x = _Axis(_ticks(min(0, *scores), max(1, *scores)), left, _WIDTH)
    edges = np.linspace(x.ticks[0], x.ticks[-1], _BINS + 1)
    counts = [np.histogram(np.compress(np.equal(labels, label), scores), edges)[0] for label in (0, 1)]
    y = _Axis(_ticks(0, max(5, np.max(counts))), bottom, _HEIGHT)  # from 5 up, every tick is a whole number
    yield from _axes(x, y, "equivalence", "pairs")
    for label, bar in ((1, _filled_bar), (0, _hatched_bar)):
        for (start, end), top in zip(pairwise(x.place(edges)), y.place(counts[label]), strict=True):
            if top > bottom:
                yield bar(start, bottom, end, top)
        legend = x.end - 150 + 82 * label
        yield bar(legend, y.end + 9, legend + 13, y.end + 19)
        yield _text(f"labelled {label}", legend + 18, y.end + 11, _LEFT)


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers, evenly spaced, that enclose the range."""
    if math.isclose(low, high, abs_tol=1 / _LARGEST):
        room = max(1, abs(low) / 10)
        low, high = low - room, high + room
    least = (high - low) / _MOST_STEPS
    power = 10.0 ** math.floor(math.log10(least))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
    # Without the rounding, 0.3 / 0.1 would fall short of 3.
    return [step * each for each in range(math.floor(round(low / step, 6)), math.ceil(round(high / step, 6)) + 1)]


def _axes(x: _Axis, y: _Axis, x_name: str, y_name: str) -> Iterator[str]:
    for name, up in zip(y.names, y.place(y.ticks), strict=True):
        yield _line(FAINT if up == y.start else _GRID, x.start, up, x.end, up)
        yield _text(name, x.start - 7, up - 3, _RIGHT, FAINT)
    named_every = math.ceil(_DIGIT_WIDTH * max(map(len, x.names)) * (len(x.ticks) - 1) / x.length)
    for number, across in enumerate(x.place(x.ticks)):
        yield _line(FAINT, across, y.start, across, y.start - 4)
        if number % named_every == 0:
            yield _text(x.names[number], across, y.start - 15, _CENTRE, FAINT)
    yield _text(x_name, x.start + x.length / 2, y.start - 31, _CENTRE)
    yield _text(y_name, x.start - 13, y.end + 11, _LEFT)


def _filled_bar(left: float, bottom: float, right: float, top: float) -> str:
    return f"{_fill(_BLUE, 0.45)} P {_points(left, bottom, left, top, right, top, right, bottom)}"


def _hatched_bar(left: float, bottom: float, right: float, top: float) -> str:
    lines = [_line(_ORANGE, left, bottom, left, top, right, top, right, bottom, left, bottom)]
    # Each stroke is the part of the line y = x + rise that lies in the bar.
    for rise in range(math.ceil((bottom - right) / _HATCH_GAP) * _HATCH_GAP, math.ceil(top - left), _HATCH_GAP):
        start, end = max(left, bottom - rise), min(right, top - rise)
        lines.append(_line(_ORANGE, start, start + rise, end, end + rise))
    return " ".join(lines)


def _line(colour: str, *coordinates: float) -> str:
    return f"c {_counted(colour)} L {_points(*coordinates)}"


def _fill(colour: str, opacity: float) -> str:
    return f"c {_counted('transparent')} C {_counted(f'{colour}{round(255 * opacity):02x}')}"


def _text(text: str, across: float, up: float, alignment: int, colour: str = INK) -> str:
    return f"F 10 {_counted(FONT)} c {_counted(colour)} T {across:.1f} {up:.1f} {alignment} 0 {_counted(text)}"


def _points(*coordinates: float) -> str:
    return f"{len(coordinates) // 2} " + " ".join(f"{each:.1f}" for each in coordinates)


def _counted(text: str) -> str:
    return f"{len(text.encode())} -{text}"
