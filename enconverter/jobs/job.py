"""Cuts a stream into batches, and gives back their results in order, reading only a little ahead."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from itertools import chain, islice
from multiprocessing import current_process
from numbers import Integral
from typing import Generic, Self, TypeVar

from loky import cpu_count

from enconverter.jobs.pool import Pool, pack_task
from enconverter.jobs.processes import start_processes
from unlgraph import UNLError

T = TypeVar("T")
R = TypeVar("R")

# In characters of text. A batch takes about half a second, and a process about four times that to start.
_BATCH_WEIGHT = 10_000
_LEAST_WEIGHT = 40
_BATCHES_A_PROCESS = 4
_WAITING_A_WORKER = 3


class Job(Generic[T, R]):
    """`task` turns a batch of items into as many results. Workers last until the `with` block ends.

    `rounds` is how many like calls of `map` will share them, which decides whether they are worth starting.
    """

    def __init__(
        self, task: Callable[[list[T]], Iterable[R]], n_jobs: int = 1, scheduler: str | None = None, rounds: int = 1
    ) -> None:
        if not isinstance(scheduler, str | None):
            raise TypeError(f"scheduler is an address, as in tcp://host:8786, not {type(scheduler).__name__}.")
        self._rounds = rounds
        self._task, self._processes, self._scheduler = task, check_n_jobs(n_jobs), scheduler
        self._pool: Pool | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._cleanup.__exit__(*error)  # type: ignore[arg-type]

    def map(self, items: Iterable[T], weigh: Callable[[T], int]) -> Iterator[R]:
        """`weigh` gives an item's cost, as characters of text to analyse."""
        batches = batched(items, weigh)
        if self._pool is None and self._scheduler is not None:
            from enconverter.jobs.cluster import join_cluster

            self._pool = self._cleanup.enter_context(join_cluster(self._scheduler, pack_task(self._task)))
        elif self._pool is None and self._processes > 1:
            ahead = list(islice(batches, self._processes * _BATCHES_A_PROCESS))
            batches = chain(ahead, batches)
            count = min(self._processes, len(ahead), len(ahead) * self._rounds // _BATCHES_A_PROCESS)
            if count > 1:
                self._pool = self._cleanup.enter_context(start_processes(count, pack_task(self._task)))
        return chain.from_iterable(_in_order(self._pool, batches) if self._pool else map(self._task, batches))


def run_job(
    task: Callable[[list[T]], Iterable[R]],
    items: Iterable[T],
    weigh: Callable[[T], int],
    n_jobs: int = 1,
    scheduler: str | None = None,
) -> Iterator[R]:
    """One `Job.map`, whose workers stop when the results end or are dropped."""
    job = Job(task, n_jobs, scheduler)

    def results() -> Iterator[R]:
        with job:
            yield from job.map(items, weigh)

    return results()


def check_n_jobs(n_jobs: int) -> int:
    """The number of processes that it stands for."""
    if not isinstance(n_jobs, Integral):
        raise TypeError(f"n_jobs is a whole number, not {type(n_jobs).__name__}.")
    if n_jobs < 1 and n_jobs != -1:
        raise UNLError(f"The number of jobs is 1 or more, or -1 for one a core, not {n_jobs}.")
    if current_process().daemon:
        return 1  # such as a worker of Dask or of multiprocessing, which may start no process
    return cpu_count() if n_jobs == -1 else int(n_jobs)


def batched(items: Iterable[T], weigh: Callable[[T], int]) -> Iterator[list[T]]:
    """Lists of like weight, so that long texts take no more memory than short ones."""
    batch, weight = [], 0
    for item in items:
        batch.append(item)
        weight += max(weigh(item), _LEAST_WEIGHT)
        if weight >= _BATCH_WEIGHT:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _in_order(pool: Pool, batches: Iterable[list[T]]) -> Iterator[list[R]]:
    """A few batches wait for each worker: enough that none is idle, and no more if the reader is slow."""
    waiting = deque[Callable[[], list[R]]]()
    for batch in batches:
        waiting.append(pool.submit(batch))
        if len(waiting) > _WAITING_A_WORKER * pool.size():
            yield waiting.popleft()()
    while waiting:
        yield waiting.popleft()()
