import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import count

import pytest
from commands import command_line
from helpers import write_pairs

from enconverter.jobs import run_job
from unlgraph import UNLError

distributed = pytest.importorskip("distributed", reason="needs the dask extra")


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler and two workers, with no nanny to restart them."""
    meeting = tmp_path / "scheduler.json"
    shared = ["--scheduler-file", str(meeting), "--host", "127.0.0.1", "--no-dashboard"]
    shared += ["--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def launch(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, *shared]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=tmp_path))
            stack.callback(process.kill)
            return process

        processes = {"scheduler": launch("scheduler", "--port", "0")}
        processes |= {name: launch("worker", "--no-nanny", "--nthreads", "1", "--name", name) for name in "ab"}
        client = stack.enter_context(distributed.Client(scheduler_file=meeting, set_as_default=False, timeout=60))
        client.wait_for_workers(2, timeout=60)
        yield json.loads(meeting.read_text())["address"], client, processes


@pytest.fixture
def unheard_port():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield unheard.getsockname()[1]


def test_a_cluster_that_loses_a_worker_gives_the_same_output(cluster, tmp_path):
    address, client, processes = cluster
    path = write_pairs(tmp_path / "pairs.tsv", 900)
    command = command_line("score", path, "--explain")

    def batches_on(name):
        (worker,) = [key for key, about in client.scheduler_info()["workers"].items() if about["name"] == name]
        return sum(key.startswith("run_task") for key in client.processing()[worker])

    with subprocess.Popen([*command, "--scheduler", address], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        while not batches_on("a"):
            assert job.poll() is None, job.stderr.read()
            time.sleep(0.05)
        processes["a"].kill()
        printed, errors = job.communicate()
    assert (job.returncode, errors) == (0, b"")
    assert len(client.scheduler_info()["workers"]) == 1
    assert printed.count(b"\n") == 901
    assert printed == subprocess.run(command, capture_output=True).stdout


def test_a_task_keeps_its_own_error_and_losing_every_worker_ends_the_job(cluster, monkeypatch):
    address, _, processes = cluster

    def give_up(batch):
        raise TimeoutError("the task's own")

    with pytest.raises(TimeoutError, match="own"):
        list(run_job(give_up, [1], lambda _: 1, scheduler=address))
    results = run_job(list, count(), lambda _: 10_000, scheduler=address)
    next(results)
    monkeypatch.setattr("enconverter.jobs.cluster._WORKER_SECONDS", 0.3)
    processes["a"].kill(), processes["b"].kill()
    with pytest.raises(UNLError, match="no worker"):
        list(results)


def test_a_lost_scheduler_is_one_clear_message(cluster, tmp_path, monkeypatch):
    address, client, processes = cluster
    monkeypatch.setattr("enconverter.jobs.cluster._CONNECT_SECONDS", 2)
    paused = run_job(list, count(), lambda _: 10_000, scheduler=address)
    next(paused)
    while any(client.processing().values()):
        time.sleep(0.05)
    path = write_pairs(tmp_path / "pairs.tsv", 3000)
    command = command_line("score", path, "--scheduler", address)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as job:
        while not any(key.startswith("run_task") for keys in client.processing().values() for key in keys):
            assert job.poll() is None, job.stderr.read()
            time.sleep(0.05)
        client.close()
        processes["scheduler"].kill()
        assert job.stderr.read() == f"unl: The connection to the Dask scheduler at {address} was lost.\n"
    with pytest.raises(UNLError, match="was lost"):
        list(paused)


@pytest.mark.parametrize(
    ("address", "error", "message"),
    [
        ("", UNLError, "not the address"),
        ("tcp://127.0.0.1", UNLError, "not the address"),
        ("tcp://127.0.0.1:65536", UNLError, "not the address"),
        ("http://127.0.0.1:{port}", UNLError, "not the address"),
        ("tls://127.0.0.1:{port}", UNLError, "needs certificates"),
        (8786, TypeError, "an address"),
    ],
)
def test_a_wrong_address_is_a_clear_error(unheard_port, address, error, message):
    scheduler = address.format(port=unheard_port) if isinstance(address, str) else address
    with pytest.raises(error, match=message):
        list(run_job(list, [1], lambda _: 1, scheduler=scheduler))


def test_a_scheduler_that_is_not_there_is_a_clear_error(scorer, unheard_port, monkeypatch):
    monkeypatch.setattr("enconverter.jobs.cluster._CONNECT_SECONDS", 0.5)
    with pytest.raises(UNLError, match="Cannot reach a Dask scheduler"):
        scorer.score_many([("a", "b")], scheduler=f"tcp://127.0.0.1:{unheard_port}")
