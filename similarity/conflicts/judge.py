"""Gives each candidate a confidence, by logistic regression on its rule and its evidence."""

import json
import math
from functools import cache

from similarity.conflicts.candidate import Candidate
from similarity.conflicts.search import find_candidates
from similarity.matching.match import Match
from similarity.stored import PACKAGED

JUDGE_FILE = PACKAGED / "judges" / "conflicts.json"
LEAST_CONFIDENCE = 0.7
_LEAST_COSINE, _LEAST_COSINE_PLUS_COVERAGE = 0.35, 1.0


def features(candidate: Candidate) -> dict[str, float]:
    """Each piece of evidence counts once for all rules, and once for the rule's group."""
    group = candidate.group
    found = {"bias": 1.0, f"{group}:": 1.0, candidate.rule: 1.0, **candidate.evidence}
    return found | {f"{group}*{name}": value for name, value in candidate.evidence.items()}


def judge_candidates(candidates: list[Candidate], weights: dict[str, float]) -> None:
    for candidate in candidates:
        odds = sum(weights.get(name, 0.0) * value for name, value in features(candidate).items())
        candidate.confidence = (1 + math.tanh(odds / 2)) / 2  # the logistic function, with no overflow


def related_candidates(match: Match) -> list[Candidate]:
    """Passages about different things cannot conflict."""
    found = find_candidates(match) if match.cosine >= _LEAST_COSINE else []
    return [each for each in found if match.cosine + each.evidence["least_coverage"] >= _LEAST_COSINE_PLUS_COVERAGE]


@cache
def packaged_weights() -> dict[str, float]:
    return json.loads(JUDGE_FILE.read_text("utf-8"))
