"""Cues of one family that disagree, such as "must" and "may", or that only one side has."""

from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, Words, anchor, cue_words, lone_cue
from similarity.conflicts.scopes import other_scope, scope_evidence
from similarity.matching.cues import Cue
from similarity.matching.match import Match, Side
from similarity.matching.passage import Passage

KIND_OF_FAMILY = {
    "modality": "modality",
    "condition": "condition",
    "amount": "quantity",
    "bound": "quantity",
    "colour": "entity",
    "rate": "quantity",
    "magnitude": "quantity",
}
KIND_OF_FAMILY |= dict.fromkeys(("order", "day", "stage", "hour", "weekday", "season", "era"), "time")
# A side that leaves out "on Monday" says less. One that leaves out "might" or "if" says something else.
_MEANINGFUL_ALONE = ("modality", "condition", "bound")
_GOVERNING = ("condition", "order")
_ALSO_READ_AS: dict[tuple[str, ...], tuple[str, ...]] = {
    ("reported",): ("possible",),
    ("weekday",): ("monday", "friday"),
    ("weekend",): ("saturday", "sunday"),
    ("when",): ("if",),
}
_FARTHEST_ONLY = 6


def find_cue_conflicts(match: Match) -> Iterator[Candidate]:
    for family, kind in KIND_OF_FAMILY.items():
        first, second = (list(side.passage.cues[family]) for side in match.sides)
        if not (first or second):
            continue
        for a, b in _agreeing(match, first, second):
            if family in _GOVERNING and (found := other_scope(match, a, b, kind)):
                yield found
        while first and second:
            a = first.pop(0)
            b = max(second, key=lambda other: _same_anchor(match, a, other))
            second.remove(b)
            yield _disagreement(match, a, b, kind)
        if family in _MEANINGFUL_ALONE:
            for side, cues in zip(match.sides, (first, second), strict=True):
                yield from (_alone(match, side, cue, kind) for cue in cues if "when" not in cue.readings)


def _readings(side: Side, cue: Cue) -> frozenset[str]:
    """A cue's readings in its sentence."""
    own = frozenset(cue.readings)
    if cue.family == "modality":
        own = _modal_readings(side.passage, cue)
    elif cue.family == "condition" and _means_only_if(side.passage, cue):
        return frozenset({"only"})
    return own.union(_ALSO_READ_AS.get(cue.readings, ()))


def _modal_readings(passage: Passage, cue: Cue) -> frozenset[str]:
    own = frozenset(cue.readings)
    following = passage.word_after(passage.token_range(cue.span).stop - 1)
    if cue.phrase in ("must", "shall") and following in ("not", "n't", "never"):
        return frozenset({"allowed"})  # "must not" is "not allowed", where "need not" is "not required"
    if cue.phrase == "cannot" or (cue.phrase in ("can", "ca", "could") and following in ("not", "n't")):
        return own - {"possible"}  # "cannot be" is not "may not be"
    if cue.phrase in ("can", "could") and following == "you" and passage.is_question:
        return own | {"requested"}  # no listed cue has it: it gives "can you" a rule, and so a weight, of its own
    return own


def _means_only_if(passage: Passage, cue: Cue) -> bool:
    """As in "we only go if it is dry" and "we do not go unless it is dry"."""
    if cue.phrase == "unless":
        return any(other.span != cue.span for other in passage.cues["negation"])
    start = passage.token_range(cue.span).start
    before = passage.tokens[max(start - _FARTHEST_ONLY, 0) : start]
    return cue.phrase in ("if", "when") and any(token.text.lower() == "only" for token in before)


def _agreeing(match: Match, first: list[Cue], second: list[Cue]) -> Iterator[tuple[Cue, Cue]]:
    """Removes from both lists the cues that it pairs."""
    for needs_anchor in (True, False):
        for a in list(first):
            own = _readings(match.first, a)
            fitting = (b for b in second if own & _readings(match.second, b) or a.phrase == b.phrase != "if")
            if b := next((b for b in fitting if not needs_anchor or _same_anchor(match, a, b)), None):
                first.remove(a)
                second.remove(b)
                yield a, b


def _same_anchor(match: Match, a: Cue, b: Cue) -> bool:
    own = anchor(match.first, a)
    return own is not None and match.first.partners.get(own) is anchor(match.second, b)


def _name(side: Side, cue: Cue) -> str:
    return "/".join(sorted(_readings(side, cue)))


def _disagreement(match: Match, a: Cue, b: Cue, kind: str) -> Candidate:
    names = "|".join(sorted((_name(match.first, a), _name(match.second, b))))
    evidence = {"same_anchor": float(_same_anchor(match, a, b))}
    if a.family in _GOVERNING:
        evidence |= scope_evidence(match, a, b)
    negations = [len(side.passage.cues["negation"]) for side in match.sides]
    evidence["negations_odd"] = float(sum(negations) % 2)
    return Candidate(kind, f"{a.family}:{names}", cue_words(match.first, a), cue_words(match.second, b), evidence)


def _alone(match: Match, side: Side, cue: Cue, kind: str) -> Candidate:
    other = match.other(side)
    evidence = {
        "other_commands": float(any(c.attributes & {"imperative", "polite"} for c in other.concepts)),
        "other_future": float(any("future" in concept.attributes for concept in other.concepts)),
        "other_has_family": float(bool(other.passage.cues[cue.family])),
        "question": float(side.passage.is_question),
        "negated": float(bool(side.passage.cues["negation"])),
        "cue_credit": max((side.credits[c.index] for c in cue_words(side, cue).concepts), default=0.0),
    }
    found = lone_cue(match, side, cue, kind, f"lone {cue.family}:{_name(side, cue)}", evidence)
    if cue.family == "condition":
        # A dropped condition takes its words with it.
        governed = tuple(side.passage.governed(cue))
        evidence["scope_stated"] = float(side.credits[[c.index for c in governed]].mean()) if governed else 0.0
        if side is match.first:
            found.first = Words(found.first.spans, found.first.concepts + governed)
        else:
            found.second = Words(found.second.spans, found.second.concepts + governed)
    return found
