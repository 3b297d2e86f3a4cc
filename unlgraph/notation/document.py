"""Reading the blocks of a UNL document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from unlgraph.cursor import Cursor
from unlgraph.graph import UNLGraph
from unlgraph.notation.building import Statements, build
from unlgraph.notation.source_text import read_text_block
from unlgraph.notation.statements import read_arc, read_listed_arc, read_mention, scope_id

LANGUAGE = re.compile(r"(?!unl\b|org\b)[a-zA-Z]{2,3}(?:-\w++)*+")

_LINE = re.compile(r"[^\n]*+")
_COMMENT = re.compile(r"[;#][^\n]*+")
_FRAME = re.compile(r"\[/?[DP](?:[: \t][^\]\n]*+)?\]")
_SENTENCE = re.compile(r"\[S(?::([^\]\n]*+))?\]")
_GRAPH = re.compile(r"\{unl(?::([^\]}\n]*+))?\}")
_TEXT = re.compile(rf"\{{(org|{LANGUAGE.pattern})(?::({LANGUAGE.pattern})?[^}}\n]*+)?\}}")
_WORD_LIST = re.compile(r"\[W(?::(\w++))?\]")
_ARC_LIST = re.compile(r"\[R\]")
_ANY_TAG = re.compile(r"\[/?[DPSWR][:\]]|\{/?(?:unl|org)[:}]")
_RELATION = re.compile(r"[a-z]{2,3}(?::\w++)?[ \t]*+\(|[\w-]++(?::\w++)?\([^,\n]*+,")
_STATEMENT = re.compile(f"{_RELATION.pattern}|{_WORD_LIST.pattern}|{_ARC_LIST.pattern}")
_BLANK_LINE = re.compile(r"[ \t]*+\n[ \t]*+\n")
_RELATION_IN_PROSE = re.compile(r"\w\([^,()]*+[,(]|\.@\w|^[a-z]{2,3}\b[^(),]*+,[^()]*+\)")
_BLOCK_IN_PROSE = re.compile(r"\[/?[SWR][:\]]|\{/?unl[:}]")


@dataclass
class _Source:
    """What a document says about a sentence besides its graph."""

    text: str = ""
    language: str | None = None
    translations: dict[str, list[str]] = field(default_factory=dict)


def from_notation(text: str, name: str) -> list[UNLGraph]:
    """One graph for each `{unl}` block, each `[S]` block of relations, and each paragraph of bare relations."""
    cursor = Cursor(re.sub(r"\r++\n?", "\n", text), name)
    graphs: list[UNLGraph] = []
    source, rewritten, first_prose = _Source(), "", None
    while cursor.has_more():
        if cursor.take(_FRAME):
            continue
        if tag := cursor.take(_TEXT):
            _read_text(cursor, tag, source)
        elif tag := cursor.take(_SENTENCE):
            rewritten = source.text
            graphs += _read_sentence(cursor, tag, source)
            source = _Source()
        elif (tag := cursor.take(_GRAPH)) or cursor.sees(_STATEMENT):
            # A bare block straight after a sentence is another rendering of the line above both.
            source.text = source.text or rewritten
            statements = _read_graph(cursor, tag) if tag else _read_paragraph(cursor)
            graphs.append(_described(build(statements, cursor), tag[1] if tag else None, source))
            source, rewritten = _Source(), ""
        else:
            if first_prose is None and not cursor.sees(_COMMENT):
                first_prose = cursor.position
            _read_margin(cursor, source)
            rewritten = ""
    if not graphs and first_prose is not None:
        raise cursor.error("This is not UNL: there is no [S] block, {unl} block or relation.", first_prose)
    return graphs


def _read_margin(cursor: Cursor, source: _Source) -> None:
    """A line between blocks: a heading, a comment, prose, or the source text of the next graph."""
    start = cursor.position
    cursor.take(_LINE)
    line = cursor.text[start : cursor.position]
    if line[0] == "#":
        source.text = ""
    elif line[0] in ">;":
        if not line.startswith(";;") and not _RELATION.match(line[1:].strip()):
            source.text = line[1:].strip()
    elif tag := _BLOCK_IN_PROSE.search(line):
        problem = "This is HTML. Save it as plain text." if "<br" in line else "This tag is broken or out of place."
        raise cursor.error(problem, start + tag.start())
    elif _RELATION_IN_PROSE.search(line):
        raise cursor.error("This looks like a broken relation. If it is a remark, start it with ';'.", start)


def _read_text(cursor: Cursor, tag: re.Match[str], source: _Source) -> None:
    text = read_text_block(cursor, tag[1], tag.start())
    if tag[1] == "org":
        source.text, source.language = text, tag[2]
    else:
        source.translations.setdefault(tag[1], []).append(text)


def _read_sentence(cursor: Cursor, opening: re.Match[str], source: _Source) -> list[UNLGraph]:
    direct = Statements()
    blocks: list[tuple[Statements, str | None]] = []
    for _ in _items(cursor, opening, "[/S]"):
        if tag := cursor.take(_TEXT):
            _read_text(cursor, tag, source)
        elif tag := cursor.take(_GRAPH):
            blocks.append((_read_graph(cursor, tag), tag[1]))
        else:
            _read_statement(cursor, direct, opening, "[/S]")
    if direct != Statements():
        blocks.insert(0, (direct, None))
    return [_described(build(statements, cursor), opening[1] or own_id, source) for statements, own_id in blocks]


def _read_graph(cursor: Cursor, opening: re.Match[str]) -> Statements:
    statements = Statements()
    for _ in _items(cursor, opening, "{/unl}"):
        _read_statement(cursor, statements, opening, "{/unl}")
    return statements


def _read_paragraph(cursor: Cursor) -> Statements:
    statements = Statements()
    while not cursor.sees(_BLANK_LINE) and cursor.has_more():
        if cursor.take(_COMMENT) or _read_list(cursor, statements):
            continue
        if cursor.sees(_ANY_TAG):
            break
        statements.arcs.append(read_arc(cursor))
    return statements


def _read_statement(cursor: Cursor, statements: Statements, opening: re.Match[str], closing: str) -> None:
    if not _read_list(cursor, statements):
        _refuse_tag(cursor, opening, closing)
        statements.arcs.append(read_arc(cursor))


def _read_list(cursor: Cursor, statements: Statements) -> bool:
    if tag := cursor.take(_WORD_LIST):
        words = statements.words.setdefault(scope_id(tag[1]), [])
        for _ in _items(cursor, tag, "[/W]"):
            _refuse_tag(cursor, tag, "[/W]")
            words.append(read_mention(cursor))
    elif tag := cursor.take(_ARC_LIST):
        for _ in _items(cursor, tag, "[/R]"):
            _refuse_tag(cursor, tag, "[/R]")
            statements.listed_arcs.append(read_listed_arc(cursor))
    return tag is not None


def _items(cursor: Cursor, opening: re.Match[str], closing: str) -> Iterator[None]:
    """Stop before each item of a block, for the caller to read it."""
    while cursor.has_more():
        if cursor.text.startswith(closing, cursor.position):
            cursor.position += len(closing)
            return
        if not cursor.take(_COMMENT):
            yield
    raise cursor.error(f"This block is never closed with {closing}.", opening.start())


def _refuse_tag(cursor: Cursor, opening: re.Match[str], closing: str) -> None:
    if cursor.sees(_ANY_TAG):
        raise cursor.error(f"Expected {closing} before this tag, to close {opening[0][:40]}.")


def _described(graph: UNLGraph, identifier: str | None, source: _Source) -> UNLGraph:
    graph.graph.update(
        text=source.text,
        sentences=[source.text] if source.text else [],
        id=(identifier or "").strip() or None,
        language=source.language,
        translations=source.translations,
    )
    return graph
