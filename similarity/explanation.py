"""Puts a pair's score and findings together as a `Comparison`, in the order that the user gave the texts."""

from similarity.alignment import Alignment, align
from similarity.comparison import Comparison, Coverage
from similarity.conflicts.report import Conflict, report
from similarity.pair import Pair

_QUOTED_WORDS = 4


def explain(
    pair: Pair, score: float, measures: dict[str, float], contributions: dict[str, float], threshold: float
) -> Comparison:
    order = -1 if pair.is_swapped else 1
    conflicts = [
        report(each.match, found, each.sureness[found], pair.is_swapped)
        for each in pair.findings
        for found in each.conflicts
    ]
    conflicts.sort(key=lambda conflict: -conflict.confidence)
    alignment = align(pair.findings, pair.is_swapped)
    objection = _objection(pair, conflicts)
    is_equivalent = pair.is_equivalent(threshold)
    reason = objection or ("No difference in meaning was found." if is_equivalent else _doubt(pair, alignment))
    first, second = (pair.first.analysis, pair.second.analysis)[::order]
    coverage = Coverage(*pair.coverage[::order])
    return Comparison(
        score,
        pair.equivalence,
        is_equivalent,
        reason,
        conflicts,
        coverage,
        alignment,
        measures,
        contributions,
        first,
        second,
    )


def _objection(pair: Pair, conflicts: list[Conflict]) -> str | None:
    if pair.has_blank:
        return "A text is blank."
    return conflicts[0].message if conflicts else next((each.bar for each in pair.findings if each.bar), None)


def _doubt(pair: Pair, alignment: Alignment) -> str:
    if replaced := min(pair.findings, key=lambda each: each.equivalence).replaced_word:
        first, second = replaced[::-1] if pair.is_swapped else replaced
        return f'"{first.text}" in the first text may not mean "{second.text}" in the second.'
    unmatched = zip(("first", "second"), alignment.unmatched, strict=True)
    parts = [f"the {side} text has {_listed(words)}" for side, words in unmatched if words]
    return f"Only {'; only '.join(parts)}." if parts else "The words are alike, but may not say the same."


def _listed(words: list[str]) -> str:
    quoted = ", ".join(f'"{word}"' for word in words[:_QUOTED_WORDS])
    return f"{quoted} and more" if len(words) > _QUOTED_WORDS else quoted
