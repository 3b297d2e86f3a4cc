"""Reading text, and writing a file so that it is either whole or untouched."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from charset_normalizer import from_bytes

from unlgraph.errors import UNLError

StrPath = str | os.PathLike[str]


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Yield a draft file that takes the place of `path` only if the block succeeds."""
    try:
        if Path(path).is_char_device() or Path(path).is_fifo():
            yield Path(path)  # /dev/null and pipes are written to, never replaced
            return
        target = Path(path).resolve()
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


def display_name(path: StrPath) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_text(path: StrPath) -> str:
    """The content of a file, or of standard input for "-", with every line end as a newline."""
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else Path(path).read_bytes()
    except OSError as error:
        raise UNLError(f"Cannot read {display_name(path)}: {error.strerror}.") from error
    text = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise UNLError(f"{display_name(path)} is not plain text in UTF-8, UTF-16 or Windows-1252.")
    return re.sub(r"\r+\n|\r", "\n", str(text).removeprefix("\ufeff"))
