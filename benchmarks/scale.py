"""Time and memory of large jobs, long texts and large indexes, and what deduplication misses."""

import json
import random
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice
from operator import attrgetter
from pathlib import Path

from benchmarks.process import Run, run, run_unl
from benchmarks.report import argument_parser, print_table, write_records
from similarity import Index, Scorer, read_pairs

_SAMPLED_PAIRS = 80
_SAMPLED_FILES = ("stsb/test", "sick/test", "paws/dev", "sts14/tweet-news")


def distinct_texts(data: Path, wanted: int) -> list[str]:
    """The sentences of every file of pairs, shuffled. Once those run out, the same with a year put before them."""
    files = sorted(data.glob("pairs/*/*.tsv"))
    real = list(dict.fromkeys(text.strip() for file in files for pair in read_pairs(file).pairs for text in pair))
    chance = random.Random(0)
    chance.shuffle(real)
    rounds = (
        f"In {1700 + 100 * lap + chance.randrange(100)}: {text}" if lap else text for lap in count() for text in real
    )
    return list(islice(rounds, wanted))


def jobs(data: Path, sizes: Sequence[int], folder: Path) -> Iterator[tuple[str, Run]]:
    texts, output = distinct_texts(data, 2 * max(sizes)), folder / "out.jsonl"
    for size in sizes:
        pairs = ({"sentence1": texts[n], "sentence2": texts[n + size]} for n in range(size))
        yield f"`unl score`, {size:,} pairs", run_unl("score", write_records(folder / "in", pairs), "-o", output)
    for size in sizes:
        file = write_records(folder / "in", ({"text": text} for text in texts[:size]))
        yield f"`unl dedupe`, {size:,} texts", run_unl("dedupe", file, "-o", output)
        yield f"`unl search`, a file of {size:,} texts", run_unl("search", "Who won the election?", file)
        measured = run_unl("index", file, "-o", index := folder / "index")
        yield f"`unl index`, {size:,} texts, to {index.stat().st_size // 2**20} MB", measured
        yield "`unl search`, that index", run_unl("search", "Who won the election?", index)


def long_texts(data: Path, folder: Path) -> Iterator[tuple[str, Run]]:
    """News sentences, against their paraphrases."""
    pairs = [pair for name in ("sts12", "sts12-train") for pair in read_pairs(data / f"pairs/{name}/MSRpar.tsv").pairs]
    prose = [" ".join(side) for side in zip(*pairs, strict=True)]
    cases = {f"{size:,} characters": [text[:size] for text in prose] for size in (50_000, 100_000)}
    cases["5,000 words with no punctuation"] = [" ".join(re.findall(r"\w+", text.lower())[:5000]) for text in prose]
    program = "import json, sys, similarity; similarity.Scorer().compare(*json.load(open(sys.argv[1])))"
    for name, texts in cases.items():
        (path := folder / "long.json").write_text(json.dumps(texts), encoding="utf-8")
        yield f"`compare`, two texts of {name}", run(sys.executable, "-c", program, path)


def recall(data: Path, crowd: int) -> Iterator[tuple[object, ...]]:
    """Of the texts that comparing all pairs of a sample would merge, how many the index merges."""
    chance, scorer = random.Random(0), Scorer()
    files = (read_pairs(data / f"pairs/{name}.tsv", labelled=True) for name in _SAMPLED_FILES)
    likest = (sorted(zip(file.labels, file.pairs, strict=True))[-len(file.pairs) // 4 :] for file in files)
    texts = list(dict.fromkeys(t for rows in likest for _, pair in chance.sample(rows, _SAMPLED_PAIRS) for t in pair))
    chance.shuffle(texts)
    pairs = list(combinations(texts, 2))
    verdicts = scorer.map_comparisons(attrgetter("equivalent"), pairs, n_jobs=-1)
    merged: set[str] = set()
    for (earlier, later), is_same in zip(pairs, verdicts, strict=True):
        if is_same and earlier not in merged:
            merged.add(later)
    for others in (0, crowd):
        index = Index(scorer)
        index.add_many([text for text in distinct_texts(data, others) if text not in texts], n_jobs=-1)
        index.add_many(texts, texts, n_jobs=-1)
        found = merged & {each.key for each in index.duplicates(n_jobs=-1)}
        yield len(texts), len(index) - len(texts), len(merged), len(found), len(found) / len(merged)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000], help="rows in each large job")
    parser.add_argument("--crowd", type=int, default=20_000, help="other texts, among which the sample is hidden")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        runs = [*jobs(options.data, options.sizes, Path(folder)), *long_texts(options.data, Path(folder))]
    rows = [(name, f"{each.seconds:.1f}", each.largest_mb, each.total_mb) for name, each in runs]
    print_table(["Job", "Seconds", "Largest process, MB", "All processes, MB"], rows)
    header = ["Sample", "Other texts", "Merged by all pairs", "Of those, by the index", "Recall"]
    print_table(header, recall(options.data, options.crowd))


if __name__ == "__main__":
    main()
