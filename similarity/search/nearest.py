"""Finds the texts that are worth a full comparison."""

import re
import zlib
from collections.abc import Hashable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from text_to_num import alpha2digit

from enconverter.encoder import DIMENSIONS, from_bytes, to_bytes
from enconverter.runtime import Vectors
from enconverter.text import tidy

Name = TypeVar("Name", bound=Hashable)

# Vectors hardly tell 40 from 400, so without this a text's true match is lost among its look-alikes.
_SAME_NUMBERS = 0.15
_QUERIES_AT_ONCE = 64
_GROWTH, _LEAST_ROWS = 1.25, 64


class Sketch(NamedTuple):
    vector: bytes
    numbers: int
    """A hash of the text's numbers; 0 for none."""


def sketch(text: str, vector: Vectors) -> Sketch:
    numbers = re.findall(r"\d+(?:,\d{3})*", alpha2digit(tidy(text).text, "en", 2))
    listing = " ".join(sorted({number.replace(",", "") for number in numbers}))
    return Sketch(to_bytes(vector).tobytes(), zlib.crc32(listing.encode()))


class Nearest(Generic[Name]):
    """An exact scan, which for 100,000 texts costs less than analysing them, and misses none."""

    def __init__(self) -> None:
        self._names: list[Name] = []
        self._rows: dict[Name, int] = {}
        self._vectors = np.empty((0, DIMENSIONS), np.float32)
        self._numbers = np.empty(0, np.uint32)

    def add(self, name: Name, added: Sketch) -> None:
        if (row := len(self._names)) == len(self._numbers):
            # In place, so that two copies are never held.
            self._vectors.resize((int(row * _GROWTH) + _LEAST_ROWS, DIMENSIONS), refcheck=False)
            self._numbers.resize(len(self._vectors), refcheck=False)
        self._vectors[row], self._numbers[row] = _vectors([added])[0], added.numbers
        self._rows[name] = row
        self._names.append(name)

    def remove(self, name: Name) -> None:
        row, last = self._rows.pop(name), self._names.pop()
        if last != name:
            self._vectors[row], self._numbers[row] = self._vectors[len(self._names)], self._numbers[len(self._names)]
            self._names[row], self._rows[last] = last, row

    def find(
        self, queries: Sequence[Sketch], count: int, least_cosine: float = -np.inf
    ) -> Iterator[list[tuple[float, Name]]]:
        """For each query, up to `count` names with their closeness, the closest first."""
        for start in range(0, len(queries), _QUERIES_AT_ONCE):
            some = queries[start : start + _QUERIES_AT_ONCE]
            for query, cosines in zip(some, _vectors(some) @ self._vectors[: len(self._names)].T, strict=True):
                rows = np.flatnonzero(cosines >= least_cosine)
                has_same_numbers = (self._numbers[rows] == query.numbers) & bool(query.numbers)
                closeness = cosines[rows] + np.float32(_SAME_NUMBERS) * has_same_numbers
                yield [(float(closeness[place]), self._names[rows[place]]) for place in _highest(closeness, count)]


def _vectors(sketches: Sequence[Sketch]) -> Vectors:
    return from_bytes(np.frombuffer(b"".join(each.vector for each in sketches), np.int8).reshape(-1, DIMENSIONS))


def _highest(values: NDArray[np.float32], count: int) -> NDArray[np.intp]:
    """The places of the `count` highest values. Of equal ones, the earlier comes first."""
    least = np.partition(values, -count)[-count] if len(values) > count else -np.inf
    places = np.flatnonzero(values >= least)
    return places[np.argsort(-values[places], kind="stable")[:count]]
