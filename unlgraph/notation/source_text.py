"""The text of `{org}` and translation blocks, which must never be taken for a tag."""

import re

from unlgraph.cursor import Cursor
from unlgraph.escaping import escape, one_line

_LOOKS_LIKE_MARKUP = re.compile(r"\{(?=/|unl)|\[(?=/?S[:\]])|\\(?=u[0-9a-f]{4})")
_ESCAPE = re.compile(r"\\u([0-9a-f]{4})")
_BLOCK_TAG = re.compile(r"^[ \t]*+(?:\{unl[:}]|\[/?S[:\]])", re.MULTILINE)


def text_block(tag: str, text: str, language: str | None = None) -> list[str]:
    opening = f"{tag}:{language}" if language else tag
    return [f"{{{opening}}}", one_line(_LOOKS_LIKE_MARKUP.sub(escape, text)), f"{{/{tag}}}"]


def read_text_block(cursor: Cursor, tag: str, opening: int) -> str:
    closing = f"{{/{tag}}}"
    end = cursor.text.find(closing, cursor.position)
    text = cursor.text[cursor.position : end]
    # Without the second test, the next sentence's closing tag would swallow this one's relations.
    if end < 0 or _BLOCK_TAG.search(text):
        raise cursor.error(f"This block is never closed with {closing}.", opening)
    cursor.position = end + len(closing)
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), " ".join(text.split()))
