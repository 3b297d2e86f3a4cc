"""Times each command, Python call and endpoint on a small and a large input."""

import json
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.request import Request, urlopen

import similarity
import unlgraph
from benchmarks.process import run_unl
from benchmarks.report import argument_parser, print_table
from benchmarks.scale import write_records
from enconverter import Enconverter

SIZES = (20, 1000)

Pairs = list[tuple[str, str]]
Calls = dict[str, Callable[[], object]]


def commands(pairs: Pairs, labels: list[float], folder: Path) -> Calls:
    records = ({"sentence1": a, "sentence2": b, "score": str(n)} for (a, b), n in zip(pairs, labels, strict=True))
    file, texts, graphs = write_records(folder / "pairs.jsonl", records), folder / "texts.txt", folder / "graphs.unl"
    texts.write_text("\n".join(first for first, _ in pairs), encoding="utf-8")
    arguments = {
        "graph": ("--file", texts, "-o", graphs),
        "convert": (graphs, "--json"),
        "score": (file,),
        "score --explain": (file, "-o", folder / "scores.xlsx"),
        "evaluate": (file, "--plot", folder / "plot.png"),
        "train": (file, "-o", folder / "model.json"),
        "associations": (texts, "-o", folder / "table.npz"),
        "search": (pairs[0][1], texts),
        "index": (texts, "-o", folder / "index"),
        "dedupe": (texts,),
    }
    return {f"`unl {name}`": partial(run_unl, *name.split(), *more) for name, more in arguments.items()}


def python_calls(pairs: Pairs, labels: list[float]) -> Calls:
    scorer, index, texts = similarity.Scorer(), similarity.Index(), [first for first, _ in pairs]
    graphs = Enconverter().convert_many(texts)
    notation, scores = unlgraph.dumps(graphs), scorer.score_many(pairs)
    return {
        "`convert_many`": lambda: Enconverter().convert_many(texts),
        "`dumps`": lambda: unlgraph.dumps(graphs),
        "`loads`": lambda: unlgraph.loads(notation),
        "`validate`, each": lambda: list(map(unlgraph.validate, graphs)),
        "`f_measure`": lambda: unlgraph.f_measure(graphs, graphs),
        "`score_many`": lambda: scorer.score_many(pairs),
        "`compare_many`": lambda: scorer.compare_many(pairs),
        "`PairMeasures`, all measures": lambda: similarity.PairMeasures().transform(pairs),
        "`evaluate`": lambda: similarity.evaluate(scores, labels),
        "`Index.add_many`": lambda: index.add_many(texts),
        "`Index.duplicates`": index.duplicates,
        "`Index.query`, once": lambda: index.query(pairs[0][1]),
        "`Index.lookup`, once": lambda: index.lookup(pairs[1][1]),
    }


@contextmanager
def served() -> Iterator[Callable[[str, object], object]]:
    """Yield a function that posts to a warm `unl serve`."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def post(name: str, body: object) -> object:
        headers = {"Content-Type": "application/json"}
        with urlopen(Request(f"http://127.0.0.1:{port}/api/{name}", json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)

    command = [sys.executable, "-m", "unlapp", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError):
                    post("compare", {"first": "It is warm.", "second": "It has started."})
                    break
                time.sleep(0.2)
            yield post
        finally:
            server.terminate()


def seconds(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main() -> None:
    file = similarity.read_pairs(argument_parser(__doc__).parse_args().data / "pairs/semrel/train.tsv", labelled=True)
    rows: dict[str, list[float]] = {}
    with tempfile.TemporaryDirectory() as folder, served() as post:
        for size in SIZES:
            step = len(file.pairs) // size
            pairs, labels = file.pairs[::step][:size], file.labels[::step][:size]
            calls = commands(pairs, labels, Path(folder)) | python_calls(pairs, labels)
            calls["`POST /api/score`"] = partial(post, "score", {"pairs": pairs})
            for name, call in calls.items():
                rows.setdefault(name, []).append(seconds(call))
    print_table(["Seconds", *(f"{size:,} rows" for size in SIZES)], [(name, *times) for name, times in rows.items()])


if __name__ == "__main__":
    main()
