"""Speed and size beside sentence-transformers, in one run. Run it in an environment that has unlgraph alone."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from benchmarks.peers import MINILM, MPNET, ROBERTA, SCRIPT, run_peer
from benchmarks.process import run, run_unl, seconds
from benchmarks.report import argument_parser, print_table
from benchmarks.server import served
from enconverter import download_models
from similarity import Scorer, read_pairs
from unlapp.inspector.app import MOST_PAIRS

_TRIAL_PAIRS, _WARM_CALLS, _COLD_RUNS = 400, 200, 5

Pairs = Sequence[tuple[str, str]]
Row = tuple[str, str, str, str, str]


def own_rates(path: Path, pairs: Pairs, folder: Path) -> dict[str, float]:
    """Pairs a second through each interface. All but the endpoint include start-up."""
    program = (
        "import sys, similarity as s; s.Scorer().score_many(s.read_pairs(sys.argv[1]).pairs, n_jobs=int(sys.argv[2]))"
    )
    rates = {"`unl score`": len(pairs) / run_unl("score", path, "-o", folder / "scores.tsv").seconds}
    for n_jobs in (-1, 1):
        rates[f"`score_many`, `n_jobs={n_jobs}`"] = (
            len(pairs) / run(sys.executable, "-c", program, path, n_jobs).seconds
        )
    with served() as post:
        most = pairs[:MOST_PAIRS]
        return rates | {"`POST /api/score`": len(most) / seconds(lambda: post("score", {"pairs": most}))}


def throughput(path: Path, peer_python: str, folder: Path) -> Iterator[Row]:
    pairs = read_pairs(path).pairs
    rates = list(own_rates(path, pairs, folder).items())
    (listing := folder / "pairs.json").write_text(json.dumps(pairs), encoding="utf-8")
    for peer in (MPNET, ROBERTA, MINILM):
        size = run_peer(peer_python, "best-batch-size", peer, random.Random(0).sample(pairs, _TRIAL_PAIRS))
        other = len(pairs) / run(peer_python, SCRIPT, "score", peer, listing, size).seconds
        for work, own in rates if peer == MPNET else rates[:1]:
            yield (
                f"{work}, pairs a second",
                f"{peer}, batches of {size}",
                f"{own:.0f}",
                f"{other:.0f}",
                f"{own / other:.1f}",
            )


def warm_call(pairs: Pairs, peer_python: str) -> Iterator[Row]:
    scorer = Scorer()
    own = statistics.median(seconds(partial(scorer.compare, *pair)) for pair in pairs) * 1000
    for peer in (MPNET, ROBERTA):
        other = statistics.median(run_peer(peer_python, "single-calls", peer, pairs)) * 1000
        yield "One warm call, median ms", peer, f"{own:.1f}", f"{other:.1f}", f"{other / own:.1f}"


def cold_call(pair: tuple[str, str], peer_python: str, folder: Path) -> Row:
    (listing := folder / "pair.json").write_text(json.dumps([pair]), encoding="utf-8")
    runs = [(run_unl("compare", *pair), run(peer_python, SCRIPT, "score", MINILM, listing)) for _ in range(_COLD_RUNS)]
    own, other = (statistics.median(each.seconds for each in side) for side in zip(*runs, strict=True))
    return "One pair from a cold process, median s", MINILM, f"{own:.1f}", f"{other:.1f}", f"{other / own:.1f}"


def installed_size(peer_python: str) -> Row:
    own = _megabytes(_packages(sys.executable), *download_models())
    other = _megabytes(_packages(peer_python), run_peer(peer_python, "folder", MPNET, []))
    return "Installed with models, MB", MPNET, str(own), str(other), f"{other / own:.2f}"


def _packages(python: str) -> str:
    program = "import sysconfig; print(sysconfig.get_path('purelib'))"
    return subprocess.check_output([python, "-c", program], text=True).strip()


def _megabytes(*folders: str) -> int:
    return sum(path.stat().st_size for folder in folders for path in Path(folder).rglob("*") if path.is_file()) // 2**20


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--peer-python", required=True, help="a Python that has sentence-transformers")
    options = parser.parse_args()
    for peer in (MPNET, ROBERTA, MINILM):
        run_peer(options.peer_python, "folder", peer, [])  # fetches it
    os.environ["HF_HUB_OFFLINE"] = "1"  # the peers are not timed on the network
    singles = random.Random(0).sample(read_pairs(options.data / "pairs/stsb/test.tsv").pairs, _WARM_CALLS)
    with tempfile.TemporaryDirectory() as folder:
        rows = [
            *throughput(options.data / "pairs/stsb/train.tsv", options.peer_python, Path(folder)),
            *warm_call(singles, options.peer_python),
            cold_call(singles[0], options.peer_python, Path(folder)),
            installed_size(options.peer_python),
        ]
    print_table(["Work", "Peer", "unlgraph", "The peer", "Times better"], rows)


if __name__ == "__main__":
    main()
