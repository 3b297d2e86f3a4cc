"""Right and wrong merges among model-written support questions. Rows of one group are duplicates."""

import csv
from collections import Counter
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from benchmarks.report import print_table
from similarity import Index, Scorer

QUESTIONS_FILE = Path(__file__).with_name("support_questions.tsv")
_THRESHOLDS = (0.3, 0.5, 0.8)

Sheet = list[dict[str, str]]


def count_merges(sheets: list[Sheet], threshold: float) -> tuple[int, int]:
    """The right ones and the wrong ones."""
    merges: Counter[bool] = Counter()
    for sheet in sheets:
        index = Index(Scorer(threshold=threshold))
        keys = index.add_many([row["question"] for row in sheet])
        groups = {key: row["group"] for key, row in zip(keys, sheet, strict=True)}
        merges.update(groups[each.key] == groups[each.kept] for each in index.duplicates())
    return merges[True], merges[False]


def main() -> None:
    with QUESTIONS_FILE.open(encoding="utf-8", newline="") as file:
        sheets = [list(rows) for _, rows in groupby(csv.DictReader(file, delimiter="\t"), itemgetter("business"))]
    duplicates = sum(len(sheet) - len({row["group"] for row in sheet}) for sheet in sheets)
    print(f"{sum(map(len, sheets))} rows, {duplicates} duplicates")
    print_table(
        ["Threshold", "Right merges", "Wrong merges"], ((str(t), *count_merges(sheets, t)) for t in _THRESHOLDS)
    )


if __name__ == "__main__":
    main()
