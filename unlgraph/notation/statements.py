"""Reading one relation or one Universal Word. Possessive patterns keep the time linear."""

import json
import re
from typing import NamedTuple

from unlgraph.cursor import Cursor
from unlgraph.words import MAX_DEPTH, UniversalWord

NAME = re.compile(r"[\w-]++")

_QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*+"')
_NAME_OR_QUOTED = re.compile(f"{NAME.pattern}|{_QUOTED.pattern}")
_SENSE_KEY = re.compile(r"(?:(\w\w)%)?(([\w.'/-]++)%[1-5]:\d\d:\d\d:[\w.'/-]*+(?:\([a-z]++\))?:(?:\d\d)?)")
_BARE_HEADWORD = re.compile(r'(?:[^\s(),:;"\[\]{}.]|\.(?!@)|[ \t]++(?=[^\s(),:;"\[\]{}.]))++')
_ID = re.compile(r"[ \t]*+:(\w++)")
_ATTRIBUTE = re.compile(r"[ \t]*+\.@")
_OPEN = re.compile(r"[ \t]*+\(")
_CONSTRAINT_PIECE = re.compile(rf'[^(),"\n]++|{_QUOTED.pattern}|[()]|,(?:[ \t]*+\n\s*+)?')
_COMMA = re.compile(r"\s*+,")
_CLOSE = re.compile(r"\s*+\)")
_LISTED_ARC = re.compile(r"(:?[0-9A-Z]{2})[ \t]*+([a-z]++)(?::([0-9A-Z]{2}))?[ \t]*+(:?[0-9A-Z]{2})(?!\w)")


class Mention(NamedTuple):
    """One place where a node is written. A scope has an id and no word."""

    word: UniversalWord | None
    id: str | None
    attributes: frozenset[str]
    position: int
    is_quoted: bool = False


class Arc(NamedTuple):
    label: str
    scope: str | None
    head: Mention
    dependent: Mention


def scope_id(written: str | None) -> str | None:
    """The main scope has the id 00, which is seldom written."""
    return None if written == "00" else written


def read_arc(cursor: Cursor) -> Arc:
    label = _name(cursor, "a relation, such as agt(bark, dog)")
    scope = cursor.take(_ID)
    _expect(cursor, _OPEN, "'(' after the relation's label")
    cursor.skip_space()
    head = read_mention(cursor)
    _expect(cursor, _COMMA, "',' and a second argument")
    cursor.skip_space()
    dependent = read_mention(cursor)
    _expect(cursor, _CLOSE, "')' after the second argument")
    return Arc(label, scope_id(scope[1]) if scope else None, head, dependent)


def read_listed_arc(cursor: Cursor) -> Arc:
    """`01agt02` or `agt(01,02)`. Its ends have ids alone, which the word list explains."""
    if match := cursor.take(_LISTED_ARC):
        head, dependent = (Mention(None, match[end], frozenset(), match.start(end)) for end in (1, 4))
        return Arc(match[2], scope_id(match[3]), head, dependent)
    arc = read_arc(cursor)
    for end in (arc.head, arc.dependent):
        if end.attributes or (end.word and (end.id or end.word.constraints)):
            raise cursor.error("Expected an id alone: in the list form, words and attributes are in [W].", end.position)
    head, dependent = (
        end._replace(word=None, id=end.word.headword if end.word else f":{end.id}") for end in (arc.head, arc.dependent)
    )
    return arc._replace(head=head, dependent=dependent)


def read_mention(cursor: Cursor) -> Mention:
    position = cursor.position
    word, identifier, is_quoted = None, None, cursor.sees(_QUOTED)
    if key := cursor.take(_SENSE_KEY):
        word, identifier = UniversalWord(key[3], (f"sense>{key[2]}",)), key[1]
    elif headword := cursor.take(_QUOTED) or cursor.take(_BARE_HEADWORD):
        word = UniversalWord(_unquoted(headword[0]), _constraints(cursor))
    elif not cursor.sees(_ID):
        is_open_quote = cursor.text.startswith('"', position)
        raise cursor.error("This quote is never closed." if is_open_quote else "Expected a Universal Word or a scope.")
    attributes = set()
    # Files put the id before the attributes, and the grammar puts it after them.
    while True:
        if cursor.take(_ATTRIBUTE):
            attributes.add(_name(cursor, "the name of an attribute"))
        elif identifier is None and (match := cursor.take(_ID)):
            identifier = match[1]
        else:
            return Mention(word, identifier, frozenset(attributes), position, is_quoted)


def _constraints(cursor: Cursor) -> tuple[str, ...]:
    if not cursor.take(_OPEN):
        return ()
    opening, depth = cursor.position - 1, 1
    constraints: list[list[str]] = [[]]
    while match := cursor.take(_CONSTRAINT_PIECE):
        piece = "," if match[0][0] == "," else match[0]
        depth += (piece == "(") - (piece == ")")
        if depth > MAX_DEPTH:
            raise cursor.error(f"Parentheses nest more than {MAX_DEPTH} deep.", match.start())
        if depth == 0:
            return tuple(_unquoted(written) for pieces in constraints if (written := "".join(pieces).strip()))
        if piece == "," and depth == 1:
            constraints.append([])
        else:
            constraints[-1].append(piece)
    if cursor.text.startswith('"', cursor.position):
        raise cursor.error("This quote is never closed.")
    raise cursor.error("This parenthesis is never closed.", opening)


def _name(cursor: Cursor, expected: str) -> str:
    return _unquoted(_expect(cursor, _NAME_OR_QUOTED, expected)[0])


def _expect(cursor: Cursor, pattern: re.Pattern[str], expected: str) -> re.Match[str]:
    if match := cursor.take(pattern):
        return match
    raise cursor.error(f"Expected {expected}.")


def _unquoted(written: str) -> str:
    if not _QUOTED.fullmatch(written):
        return written
    try:
        return json.loads(written, strict=False)
    except ValueError:
        return written[1:-1]  # other writers do not escape their backslashes
