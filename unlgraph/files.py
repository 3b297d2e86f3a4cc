"""Reading text, and writing a file so that it is either whole or untouched."""

import codecs
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import chain
from pathlib import Path

from charset_normalizer import from_bytes

from unlgraph.errors import UNLError

StrPath = str | os.PathLike[str]

_BLOCK = 2**22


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


def check_output(path: StrPath, inputs: Iterable[StrPath]) -> None:
    """Before long work: `path` can be written, and is not one of the files that the work reads."""
    target = Path(path)
    if target.is_dir() or not os.access(target.resolve().parent, os.W_OK):
        raise UNLError(
            f"Cannot write {path}: {'it is a folder' if target.is_dir() else 'its folder is missing or read-only'}."
        )
    if target.is_file() and any(Path(source).exists() and target.samefile(source) for source in inputs):
        raise UNLError(f"{path} is also an input, and would be lost. Give the output another name.")


def display_name(path: StrPath) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_text(path: StrPath) -> str:
    """The content of a file, or of standard input for "-", with every line end as a newline."""
    return "".join(read_blocks(path, size=-1))


def read_blocks(path: StrPath, size: int = _BLOCK) -> Iterator[str]:
    """`read_text` in parts of `size` bytes. The first part decides the encoding."""
    not_text = UNLError(f"{display_name(path)} is not plain text in one of UTF-8, UTF-16 and Windows-1252.")
    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else Path(path).open("rb") as file:
            start = file.read(size)
            whole_characters = start.rpartition(b" ")[0] if len(start) == size else start
            found = from_bytes(whole_characters, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
            if found is None:
                raise not_text
            blocks = chain([start], iter(partial(file.read, size), b""))
            for block in codecs.iterdecode(blocks, found.encoding.replace("utf_8", "utf_8_sig")):
                if "\0" in block:
                    raise not_text
                yield re.sub(r"\r+\n|\r", "\n", block)
    except OSError as error:
        raise UNLError(f"Cannot read {display_name(path)}: {error.strerror}.") from error
    except UnicodeError as error:
        raise not_text from error
