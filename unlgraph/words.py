"""Universal Words."""

import json
import re
from typing import NamedTuple

_PLAIN_HEADWORD = re.compile(r"\w+(?:-\w+)*|-?\d+(?:\.\d+)?")


class UniversalWord(NamedTuple):
    """A headword and the constraints that narrow it to one concept.

    >>> print(UniversalWord("dog", ("icl>canine>thing",)))
    dog(icl>canine>thing)
    >>> print(UniversalWord("New York", ("iof>city>thing",)))
    "New York"(iof>city>thing)
    """

    headword: str
    constraints: tuple[str, ...] = ()

    def __str__(self) -> str:
        headword = self.headword
        if not _PLAIN_HEADWORD.fullmatch(headword):
            headword = json.dumps(headword, ensure_ascii=False)
        return f"{headword}({','.join(self.constraints)})" if self.constraints else headword
