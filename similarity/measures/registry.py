"""The one list of measures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from similarity.views import Pair
from unlgraph import UNLError

Compute = Callable[[Pair], float]


@dataclass(frozen=True)
class Measure:
    name: str
    group: str
    description: str
    compute: Compute


MEASURES: dict[str, Measure] = {}


def measure(group: str) -> Callable[[Compute], Compute]:
    """Register a function of a `Pair` under its own name. Its docstring's first line describes it."""

    def register(compute: Compute) -> Compute:
        description = (compute.__doc__ or "").strip().partition("\n")[0]
        MEASURES[compute.__name__] = Measure(compute.__name__, group, description, compute)
        return compute

    return register


def find_measures(names: Iterable[str]) -> list[Measure]:
    listed = list(names)
    if unknown := [name for name in listed if name not in MEASURES]:
        raise UNLError(f"There is no measure {unknown[0]!r}. The measures are: {', '.join(MEASURES)}.")
    return [MEASURES[name] for name in listed]


def overlap(first: Iterable[object], second: Iterable[object]) -> float:
    """The Jaccard coefficient. Two empty sets are equal."""
    own, other = set(first), set(second)
    return len(own & other) / len(own | other) if own or other else 1.0
