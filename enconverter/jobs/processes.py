"""Worker processes on this machine. loky starts them, so a script needs no `__main__` guard."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor

from enconverter.jobs.pool import Pool, run_task
from unlgraph import UNLError
from unlgraph.collector import settle_collector

_ONE_THREAD = dict.fromkeys(["LOKY_MAX_CPU_COUNT", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
# loky takes 300 MB of growth for a leak and restarts the worker, but one long text can need that.
_ENVIRONMENT = _ONE_THREAD | {"LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}
_IDLE_SECONDS = 30  # so that a stream which is left unread does not hold the workers' memory
_WATCH_SECONDS = 0.5

_packed_task = b""


@contextmanager
def start_processes(count: int, packed_task: bytes) -> Iterator[Pool]:
    executor = ProcessPoolExecutor(
        count, timeout=_IDLE_SECONDS, initializer=_prepare, initargs=(packed_task, os.getpid()), env=_ENVIRONMENT
    )
    # Submitting starts the workers. In the main thread, a signal could raise there and leave one half started.
    starter = ThreadPoolExecutor(1, initializer=_block_interrupts)

    def submit(batch: list[Any]) -> Callable[[], list[Any]]:
        return starter.submit(executor.submit, _run, batch).result().result

    try:
        yield Pool(submit, lambda: count)
    except BrokenProcessPool as error:
        raise UNLError("A worker process was killed, perhaps for lack of memory. Try fewer jobs.") from error
    finally:
        starter.shutdown()
        executor.shutdown(kill_workers=True)


def _block_interrupts() -> None:
    """Workers inherit this thread's mask, so Ctrl-C cannot make one print a traceback while it starts."""
    if hasattr(signal, "pthread_sigmask"):
        resource_tracker.ensure_running()  # it would lift the mask as it starts
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _prepare(packed_task: bytes, parent_id: int) -> None:
    global _packed_task
    _packed_task = packed_task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    settle_collector()
    threading.Thread(target=_end_with, args=(parent_id,), daemon=True).start()


def _end_with(parent_id: int) -> None:
    """If the program is killed, a worker would wait for ever to send a large result."""
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_WATCH_SECONDS)
    os._exit(1)


def _run(batch: list[Any]) -> list[Any]:
    return run_task(_packed_task, batch)
