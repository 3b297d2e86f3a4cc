"""Keeps Python's cycle collector from searching the models' million objects over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """For work whose objects nearly all live until it ends."""
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def settle_collector() -> None:
    """Collect seldom. Only for a process of our own: the setting is global."""
    gc.set_threshold(30_000, 4, 4)
