"""Makes a score answer to the conflicts and the verdict. Graded data has too few such pairs for a fit to learn this."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from similarity.conflicts.judge import LEAST_CONFIDENCE
from similarity.predictors import TOP_SCORE

GUARD_MEASURES = ("equivalence", "same_question", "no_conflict")

Curve = tuple[list[float], list[float]]
"""The x and the y of points that straight lines join."""


class Guard(NamedTuple):
    lift: Curve
    """From the equivalence to the share of the way to 5 that the score is raised."""
    ceiling: Curve
    """From a conflict's confidence to the highest score. There is none below the first confidence."""

    def shares(self, score: float, values: Mapping[str, float]) -> dict[str, float]:
        confidence = 1 - values["no_conflict"]
        confidences, ceilings = self.ceiling
        if confidence >= confidences[0]:
            excess = score - float(np.interp(confidence, confidences, ceilings))
            return {"conflict": -excess} if excess > 0 else {}
        if not values["same_question"] and score > ceilings[0]:
            return {"another question": ceilings[0] - score}
        rise = float(np.interp(values["equivalence"], *self.lift)) * (TOP_SCORE - score)
        return {"equivalence": rise} if rise > 0 else {}


GUARD = Guard(
    lift=([0.2, 0.5, 0.9, 0.98], [0, 0.15, 0.5, 0.9]),
    ceiling=([LEAST_CONFIDENCE, 0.9, 0.98, 0.997], [3.45, 3.4, 2.9, 2.2]),
)
