"""The result of comparing two texts."""

from dataclasses import dataclass, field
from typing import Any

from enconverter import Analysis

# The meaning of each point of the STS scale, from 0 to 5.
BANDS = (
    "on different topics",
    "on the same topic, with different content",
    "not equivalent, but sharing some details",
    "roughly equivalent, with important differences",
    "mostly equivalent, with unimportant differences",
    "completely equivalent",
)


@dataclass(frozen=True)
class Comparison:
    score: float
    """From 0 to 5."""
    measures: dict[str, float]
    contributions: dict[str, float]
    """Named shares that add up to the score."""
    first: Analysis = field(repr=False, compare=False)
    second: Analysis = field(repr=False, compare=False)

    @property
    def band(self) -> str:
        """What the nearest whole score means."""
        return BANDS[int(self.score + 0.5)]

    def to_dict(self) -> dict[str, Any]:
        return {"score": self.score, "band": self.band, "measures": self.measures, "contributions": self.contributions}
