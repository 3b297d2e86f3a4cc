"""Reruns the tables of the CFILT and INAOE papers, with associations from Reuters-21578. Theirs are in brackets."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.report import argument_parser, print_table
from similarity import RECIPES, Associations, Recipe, information_gain
from similarity.learning.fitting import MeasureTable, cross_validate, fit, predict
from similarity.measures import find_measures
from similarity.model import Model
from similarity.predictors import Numbers
from similarity.recipes import CFILT, INAOE_UPV, LIPN, UMCC_DLSI
from similarity.stems import content_words, stem_words
from training.pairs import LabelledPair, measure_pairs, pairs_of_2012, read_labelled
from training.presets import unfitted
from training.sources import Sources

TEST_SETS = ("headlines", "OnWN", "FNWN")
ALL = (*LIPN, *UMCC_DLSI, *INAOE_UPV)
LEARNERS = ("gaussian-process", "linear", "perceptron")
SELECTED = Recipe(ALL, "perceptron", select=25)

# The papers' figures. Table 1 gives each group's size, mean rank and best rank.
PAPER_RANKS = {
    "retrieval": (2, 2.0, 1),
    "wordnet": (2, 8.5, 2),
    "inaoe_context": (1, 4.0, 4),
    "complexity": (34, 27.8, 5),
    "inaoe_occur": (1, 7.0, 7),
    "pos": (12, 40.9, 18),
    "ngram": (1, 20.0, 20),
    "edit": (4, 42.6, 27),
    "dependency": (1, 29.0, 29),
    "levenshtein": (1, 42.0, 42),
    "entity": (1, 57.0, 57),
}
PAPER_TRAINING = {"inaoe_baseline": 0.455, "inaoe_occur": 0.500, "inaoe_context": 0.511}
PAPER_LEARNERS = {
    "LIPN": (LIPN, (0.587, 0.701, 0.756)),
    "UMCC_DLSI": (UMCC_DLSI, (0.388, 0.388, 0.382)),
    "INAOE-UPV": (INAOE_UPV, (0.670, 0.674, 0.550)),
    "All": (ALL, (0.770, 0.777, 0.633)),
}
PAPER_SELECTED = 0.808
PAPER_2013 = {
    "cfilt": (0.534, 0.238, 0.226),
    "inaoe-occur": (0.639, 0.324, 0.271),
    "inaoe-context": (0.639, 0.326, 0.266),
    "inaoe": (0.646, 0.629, 0.409),
}


def beside(scores: Numbers, labels: Numbers, printed: float | None) -> str:
    return f"{np.corrcoef(scores, labels)[0, 1]:.3f}" + (f" ({printed:.3f})" if printed else "")


def count_reuters(sources: Sources, pairs: list[LabelledPair]) -> Associations:
    reuters = sources.corpora.reuters
    documents = [reuters.raw(file) for file in reuters.fileids()]
    texts = [text for pair in pairs for text in pair[:2]]
    table = Associations.from_texts(documents, vocabulary=texts, common=0)

    def stems(corpus: list[str]) -> int:
        return len({stem for text in corpus for stem in stem_words(content_words(text))})

    sizes = (len(table), table.settings.size, stems(documents), stems(texts))
    row = [f"{own:,} ({printed:,})" for own, printed in zip(sizes, (26724, 20000, 31213, 11491), strict=True)]
    print("\nINAOE, Table 2: stems")
    print_table(["Kept", "Selected", "In Reuters", "In the pairs"], [row])
    return table


def feature_ranks(table: MeasureTable, labels: Numbers) -> Iterator[tuple[str, ...]]:
    names = [measure.name for measure in find_measures(ALL)]
    ranking = [names[column] for column in np.argsort(-information_gain(table.values(names), labels))]
    for group, printed in PAPER_RANKS.items():
        ranks = [ranking.index(measure.name) + 1 for measure in find_measures(group)]
        own = (len(ranks), round(float(np.mean(ranks)), 1), min(ranks))
        yield group, *(f"{ours} ({theirs})" for ours, theirs in zip(own, printed, strict=True))


def learner_comparison(table: MeasureTable, labels: Numbers) -> Iterator[tuple[str, ...]]:
    def two_folds(recipe: Recipe, printed: float) -> str:
        return beside(cross_validate(recipe, table, labels, 2, np.arange(len(labels))), labels, printed)

    for team, (measures, figures) in PAPER_LEARNERS.items():
        yield team, *(two_folds(Recipe(measures, name), own) for name, own in zip(LEARNERS, figures, strict=True))
    yield f"Selected {SELECTED.select}", "", "", two_folds(SELECTED, PAPER_SELECTED)


def systems(table: MeasureTable, labels: Numbers, reuters: Associations) -> Iterator[tuple[str, Model]]:
    training_set = np.flatnonzero([str(source).startswith("sts12-train") for source in table.sources])
    yield "cfilt", fit(RECIPES["cfilt"], table, labels, training_set)
    yield "cfilt, plain regression", fit(Recipe(CFILT, "linear"), table, labels, training_set)
    yield "cfilt, tuned tiers", fit(replace(RECIPES["cfilt"], tune_tiers=True), table, labels, training_set)
    yield "cfilt, log-linear", fit(replace(RECIPES["cfilt"], learner="log-linear"), table, labels, training_set)
    for measure in PAPER_TRAINING:
        yield measure.replace("_", "-"), unfitted(measure, reuters)
    yield "inaoe", fit(RECIPES["inaoe"], table, labels)
    yield "inaoe, plain regression", fit(Recipe(ALL, "linear"), table, labels)
    yield "unl", fit(RECIPES["unl"], table, labels)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("nltk_data", type=Path, help="NLTK's data folder, which holds corpora/reuters")
    options = parser.parse_args()
    training = pairs_of_2012(options.data / "pairs")
    tests = [read_labelled(options.data / f"pairs/sts13/{name}.tsv") for name in TEST_SETS]
    everything = [pair for pairs in (training, *tests) for pair in pairs]
    reuters = count_reuters(Sources(options.data, options.nltk_data.resolve()), everything)
    (table, labels), *measured = (
        measure_pairs(pairs, [*CFILT, "inaoe", *ALL], reuters, tune_tiers=True) for pairs in (training, *tests)
    )

    print(f"\nINAOE, Table 1: ranks by information gain on the {len(labels):,} pairs of 2012")
    print_table(["Group", "Measures", "Mean rank", "Best rank"], feature_ranks(table, labels))
    print("\nINAOE, Table 3: Pearson on the same pairs")
    row = [beside(table.values([name])[:, 0], labels, printed) for name, printed in PAPER_TRAINING.items()]
    print_table(list(PAPER_TRAINING), [row])
    print("\nINAOE, Table 4: Pearson in two-fold cross-validation")
    print_table(["Features", *LEARNERS], learner_comparison(table, labels))
    print("\nINAOE, Table 5, and CFILT, Table 1: Pearson on the 2013 test sets")
    rows = []
    for name, model in systems(table, labels, reuters):
        cells = zip(measured, PAPER_2013.get(name, (None,) * len(tests)), strict=True)
        rows.append((name, *(beside(predict(model, values), gold, printed) for (values, gold), printed in cells)))
    print_table(["System", *TEST_SETS], rows)
    print("\nThe 2013 SMT subset is not public, so neither it nor the papers' means can be rerun.")


if __name__ == "__main__":
    main()
