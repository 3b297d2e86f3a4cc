"""Measures the default scorer beside four neural models, and without each of its parts."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import pearsonr, spearmanr
from sklearn.metrics import roc_auc_score

from benchmarks.peers import MINILM, MPNET, NLI, ROBERTA, run_peer
from benchmarks.report import argument_parser, print_table
from enconverter import Enconverter
from similarity import RECIPES, Comparison, Recipe, Scorer, train
from similarity.measures import find_measures
from similarity.predictors import Numbers
from training.examples import LEAST_SAME, SURELY_DIFFERENT, read_rows, split_paws
from training.pairs import LabelledPair, pairs_of_2012, read_labelled, training_pairs

GRADED = ("stsb/test", "sick/test", "sts14/OnWN", "sts14/tweet-news", "mohler/answers")
OF_2013 = ("sts13/headlines", "sts13/OnWN", "sts13/FNWN")
SAME, CHANGED, PAWS = "same", "changed", "paws"
# Where a peer calls two texts the same: a usual cache threshold, 4 of 5, and entailment both ways.
PEER_THRESHOLDS = {MINILM: 0.85, MPNET: 0.85, ROBERTA: 0.8, NLI: 0.5}
_THRESHOLDS = (0.3, 0.5, 0.8)

Sets = dict[str, list[LabelledPair]]
Column = dict[str, float | str]


def read_sets(data: Path) -> Sets:
    sets = {name: read_labelled(data / f"pairs/{name}.tsv") for name in (*GRADED, *OF_2013)}
    sets[PAWS] = split_paws(data / "pairs")[1]
    triples = read_rows(data / "contrast.tsv")
    sets[SAME] = [LabelledPair(anchor, same, 1, kind) for kind, anchor, same, _ in triples]
    sets[CHANGED] = [LabelledPair(anchor, changed, 0, kind) for kind, anchor, _, changed in triples]
    return sets


def graded_figures(sets: Sets, scores: dict[str, Numbers]) -> Column:
    """For the sets that have scores."""
    column: Column = {}
    for names, label, correlation in ((GRADED, "Spearman", spearmanr), (OF_2013, "Pearson", pearsonr)):
        for name in (name for name in names if name in scores):
            column[f"{name}, {label}"] = float(correlation(scores[name], [pair.label for pair in sets[name]])[0])
    return column | ({"contrast: ranked": float(np.mean(scores[SAME] > scores[CHANGED]))} if SAME in scores else {})


def verdict_figures(sets: Sets, paws: Sequence[float], verdicts: dict[str, Any]) -> Column:
    labels = np.array([pair.label for pair in sets[PAWS]])
    return {
        "contrast: change rejected": 1 - float(np.mean(verdicts[CHANGED])),
        "contrast: paraphrase accepted": float(np.mean(verdicts[SAME])),
        "PAWS, AUC": float(roc_auc_score(labels, paws)),
        "PAWS: change rejected": 1 - float(np.mean(np.array(verdicts[PAWS])[labels == 0])),
        "PAWS: paraphrase accepted": float(np.mean(np.array(verdicts[PAWS])[labels == 1])),
    }


def peer_column(sets: Sets, model: str, score: Callable[[str, list[tuple[str, str]]], list[float]]) -> Column:
    found = score(model, [pair[:2] for pairs in sets.values() for pair in pairs])
    scores = dict(
        zip(sets, np.split(np.array(found), np.cumsum([len(pairs) for pairs in sets.values()])[:-1]), strict=True)
    )
    verdicts = {name: values >= PEER_THRESHOLDS[model] for name, values in scores.items()}
    return graded_figures(sets, scores) | verdict_figures(sets, scores[PAWS].tolist(), verdicts)


def own_column(sets: Sets, results: dict[str, list[Comparison]]) -> Column:
    column = graded_figures(sets, {name: np.array([each.score for each in found]) for name, found in results.items()})
    verdicts = {name: [each.equivalent for each in found] for name, found in results.items()}
    column |= verdict_figures(sets, [each.equivalence for each in results[PAWS]], verdicts)
    kinds = [{conflict.kind for conflict in each.conflicts} for each in results[CHANGED]]
    named = [pair.source in own and len(own) <= 2 for pair, own in zip(sets[CHANGED], kinds, strict=True)]
    return column | {"contrast: conflict named": float(np.mean(named))}


def print_verdict_errors(sets: Sets, results: dict[str, list[Comparison]]) -> None:
    """At three thresholds, and then how true the probabilities are."""
    groups = {"contrast": (SAME, CHANGED), "PAWS": (PAWS,), "STS Benchmark": ("stsb/test",)}
    rows = []
    pooled: list[tuple[float, bool]] = []
    for title, names in groups.items():
        pairs = [pair for name in names for pair in zip(sets[name], results[name], strict=True)]
        if title == "STS Benchmark":
            marked = [
                (pair.label >= LEAST_SAME, found)
                for pair, found in pairs
                if not SURELY_DIFFERENT < pair.label < LEAST_SAME
            ]
        else:
            marked = [(pair.label == 1, found) for pair, found in pairs]
        labels, chances = np.array([same for same, _ in marked]), np.array([found.equivalence for _, found in marked])
        cells = [f"{np.mean(chances[~labels] >= t):.1%} / {np.mean(chances[labels] < t):.1%}" for t in _THRESHOLDS]
        rows.append([title, len(labels), *cells])
        pooled += zip(chances, labels, strict=True)
    print_table(["Wrongly same / wrongly different", "Pairs", *(f"Threshold {t}" for t in _THRESHOLDS)], rows)
    chances, labels = np.array(pooled).T
    bins = [np.digitize(chances, [0.2, 0.4, 0.6, 0.8]) == number for number in range(5)]
    print_table(
        ["Mean equivalence", *(f"{chances[each].mean():.2f}" for each in bins)],
        [["Labelled the same", *(f"{labels[each].mean():.2f}" for each in bins)]],
    )


def ablations() -> Iterator[tuple[str, Recipe]]:
    default = RECIPES["default"]

    def without(*names: str) -> Recipe:
        return replace(
            default, measures=[m.name for m in find_measures(default.measures) if m not in find_measures(names)]
        )

    yield "no graph measures", replace(without("alignment", "conflicts", "sem_sim", "backed_cosine"), guard=False)
    yield "no association measures", without("inaoe")
    yield "no encoder measures", without("encoder")
    yield "cosine alone", Recipe(["cosine"], "linear")


def print_columns(columns: dict[str, Column]) -> None:
    rows = dict.fromkeys(row for column in columns.values() for row in column)
    print_table(["", *columns], ([row, *(column.get(row, "") for column in columns.values())] for row in rows))


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--peer-python", help="a Python that has sentence-transformers; without it, no peer runs")
    parser.add_argument("--peer-scores", type=Path, help="a folder that keeps the peers' scores for the next run")
    options = parser.parse_args()
    sets, enconverter = read_sets(options.data), Enconverter()

    def analysed(pairs: list[LabelledPair]) -> list[Any]:
        analyses = enconverter.analyze_many([text for pair in pairs for text in pair[:2]])
        return list(zip(analyses[::2], analyses[1::2], strict=True))

    def peer_scores(model: str, pairs: list[tuple[str, str]]) -> list[float]:
        kept = options.peer_scores and options.peer_scores / f"{Path(model).name}.json"
        if kept and kept.exists():
            return json.loads(kept.read_text("utf-8"))
        scores = run_peer(options.peer_python, "quick-score", model, pairs)
        if kept:
            kept.write_text(json.dumps(scores), encoding="utf-8")
        return scores

    def fitted(pairs: list[LabelledPair], prepared: list[Any], recipe: Recipe, names: Sequence[str]) -> Column:
        labels, sources = [pair.label for pair in pairs], [pair.source for pair in pairs]
        scorer = train(prepared, labels, recipe, folds=2, sources=sources).scorer
        return graded_figures(sets, {name: np.array(scorer.score_many(measured[name])) for name in names})

    peers = {
        Path(model).name: peer_column(sets, model, peer_scores) for model in PEER_THRESHOLDS if options.peer_python
    }
    measured = {name: analysed(pairs) for name, pairs in sets.items()}
    results = {name: Scorer().compare_many(pairs) for name, pairs in measured.items()}
    print_columns({"unlgraph": own_column(sets, results), **peers})
    print_verdict_errors(sets, results)
    pairs = pairs_of_2012(options.data / "pairs")
    print_columns({"the default recipe, trained on 2012": fitted(pairs, analysed(pairs), RECIPES["default"], OF_2013)})
    pairs = training_pairs(options.data / "pairs")
    prepared = analysed(pairs)
    print_columns({name: fitted(pairs, prepared, recipe, (*GRADED, SAME, CHANGED)) for name, recipe in ablations()})


if __name__ == "__main__":
    main()
