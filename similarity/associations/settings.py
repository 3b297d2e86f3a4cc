"""How an association table is counted."""

from dataclasses import dataclass

from unlgraph import UNLError

WIDEST_WINDOW = 201
WEIGHTINGS = ("ppmi", "count")


@dataclass(frozen=True)
class AssociationSettings:
    window: int = 15
    """Words in a window, the middle one among them."""
    size: int = 20_000
    """How many stems the transition point selects."""
    common: int = 5000
    """How many of the most frequent stems are kept too. The transition point passes over them."""
    stemming: bool = True
    min_count: int = 1
    """Two stems that meet less often count as never meeting, which makes a smaller table."""
    dimensions: int = 2000
    """How many of the most frequent stems describe a context."""
    weighting: str = "ppmi"
    """The value of a context dimension: positive pointwise mutual information, or the plain count."""

    def __post_init__(self) -> None:
        for name, least in (("window", 3), ("size", 0), ("common", 0), ("min_count", 1), ("dimensions", 1)):
            if not isinstance(value := getattr(self, name), int):
                raise TypeError(f"{name} must be a whole number, not {type(value).__name__}.")
            if value < least:
                raise UNLError(f"{name} must be at least {least}, not {value}.")
        if self.window % 2 == 0 or self.window > WIDEST_WINDOW:
            raise UNLError(
                f"window must be odd and at most {WIDEST_WINDOW}, not {self.window}: "
                "it is one word with as many on each side."
            )
        if self.weighting not in WEIGHTINGS:
            raise UNLError(f"weighting must be {' or '.join(WEIGHTINGS)}, not {self.weighting!r}.")
