"""Reads CoNLL-U, so that any parser or treebank can feed the enconverter."""

import re
from collections.abc import Iterator
from typing import Any

import conllu

from enconverter.checks import check_length
from enconverter.parse import ROOT, Parse, Token
from enconverter.parsers.tags import entity_tag, penn_tag
from unlgraph import UNLError
from unlgraph.files import StrPath, read_text

_COLUMNS = 10


def read_conllu(path: StrPath) -> list[Parse]:
    """One parse for each sentence of a CoNLL-U file."""
    return parse_conllu(read_text(path), str(path))


def parse_conllu(source: str, name: str = "CoNLL-U") -> list[Parse]:
    """One parse for each sentence of CoNLL-U text. `name` is what error messages call it."""
    parses = []
    for first_line, lines in _blocks(source):
        for number, line in enumerate(lines, first_line):
            if not line.startswith("#") and (found := line.count("\t") + 1) < _COLUMNS:
                raise UNLError(f"{name}, line {number}: expected {_COLUMNS} columns with tabs, found {found}.")
        try:
            if rows := conllu.parser.parse_token_and_metadata("\n".join(lines)):
                parses.append(_parse(rows))
        except (conllu.exceptions.ParseException, UNLError) as error:
            raise UNLError(f"{name}, sentence at line {first_line}: {error}") from error
    return parses


def _blocks(source: str) -> Iterator[tuple[int, list[str]]]:
    lines: list[str] = []
    for number, line in enumerate([*re.split(r"\r?\n", source), ""], 1):
        if line.strip():
            lines.append(line.lstrip())
        elif lines:
            yield number - len(lines), lines
            lines = []


def _parse(rows: Any) -> Parse:
    words = [row for row in rows if isinstance(row["id"], int)]
    _check_tree(words)
    text = _text(rows, words)
    check_length(text, "it")
    tokens, end = [], 0
    for row in words:
        start = text.find(row["form"], end)
        if start < 0 or not row["form"]:
            raise UNLError(f"word {row['id']} is not in the sentence's text.")
        end = start + len(row["form"])
        tokens.append(_token(row, start, end, text[end : end + 1].isspace()))
    return Parse(text, [tokens])


def _text(rows: Any, words: list[Any]) -> str:
    """The sentence's `text` comment if it has the same letters as the words, else the words with their spacing."""
    text = rows.metadata.get("text") or ""
    if "".join(text.split()) == "".join("".join(row["form"].split()) for row in words):
        return text
    unspaced = {row["id"] for row in words if _misc(row, "SpaceAfter") == "No"}
    for row in rows:
        if isinstance(row["id"], tuple) and row["id"][1] == "-":  # "don't" over "do" and "n't"
            first, _, last = row["id"]
            end = last + (_misc(row, "SpaceAfter") == "No")
            unspaced.update(range(first, min(end, len(words) + 1)))
    return "".join(row["form"] + " " * (row["id"] not in unspaced) for row in words).rstrip()


def _misc(row: Any, key: str) -> str | None:
    return (row["misc"] or {}).get(key)


def _token(row: Any, start: int, end: int, space_after: bool) -> Token:
    features = "|".join(f"{name}={value}" for name, value in (row["feats"] or {}).items())
    return Token(
        row["form"],
        row["form"] if row["lemma"] == "_" else row["lemma"],
        row["upos"].upper(),
        penn_tag(row["form"], row["upos"].upper(), row["xpos"], features),
        row["head"] - 1,
        row["deprel"].lower(),
        start,
        end,
        space_after,
        entity_tag(_misc(row, "ner")),
    )


def _check_tree(words: list[Any]) -> None:
    if not words or [row["id"] for row in words] != list(range(1, len(words) + 1)):
        raise UNLError("words must be numbered 1, 2, 3 and so on, with an empty line between sentences.")
    for row in words:
        if row["head"] is None or not 0 <= row["head"] <= len(words):
            raise UNLError(f"word {row['id']} needs a head from 0 to {len(words)}.")
    if (roots := sum(row["head"] == 0 for row in words)) != 1:
        raise UNLError(f"it has {roots} words with head 0, and needs exactly one.")
    rooted = {ROOT}
    for index in range(len(words)):
        path: set[int] = set()
        while index not in rooted:
            if index in path:
                raise UNLError(f"word {index + 1} is among its own heads.")
            path.add(index)
            index = words[index]["head"] - 1
        rooted |= path
