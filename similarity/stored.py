"""What every stored file shares: a format name and version, and a clear error when it is damaged."""

import sqlite3
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from unlgraph import UNLError
from unlgraph.files import StrPath

PACKAGED = Path(__file__).parent / "data"

_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RuntimeError, EOFError)


@contextmanager
def reading(path: StrPath, what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UNLError(f"Cannot read {path}: {error.strerror}.") from error
    except (*_DAMAGE, sqlite3.Error, zipfile.BadZipFile, zlib.error) as error:
        raise UNLError(f"{path} is damaged or is not {what} ({type(error).__name__}: {error}).") from error


def check_format(header: Mapping[str, Any], name: str, version: int, path: StrPath) -> None:
    if header["format"] != name:
        raise UNLError(f"{path} is an {header['format']} file, not an {name} file.")
    if header["version"] != version:
        raise UNLError(f"{path} has format version {header['version']}, not {version}. Upgrade unlgraph to open it.")
