"""Whether two values, or two names, can be the same."""

import math
import re
import unicodedata
from functools import lru_cache

from similarity.matching.passage import Concept
from unlgraph import Amount, Date, Time, Value

_TITLES = frozenset(
    """mr mrs ms miss dr doctor prof professor sir dame lord lady president senator judge captain officer king queen
    prince princess aunt auntie uncle saint st the of and inc ltd llc co corp corporation company plc s""".split()
)
_ALIASES = ({"c", "celsius"}, {"f", "fahrenheit"}, {"uk", "britain"}, {"us", "america"}, {"us", "usa"})
_ROUNDING = 0.02


def same_value(first: Concept, second: Concept) -> bool:
    own, other = first.value, second.value
    if isinstance(own, Amount) and isinstance(other, Amount):
        # A mile is "1.6 km", but 100 km is not 101 km.
        tolerance = _ROUNDING if _is_imperial(first) != _is_imperial(second) else 1e-11
        return own.unit == other.unit and math.isclose(own.number, other.number, rel_tol=tolerance)
    if isinstance(own, Date) and isinstance(other, Date):
        parts = [(a, b) for a, b in ((own.year, other.year), (own.month, other.month), (own.day, other.day)) if a and b]
        return bool(parts) and all(a == b for a, b in parts)
    if isinstance(own, Time) and isinstance(other, Time):
        is_bare = not (_HALF_DAY.search(first.text) and _HALF_DAY.search(second.text))
        return own == other or (is_bare and (own.hour % 12, own.minute) == (other.hour % 12, other.minute))
    return _plain(own) == _plain(other)


_HALF_DAY = re.compile(r"(?i)[ap]\.?m|morning|afternoon|evening|night|noon|^(?:1[3-9]|2\d|0\d)")


def _is_imperial(concept: Concept) -> bool:
    return concept.lemma in ("inch", "foot", "yard", "mile", "ounce")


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
    own, other = sorted((name_words(first.lemma), name_words(second.lemma)), key=len)
    if {"".join(own), "".join(other)} in _ALIASES:
        return True
    remaining = iter(other)
    if (
        own
        and all(any(word == each or (word == each[0] and word is not own[-1]) for each in remaining) for word in own)
        and max(map(len, own)) > 1
    ):
        return not _titles_clash(first.lemma, second.lemma)
    return len(other) > 1 and "".join(own) in ("".join(word[0] for word in other), "".join(other))


@lru_cache(maxsize=20_000)
def name_words(lemma: str) -> tuple[str, ...]:
    words = _words(lemma)
    return tuple(word for word in words if word not in _TITLES) or tuple(words)


def _words(lemma: str) -> list[str]:
    return re.findall(r"(?:[^\W_]|[+#])+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", lemma)))


def _titles_clash(first: str, second: str) -> bool:
    titles = {*_words(first)[:1], *_words(second)[:1]}
    return bool(
        titles & {"mr", "king", "prince", "lord", "uncle"}
        and titles & {"mrs", "ms", "miss", "queen", "princess", "lady", "aunt"}
    )
