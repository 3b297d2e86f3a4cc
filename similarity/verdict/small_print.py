"""Small differences in writing that change the meaning, though graphs and vectors hardly show them.

Where two texts are the same but for a sign or a little word, that word is no rewording unless it is known to be one.
"""

import re
from difflib import SequenceMatcher

from enconverter import Token
from enconverter.parse import spell
from enconverter.wordlists import words
from similarity.matching.links import Link
from similarity.matching.match import Match
from similarity.matching.passage import Passage
from similarity.stems import stem_words

_POINTED = words(
    """by to via through from for with without against about until since after before only so because although than
    as and or my your his her their our little"""
)
# Any word of a row can replace another.
_INTERCHANGEABLE = [
    words(row)
    for row in """to towards toward into onto until till through thru|for to|
    about on regarding concerning over of around|
    by with via through using|from of off|with to|by before|because as since|although though but while|and but|
    after once when|so and then|the my your his her their our""".split("|")
]
_CLOSED_CLASSES = ("ADP", "SCONJ", "CCONJ", "DET", "PRON", "PART")
_FEW_WORDS, _MOST_TOKENS = 4, 120
_PLAIN_ENDS = re.compile(r"""^["'\[]+|(?:(?<!\d)["']|[\].,;:!?])+$""")
_MERE_SPELLING = re.compile(
    r"(?<=[^\W\d])(?<!\bre)[-.](?=[^\W\d])|(?<=[^\W\d])'|(?<=\d),(?=\d{3})|(?<=[^\W\d]{2})-(?=\d)|^#"
)
# As in -5, ../up, AA-, 6', 1e-3, (500), re-sign and :(
_TELLING_SIGN = re.compile(r"^[-\u2013+.~]|[-+]$|\d['\"]$|\d[eE]-\d|^\(\d[\d,.]*\)$|\bre-|^:")
_EMOTICON = re.compile(r"[:;]-?[()DP](?!\w)")


def small_difference(match: Match) -> tuple[str, str] | None:
    """The words as each side has them."""
    first, second = (side.passage for side in match.sides)
    return _other_signs(first, second) or _other_version(match) or _other_little_word(match)


def _other_little_word(match: Match) -> tuple[str, str] | None:
    first, second = (side.passage for side in match.sides)
    if match.words_changed > _FEW_WORDS or max(len(first.tokens), len(second.tokens)) > _MOST_TOKENS:
        return None
    own, other = (
        [token for token in passage.tokens if token.upos != "PUNCT" or token.text in "/-"]
        for passage in (first, second)
    )
    forms = [[token.text.lower() for token in tokens] for tokens in (own, other)]
    matcher = SequenceMatcher(None, forms[0], forms[1], autojunk=False)
    edits = [(own[a:b], other[c:d]) for action, a, b, c, d in matcher.get_opcodes() if action != "equal"]
    lost, gained = ([token for edit in edits for token in edit[side]] for side in (0, 1))
    is_one_edit, is_comparison = len(edits) == 1, any(token.text == "than" for token in (*lost, *gained))
    is_pointed = (
        _is_exchange(own, other)
        or _moves_only(lost, gained)
        or ((is_one_edit or is_comparison) and _is_other_form(lost, gained))
        or (is_one_edit and _is_other_link(lost, gained, own, other))
    )
    return (" ".join(token.text for token in lost), " ".join(token.text for token in gained)) if is_pointed else None


def _other_signs(first: Passage, second: Passage) -> tuple[str, str] | None:
    """The same letters and digits, written with other signs or in a case that matters: "AA-", "5 mW"."""
    own, other = _written_words(first), _written_words(second)
    for letters in sorted(own.keys() & other.keys()):
        for a, b in zip(sorted(own[letters] - other[letters]), sorted(other[letters] - own[letters]), strict=False):
            plain = [_MERE_SPELLING.sub("", each).rstrip(".") for each in (a, b)]
            is_other_case = plain[0].lower() == plain[1].lower() and any(map(_is_case_sensitive, plain))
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


def _is_case_sensitive(word: str) -> bool:
    is_mixed = word != word.lower() and word != word.upper()
    has_digit = any(map(str.isdigit, word))
    return is_mixed and (has_digit or (len(word) <= 4 and (word != word.title() or word in ("Mb", "Gb", "Kb"))))


def _other_version(match: Match) -> tuple[str, str] | None:
    """As numbers, 3.1 and 3.10 are equal. As versions or sections they are not."""
    for a, b in match.pairs:
        is_decimal = all(re.fullmatch(r"\d+\.\d+", each.text) for each in (a, b))
        is_measure = any(head.value is not None or "pl" in head.attributes for _, head in a.heads)
        if is_decimal and a.text != b.text and match.link(a, b) == Link.SAME and not is_measure:
            return a.text, b.text
    return None


def _is_exchange(own: list[Token], other: list[Token]) -> bool:
    """Two numbers or two operands have changed places, and are not members of a list."""
    if len(own) != len(other):
        return False
    first, second = ([token.text.lower().rstrip(".") for token in tokens] for tokens in (own, other))
    places = [
        n for n, (a, b) in enumerate(zip(first, second, strict=True)) if a.removesuffix("s") != b.removesuffix("s")
    ]
    if len(places) != 2 or [first[n] for n in places] != [second[n] for n in reversed(places)]:
        return False
    between = {token.text for token in own[places[0] + 1 : places[1]]}
    are_numbers = all(own[place].upos == "NUM" for place in places)
    return between in ({"/"}, {"-"}) or (are_numbers and not between <= {"and", "or", "+", "x", "by"})


def _moves_only(lost: list[Token], gained: list[Token]) -> bool:
    return [token.text.lower() for token in lost] == [token.text.lower() for token in gained] == ["only"]


def _is_other_form(lost: list[Token], gained: list[Token]) -> bool:
    """As in "boring" and "bored", "hard" and "hardly", "best" and "better", or "dog" and "dogs"."""
    own, other = ([t for t in tokens if t.upos not in _CLOSED_CLASSES and t.text != "as"] for tokens in (lost, gained))
    if len(own) != 1 or len(other) != 1 or {own[0].tag, other[0].tag} <= {"VB", "VBP", "VBZ", "VBD", "MD"}:
        return False
    first, second = stem_words([own[0].text.lower(), other[0].text.lower()])
    is_degree = (
        {own[0].tag, other[0].tag} & {"JJR", "JJS"} and own[0].tag != other[0].tag and own[0].upos == other[0].upos
    )
    is_one_word = first == second or own[0].lemma == other[0].lemma
    return bool(is_degree) or (
        is_one_word
        and len(lost) == len(gained)
        and own[0].upos != "AUX"
        and own[0].text.lower() != other[0].text.lower()
    )


def _is_other_link(lost: list[Token], gained: list[Token], own: list[Token], other: list[Token]) -> bool:
    if len(lost) > 1 or len(gained) > 1:
        return False
    pair = {token.text.lower() for token in (*lost, *gained)}
    if any(token.upos not in (*_CLOSED_CLASSES, "ADV") for token in (*lost, *gained)):
        return False
    if len(pair) == 2:
        are_owners = all(token.tag == "PRP$" for token in (*lost, *gained))
        return bool(pair & _POINTED) and (are_owners or not any(pair <= row for row in _INTERCHANGEABLE))
    (added,) = (*lost, *gained)
    tokens = own if lost else other
    place = tokens.index(added)
    before, after = tokens[max(place - 1, 0)], tokens[min(place + 1, len(tokens) - 1)]
    if after.tag in ("CD", "$"):
        return added.text in ("to", "only")
    # "Waited an hour" is "waited for an hour", but "searched him" is not "searched for him".
    return added.text.lower() == "only" or (
        added.text in ("for", "at", "of", "in") and before.upos == "VERB" and after.entity == "O"
    )
