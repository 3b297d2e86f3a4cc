import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from helpers import many_pairs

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

        launch("scheduler", "--port", "0")
        workers = {name: launch("worker", "--no-nanny", "--nthreads", "1", "--name", name) for name in "ab"}
        client = stack.enter_context(distributed.Client(scheduler_file=meeting, set_as_default=False, timeout=60))
        client.wait_for_workers(2, timeout=60)
        yield json.loads(meeting.read_text())["address"], client, workers


def test_a_cluster_that_loses_a_worker_gives_the_same_output(cluster, tmp_path):
    address, client, workers = cluster
    path = tmp_path / "pairs.tsv"
    path.write_text("".join(f"{first}\t{second}\n" for first, second in many_pairs(900)))
    command = [sys.executable, "-m", "unlapp", "score", path, "--explain"]

    def batches_on(name):
        (worker,) = [key for key, about in client.scheduler_info()["workers"].items() if about["name"] == name]
        return sum(key.startswith("run_task") for key in client.processing()[worker])

    with subprocess.Popen([*command, "--scheduler", address], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as job:
        while not batches_on("a"):
            assert job.poll() is None, job.stderr.read()
            time.sleep(0.05)
        workers["a"].kill()
        printed, errors = job.communicate()
    assert (job.returncode, errors) == (0, b"")
    assert len(client.scheduler_info()["workers"]) == 1
    assert printed.count(b"\n") == 901
    assert printed == subprocess.run(command, capture_output=True).stdout


def test_a_scheduler_that_is_not_there_is_a_clear_error(scorer, monkeypatch):
    monkeypatch.setattr("enconverter.jobs.cluster._CONNECT_SECONDS", 0.5)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        with pytest.raises(UNLError, match="Cannot reach a Dask scheduler"):
            scorer.score_many([("a", "b")], scheduler=f"tcp://127.0.0.1:{unheard.getsockname()[1]}")
