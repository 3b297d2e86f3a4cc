"""Comparisons as text for people."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from unlapp.output import aligned
from unlgraph.escaping import one_line

if TYPE_CHECKING:
    from similarity import Comparison
    from similarity.tables import Format

_COLUMNS = "score equivalent equivalence coverage1 coverage2 conflicts unmatched1 unmatched2".split()
_KEYS = "score band equivalence equivalent reason coverage conflicts unmatched".split()
_MARKS = {"matched": "=", "related": "~", "conflicting": "x", "unmatched": ""}
_MOST_WORDS, _MOST_CONFLICTS = 40, 10


def describe(comparison: "Comparison", with_points: bool) -> Iterator[str]:
    verdict = "equivalent" if comparison.equivalent else "not equivalent"
    yield f"Score     {comparison.score:.2f} of 5: {comparison.band}"
    yield f"Verdict   {verdict} (probability of the same meaning: {comparison.equivalence:.2f})"
    for conflict in comparison.conflicts[:_MOST_CONFLICTS]:
        yield f"Conflict  {conflict.kind}: {conflict.message}"
    if (more := len(comparison.conflicts) - _MOST_CONFLICTS) > 0:
        yield f"          and {more} more; --json lists all"
    if not (comparison.conflicts or comparison.equivalent):
        yield f"Reason    {comparison.reason}"
    yield "Coverage  the second text states {:.0%} of the first; the first, {:.0%} of the second".format(
        *comparison.coverage
    )
    yield from _word_lines(comparison)
    if with_points:
        yield from ["", *_point_lines(comparison)]


def _point_lines(comparison: "Comparison") -> list[str]:
    from similarity.contributions import LEAST_SHOWN

    rows = [
        (name, f"{comparison.measures[name]:.2f}" if name in comparison.measures else "", f"{points:+.2f}")
        for name, points in comparison.contributions.items()
        if abs(points) >= LEAST_SHOWN
    ]
    return aligned([("", "value", "points"), *rows])


def _word_lines(comparison: "Comparison") -> Iterator[str]:
    pairs = [pair for pair in comparison.alignment.words if any(word and word.span for word in pair[:2])]
    if len(pairs) > _MOST_WORDS:
        pairs = [pair for pair in pairs if pair.status != "matched"]
    rows = [(p.first.text if p.first else "-", _MARKS[p.status], p.second.text if p.second else "-") for p in pairs]
    width = max((len(row[0]) for row in rows[:_MOST_WORDS]), default=0)
    if rows:
        yield ""
    yield from (f"  {first:>{width}}  {mark:1}  {second}" for first, mark, second in rows[:_MOST_WORDS])
    if len(rows) > _MOST_WORDS:
        yield f"  and {len(rows) - _MOST_WORDS} more differences; --json lists all"


def describe_hits(hits: list[tuple[object, "Comparison"]], place: str) -> Iterator[str]:
    """`place` says what each hit's key is."""
    width = max([len(place), *(len(str(key)) for key, _ in hits)])
    before_text = f"score  verdict     {place:>{width}}  "
    yield f"{before_text}text"
    for key, comparison in hits:
        verdict = "equivalent" if comparison.equivalent else "different"
        yield f"{comparison.score:5.2f}  {verdict:10}  {key!s:>{width}}  {one_line(comparison.second.text)}"
        for conflict in comparison.conflicts[:_MOST_CONFLICTS]:
            yield f"{' ' * len(before_text)}  {conflict.kind}: {conflict.message}"


def explained_columns(format: "Format") -> tuple[list[str], Callable[["Comparison"], list[object]]]:
    """The names of the columns that explain a comparison, and what fills them."""
    return (_KEYS, _values) if format.kind == "jsonl" else (_COLUMNS, _cells)


def _cells(comparison: "Comparison") -> list[object]:
    return [
        comparison.score,
        "yes" if comparison.equivalent else "no",
        *map(float, (comparison.equivalence, *comparison.coverage)),
        " ".join(f"{conflict.kind}: {conflict.message}" for conflict in comparison.conflicts),
        *(", ".join(words) for words in comparison.alignment.unmatched),
    ]


def _values(comparison: "Comparison") -> list[object]:
    """JSON can keep the conflicts and words apart."""
    summary = comparison.summary()
    return [summary[key] for key in _KEYS]
