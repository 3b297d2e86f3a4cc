"""Greetings and thanks, which change nothing that a text says."""

import re
from collections.abc import Sequence

from enconverter import Token
from enconverter.parse import spell
from similarity.matching.passage import Passage

_GREETING = r"(?:hi|hello|hey|good (?:morning|afternoon|evening))(?: there| all| everyone| team)?"
_THANKS = r"(?:(?:many )?thanks(?: a lot)?|thank you(?: (?:very|so) much)?)(?: in advance)?"
_COURTESY = re.compile(rf"(?i)(?:{_GREETING}|{_THANKS})[.,!]*")
_OPENING = re.compile(rf"(?i){_GREETING},")
_MOST_OPENING_TOKENS = 4
_FEWEST_WORDS_AFTER = 3  # in "Good morning, Ann Lee" the greeting is all that is said


def is_courtesy(sentence: Sequence[Token]) -> bool:
    return bool(_COURTESY.fullmatch(spell(sentence)))


def without_greeting(passage: Passage) -> Passage:
    """What follows an opening such as "Hi there,"."""
    if "," not in passage.spelling[:_MOST_OPENING_TOKENS]:
        return passage
    start = passage.spelling.index(",") + 1
    if not _OPENING.fullmatch(spell(passage.tokens[:start])):
        return passage
    rest = passage.parts([0, start, len(passage.tokens)])[1]
    return rest if len(rest.forms) >= _FEWEST_WORDS_AFTER else passage
