"""Fits how alike two concepts are, and how much each matters, so that coverage predicts people's scores."""

import json
import logging

import numpy as np
from scipy.optimize import least_squares

from similarity.matching.likeness import LIKENESS_FILE, Likeness, packaged_likeness
from similarity.matching.links import Link
from similarity.matching.match import ECHO, Match
from similarity.matching.passage import TRAITS, Passage
from similarity.predictors import Numbers
from unlgraph.files import replacing

_ROUNDS = 2
# What each link is worth before any pair is seen, in log odds. The fit is pulled towards these.
_PRIOR_BY_LINK = dict.fromkeys(Link, -3.0) | {Link.STEM: 1, Link.NAME: 2, Link.SENSE: 1, Link.SYNONYM: 0, Link.PART: -1}
_PRIOR_BY_LINK |= {Link.RARE_SYNONYM: -1, Link.FAMILY: 0, Link.BROADER: -1}
_PRIOR_BY_LINK |= dict.fromkeys((Link.ANTONYM, Link.OPPOSED, Link.OTHER_VALUE, Link.OTHER_NAME), -6)
_PRIOR = np.array([*_PRIOR_BY_LINK.values(), 3, 0.5, 0.5, *[0] * TRAITS])
_PULL = np.array([*[1.5] * len(Link), 1, 6, 1, *[3] * TRAITS])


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
    return Likeness(*np.split(numbers, [len(Link), len(Link) + 3]))


def _fit_once(matches: list[Match], scores: Numbers, start: Numbers) -> Numbers:
    links, closeness, shares, traits = [], [], [], []
    for match in matches:
        for side in match.sides:
            turn = (0, 1) if side is match.first else (1, 0)
            best = match.likeness.transpose(turn).argmax(axis=1)
            share = np.full(len(best), ECHO)
            for own, other in side.partners.items():
                if match.likeness.transpose(turn)[own.index, other.index] == side.credits[own.index]:
                    best[own.index], share[own.index] = other.index, 1
            cells = (np.arange(len(best)), best)
            links.append(match.links.transpose(turn)[cells])
            closeness.append(match.closeness.transpose(*turn, 2)[cells])
            shares.append(share)
            traits.append(side.passage.traits)
    owner = np.repeat(np.arange(len(links)), [len(row) for row in links])
    all_links, all_closeness, all_shares, all_traits = map(np.concatenate, (links, closeness, shares, traits))
    cosines = [match.cosine for match in matches]

    def residuals(numbers: Numbers) -> Numbers:
        fitted = _unpack(numbers)
        weights, credits = fitted.weights(all_traits), all_shares * fitted.of(all_links, all_closeness)
        coverage = (np.bincount(owner, weights * credits) / np.bincount(owner, weights)).reshape(-1, 2)
        table = np.column_stack([np.ones(len(scores)), cosines, np.sort(coverage)])
        errors = table @ np.linalg.lstsq(table, scores)[0] - scores
        return np.concatenate([errors, _PULL * (numbers - _PRIOR)])

    result = least_squares(residuals, start, ftol=1e-5)
    logging.info("Likeness: mean squared error %.4f", 2 * result.cost / len(scores))
    return result.x
