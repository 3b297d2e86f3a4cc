"""Whether two values, or two names, can be the same."""

import math
import re
import unicodedata
from functools import lru_cache

from similarity.matching.concept import Concept
from unlgraph import Amount, Date, Time, Value

_TITLES = frozenset(
    """mr mrs ms miss dr doctor prof professor sir dame lord lady president senator judge captain officer king queen
    prince princess aunt auntie uncle saint st the of and inc ltd llc co corp corporation company plc s""".split()
)
_MALE_TITLES = frozenset({"mr", "king", "prince", "lord", "uncle"})
_FEMALE_TITLES = frozenset({"mrs", "ms", "miss", "queen", "princess", "lady", "aunt"})
_ALIASES = ({"c", "celsius"}, {"f", "fahrenheit"}, {"uk", "britain"}, {"us", "america"}, {"us", "usa"})
_IMPERIAL = ("inch", "foot", "yard", "mile", "ounce")
_ROUNDING, _FLOAT_ERROR = 0.02, 1e-11
_HALF_DAY = re.compile(r"(?i)[ap]\.?m|morning|afternoon|evening|night|noon|^(?:1[3-9]|2\d|0\d)")
_ACCENTS = re.compile("[\u0300-\u036f]")


def same_value(first: Concept, second: Concept) -> bool:
    own, other = first.value, second.value
    if isinstance(own, Amount) and isinstance(other, Amount):
        # A mile is "1.6 km", but 100 km is not 101 km.
        tolerance = _ROUNDING if (first.lemma in _IMPERIAL) != (second.lemma in _IMPERIAL) else _FLOAT_ERROR
        return own.unit == other.unit and math.isclose(own.number, other.number, rel_tol=tolerance)
    if isinstance(own, Date) and isinstance(other, Date):
        parts = [(a, b) for a, b in ((own.year, other.year), (own.month, other.month), (own.day, other.day)) if a and b]
        return bool(parts) and all(a == b for a, b in parts)
    if isinstance(own, Time) and isinstance(other, Time):
        is_bare = not (_HALF_DAY.search(first.text) and _HALF_DAY.search(second.text))
        return own == other or (is_bare and (own.hour % 12, own.minute) == (other.hour % 12, other.minute))
    return _plain(own) == _plain(other)


def _plain(value: Value | None) -> object:
    """The same number may be read as a count, a share, a label, a year or an hour."""
    if isinstance(value, Amount) and value.unit == "percent":
        return round(value.number / 100, 9)
    if isinstance(value, Date) and not value.month:
        return value.year
    if isinstance(value, Time) and not value.minute:
        return value.hour
    if isinstance(value, str):
        code = re.sub(r"(?<=[a-z])[- ](?=\d)", "", value.lower()).rstrip(".")
        return int(code) if re.fullmatch(r"[1-9][0-9]{0,17}", code) else code
    return round(value, 9) if isinstance(value, float) else value


def same_name(first: Concept, second: Concept) -> bool:
    """One may be the other's short form or initials: "Okafor" for "Dr. Okafor", "UK" for "United Kingdom"."""
    short, long = sorted((_name_words(first.lemma), _name_words(second.lemma)), key=len)
    if {"".join(short), "".join(long)} in _ALIASES:
        return True
    if _is_short_form(short, long):
        return not _titles_clash(first.lemma, second.lemma)
    initials = "".join(word[0] for word in long)
    return len(long) > 1 and "".join(short) in (initials, "".join(long))


def _is_short_form(short: tuple[str, ...], long: tuple[str, ...]) -> bool:
    """Its words are among the other's, in order. Any but the last may be an initial."""
    remaining = iter(long)
    return any(len(word) > 1 for word in short) and all(
        any(word == each or (word == each[0] and word != short[-1]) for each in remaining) for word in short
    )


@lru_cache(maxsize=20_000)
def _name_words(lemma: str) -> tuple[str, ...]:
    words = _words(lemma)
    return tuple(word for word in words if word not in _TITLES) or tuple(words)


def _words(lemma: str) -> list[str]:
    return re.findall(r"(?:[^\W_]|[+#])+", _ACCENTS.sub("", unicodedata.normalize("NFD", lemma)))


def _titles_clash(first: str, second: str) -> bool:
    titles = {*_words(first)[:1], *_words(second)[:1]}
    return bool(titles & _MALE_TITLES and titles & _FEMALE_TITLES)
