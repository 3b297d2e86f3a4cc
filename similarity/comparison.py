"""The result of comparing two texts."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from enconverter import Analysis
from similarity.alignment import Alignment
from similarity.conflicts.report import Conflict
from similarity.pictures import comparison_diagram
from unlgraph.drawing.rendering import EXTENSIONS, MOST_NODES, format_by_extension, render
from unlgraph.files import StrPath, replacing

SAVED_AS = (".html", ".htm", *EXTENSIONS)

# The meaning of each point of the STS scale, from 0 to 5.
BANDS = (
    "on different topics",
    "on the same topic, with different content",
    "not equivalent, but sharing some details",
    "roughly equivalent, with important differences",
    "mostly equivalent, with unimportant differences",
    "completely equivalent",
)


class Coverage(NamedTuple):
    first: float
    """How much of the first text the second one states, from 0 to 1."""
    second: float


@dataclass(frozen=True)
class Comparison:
    score: float
    """From 0 to 5."""
    equivalence: float
    """The probability that both texts mean the same."""
    equivalent: bool
    reason: str
    """The verdict's main ground, in one sentence."""
    conflicts: list[Conflict]
    """The surest first."""
    coverage: Coverage
    alignment: Alignment = field(repr=False)
    measures: dict[str, float] = field(repr=False)
    contributions: dict[str, float] = field(repr=False)
    """Named shares that add up to the score."""
    first: Analysis = field(repr=False, compare=False)
    second: Analysis = field(repr=False, compare=False)

    @property
    def band(self) -> str:
        """What the nearest whole score means."""
        return BANDS[int(self.score + 0.5)]

    def picture(self, format: str = "svg") -> bytes:
        """Both graphs, with matched, related, conflicting and unmatched parts marked, as "svg" or "png"."""
        return render(comparison_diagram(self), format)

    def to_html(self) -> str:
        """One page that needs no other file."""
        from similarity.pages import result_html  # Jinja is slow to import

        return result_html(self, "report.html")

    def save(self, path: StrPath) -> None:
        """As a page or a picture, by the extension: .html, .svg or .png."""
        format = format_by_extension(path, SAVED_AS)
        content = self.to_html().encode() if format.startswith("htm") else self.picture(format)
        with replacing(path) as draft:
            draft.write_bytes(content)

    def _repr_svg_(self) -> str | None:
        return self.picture().decode() if len(self.first.graph) + len(self.second.graph) <= MOST_NODES else None

    def summary(self) -> dict[str, Any]:
        """Plain data for JSON, without the alignment's and the model's details."""
        return {
            "score": self.score,
            "band": self.band,
            "equivalence": self.equivalence,
            "equivalent": self.equivalent,
            "reason": self.reason,
            "coverage": self.coverage,
            "conflicts": list(map(asdict, self.conflicts)),
            "unmatched": self.alignment.unmatched,
        }

    def to_dict(self) -> dict[str, Any]:
        details = {
            "alignment": self.alignment.to_dict(),
            "measures": self.measures,
            "contributions": self.contributions,
        }
        return self.summary() | details
