"""Some tokens of a text, with ways to look around in them."""

from bisect import bisect_left
from functools import cached_property

from enconverter import Token
from unlgraph.graph import Span

_PASSED_OVER = ("the", "a", "an", '"', "``", "''")
_LONGEST_MARK = 3  # anything longer is a word, whatever its tag


class TokenRun:
    def __init__(self, text: str, tokens: list[Token]) -> None:
        self.text, self.tokens = text, tokens
        self._starts = [token.start for token in tokens]

    @cached_property
    def spelling(self) -> list[str]:
        """Every token, as written."""
        return [token.text for token in self.tokens]

    @cached_property
    def forms(self) -> list[str]:
        """The words, in lower case."""
        return [token.text.lower() for token in self.tokens if token.upos != "PUNCT" or len(token.text) > _LONGEST_MARK]

    def quote(self, span: Span) -> str:
        return " ".join(self.text[slice(*span)].split())

    def token_range(self, span: Span) -> range:
        return range(bisect_left(self._starts, span[0]), bisect_left(self._starts, span[1]))

    def word_before(self, index: int) -> str:
        return self._first_word(range(index - 1, -1, -1))

    def word_after(self, index: int) -> str:
        return self._first_word(range(index + 1, len(self.tokens)))

    def _first_word(self, indexes: range) -> str:
        """In lower case, passing over articles and quotation marks. Empty at the end of a sentence."""
        forms = (self.tokens[index].text.lower() for index in indexes)
        return next((form for form in forms if form not in _PASSED_OVER), "").strip(".?!")
