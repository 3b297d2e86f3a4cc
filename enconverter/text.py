"""Tidies a text for the parser, so that spacing and typography change nothing."""

import re
import unicodedata
from typing import NamedTuple

from enconverter.parse import Parse

_BLANK = r"[\s\x00-\x1f\x7f-\x9f\u200b\ufeff]"
# Whitespace that may be stray; a letter with combining marks; typographic quotes and hyphens, and lone surrogates.
_UNTIDY = re.compile(
    rf"(?P<blank>{_BLANK}{{2,}}|(?! ){_BLANK}|^ | $| (?=[.,;:!?)\]%'\u2019nN])|(?<=[(\[$]) )"
    r"|\w[\u0300-\u036f]+|[\u2018\u2019\u201c\u201d\u2010\u2011\u2212\u00ad\ud800-\udfff]"
)
# Punctuation and clitics that belong to the word before them.
_CLOSES = re.compile(rf"(?i)(?:[.,;:!?)\]%]+|['\u2019](?:s|m|d|re|ve|ll)|n['\u2019]t)(?=[.,;:!?)\]\"]*(?:{_BLANK}|$))")
_PLAIN = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2010: "-", 0x2011: "-", 0x2212: "-", 0xAD: ""}
_PLAIN |= dict.fromkeys(range(0xD800, 0xE000), "\ufffd")


class TidyText(NamedTuple):
    text: str
    original: str
    starts: list[int]
    """For each character, where its source starts in the original. Empty if nothing changed."""
    ends: list[int]

    def restore(self, parse: Parse) -> Parse:
        """The parse of the tidy text, with offsets into the original."""
        if not self.starts:
            return Parse(self.original, parse.sentences)
        sentences = [
            [token._replace(start=self.starts[token.start], end=self.ends[token.end - 1]) for token in tokens]
            for tokens in parse.sentences
        ]
        return Parse(self.original, sentences)


def tidy(original: str) -> TidyText:
    original = str(original)  # spaCy refuses subclasses, such as NumPy's strings
    edits = [
        (match.start(), match.end(), replacement)
        for match in _UNTIDY.finditer(original)
        if (replacement := _replacement(match)) != match[0]
    ]
    if not edits:
        return TidyText(original, original, [], [])
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for start, end, replacement in [*edits, (len(original), len(original), "")]:
        pieces += (original[done:start], replacement)
        starts += [*range(done, start), *[start] * len(replacement)]
        ends += [*range(done + 1, start + 1), *[end] * len(replacement)]
        done = end
    text = "".join(pieces)
    # Dropping a soft hyphen can leave spaces that need another pass.
    if "\u00ad" in original and (again := tidy(text)).text != text:
        return TidyText(again.text, original, [starts[i] for i in again.starts], [ends[i - 1] for i in again.ends])
    return TidyText(text, original, starts, ends)


def _replacement(match: re.Match[str]) -> str:
    if not match["blank"]:
        return unicodedata.normalize("NFC", match[0].translate(_PLAIN))
    text, start, end = match.string, match.start(), match.end()
    is_stray = start == 0 or end == len(text) or text[start - 1] in "([$" or _CLOSES.match(text, end)
    return "" if is_stray else " "
