import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import psutil
import pytest
from commands import command_line
from helpers import CountingParser, many_pairs, write_pairs

from enconverter import Enconverter, SpacyParser
from enconverter.jobs import run_job
from similarity import Scorer
from unlgraph import UNLError

PAIRS = many_pairs(700)


@pytest.fixture(scope="module")
def scores(scorer):
    return scorer.score_many(PAIRS)


@pytest.fixture(scope="module")
def pairs_file(tmp_path_factory):
    return write_pairs(tmp_path_factory.mktemp("jobs") / "pairs.tsv", 20_000)


def start(*arguments):
    return subprocess.Popen(
        command_line(*arguments),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
    )


def test_a_large_job_runs_in_other_processes_in_order_and_a_small_one_here():
    def task(batch):
        return [(item, os.getpid()) for item in batch]

    large = list(run_job(task, range(100), lambda _: 5000, n_jobs=2))
    assert [item for item, _ in large] == list(range(100))
    assert os.getpid() not in {process for _, process in large}
    assert not [process for _, process in large if psutil.pid_exists(process)]
    assert {process for _, process in run_job(task, range(100), lambda _: 50, n_jobs=2)} == {os.getpid()}


@pytest.mark.parametrize("n_jobs", [1, 2])
def test_a_stream_is_read_only_a_little_ahead(n_jobs):
    endless = count()
    assert list(islice(run_job(lambda batch: batch, endless, lambda _: 1000, n_jobs), 25)) == list(range(25))
    assert next(endless) < 150


def test_a_killed_worker_is_a_clear_error():
    with pytest.raises(UNLError, match="worker process was killed"):
        list(run_job(lambda batch: os._exit(1), range(100), lambda _: 5000, n_jobs=2))


def test_workers_end_when_their_program_is_killed():
    program = (
        "import itertools, time\n"
        "from enconverter.jobs import run_job\n"
        "for _ in run_job(lambda batch: [time.sleep(0.1), bytes(10**6)], itertools.count(), lambda _: 10_000, 2):\n"
        "    print(flush=True)\n"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
        process.communicate(timeout=60)  # the pipes stay open while any worker lives


def test_a_process_that_may_start_no_other_does_the_work_itself():
    program = "from enconverter.jobs import run_job; assert sum(run_job(list, [1] * 20, lambda _: 10_000, 2)) == 20"
    daemon = multiprocessing.get_context("spawn").Process(target=exec, args=(program, {}), daemon=True)
    daemon.start()
    daemon.join()
    assert daemon.exitcode == 0


def test_what_cannot_be_sent_to_a_worker_is_a_clear_error():
    lock = threading.Lock()
    with pytest.raises(UNLError, match="n_jobs=1"):
        list(run_job(lambda batch: [lock], range(100), lambda _: 5000, n_jobs=2))


@pytest.mark.parametrize(("n_jobs", "error"), [(0, UNLError), (-2, UNLError), ("2", TypeError)])
def test_a_wrong_number_of_jobs_is_refused_at_once(scorer, n_jobs, error):
    with pytest.raises(error, match="jobs"):
        scorer.iter_score(PAIRS, n_jobs=n_jobs)


def test_workers_give_exactly_the_scores_of_one_process(scores):
    scorer = Scorer(enconverter=Enconverter(SpacyParser()))
    found = list(scorer.map_comparisons(lambda each: (each.score, os.getpid()), PAIRS, n_jobs=2))
    assert [score for score, _ in found] == scores
    assert os.getpid() not in {process for _, process in found}


def test_a_script_with_its_own_measure_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import os\n"
        "from similarity import PairMeasures, measure\n"
        "measure('own', 'process', analysis=False)(lambda pair: os.getpid())\n"
        "values = PairMeasures(['process'], n_jobs=2).transform([('a' * 5000, 'b')] * 40)\n"
        "print(values.shape, os.getpid() in values)\n"
    )
    assert subprocess.run([sys.executable, script], capture_output=True, text=True).stdout == "(40, 1) False\n"


def test_a_text_that_recurs_in_later_batches_is_analysed_once():
    parser = CountingParser()
    Scorer(enconverter=Enconverter(parser)).score_many(PAIRS[:5] * 60)
    assert set(parser.seen.values()) == {1}


def test_threads_share_one_scorer(scorer, scores):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda pair: scorer.score(*pair), PAIRS[:160])) == scores[:160]


@pytest.mark.parametrize("stop", ["interrupt", "close"])
def test_ctrl_c_and_a_closed_pipe_end_quietly(pairs_file, stop):
    with start("score", pairs_file, "--jobs", 2) as process:
        assert process.stdout.readline().startswith(b"sentence1")
        process.stdout.readline()
        children = psutil.Process(process.pid).children()
        if stop == "interrupt":
            os.killpg(process.pid, signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == (130 if stop == "interrupt" else 1)
    assert len(children) >= 2
    psutil.wait_procs(children, timeout=5)
    assert not [child for child in children if child.is_running() and child.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_workers_start_leaves_the_output_file_as_it_was(pairs_file, tmp_path, stop):
    output = tmp_path / "scores.tsv"
    output.write_text("earlier")
    with start("score", pairs_file, "--jobs", 2, "-o", output) as process:
        while len(psutil.Process(process.pid).children()) < 3:
            time.sleep(0.01)
        # A terminal sends Ctrl-C to the whole group.
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        assert (*process.communicate(), process.returncode) == (b"", b"", 128 + stop)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_a_signal_while_a_worker_is_being_sent_its_task_leaves_no_worker_half_started():
    program = (
        "import os, signal, threading, psutil\n"
        "from enconverter.jobs import run_job\n"
        "signal.signal(signal.SIGTERM, signal.default_int_handler)\n"
        "def interrupt():\n"
        "    while len(psutil.Process().children()) < 3: pass\n"
        "    os.kill(os.getpid(), signal.SIGTERM)\n"
        "threading.Thread(target=interrupt, daemon=True).start()\n"
        "ballast = bytes(10**7)  # more than a pipe holds, so sending lasts until the worker has started\n"
        "try: list(run_job(lambda batch: [len(ballast)], iter(int, 1), lambda _: 10_000, 2))\n"
        "except KeyboardInterrupt: print('interrupted')\n"
    )
    finished = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (finished.stdout, finished.stderr) == ("interrupted\n", "")
