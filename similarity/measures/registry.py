"""The one list of measures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from similarity.pair import Pair
from unlgraph import UNLError

Compute = Callable[[Pair], float]


@dataclass(frozen=True)
class Measure:
    name: str
    group: str
    description: str
    compute: Compute
    needs_analysis: bool
    """False if it reads only the texts, so that no parser has to run."""
    needs_associations: bool


MEASURES: dict[str, Measure] = {}


def measure(
    group: str, name: str = "", description: str = "", *, analysis: bool = True, associations: bool = False
) -> Callable[[Compute], Compute]:
    """Register a symmetric function of a `Pair`. By default it has its own name, and its docstring's first line."""

    def register(compute: Compute) -> Compute:
        key = name or compute.__name__
        if key in MEASURES and MEASURES[key].compute.__module__ != compute.__module__:
            raise UNLError(f"There is already a measure called {key!r}.")
        summary = description or (compute.__doc__ or "").strip().partition("\n")[0]
        MEASURES[key] = Measure(key, group, summary, compute, analysis, associations)
        return compute

    return register


def find_measures(names: Iterable[str]) -> list[Measure]:
    """The measures with these names or in these groups, each once."""
    found: dict[str, Measure] = {}
    for name in [names] if isinstance(names, str) else names:
        members = [MEASURES[name]] if name in MEASURES else [m for m in MEASURES.values() if m.group == name]
        if not members:
            groups = ", ".join(dict.fromkeys(member.group for member in MEASURES.values()))
            raise UNLError(f"There is no measure {name!r}. `unl measures` lists them, in the groups {groups}.")
        found |= {member.name: member for member in members}
    return list(found.values())


def needs_associations(names: Iterable[str]) -> bool:
    return any(measure.needs_associations for measure in find_measures(names))


def overlap(first: Iterable[object], second: Iterable[object]) -> float:
    """The Jaccard coefficient. Two empty sets are equal."""
    own, other = set(first), set(second)
    return len(own & other) / len(own | other) if own or other else 1.0


def ratio(first: float, second: float) -> float:
    """The smaller over the larger; 1 for two zeros."""
    return min(first, second) / max(first, second) if first or second else 1.0
