"""What local processes and a cluster have in common."""

import pickle
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import cloudpickle

from unlgraph import UNLError


class Pool(NamedTuple):
    submit: Callable[[list[Any]], Callable[[], list[Any]]]
    """Starts a batch, and gives a function that waits for its results."""
    size: Callable[[], int]
    """How many batches run at once."""


def pack_task(task: Callable[[list[Any]], Iterable[Any]]) -> bytes:
    """With cloudpickle, so that a measure or a parser written in a script or a notebook can travel."""
    try:
        return cloudpickle.dumps(task)
    except (TypeError, pickle.PicklingError) as error:
        raise UNLError(f"A parser or a measure cannot be sent to other processes ({error}). Use n_jobs=1.") from error


def run_task(packed: bytes, batch: list[Any]) -> list[Any]:
    return list(_unpacked(packed)(batch))


# A task is unpacked once, so that its models and caches last from one batch to the next.
_unpacked = lru_cache(maxsize=1)(pickle.loads)
