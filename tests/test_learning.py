import json
import math
import random
import shutil

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline

import similarity
from similarity import Associations, PairMeasures, Recipe, Scorer, TierWeights, evaluate, information_gain, read_pairs
from similarity.learning.learners import LEARNERS
from unlgraph import UNLError

SLOTS = [("dog", "girl", "farmer", "pilot"), ("sees", "paints", "buys", "hides"), ("box", "boat", "apple", "lamp")]


@pytest.fixture(scope="module")
def labelled(enconverter):
    """Pairs labelled from 1 to 10 by how many of their three words agree."""
    rng = random.Random(0)
    words = [[[rng.choice(slot[: rng.choice([1, 4])]) for slot in SLOTS] for _ in "ab"] for _ in range(80)]
    texts = ["The {} {} the {}.".format(*side) for pair in words for side in pair]
    analyses = enconverter.analyze_many(texts)
    labels = [1 + 3 * sum(map(str.__eq__, *pair)) for pair in words]
    return list(zip(analyses[::2], analyses[1::2], strict=True)), labels


@pytest.mark.parametrize("learner", LEARNERS)
def test_each_learner_learns_and_is_saved_exactly(labelled, learner, tmp_path):
    pairs, labels = labelled
    training = similarity.train(pairs, labels, Recipe(["cfilt", "inaoe"], learner), folds=3)
    assert training.cross_validated.pearson.value > 0.9
    training.scorer.save(tmp_path / "model.json")
    loaded = Scorer.load(tmp_path / "model.json")
    assert loaded.score_many(pairs) == training.scorer.score_many(pairs)
    assert (loaded.model.scale, loaded.model.to_label(2.5)) == ((1, 10), 5.5)
    comparison = loaded.compare(*pairs[0])
    assert sum(comparison.contributions.values()) == pytest.approx(comparison.score)


def test_the_default_is_reported_on_the_same_pairs(labelled, scorer):
    pairs, labels = labelled
    expected = evaluate(scorer.score_many(pairs), labels).pearson.value
    assert similarity.train(pairs, labels, "cfilt").default.pearson.value == pytest.approx(expected)


def test_linear_and_log_linear_recover_their_formulas():
    table = np.random.default_rng(0).random((200, 2))
    linear = LEARNERS["linear"](table, 1 + table @ [2, -1])
    assert linear.predict(np.array([[0.5, 0.25]])) == pytest.approx(1 + 2 * 0.5 - 0.25, abs=1e-3)
    logs = LEARNERS["log-linear"](table, 1 + np.log(1 + table) @ [2, 3])
    assert logs.predict(np.array([[1, 0]])) == pytest.approx(1 + 2 * math.log(2), abs=1e-3)
    assert LEARNERS["linear"](table, 1 + table @ [2, -1], nonnegative=True).weights[1] == 0


@pytest.mark.parametrize("learner", ["gaussian-process", "perceptron"])
def test_the_other_learners_fit_what_no_sum_can(learner):
    table = np.random.default_rng(0).random((1300, 2))
    scores = 5 * abs(table[:, 0] - table[:, 1])
    assert np.corrcoef(LEARNERS[learner](table[:1200], scores[:1200]).predict(table[1200:]), scores[1200:])[0, 1] > 0.9


def test_information_gain_in_bits():
    table = [[0, 0, 7], [0, 1, 7], [1, 0, 7], [1, 1, 7]]
    assert information_gain(table, [0, 0, 5, 5]) == pytest.approx([1, 0, 0])


def test_a_selected_set_computes_only_its_measures(labelled):
    training = similarity.train(*labelled, Recipe(["ratio_words", "inaoe_baseline", "ratio_clauses"], "linear", 1))
    assert next(iter(training.information_gain)) == "inaoe_baseline"
    assert list(training.scorer.compare("A dog", "A cat").measures) == ["inaoe_baseline"]


def test_tuning_finds_the_tier_weights_behind_the_labels(enconverter):
    texts = [
        f"The {who} {does} the {what}."
        for who, what in [("dog", "man"), ("man", "dog")]
        for does in ("cooks", "grills", "sees")
    ]
    analyses = enconverter.analyze_many([*texts, "The man is seen by the dog.", "The dog cooks for the man."])
    pairs = [(first, second) for n, first in enumerate(analyses) for second in analyses[:n]]
    hidden = TierWeights(0.25, 1.0, 0.25)
    labels = [5 * similarity.ext_syn_sim(*pair, hidden) for pair in pairs]
    training = similarity.train(pairs, labels, Recipe(["ext_syn_sim"], "linear", tune_tiers=True), scale=(0, 5))
    assert training.scorer.model.tiers == hidden
    assert training.scorer.score_many(pairs) == pytest.approx(labels, abs=0.01)


def test_cross_validation_cannot_learn_repeated_pairs_by_heart(labelled):
    pairs = list({frozenset((a.text, b.text)): (a, b) for a, b in labelled[0] if a.text != b.text}.values())
    noise = np.random.default_rng(0).random(len(pairs)).tolist()
    recipe = Recipe(["encoder", "ngram", "retrieval"], "gaussian-process")
    assert similarity.train(pairs * 4, noise * 4, recipe).cross_validated.pearson.value < 0.4


def test_offsets_keep_a_generous_source_from_bending_the_weights(labelled):
    pairs, labels = labelled
    recipe = Recipe(["inaoe_baseline"], "linear", offsets=True)
    generous = [label > 1 and index % 2 for index, label in enumerate(labels)]
    raised = [label + 3 * is_generous for label, is_generous in zip(labels, generous, strict=True)]
    # Sources that are split by label get no offsets.
    for given, sources in ((raised, generous), (labels, labels)):
        model = similarity.train(pairs, given, recipe, sources=sources, scale=(0, 20)).scorer.model
        assert model.predictor.weights == pytest.approx([9 * 5 / 20], abs=0.01)


def test_a_model_is_tied_to_its_table(labelled, tmp_path):
    own, other = Associations.from_texts(["the dog hides a box"]), Associations.from_texts(["a girl paints"])
    scorer = similarity.train(*labelled, "unl", associations=own).scorer
    (folder := tmp_path / "first").mkdir()
    with pytest.raises(UNLError, match="in no file"):
        scorer.save(folder / "model.json")
    own.save(folder / "table.npz")
    scorer.save(folder / "model.json")
    moved = shutil.move(folder, tmp_path / "second")
    assert Scorer.load(moved / "model.json").score_many(labelled[0]) == scorer.score_many(labelled[0])
    other.save(moved / "table.npz")
    for model, table in ((moved / "model.json", None), (moved / "model.json", Associations.load()), ("unl", own)):
        with pytest.raises(UNLError, match="another association table"):
            Scorer.load(model, associations=table)
    (moved / "table.npz").unlink()
    with pytest.raises(UNLError, match="--associations"):
        Scorer.load(moved / "model.json")
    assert Scorer.load(moved / "model.json", associations=own).score("a dog", "a box") == scorer.score("a dog", "a box")


def test_the_single_presets_are_five_times_their_measure_with_any_table():
    pair = ("A doctor treats the patients.", "The nurse treated him.")
    for name in ("baseline", "occur", "context"):
        assert Scorer.load(f"inaoe-{name}").score(*pair) == 5 * getattr(similarity, f"inaoe_{name}")(*pair)
    table = Associations.from_texts(["doctor and nurse", "nurse and patient"])
    assert Scorer.load("inaoe-occur", associations=table).score(*pair) == 5


@pytest.mark.parametrize("name", ["cfilt", "inaoe", "unl"])
def test_no_preset_has_an_encoder_measure(name):
    assert all(similarity.MEASURES[each].group != "encoder" for each in Scorer.load(name).model.measures)


@pytest.mark.parametrize(
    "change",
    [
        {"version": 99},
        {"measures": ["jaccard"] * 2},
        {"scale": [0]},
        {"predictor": {"kind": "linear", "base": 1, "weights": [1, 2]}},
    ],
)
def test_a_changed_model_file_is_refused(tmp_path, change):
    Scorer.load("cfilt").save(path := tmp_path / "model.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(UNLError, match=r"damaged|version 99"):
        Scorer.load(path)


@pytest.mark.parametrize(
    ("labels", "options", "problem"),
    [
        ([1] * 80, {}, "nothing to learn"),
        ([1, math.nan] * 40, {}, "index 1"),
        ([1, 2], {}, "2 labels"),
        ([1, 9] * 40, {"scale": (0, 5)}, "outside the scale"),
        ([1, 2] * 40, {"folds": 500}, "folds"),
        ([1, 2] * 40, {"recipe": Recipe(learner="tree")}, "no learner"),
    ],
)
def test_bad_training_input(labelled, labels, options, problem):
    with pytest.raises(UNLError, match=problem):
        similarity.train(labelled[0], labels, **options)


def test_the_transformer_works_in_a_pipeline_and_in_cross_validation(labelled):
    pairs = np.array([(first.text, second.text) for first, second in labelled[0]])
    pipeline = make_pipeline(PairMeasures(["jaccard", "retrieval"]), Ridge(0.01))
    assert cross_val_score(pipeline, pairs, labelled[1], cv=3).min() > 0.8
    assert list(pipeline[0].get_feature_names_out()) == ["jaccard", "tf_idf", "query_expansion"]


@pytest.mark.parametrize(("name", "least"), [("cfilt", 0.226), ("inaoe-occur", 0.271), ("inaoe", 0.409), ("unl", 0.4)])
def test_the_presets_pass_the_papers_on_fnwn(data, name, least):
    table = read_pairs(data / "pairs/sts13/FNWN.tsv", labelled=True)
    assert evaluate(Scorer.load(name).score_many(table.pairs), table.labels).pearson.value > least
