"""Reading text, and writing a file so that it is either whole or untouched."""

import codecs
import math
import os
import re
import secrets
import shutil
import stat
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import chain
from pathlib import Path

from charset_normalizer import from_bytes

from unlgraph.errors import UNLError

StrPath = str | os.PathLike[str]

_BLOCK = 2**22
_ENCODINGS = ["utf_16", "utf_8", "cp1252"]


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a draft file that takes the place of `path` only if the block succeeds."""
    try:
        if is_device_or_pipe(path):
            yield Path(path)  # /dev/null and pipes are written to, never replaced
            return
        target = _followed(path)
        draft = target.with_name(f".{secrets.token_hex(8)}.draft")
        draft.touch()
        try:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            yield draft
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UNLError(f"Cannot write {path}: {error.strerror}.") from error


def check_output(path: StrPath, inputs: Iterable[StrPath | None]) -> None:
    """Before long work: `path` can be written, and is not one of the files that the work reads."""
    if is_standard_stream(path) or is_device_or_pipe(path):
        return
    if stat.S_ISDIR(_mode(path)):
        raise UNLError(f"Cannot write {path}: it is a folder.")
    if not os.access(_followed(path).parent, os.W_OK):
        raise UNLError(f"Cannot write {path}: its folder is missing or read-only.")
    files = (source for source in inputs if source and is_regular_file(source))
    if is_regular_file(path) and any(map(Path(path).samefile, files)):
        raise UNLError(f"{path} is also an input, and would be lost. Give the output another name.")


def display_name(path: StrPath) -> str:
    return "standard input" if is_standard_stream(path) else str(path)


def is_standard_stream(path: StrPath) -> bool:
    return str(path) == "-"


def is_regular_file(path: StrPath) -> bool:
    """Unlike a pipe or standard input, it can be read twice."""
    return not is_standard_stream(path) and stat.S_ISREG(_mode(path))


def is_device_or_pipe(path: StrPath) -> bool:
    return stat.S_IFMT(_mode(path)) in (stat.S_IFCHR, stat.S_IFIFO)


def _mode(path: StrPath) -> int:
    """0 for what cannot be looked at. `Path.is_file` and its like raise for a name that is too long."""
    try:
        return Path(path).stat().st_mode
    except (OSError, ValueError):
        return 0


def _followed(path: StrPath) -> Path:
    return Path(os.path.realpath(path))  # `Path.resolve` raises a RuntimeError for a loop of links


def read_text(path: StrPath) -> str:
    """The content of a file, or of standard input for "-", with every line end as a newline."""
    return "".join(read_blocks(path, size=-1))


def read_blocks(path: StrPath, size: int = _BLOCK) -> Iterator[str]:
    """`read_text` in parts of `size` bytes. The first part decides the encoding."""
    return decode_blocks(read_bytes(path, size), display_name(path), size)


def read_bytes(path: StrPath, size: int = _BLOCK) -> Generator[bytes, None, None]:
    try:
        with nullcontext(sys.stdin.buffer) if is_standard_stream(path) else Path(path).open("rb") as file:
            while block := file.read(size):
                yield block
                if len(block) != size:
                    break  # a terminal would wait for a second end of input
    except OSError as error:
        raise UNLError(f"Cannot read {display_name(path)}: {error.strerror}.") from error


def decode_blocks(blocks: Iterator[bytes], name: str, size: int = _BLOCK) -> Iterator[str]:
    """The text of what `read_bytes` gives."""
    not_text = f"{name} is not plain text in one of UTF-8, UTF-16 and Windows-1252"
    start = next(blocks, b"")
    whole_characters = start.rpartition(b" ")[0] if len(start) == size else start
    # The library's own ranking can take valid UTF-8 for Windows-1252, and garble every accent.
    matches = from_bytes(whole_characters, cp_isolation=_ENCODINGS, threshold=math.inf)
    found = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if found is None:
        raise UNLError(f"{not_text}.")
    line, is_line_end_open = 1, False
    try:
        for block in codecs.iterdecode(chain([start], blocks), found.encoding.replace("utf_8", "utf_8_sig")):
            # A block may end between the two characters of a Windows line end.
            rest = re.sub(r"^\r*\n", "", block) if is_line_end_open else block
            is_line_end_open = block.endswith("\r")
            text = re.sub(r"\r+\n|\r", "\n", rest)
            if "\0" in text:
                line += text.count("\n", 0, text.index("\0"))
                raise UNLError(f"{not_text}: line {line} has a NUL character.")
            line += text.count("\n")
            yield text
    except UnicodeError as error:
        raise UNLError(f"{not_text}: it stops being {found.encoding} after line {line}. Save it as UTF-8.") from error
