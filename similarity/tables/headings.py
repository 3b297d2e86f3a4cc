"""What people call their columns."""

import re
from collections.abc import Sequence

_TEXT = "(?:sentence|sent|text|string|question|phrase|s|q|t)"
_ANSWER = "(?:answer|text|sentence|translation)?"

NUMBERED = (
    re.compile(rf"{_TEXT}(?:1|a|one|left)|(?:1|1st|first|left){_TEXT}"),
    re.compile(rf"{_TEXT}(?:2|b|two|right)|(?:2|2nd|second|right){_TEXT}"),
)
ROLES = (
    re.compile(rf"a|left|first|premise|(?:reference|original|expected){_ANSWER}|(?:model|correct|desired)answer"),
    re.compile(rf"b|right|second|hypothesis|answer|response|paraphrase|(?:candidate|actual){_ANSWER}|studentanswer"),
)
LABEL = re.compile(
    r"(?:gold|human|similarity|relatedness)?(?:scores?|labels?)?|sim|quality|grade|marks?|points|rating|(?:is)?duplicate"
)
TEXT = re.compile(r"(?:customer|user|support)?(?:text|sentence|question|message|query|utterance)s?(?:text|body)?")
OTHER_TEXT = re.compile(r"(?:body|content|comment|description|review|title|subject|answer|response|prompt)s?")
KEY = re.compile(r".*(?:id|index)|idx|n|no|nr|number|row|year")
DETAIL = re.compile(r"(?:customer|author|user|agent)(?:name)?|category|status|date")
COMMON = re.compile(
    rf"(?:source|target|original|old|new|revised|rewrite|before|after|translation|input|output)(?:{_TEXT}|wording)?"
    rf"|id|date|name|customer|category|notes?|{TEXT.pattern}|{OTHER_TEXT.pattern}|{LABEL.pattern}"
)


def heading_key(heading: str) -> str:
    """The same for "Sentence 1", "sentence_1" and "SENTENCE1"."""
    return re.sub(r"[\W_]", "", heading.casefold())


def matching(pattern: re.Pattern[str], headings: Sequence[str]) -> list[int]:
    return [column for column, key in enumerate(map(heading_key, headings)) if key and pattern.fullmatch(key)]


def has_both(patterns: Sequence[re.Pattern[str]], headings: Sequence[str]) -> bool:
    return all(matching(pattern, headings) for pattern in patterns)
