"""Spelling out the characters that a terminal would obey, or that a file format cannot hold."""

import json
import re

_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def escape(match: re.Match[str]) -> str:
    return f"\\u{ord(match[0]):04x}"


def visible(text: str) -> str:
    """Only tabs and newlines stay as they are. The escapes are JSON's, so JSON stays valid."""
    return _UNSAFE.sub(escape, text)


def one_line(text: str) -> str:
    return visible(" ".join(text.split()))


def quoted_unless(plain: re.Pattern[str], text: str) -> str:
    return text if plain.fullmatch(text) else quoted(text)


def quoted(text: str) -> str:
    return visible(json.dumps(text, ensure_ascii=False))
