"""Signs, capitals and decimals that change the meaning, though graphs and vectors hardly show them."""

import re

from enconverter.parse import spell
from similarity.matching.links import Link
from similarity.matching.match import Match
from similarity.matching.passage import Passage

_PLAIN_ENDS = re.compile(r"""^["'\[]+|(?:(?<!\d)["']|[\].,;:!?])+$""")
# As in e-mail, U.S., don't, 1,000, COVID-19 and #5
_MERE_SPELLING = re.compile(
    r"(?<=[^\W\d])(?<!\bre)[-.](?=[^\W\d])|(?<=[^\W\d])'|(?<=\d),(?=\d{3})|(?<=[^\W\d]{2})-(?=\d)|^#"
)
# As in -5, ../up, AA-, 6', 1e-3, (500), re-sign and :(
_TELLING_SIGN = re.compile(r"^[-\u2013+.~]|[-+]$|\d['\"]$|\d[eE]-\d|^\(\d[\d,.]*\)$|\bre-|^:")
_EMOTICON = re.compile(r"[:;]-?[()DP](?!\w)")
_CASUAL_WORD = re.compile(r"[a-z]{3,}")
_LONGEST_SYMBOL = 4
_BIT_UNITS = ("Kb", "Mb", "Gb")


def other_signs(match: Match) -> tuple[str, str] | None:
    """The same letters and digits, written with other signs or in a case that matters: "AA-", "5 mW"."""
    own, other = (_written_words(side.passage) for side in match.sides)
    for letters in sorted(own.keys() & other.keys()):
        for a, b in zip(sorted(own[letters] - other[letters]), sorted(other[letters] - own[letters]), strict=False):
            plain = [_MERE_SPELLING.sub("", each).rstrip(".") for each in (a, b)]
            is_other_case = plain[0].lower() == plain[1].lower() and _does_case_matter(plain)
            if plain[0] != plain[1] and (is_other_case or any(map(_TELLING_SIGN.search, plain))):
                return a, b
    return None


def _written_words(passage: Passage) -> dict[str, set[str]]:
    """By their letters and digits in lower case."""
    found: dict[str, set[str]] = {}
    text = spell(passage.tokens)
    if faces := _EMOTICON.findall(text):
        found[":"] = set(faces)
    for chunk in text.split():
        word = _PLAIN_ENDS.sub("", chunk)
        if letters := re.sub(r"[\W_]", "", word.lower()):
            found.setdefault(letters, set()).add(word)
    return found


def _does_case_matter(spellings: list[str]) -> bool:
    """People type "ipad" and "wifi", so small letters say nothing of a word's case. They do in a unit such as "mm"."""
    return any(map(_is_case_sensitive, spellings)) and not any(map(_CASUAL_WORD.fullmatch, spellings))


def _is_case_sensitive(word: str) -> bool:
    is_mixed = word != word.lower() and word != word.upper()
    has_digit = any(map(str.isdigit, word))
    is_symbol = len(word) <= _LONGEST_SYMBOL and (word != word.title() or word in _BIT_UNITS)
    return is_mixed and (has_digit or is_symbol)


def other_acronym(match: Match) -> tuple[str, str] | None:
    """Among small letters, the capital S of "HTTPS" or "GPS" is no plural."""
    for own, other in match.both_ways():
        written, others = own.passage.spelling, set(other.passage.spelling)
        if "".join(written).isupper():
            continue
        for word in written:
            if word.isupper() and word.endswith("S") and word[:-1] in others and word not in others:
                return match.ordered(own, word, word[:-1])
    return None


def other_version(match: Match) -> tuple[str, str] | None:
    """As numbers, 3.1 and 3.10 are equal. As versions or sections they are not."""
    for a, b in match.pairs:
        is_decimal = all(re.fullmatch(r"\d+\.\d+", each.text) for each in (a, b))
        is_measure = any(head.value is not None or "pl" in head.attributes for _, head in a.heads)
        if is_decimal and a.text != b.text and match.link(a, b) == Link.SAME and not is_measure:
            return a.text, b.text
    return None
