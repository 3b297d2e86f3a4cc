"""A corpus as a stream of pieces that are cut between words, with a newline after each document."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from unlgraph import UNLError
from unlgraph.files import StrPath, display_name, read_blocks

_PIECE = 1_000_000
_UP_TO_LAST_SPACE = re.compile(r".*\s", re.DOTALL)


def text_pieces(documents: Iterable[str]) -> Iterator[str]:
    if isinstance(documents, str | bytes):
        raise TypeError("from_texts takes a list of documents. Put a text in a list; for a path, call from_files.")
    for index, document in enumerate(documents):
        if not isinstance(document, str):
            raise TypeError(f"The document at index {index} is {type(document).__name__}, not a string.")
        blocks = (document[start : start + _PIECE].replace("\n", " ") for start in range(0, len(document), _PIECE))
        yield from _cut_between_words(blocks, f"The document at index {index}")


def corpus_files(paths: StrPath | Iterable[StrPath]) -> list[Path]:
    """Each path or, for a folder, the files under it that are not hidden."""
    files = []
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        if path.is_dir():
            below = (file for file in sorted(path.rglob("*")) if file.is_file())
            files += [file for file in below if not any(part[0] == "." for part in file.relative_to(path).parts)]
        elif path.exists() or str(path) == "-":
            files.append(path)
        else:
            raise UNLError(f"Cannot read {path}: there is no such file or folder.")
    return files


def file_pieces(paths: StrPath | Iterable[StrPath], progress: Callable[[int], None] | None) -> Iterator[str]:
    for path in corpus_files(paths):
        for piece in _cut_between_words(read_blocks(path), display_name(path)):
            yield piece
            if progress:
                progress(len(piece))


def _cut_between_words(blocks: Iterable[str], place: str) -> Iterator[str]:
    rest = ""
    for block in blocks:
        if len(rest) > _PIECE:
            raise UNLError(f"{place} has over {_PIECE:,} characters with no space, so it is not English text.")
        if whole := _UP_TO_LAST_SPACE.match(block):
            yield rest + whole[0]
            rest = block[whole.end() :]
        else:
            rest += block
    yield rest + "\n"
