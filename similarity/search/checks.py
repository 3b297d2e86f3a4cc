"""Checks the arguments of searches. They give plain ints and strings, since SQLite misreads NumPy's."""

import sys
from numbers import Integral

from similarity.search.store import LARGEST_KEY, Key
from unlgraph import UNLError


def check_count(count: int, name: str) -> int:
    if not isinstance(count, Integral):
        raise TypeError(f"{name} is a whole number, not {type(count).__name__}.")
    if count < 1:
        raise UNLError(f"{name} must be at least 1, not {count}.")
    return min(int(count), sys.maxsize)


def check_key(key: object) -> Key:
    if isinstance(key, str):
        return str.__str__(key)  # str() would give the name of an enum's member
    if isinstance(key, bool) or not isinstance(key, Integral):
        raise TypeError(f"A key is a string or a whole number, not {type(key).__name__}.")
    if abs(int(key)) > LARGEST_KEY:
        raise UNLError(f"The key {key} is too large for a number. Pass it as a string.")
    return int(key)
