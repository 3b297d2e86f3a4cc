"""Keeps an index's keys and analyses on disk, in SQLite, so that memory holds only a vector a text."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from os.path import samestat
from pathlib import Path
from typing import Any

from enconverter.encoder import DIMENSIONS
from similarity.search.nearest import Sketch
from similarity.stored import check_format, reading
from unlgraph import UNLError
from unlgraph.files import StrPath, is_device_or_pipe, is_regular_file, replacing

FORMAT, FORMAT_VERSION = "unlgraph-index", 1
LARGEST_KEY = 2**63 - 2  # SQLite must hold the next number too

Key = int | str
Digest = bytes

_SQLITE_START = b"SQLite format 3\0"
_TABLES = (
    "CREATE TABLE header (format TEXT, version INTEGER, next_key INTEGER)",
    "CREATE TABLE entries (position INTEGER PRIMARY KEY, key TEXT UNIQUE, digest BLOB)",
    "CREATE INDEX entries_by_digest ON entries (digest)",
    "CREATE TABLE sketches (digest BLOB UNIQUE, vector BLOB, numbers INTEGER)",
    "CREATE TABLE analyses (digest BLOB UNIQUE, packed BLOB)",
)


def is_index_file(path: StrPath) -> bool:
    if not is_regular_file(path):
        return False
    with reading(path, "an index"), Path(path).open("rb") as file:
        return file.read(len(_SQLITE_START)) == _SQLITE_START


class _SavedFile:
    """A file that is replaced or deleted stays readable while it is open. One that is overwritten does not."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path).resolve()
        self._opened = self.path.stat()

    def is_overwritten(self) -> bool:
        with suppress(OSError):
            now, then = self.path.stat(), self._opened
            return samestat(now, then) and (now.st_mtime_ns, now.st_size) != (then.st_mtime_ns, then.st_size)
        return False


class Store:
    """A saved file is only read. The first change copies it to a temporary database, which leaves no file behind."""

    def __init__(self, path: StrPath | None = None) -> None:
        self.name = "The index's temporary file" if path is None else str(path)
        self._is_closed = False
        with reading(self.name, "an index"):
            self._file = None if path is None else _SavedFile(path)
            self._database = _open_database(self._file.path, self.name) if self._file else _new_database()

    def close(self) -> None:
        self._is_closed = True
        self._database.close()

    def check_usable(self) -> None:
        if self._is_closed:
            raise UNLError("The index is closed.")
        if self._file and self._file.is_overwritten():
            raise UNLError(f"{self.name} was overwritten while it was open. Load it again.")

    def __len__(self) -> int:
        return self._one("SELECT count(*) FROM entries")

    def entries(self) -> list[tuple[Key, Digest]]:
        """In the order of adding."""
        rows = self._rows("SELECT key, digest FROM entries ORDER BY position")
        return [(json.loads(key), digest) for key, digest in rows]

    def digest(self, key: Key) -> Digest | None:
        return self._one("SELECT digest FROM entries WHERE key = ?", json.dumps(key))

    def keys(self, digest: Digest, limit: int) -> list[Key]:
        rows = self._rows("SELECT key FROM entries WHERE digest = ? ORDER BY position LIMIT ?", digest, limit)
        return [json.loads(key) for (key,) in rows]

    def sketches(self) -> Iterator[tuple[Digest, Sketch]]:
        rows = self._rows("SELECT digest, vector, numbers FROM sketches ORDER BY rowid")
        return ((digest, self._checked(*parts)) for digest, *parts in rows)

    def has_text(self, digest: Digest) -> bool:
        return bool(self._one("SELECT 1 FROM sketches WHERE digest = ?", digest))

    def sketch(self, digest: Digest) -> Sketch:
        with reading(self.name, "an index"):
            (row,) = self._rows("SELECT vector, numbers FROM sketches WHERE digest = ?", digest)
        return self._checked(*row)

    def packed(self, digest: Digest) -> bytes:
        return self._one("SELECT packed FROM analyses WHERE digest = ?", digest)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The changes in the block are made together or not at all."""
        try:
            self._leave_saved_file()
            with self._database:
                yield
        except sqlite3.Error as error:
            raise UNLError(f"Cannot change the index: {error}. TMPDIR names the folder for its data.") from error

    def add_entry(self, key: Key | None, digest: Digest) -> Key:
        """With no key, it gets a number that no text has had."""
        number = self._one("SELECT next_key FROM header")
        if key is None and number > LARGEST_KEY:
            raise UNLError("The index has no number left for a key. Give the text a key.")
        key = number if key is None else key
        if self.digest(key) is not None:
            raise UNLError(f"The index already has the key {key!r}. Remove it first to replace its text.")
        self._database.execute("INSERT INTO entries (key, digest) VALUES (?, ?)", (json.dumps(key), digest))
        if isinstance(key, int) and key >= number:
            self._database.execute("UPDATE header SET next_key = ?", (key + 1,))
        return key

    def add_text(self, digest: Digest, sketch: Sketch, packed: bytes) -> None:
        self._database.execute("INSERT INTO sketches VALUES (?, ?, ?)", (digest, *sketch))
        self._database.execute("INSERT INTO analyses VALUES (?, ?)", (digest, packed))

    def remove_entry(self, key: Key) -> None:
        self._database.execute("DELETE FROM entries WHERE key = ?", (json.dumps(key),))

    def remove_text(self, digest: Digest) -> None:
        self._database.execute("DELETE FROM sketches WHERE digest = ?", (digest,))
        self._database.execute("DELETE FROM analyses WHERE digest = ?", (digest,))

    def save(self, path: StrPath) -> None:
        """Written afresh, so that nothing is left of a removed text."""
        if is_device_or_pipe(path):
            raise UNLError(f"Cannot write {path}: an index must be an ordinary file.")
        try:
            with replacing(path) as draft:
                self._database.execute("VACUUM INTO ?", (str(draft),))
        except sqlite3.Error as error:
            raise UNLError(f"Cannot write {path}: {error}.") from error

    def _checked(self, vector: object, numbers: object) -> Sketch:
        if not (isinstance(vector, bytes) and len(vector) == DIMENSIONS and isinstance(numbers, int)):
            raise UNLError(f"{self.name} is damaged: it holds a vector of the wrong size.")
        return Sketch(vector, numbers % 2**32)

    def _leave_saved_file(self) -> None:
        if self._file:
            saved, copy = self._database, _connect("")
            saved.backup(copy)
            self._database, self._file = copy, None
            saved.close()

    def _rows(self, query: str, *values: object) -> Iterator[Any]:
        with reading(self.name, "an index"), closing(self._database.execute(query, values)) as rows:
            yield from rows

    def _one(self, query: str, *values: object) -> Any:
        return next((value for (value,) in self._rows(query, *values)), None)


def _connect(address: str) -> sqlite3.Connection:
    """The address "" gives a temporary database."""
    return sqlite3.connect(address, uri=True, check_same_thread=False)  # the index has its own lock


def _new_database() -> sqlite3.Connection:
    database = _connect("")
    with database:
        for table in _TABLES:
            database.execute(table)
        database.execute("INSERT INTO header VALUES (?, ?, 0)", (FORMAT, FORMAT_VERSION))
    return database


def _open_database(path: Path, name: str) -> sqlite3.Connection:
    path.open("rb").close()  # SQLite does not say why a file cannot be opened
    with ExitStack() as on_error:
        database = on_error.enter_context(closing(_connect(f"{path.as_uri()}?immutable=1")))
        _check_schema(database, name)
        on_error.pop_all()
    return database


def _check_schema(database: sqlite3.Connection, name: str) -> None:
    schema = dict(database.execute("SELECT sql, type FROM sqlite_master WHERE sql IS NOT NULL"))
    # A view could run any query, however long.
    if not set(schema.values()) <= {"table", "index"}:
        raise ValueError("it holds more than tables")
    ((format, version),) = database.execute("SELECT format, version FROM header")
    check_format({"format": format, "version": version}, FORMAT, FORMAT_VERSION, name)
    if schema.keys() != set(_TABLES):
        raise ValueError("its tables are not those of an index")
