"""Patterns for calendar dates and clock times, over lower-case text."""

import re
from collections.abc import Iterator

from enconverter.numbers import ORDINAL, any_of, cardinal, ordinal
from unlgraph import Date, Time
from unlgraph.values import MONTHS

MONTH_NUMBERS = {
    spelling: number
    for number, name in enumerate(map(str.lower, MONTHS), 1)
    for spelling in (name, name[:3], f"{name[:3]}.")
} | {"sept": 9, "sept.": 9}

_MONTH = rf"(?P<month>{any_of(MONTH_NUMBERS)})(?![a-z])"
_DAY = rf"(?P<day>{ORDINAL}|\d\d?\b(?![:.,]\d))"
_YEAR = r"(?P<year>[12]\d{3})\b"
_DATES = [
    re.compile(rf"(?<![\w.,/-]){pattern}")
    for pattern in (
        rf"{_YEAR}[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)\b",
        rf"(?P<either>\d\d?)[-/.](?P<other>\d\d?)[-/.]{_YEAR}",
        rf"(?:the )?{_DAY}(?: of)?[ -]{_MONTH}(?:,?[ -]{_YEAR})?",
        rf"{_MONTH}(?: the)? {_DAY}(?:,? {_YEAR})?",
        rf"{_MONTH}(?:,| of)? {_YEAR}",
    )
]

_HOUR = rf"(?P<hour>\d\d?|{any_of('one two three four five six seven eight nine ten eleven twelve')})"
_HALF_DAY = r"(?: ?(?P<half>[ap])\.?m\b\.?| in the (?P<part>morning|afternoon|evening))"
_TIMES = [
    re.compile(rf"(?<![\w.:]){pattern}")
    for pattern in (
        rf"(?:a )?(?P<offset>half|quarter) (?P<side>past|to) {_HOUR}\b{_HALF_DAY}?",
        rf"{_HOUR}(?:[:. ](?P<minute>\d\d|fifteen|thirty|forty[ -]five)| o'clock)?{_HALF_DAY}",
        rf"{_HOUR}:(?P<minute>\d\d)\b(?::00\b)?(?!:\d)",
        rf"{_HOUR} o'clock",
        r"(?:12 |twelve )?(?P<named>noon|midday|midnight)\b",
    )
]


def find_dates(text: str) -> Iterator[tuple[re.Match[str], Date | Time]]:
    """Matches may overlap: the fuller patterns come first."""
    for patterns, read in ((_DATES, _date), (_TIMES, _time)):
        for pattern in patterns:
            for match in pattern.finditer(text):
                if value := read(match.groupdict()):
                    yield match, value


def _date(parts: dict[str, str]) -> Date | None:
    year = int(parts["year"]) if parts["year"] else None
    if "either" in parts:
        month, day = sorted((int(parts["either"]), int(parts["other"])))
        # 3/4/2021 is March or April by the writer's country, so it stays an identifier.
        return Date(year, month, day) if 1 <= month <= 12 and (12 < day <= 31 or day == month) else None
    month = MONTH_NUMBERS.get(parts["month"]) or int(parts["month"])
    if "day" not in parts:
        return Date(year, month)
    day = ordinal(parts["day"]) or 0
    return Date(year, month, day) if 1 <= month <= 12 and 1 <= day <= 31 else None


def _time(parts: dict[str, str]) -> Time | None:
    if "named" in parts:
        return Time(0 if parts["named"] == "midnight" else 12)
    hour, minute = (int(cardinal(parts.get(name) or "0") or 0) for name in ("hour", "minute"))
    if half_day := parts.get("half") or parts.get("part"):
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (0 if half_day in ("a", "morning") else 12)
    if "offset" in parts:
        minute = 30 if parts["offset"] == "half" else 15
        if parts["side"] == "to":
            hour, minute = (hour - 1) % 24, 60 - minute
    return Time(hour, minute) if hour < 24 and minute < 60 else None
