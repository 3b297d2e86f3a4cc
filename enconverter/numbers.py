"""Reads numbers in digits and in words."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from text_to_num import alpha2digit, text2num

from enconverter.wordlists import words

_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "bn": 10**9}
_PARTS = {"half": 2, "halves": 2, "third": 3, "thirds": 3, "quarter": 4, "quarters": 4, "fifths": 5, "tenths": 10}
_GLYPHS = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4"}
_ONE_TO_NINE = "one two three four five six seven eight nine"
_BELOW_TWENTY = f"zero {_ONE_TO_NINE} ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_WHOLE_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth
    sixtieth seventieth eightieth ninetieth hundredth thousandth"""
ORDINAL_WORDS = _ORDINALS.split()
NUMBER_WORDS = words(f"{_BELOW_TWENTY} {_WHOLE_TENS} {_ORDINALS} half") | _SCALES.keys() | _GLYPHS.keys()


def any_of(names: str | Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    listed = names.split() if isinstance(names, str) else names
    return f"(?:{'|'.join(sorted(map(re.escape, listed), key=len, reverse=True))})"


_ONES, _UNDER_20, _TENS = map(any_of, (_ONE_TO_NINE, _BELOW_TWENTY, _WHOLE_TENS))
_SCALE = any_of(_SCALES)
_UNDER_100 = rf"(?:{_TENS}(?:[ -]{_ONES})?|{_UNDER_20})\b"
# "two hundred", "a million", "thousand"
_GROUP = rf"(?:{_UNDER_100}|a(?= {_SCALE}\b)|(?={_SCALE}\b))(?: ?{_SCALE}\b)"
# "two hundred thousand and five point one"
_SPELT = (
    rf"(?:(?:{_GROUP}(?: {_SCALE}\b)?(?:(?: and)? (?={_UNDER_100}))?){{1,8}}(?:{_UNDER_100})?|{_UNDER_100})"
    rf"(?: point(?: {_UNDER_20}\b){{1,6}})?"
)
# Longer runs of digits, and those with a leading zero, are identifiers.
_DIGITS = r"(?:(?:[1-9]\d{0,2}(?:,\d{3}){1,5}|[1-9]\d{0,14}|0)(?:\.\d{1,15})?|\.\d{1,15})"
_FRACTION = rf"(?:[1-9]\d?/[1-9]\d?\b|{any_of(_GLYPHS)})"
# "two thirds", "a quarter of", "half an"
_SPELT_FRACTION = rf"(?:(?:{_ONES}[ -]|a (?=\w+ of\b)){any_of(_PARTS)}\b|(?:a )?half\b(?: an?\b)?)"
# A sign, any of the above, then "and a half" and a scale: "-1 1/2", "two and a half million", "3bn"
CARDINAL = (
    rf"(?:(?:(?<![\w)%-])-|minus )?(?:(?:\d{{1,3}} ?)??{_FRACTION}|{_DIGITS}|{_SPELT_FRACTION}|{_SPELT})"
    rf"(?: and a half\b)?(?: ?{_SCALE}\b|(?:k|mn|bn)\b)?)"
)
ORDINAL = rf"(?:\d{{1,9}}(?:st|nd|rd|th)\b|(?:{_TENS}[ -])?{any_of(_ORDINALS)}\b)"

_SHAPE = re.compile(
    rf"(?P<minus>-|minus )?(?P<body>.*?)(?P<half> and a half)?(?: ?(?P<scale>{_SCALE})|(?<=\d)(?P<short>k|mn?|bn))?"
)


def cardinal(text: str) -> int | float | None:
    """The value of lower-case text that matches `CARDINAL`, or `None` if its words make no number."""
    with suppress(ValueError):
        return text2num(re.sub("^a ", "one ", text), "en")
    shape = _SHAPE.fullmatch(text)
    assert shape
    try:
        value = _body(shape["body"].strip()) + Fraction(bool(shape["half"]), 2)
    except ValueError:
        return None
    scale = _SCALES.get(shape["scale"]) or _SHORT_SCALES.get(shape["short"], 1)
    return plain(value * (-scale if shape["minus"] else scale))


def ordinal(text: str) -> int | None:
    digits = re.fullmatch(r"(\d+)\D*", alpha2digit(text, "en", 0))
    return int(digits[1]) if digits else None


def plain(number: Fraction | float) -> int | float:
    """Twelve digits, so that equal amounts reached by different arithmetic are equal; an int if whole."""
    rounded = number if number == int(number) else float(f"{float(number):.12g}")
    return int(rounded) if rounded == int(rounded) else float(rounded)


def _body(text: str) -> Fraction:
    for glyph, fraction in _GLYPHS.items():
        text = text.replace(glyph, f" {fraction}")
    if any(character.isdigit() for character in text):
        return sum((Fraction(part.replace(",", "")) for part in text.split()), Fraction(0))
    parts = [part for part in re.split("[ -]", text) if part not in ("a", "an", "")]
    if not parts:
        return Fraction(1)
    if parts[-1] in _PARTS:
        return _body(" ".join(parts[:-1])) / _PARTS[parts[-1]]
    return Fraction(alpha2digit(" ".join(parts), "en", 0))
