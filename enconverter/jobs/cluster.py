"""The workers of a Dask cluster, from the `dask` extra. Dask runs a lost worker's batches again."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version

from enconverter.jobs.pool import Pool, run_task
from unlgraph import UNLError

_CONNECT_SECONDS, _WORKER_SECONDS = 10, 60


@contextmanager
def join_cluster(address: str, packed_task: bytes) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError as error:
        raise UNLError('A scheduler needs the Dask extra: pip install ".[dask]"') from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UNLError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
        except TimeoutError as error:
            raise UNLError(f"The Dask scheduler at {address} has had no worker for {_WORKER_SECONDS} s.") from error
        try:
            releases = {client.run_on_scheduler(version, "unlgraph"), *client.run(version, "unlgraph").values()}
        except PackageNotFoundError:
            releases = set()
        if releases != {own := version("unlgraph")}:
            raise UNLError(f"The Dask scheduler at {address} and each of its workers need unlgraph {own} installed.")
        # As a task's result, it is sent once and, unlike scattered data, outlives the worker that holds it.
        shared = client.submit(bytes, packed_task)
        try:
            yield Pool(
                lambda batch: client.submit(run_task, shared, _Opaque(batch), pure=False),
                lambda: max(1, sum(client.nthreads().values())),
            )
        except (KilledWorker, CancelledError, CommClosedError) as error:
            raise UNLError(f"The Dask cluster at {address} could not finish the job: {error}") from error


class _Opaque(list[object]):
    """Dask searches plain lists and tuples for tasks, which is slow."""
