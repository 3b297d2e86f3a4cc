"""Times `unl associations` on made-up corpora of growing size, each in a process of its own."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.process import run_unl
from benchmarks.report import print_table
from similarity.stems import STOP_WORDS

_WORDS_A_LINE, _LINES_A_WRITE = 200, 5000
# Beyond a core vocabulary, word frequencies fall with the square of the rank.
_CORE_VOCABULARY, _VOCABULARY = 20_000, 1_000_000


def write_corpus(path: Path, millions: int) -> None:
    """Independent draws by Zipf's law. Real text repeats its word pairs more, so it needs less time and memory."""
    random = np.random.default_rng(0)
    words = np.array([*sorted(STOP_WORDS), *(f"w{rank:x}" for rank in range(_VOCABULARY))], object)
    ranks = np.arange(1, len(words) + 1)
    shares = 1 / (ranks * (1 + ranks / _CORE_VOCABULARY))
    with path.open("w", encoding="utf-8") as file:
        for _ in range(millions):
            lines = random.choice(words, (_LINES_A_WRITE, _WORDS_A_LINE), p=shares / shares.sum())
            file.writelines(" ".join(line) + "\n" for line in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--millions", type=int, nargs="+", default=[1, 5, 10, 25, 50], help="corpus sizes, in words")
    rows = []
    for millions in parser.parse_args().millions:
        with tempfile.TemporaryDirectory() as folder:
            corpus, table = Path(folder, "corpus.txt"), Path(folder, "table.npz")
            write_corpus(corpus, millions)
            seconds, memory, _ = run_unl("associations", corpus, "-o", table)
            rows.append(
                (millions, f"{seconds:.1f}", f"{seconds / millions:.2f}", memory, table.stat().st_size // 2**20)
            )
    print_table(["Million words", "Seconds", "Seconds a million", "Peak memory, MB", "Table, MB"], rows)


if __name__ == "__main__":
    main()
