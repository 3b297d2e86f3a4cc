"""Fits how alike two concepts are, and how much each matters, so that coverage predicts people's scores."""

import json
import logging
from itertools import starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from similarity.matching.likeness import LIKENESS_FILE, Likeness, packaged_likeness
from similarity.matching.links import Link
from similarity.matching.match import ECHO, Match, Side
from similarity.matching.passage import Passage
from similarity.matching.traits import TRAITS
from similarity.predictors import Numbers
from unlgraph.files import replacing

_ROUNDS = 2
# What each link is worth before any pair is seen, in log odds. The fit is pulled towards these.
_PRIOR_BY_LINK = dict.fromkeys(Link, -3.0) | {Link.STEM: 1, Link.NAME: 2, Link.SENSE: 1, Link.SYNONYM: 0, Link.PART: -1}
_PRIOR_BY_LINK |= {Link.RARE_SYNONYM: -1, Link.FAMILY: 0, Link.BROADER: -1}
_PRIOR_BY_LINK |= dict.fromkeys((Link.ANTONYM, Link.OPPOSED, Link.OTHER_VALUE, Link.OTHER_NAME), -6)
_PRIOR_BY_CLOSENESS, _PULL_BY_CLOSENESS = (3, 0.5, 0.5), (1, 6, 1)
_PRIOR = np.array([*_PRIOR_BY_LINK.values(), *_PRIOR_BY_CLOSENESS, *[0] * TRAITS])
_PULL = np.array([*[1.5] * len(Link), *_PULL_BY_CLOSENESS, *[3] * TRAITS])


def fit_likeness(pairs: list[tuple[Passage, Passage]], scores: Numbers) -> None:
    """Aligns with the numbers so far, then fits them to that alignment, in turn."""
    numbers = _PRIOR
    for _ in range(_ROUNDS):
        numbers = _fit_once([Match(*pair, _unpack(numbers)) for pair in pairs], scores, numbers)
    content = {name: row.round(4).tolist() for name, row in _unpack(numbers)._asdict().items()}
    with replacing(LIKENESS_FILE) as draft:
        draft.write_text(json.dumps(content) + "\n", encoding="utf-8")
    packaged_likeness.cache_clear()


def _unpack(numbers: Numbers) -> Likeness:
    return Likeness(*np.split(numbers, [len(Link), len(Link) + len(_PRIOR_BY_CLOSENESS)]))


def _credit_sources(match: Match, side: Side) -> tuple[NDArray[Any], ...]:
    """For each concept: the link and closeness that earn its credit, the share that it gets of that, and its traits."""
    best = side.likeness.argmax(axis=1)
    shares = np.full(len(best), ECHO)
    for own, other in side.partners.items():
        if side.likeness[own.index, other.index] == side.credits[own.index]:
            best[own.index], shares[own.index] = other.index, 1
    cells = np.arange(len(best)), best
    closeness = match.closeness if side is match.first else match.closeness.swapaxes(0, 1)
    return side.links[cells], closeness[cells], shares, side.passage.traits


def _fit_once(matches: list[Match], scores: Numbers, start: Numbers) -> Numbers:
    sides = [(match, side) for match in matches for side in match.sides]
    owner = np.repeat(np.arange(len(sides)), [len(side.concepts) for _, side in sides])
    links, closeness, shares, traits = map(np.concatenate, zip(*starmap(_credit_sources, sides), strict=True))
    cosines = [match.cosine for match in matches]

    def residuals(numbers: Numbers) -> Numbers:
        fitted = _unpack(numbers)
        weights, credits = fitted.weights(traits), shares * fitted.of(links, closeness)
        coverage = (np.bincount(owner, weights * credits) / np.bincount(owner, weights)).reshape(-1, 2)
        table = np.column_stack([np.ones(len(scores)), cosines, np.sort(coverage)])
        errors = table @ np.linalg.lstsq(table, scores)[0] - scores
        return np.concatenate([errors, _PULL * (numbers - _PRIOR)])

    result = least_squares(residuals, start, ftol=1e-5)
    logging.info("Likeness: mean squared error %.4f", 2 * result.cost / len(scores))
    return result.x
