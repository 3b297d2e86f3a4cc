"""Where two texts are the same but for a little word, that word is no rewording unless it is known to be one."""

from difflib import SequenceMatcher

from enconverter import Token
from enconverter.wordlists import words
from similarity.matching.cues import NUMBER_TAGS
from similarity.matching.match import Match
from similarity.matching.opposites import listed_opposites
from similarity.matching.passage import Passage
from similarity.verdict.word_forms import CLOSED_CLASSES, is_other_complement, is_other_form

_POINTED = words(
    """by to via through from for with without against about until since after before only so because although than
    as and or my your his her their our little"""
)
# Any word of a row can replace another.
_INTERCHANGEABLE = [
    words("to towards toward into onto until till through thru"),
    words("for to"),
    words("about on regarding concerning over of around"),
    words("by with via through using"),
    words("from of off"),
    words("with to"),
    words("by before"),
    words("because as since"),
    words("although though but while"),
    words("and but"),
    words("after once when"),
    words("so and then"),
    words("the my your his her their our"),
]
_COMMUTATIVE = words("and or + x by")
_CHANGING_A_VERB = words("for at of in")
_FEW_WORDS, _MOST_TOKENS = 4, 120


def other_little_word(match: Match) -> tuple[str, str] | None:
    """The words as each side has them."""
    if match.words_changed > _FEW_WORDS or any(len(side.passage.tokens) > _MOST_TOKENS for side in match.sides):
        return None
    own, other = (_words_and_operators(side.passage) for side in match.sides)
    matcher = SequenceMatcher(None, _forms(own), _forms(other), autojunk=False)
    edits = [(own[a:b], other[c:d]) for action, a, b, c, d in matcher.get_opcodes() if action != "equal"]
    lost, gained = ([token for edit in edits for token in edit[side]] for side in (0, 1))
    is_one_edit, is_comparison = len(edits) == 1, any(token.text == "than" for token in (*lost, *gained))
    is_pointed = (
        _is_exchange(own, other)
        or _forms(lost) == _forms(gained) == ["only"]
        or ((is_one_edit or is_comparison) and is_other_form(lost, gained))
        or (is_one_edit and is_other_complement(lost, gained, own))
        or (is_one_edit and _is_other_link(lost, gained, own, other))
    )
    return (" ".join(token.text for token in lost), " ".join(token.text for token in gained)) if is_pointed else None


def are_interchangeable(first: str, second: str) -> bool:
    return first == second or any(first in row and second in row for row in _INTERCHANGEABLE)


def _words_and_operators(passage: Passage) -> list[Token]:
    return [token for token in passage.tokens if token.upos != "PUNCT" or token.text in "/-"]


def _forms(tokens: list[Token]) -> list[str]:
    return [token.text.lower() for token in tokens]


def _is_exchange(own: list[Token], other: list[Token]) -> bool:
    """Two numbers or two operands have changed places, and are not members of a list."""
    if len(own) != len(other):
        return False
    first, second = ([form.rstrip(".") for form in _forms(tokens)] for tokens in (own, other))
    places = [n for n in range(len(own)) if first[n].removesuffix("s") != second[n].removesuffix("s")]
    if len(places) != 2 or [first[n] for n in places] != [second[n] for n in reversed(places)]:
        return False
    between = {token.text for token in own[places[0] + 1 : places[1]]}
    are_numbers = all(own[place].upos == "NUM" for place in places)
    return between in ({"/"}, {"-"}) or (are_numbers and not between <= _COMMUTATIVE)


def _is_other_link(lost: list[Token], gained: list[Token], own: list[Token], other: list[Token]) -> bool:
    """One little word is replaced, or only one side has it."""
    changed = [*lost, *gained]
    if len(lost) > 1 or len(gained) > 1 or any(token.upos not in (*CLOSED_CLASSES, "ADV") for token in changed):
        return False
    if not (lost and gained):
        return _is_pointed_addition(changed[0], own if lost else other)
    pair = set(_forms(changed))
    if listed_opposites(lost[0].text.lower()) & pair:
        return True
    are_owners = all(token.tag == "PRP$" for token in changed)
    return bool(pair & _POINTED) and (are_owners or not are_interchangeable(*_forms(changed)))


def _is_pointed_addition(added: Token, tokens: list[Token]) -> bool:
    place = tokens.index(added)
    before, after = tokens[max(place - 1, 0)], tokens[min(place + 1, len(tokens) - 1)]
    if after.tag in NUMBER_TAGS:
        return added.text in ("to", "only")
    # "Waited an hour" is "waited for an hour", but "searched him" is not "searched for him".
    changes_a_verb = added.text in _CHANGING_A_VERB and before.upos == "VERB" and after.entity == "O"
    return changes_a_verb or added.text.lower() == "only"
