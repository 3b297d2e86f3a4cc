"""Cues of one family that disagree, such as "must" and "may", or that only one side has."""

from collections.abc import Iterator

from similarity.conflicts.candidate import Candidate, Words, anchor, cue_words, lone_cue
from similarity.matching.cues import Cue
from similarity.matching.match import Match, Side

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


def find_cue_conflicts(match: Match) -> Iterator[Candidate]:
    for family, kind in KIND_OF_FAMILY.items():
        first, second = (list(side.passage.cues[family]) for side in match.sides)
        if not (first or second):
            continue
        for a, b in _agreeing(match, first, second):
            if family in _GOVERNING and (found := _scope_differs(match, a, b, kind)):
                yield found
        while first and second:
            a = first.pop(0)
            b = max(second, key=lambda other: _same_anchor(match, a, other))
            second.remove(b)
            yield _disagreement(match, a, b, kind)
        if family in _MEANINGFUL_ALONE:
            for side, cues in zip(match.sides, (first, second), strict=True):
                yield from (_alone(match, side, cue, kind) for cue in cues if "when" not in cue.readings)


def readings(side: Side, cue: Cue) -> frozenset[str]:
    """A cue's readings in its sentence."""
    own, passage = frozenset(cue.readings), side.passage
    following = passage.word_near(passage.token_range(cue.span).stop - 1, 1)
    if cue.phrase in ("must", "shall") and following in ("not", "n't", "never"):
        return frozenset({"allowed"})  # "must not" is "not allowed", where "need not" is "not required"
    if own == {"reported"}:
        return own | {"possible"}
    if cue.phrase in ("can", "ca", "cannot", "could") and (following in ("not", "n't") or cue.phrase == "cannot"):
        return own - {"possible"}  # "cannot be" is not "may not be"
    if own == {"weekday"}:
        return own | {"monday", "friday"}
    if own == {"weekend"}:
        return own | {"saturday", "sunday"}
    if cue.phrase == "unless":
        is_negated = any(other is not cue and other.span != cue.span for other in passage.cues["negation"])
        return frozenset({"only"} if is_negated else {"if"})
    if cue.phrase in ("if", "when") and "only" in [
        t.text.lower() for t in passage.tokens[: passage.token_range(cue.span).start][-6:]
    ]:
        return frozenset({"only"})
    if cue.phrase in ("can", "could") and following == "you" and passage.is_question:
        return own | {"requested"}
    return own | {"if"} if own == {"when"} else own


def _agreeing(match: Match, first: list[Cue], second: list[Cue]) -> Iterator[tuple[Cue, Cue]]:
    """Removes from both lists the cues that it pairs."""
    for needs_anchor in (True, False):
        for a in list(first):
            own = readings(match.first, a)
            fitting = (b for b in second if own & readings(match.second, b) or a.phrase == b.phrase != "if")
            if b := next((b for b in fitting if not needs_anchor or _same_anchor(match, a, b)), None):
                first.remove(a)
                second.remove(b)
                yield a, b


def _same_anchor(match: Match, a: Cue, b: Cue) -> bool:
    own = anchor(match.first, a)
    return own is not None and match.first.partners.get(own) is anchor(match.second, b)


def _name(side: Side, cue: Cue) -> str:
    return "/".join(sorted(readings(side, cue)))


def _scope_evidence(match: Match, a: Cue, b: Cue) -> dict[str, float]:
    """How much of what each cue governs is governed by the other, and how much stands outside it."""
    governed = [set(side.passage.governed(cue)) for side, cue in zip(match.sides, (a, b), strict=True)]
    inside, outside = [], []
    for side, own, other in zip(match.sides, governed, governed[::-1], strict=True):
        stated = [
            (side.partners.get(c) in other, side.weights[c.index] * side.credits[c.index])
            for c in side.concepts
            if c in own
        ]
        total = sum(side.weights[c.index] for c in side.concepts if c in own) or 1.0
        inside.append(sum(weight for is_inside, weight in stated if is_inside) / total)
        outside.append(sum(weight for is_inside, weight in stated if not is_inside) / total)
    return {"scope_shared": max(inside), "scope_exchanged": min(outside)}


def _scope_differs(match: Match, a: Cue, b: Cue, kind: str) -> Candidate | None:
    evidence = _scope_evidence(match, a, b)
    loose = [
        sum(side.is_loose(c) and not c.cues for c in side.passage.governed(cue))
        for side, cue in zip(match.sides, (a, b), strict=True)
    ]
    is_exchanged = evidence["scope_exchanged"] > evidence["scope_shared"]
    if not (is_exchanged or (a.family == "condition" and any(loose))) or "because" in a.readings:
        return None
    evidence |= {"loose_in_both": float(all(loose)), "exchanged": float(is_exchanged)}
    parts = []
    for side, cue in zip(match.sides, (a, b), strict=True):
        governed = side.passage.governed(cue)
        end = max([cue.span[1], *(concept.span[1] for concept in governed if concept.span)])
        parts.append(Words(((cue.span[0], end),), tuple(governed)))
    return Candidate(kind, f"scope:{a.family}", parts[0], parts[1], evidence)


def _disagreement(match: Match, a: Cue, b: Cue, kind: str) -> Candidate:
    names = "|".join(sorted((_name(match.first, a), _name(match.second, b))))
    evidence = {"same_anchor": float(_same_anchor(match, a, b))}
    if a.family in _GOVERNING:
        evidence |= _scope_evidence(match, a, b)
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
        own = found.first if side is match.first else found.second
        widened = Words(own.spans, own.concepts + governed)
        found.first, found.second = (widened, found.second) if side is match.first else (found.first, widened)
    return found
