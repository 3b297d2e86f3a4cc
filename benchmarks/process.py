"""Times a call, or a command with the memory of it and its workers."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil

_SAMPLE_SECONDS = 0.1


class Run(NamedTuple):
    seconds: float
    largest_mb: int
    """The peak of the largest process."""
    total_mb: int
    """The peak of all the processes together."""


def run(*command: object) -> Run:
    start, largest, total = time.perf_counter(), 0, 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.Error):
                sizes = [each.memory_info().rss for each in (watched, *watched.children())]
                largest, total = max(largest, *sizes), max(total, sum(sizes))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SAMPLE_SECONDS)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Run(time.perf_counter() - start, largest // 2**20, total // 2**20)


def run_unl(*arguments: object, python: str = sys.executable) -> Run:
    return run(python, "-m", "unlapp", *arguments)


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start
