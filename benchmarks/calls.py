"""Times each command, Python call and endpoint on a small and a large input."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import similarity
import unlgraph
from benchmarks.process import run_unl, seconds
from benchmarks.report import argument_parser, print_table, write_records
from benchmarks.server import served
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
