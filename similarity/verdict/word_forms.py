"""Two forms of one word that do not mean the same. Each check takes what one text has lost and the other gained."""

import re

from enconverter import Token
from enconverter.wordlists import words
from similarity.stems import stem_words

CLOSED_CLASSES = ("ADP", "SCONJ", "CCONJ", "DET", "PRON", "PART")

_PLAIN_VERB_TAGS = words("VB VBP VBZ VBD MD")
_DEGREE_TAGS = words("JJR JJS")
_TENSES_OF_BE = (words("is was"), words("are were"), words("am was"))
_PARTY = re.compile(r"(\w{3,})(er|or|ee)s?")
_CHANGED_BY_TO = words("stop remember forget regret")


def is_other_form(lost: list[Token], gained: list[Token]) -> bool:
    """As in "boring" and "bored", "hard" and "hardly", "best" and "better", or "dog" and "dogs"."""
    own, other = ([t for t in tokens if t.upos not in CLOSED_CLASSES and t.text != "as"] for tokens in (lost, gained))
    if len(own) != 1 or len(other) != 1:
        return False
    a, b = own[0], other[0]
    forms = [a.text.lower(), b.text.lower()]
    if len(lost) == len(gained) and (set(forms) in _TENSES_OF_BE or _are_two_parties(*forms)):
        return True
    if {a.tag, b.tag} <= _PLAIN_VERB_TAGS:
        return False
    if {a.tag, b.tag} & _DEGREE_TAGS and a.tag != b.tag and a.upos == b.upos:
        return True
    is_one_word = a.lemma == b.lemma or len(set(stem_words(forms))) == 1
    return is_one_word and forms[0] != forms[1] and len(lost) == len(gained) and a.upos != "AUX"


def _are_two_parties(first: str, second: str) -> bool:
    """As in "payer" and "payee"."""
    a, b = _PARTY.fullmatch(first), _PARTY.fullmatch(second)
    return bool(a and b and a[1] == b[1] and (a[2] == "ee") != (b[2] == "ee"))


def is_other_complement(lost: list[Token], gained: list[Token], tokens: list[Token]) -> bool:
    """As in "stopped eating" and "stopped to eat". `tokens` hold the lost ones."""
    gerund, infinitive = sorted((lost, gained), key=len)
    if len(gerund) != 1 or len(infinitive) != 2 or infinitive[0].text != "to" or not gerund[0].text.endswith("ing"):
        return False
    return tokens[max(tokens.index(lost[0]) - 1, 0)].lemma.lower() in _CHANGED_BY_TO
