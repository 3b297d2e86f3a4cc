"""Grades Mohler's short answers: untrained, and after training on every other question."""

from dataclasses import replace

import numpy as np
from scipy.stats import pearsonr, spearmanr

from benchmarks.report import argument_parser, print_table
from enconverter import Enconverter
from similarity import RECIPES, Scorer, read_pairs, train

UNGUARDED = replace(RECIPES["default"], guard=False)
TRAINED = {
    "`unl train`": RECIPES["default"],
    "`unl train --no-guard`": UNGUARDED,
    "`unl train --no-guard --learner gaussian-process`": replace(UNGUARDED, learner="gaussian-process"),
}


def main() -> None:
    file = read_pairs(argument_parser(__doc__).parse_args().data / "pairs/mohler/answers.tsv", labelled=True)
    analyses = Enconverter().analyze_many([text for pair in file.pairs for text in pair])
    pairs, marks = list(zip(analyses[::2], analyses[1::2], strict=True)), np.array(file.labels)
    # The file does not name the questions, so a reference answer stands for its question.
    references = list(dict.fromkeys(reference for reference, _ in file.pairs))
    seen = np.array([references.index(reference) % 2 == 0 for reference, _ in file.pairs])
    known, new = ([pairs[index] for index in np.flatnonzero(half)] for half in (seen, ~seen))
    print(f"{len(references)} references; {len(known)} answers to train on, {len(new)} held out.")

    def row(name: str, validated: float | str, given: list[float]) -> list[object]:
        true = marks[~seen]
        figures = pearsonr(given, true)[0], spearmanr(given, true)[0], np.sqrt(np.mean((given - true) ** 2))
        return [name, validated, *map(float, figures)]

    comparisons = Scorer().compare_many(pairs)
    scores, coverage = np.array([(each.score, each.coverage.first) for each in comparisons]).T
    line = np.polyfit(coverage[seen], marks[seen], 1)
    rows = [
        row("The default score", "", scores[~seen].tolist()),
        row("5 times the coverage", "", (5 * coverage[~seen]).tolist()),
        row("A line fitted to the coverage", "", np.polyval(line, coverage[~seen]).clip(0, 5).tolist()),
    ]
    for name, recipe in TRAINED.items():
        training = train(known, marks[seen].tolist(), recipe)
        given = [training.scorer.model.to_label(score) for score in training.scorer.score_many(new)]
        rows.append(row(name, training.cross_validated.pearson.value, given))
    guessing = float(np.sqrt(np.mean((marks[seen].mean() - marks[~seen]) ** 2)))
    rows.append(["The training half's mean mark", "", "", "", guessing])
    print_table(["Mark", "Cross-validated Pearson", "Pearson", "Spearman", "RMSE"], rows)


if __name__ == "__main__":
    main()
