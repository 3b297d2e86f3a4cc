"""Universal Words."""

import re
from typing import NamedTuple

from unlgraph.escaping import quoted, quoted_unless

MAX_DEPTH = 100  # of parentheses in a Universal Word, and of scopes in scopes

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
        headword = quoted_unless(_PLAIN_HEADWORD, self.headword)
        listed = ",".join(part if _reads_back(part) else quoted(part) for part in self.constraints)
        return f"{headword}({listed})" if listed else headword


def _reads_back(constraint: str) -> bool:
    """Whether the reader would find this one constraint in it, were it written without quotes."""
    if not constraint or constraint != constraint.strip() or '"' in constraint or not constraint.isprintable():
        return False
    depth = 1
    for mark in re.findall(r"[(),]", constraint):
        depth += (mark == "(") - (mark == ")")
        if not 0 < depth <= MAX_DEPTH or (mark == "," and depth == 1):
            return False
    return depth == 1
