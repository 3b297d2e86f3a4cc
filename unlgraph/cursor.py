"""A place in a document that is being read, and errors that point at it."""

import re
from dataclasses import dataclass

from unlgraph.errors import UNLError
from unlgraph.escaping import visible

_SPACE = re.compile(r"\s*")
_CONTEXT = 60  # characters shown on each side of the caret


@dataclass
class Cursor:
    text: str
    name: str
    position: int = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Step over `pattern` if it comes next."""
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match

    def sees(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.match(self.text, self.position))

    def skip_space(self) -> None:
        self.take(_SPACE)

    def has_more(self) -> bool:
        """Step over white space, and say whether anything follows."""
        self.skip_space()
        return self.position < len(self.text)

    def error(self, problem: str, position: int | None = None) -> UNLError:
        position = self.position if position is None else position
        line_start = self.text.rfind("\n", 0, position) + 1
        line = self.text.count("\n", 0, position) + 1
        before = visible(self.text[max(line_start, position - _CONTEXT) : position]).replace("\t", " ")
        after = visible(self.text[position : position + _CONTEXT].partition("\n")[0]).replace("\t", " ")
        return UNLError(
            f"{self.name}, line {line}, column {position - line_start + 1}: {visible(problem)}\n"
            f"  {before}{after}\n  {' ' * len(before)}^"
        )
