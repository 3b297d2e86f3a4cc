"""Keeps an index's keys and analyses on disk, in SQLite, so that memory holds only a vector a text."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from enconverter.encoder import DIMENSIONS
from similarity.search.nearest import Sketch
from similarity.stored import check_format, reading
from unlgraph import UNLError
from unlgraph.files import StrPath, is_regular_file, replacing

FORMAT, FORMAT_VERSION = "unlgraph-index", 1

Key = int | str
Digest = bytes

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
        return file.read(16) == b"SQLite format 3\0"


class Store:
    """A saved file is only read. The first change copies it to a temporary database, which leaves no file behind."""

    def __init__(self, path: StrPath | None = None) -> None:
        self.name = "The index's temporary file" if path is None else str(path)
        self._is_saved_file = path is not None
        self._database = _new_database() if path is None else _open_database(path)

    def close(self) -> None:
        self._database.close()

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
        if self._is_saved_file:
            copy = _connect("")
            self._database.backup(copy)
            self._database.close()
            self._database, self._is_saved_file = copy, False

    def _rows(self, query: str, *values: object) -> Iterator[Any]:
        with reading(self.name, "an index"), closing(self._database.execute(query, values)) as rows:
            yield from rows

    def _one(self, query: str, *values: object) -> Any:
        return next((value for (value,) in self._rows(query, *values)), None)


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(address, uri=True, check_same_thread=False)  # the index has its own lock


def _new_database() -> sqlite3.Connection:
    database = _connect("")
    with database:
        for table in _TABLES:
            database.execute(table)
        database.execute("INSERT INTO header VALUES (?, ?, 0)", (FORMAT, FORMAT_VERSION))
    return database


def _open_database(path: StrPath) -> sqlite3.Connection:
    with reading(path, "an index"):
        Path(path).open("rb").close()  # SQLite does not say why a file cannot be opened
        database = _connect(f"{Path(path).resolve().as_uri()}?immutable=1")
        schema = dict(database.execute("SELECT sql, type FROM sqlite_master WHERE sql IS NOT NULL"))
        # A view could run any query, however long.
        if not set(schema.values()) <= {"table", "index"}:
            raise ValueError("it holds more than tables")
        ((name, version),) = database.execute("SELECT format, version FROM header")
        check_format({"format": name, "version": version}, FORMAT, FORMAT_VERSION, path)
        if schema.keys() != set(_TABLES):
            raise ValueError("its tables are not those of an index")
    return database
