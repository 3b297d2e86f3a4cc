"""The workers of a Dask cluster, from the `dask` extra. Dask runs a lost worker's batches again."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from typing import Any
from urllib.parse import urlsplit

from enconverter.jobs.pool import Pool, run_task
from unlgraph import UNLError

_CONNECT_SECONDS, _WORKER_SECONDS = 10, 60
_PLAIN_SCHEMES, _TLS_SCHEMES = ("tcp", "ws"), ("tls", "wss")


@contextmanager
def join_cluster(address: str, packed_task: bytes) -> Iterator[Pool]:
    with _connect(address) as client, _failures_explained(client, address):
        _wait_for_worker(client, address)
        _check_releases(client, address)
        # As a task's result, it is sent once and, unlike scattered data, outlives the worker that holds it.
        shared = client.submit(bytes, packed_task)

        def submit(batch: list[Any]) -> Callable[[], list[Any]]:
            return partial(_results, client.submit(run_task, shared, batch, pure=False), client, address)

        yield Pool(submit, lambda: max(1, sum(client.nthreads().values())))


def _connect(address: str) -> Any:
    try:
        from distributed import Client, Security
    except ImportError as error:
        raise UNLError('A scheduler needs the Dask extra: pip install ".[dask]"') from error
    # A client that fails on the address itself prints a traceback when it is collected.
    if _scheme(address) in _TLS_SCHEMES and not Security().get_connection_args("client")["ssl_context"]:
        raise UNLError(f"{address} needs certificates, under distributed.comm.tls in Dask's settings.")
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UNLError(f"Cannot reach a Dask scheduler at {address}: {error}") from error


def _scheme(address: str) -> str:
    """Dask does not check the port, and one above 65535 would wrap round to another."""
    with suppress(ValueError):
        parts = urlsplit(address if "://" in address else f"tcp://{address}")
        if parts.scheme == "inproc" or (
            parts.scheme in _PLAIN_SCHEMES + _TLS_SCHEMES and parts.hostname and parts.port
        ):
            return parts.scheme
    raise UNLError(f"{address!r} is not the address of a Dask scheduler. Write it as tcp://host:8786.")


@contextmanager
def _failures_explained(client: Any, address: str) -> Iterator[None]:
    """Which error a lost scheduler raises depends on the moment, so the client's state decides."""
    from distributed import KilledWorker
    from distributed.comm.core import CommClosedError

    try:
        yield
    except UNLError:
        raise
    except Exception as error:
        if client.status != "running" or isinstance(error, CommClosedError):
            raise UNLError(f"The connection to the Dask scheduler at {address} was lost.") from error
        if isinstance(error, KilledWorker | CancelledError):
            raise UNLError(f"The Dask cluster at {address} could not finish the job: {error}") from error
        raise


def _wait_for_worker(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=_WORKER_SECONDS)
    except TimeoutError as error:
        raise UNLError(f"The Dask scheduler at {address} has had no worker for {_WORKER_SECONDS} s.") from error


def _check_releases(client: Any, address: str) -> None:
    try:
        releases = {client.run_on_scheduler(version, "unlgraph"), *client.run(version, "unlgraph").values()}
    except PackageNotFoundError:
        releases = set()
    if releases != {own := version("unlgraph")}:
        raise UNLError(f"The Dask scheduler at {address} and each of its workers need unlgraph {own} installed.")


def _results(future: Any, client: Any, address: str) -> list[Any]:
    """Dask alone would wait for ever once the last worker has gone."""
    while future.status != "error":  # the task's own error may be a TimeoutError too
        with suppress(TimeoutError):
            return future.result(timeout=_WORKER_SECONDS)
        _wait_for_worker(client, address)
    return future.result()
