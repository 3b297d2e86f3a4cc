"""Finds the row of headings, if there is one, below any title."""

import re
from collections.abc import Sequence

from similarity.tables.cells import is_code, is_number
from similarity.tables.headings import COMMON, NUMBERED, OTHER_TEXT, ROLES, TEXT, has_both, heading_key, matching
from similarity.tables.rows import Row, commonest

_MOST_TITLE_ROWS = 20
_MOST_HEADING_WORDS = 4
_COMPARED_ROWS = 20
_NOTE = re.compile(r"# |sep=.?$")


def find_header(sample: Sequence[Row], wanted: Sequence[str], *, of_pairs: bool) -> int | None:
    """Its index in `sample`. `wanted` are the columns that the user asked for.

    A row of data that is taken for a header or a title is lost, so a doubtful row counts as data.
    """
    names = {heading_key(column) for column in wanted if not column.strip().isdecimal()}
    usual = commonest(len(row.filled) for row in sample)
    candidates = []
    for index, row in enumerate(sample[:_MOST_TITLE_ROWS]):
        texts = row.texts
        if has_both(NUMBERED, texts):
            return index
        if _is_title(sample[:index], row) and 2 * len(row.filled) > usual:
            is_named = bool(names) and names <= set(map(heading_key, texts))
            is_known = _is_brief(row) and _has_known_headings(row.filled, of_pairs)
            if is_named or is_known or (_is_brief(row) and _differs(row, sample[index + 1 :][:_COMPARED_ROWS])):
                candidates.append((is_named, len(row.filled), is_known, -index))
    return -max(candidates)[-1] if candidates else None


def _is_title(above: Sequence[Row], header: Row) -> bool:
    """Narrower than the header, or an exporter's notes, or a few narrow rows set off by an empty one."""
    width = len(header.filled)
    if all(len(row.filled) < width or _NOTE.match(row.filled[0]) for row in above):
        return True
    is_set_off = header.line > above[-1].line + 1 + "".join(above[-1].texts).count("\n")
    return is_set_off and (len(above) == 1 or width > 1) and all(len(row.filled) <= 2 for row in above)


def _is_brief(row: Row) -> bool:
    return not any(
        is_number(text) or len(text.split()) > _MOST_HEADING_WORDS or re.search(r"\w{4}[.!]$|\s\w+[.!]$", text)
        for text in row.filled
    )


def _has_known_headings(texts: list[str], of_pairs: bool) -> bool:
    if has_both(ROLES, texts) or len(matching(COMMON, texts)) > 1:
        return True
    return not of_pairs and bool(matching(TEXT, texts) or matching(OTHER_TEXT, texts))


def _differs(row: Row, below: Sequence[Row]) -> bool:
    """A word above a column of numbers, dates or codes."""
    for heading, *texts in zip(row.texts, *(other.texts for other in below), strict=False):
        filled = list(filter(None, texts))
        is_word = not re.search(r"\d", heading)
        if heading and filled and all(is_number(text) or (is_word and is_code(text)) for text in filled):
            return len(row.filled) > 1
    return False
