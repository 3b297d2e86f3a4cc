import json
import subprocess
import sys

import pytest
from helpers import texts, word_salad
from hypothesis import given, settings
from hypothesis import strategies as st

from similarity import Scorer, evaluate, read_pairs
from similarity.stored import PACKAGED
from unlgraph import UNLError

MODELS = sorted(path.stem for path in PACKAGED.glob("*.json"))
PAIRS = [
    ("A man is playing a guitar.", "A man plays the guitar."),
    ("A man is playing a guitar.", "A man is playing a flute."),
    ("A man is playing a guitar.", "Stocks fell sharply on Monday."),
]
quick = settings(max_examples=20)


@pytest.fixture(scope="module", params=MODELS)
def any_scorer(request):
    return Scorer.load(request.param)


@quick
@given(texts)
def test_a_text_against_itself_is_exactly_five(any_scorer, text):
    assert any_scorer.score(text, text) == 5


@quick
@given(texts, texts)
def test_scores_are_symmetric_bounded_and_explained(any_scorer, first, second):
    comparison = any_scorer.compare(first, second)
    assert 0 <= comparison.score == any_scorer.score(second, first) <= 5
    assert sum(comparison.contributions.values()) == pytest.approx(comparison.score, abs=1e-9)


@quick
@given(st.lists(st.tuples(texts, texts), max_size=6))
def test_a_batch_changes_nothing(any_scorer, pairs):
    assert any_scorer.score_many(pairs) == pytest.approx([any_scorer.score(*pair) for pair in pairs], abs=1e-6)


@quick
@given(word_salad, word_salad, st.text(" \t\n\r\u00a0", min_size=1, max_size=3))
def test_stray_whitespace_changes_nothing(any_scorer, first, second, gap):
    loose = gap + first.replace(" ", gap) + gap
    assert any_scorer.score(loose, second) == any_scorer.score(first, second)
    assert any_scorer.score(loose, first) == 5


@quick
@given(word_salad, st.text(" \t\n", max_size=3))
def test_blank_text_scores_zero(any_scorer, text, blank):
    assert any_scorer.score(text, blank) == 0


@pytest.mark.parametrize(
    ("pairs", "advice"),
    [
        ("a text", "Put it in a list"),
        (["ab", "cd"], r"\[\(first, second\)"),
        ([None], "not a pair"),
        ([("a", None)], '""'),
    ],
)
def test_wrong_types_say_what_to_do(any_scorer, pairs, advice):
    for call in (any_scorer.score_many, any_scorer.compare_many):
        with pytest.raises(TypeError, match=advice):
            call(pairs)


def test_another_process_gives_the_same_scores():
    program = (
        f"from similarity import Scorer; print([Scorer.load(m).score_many({PAIRS[::-1]})[::-1] for m in {MODELS}])"
    )
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    for name, scores in zip(MODELS, json.loads(printed), strict=True):
        assert scores == pytest.approx(Scorer.load(name).score_many(PAIRS), abs=1e-6)


def test_scores_follow_meaning(scorer):
    same, near, unrelated = scorer.score_many(PAIRS)
    assert same > 4 > near > 1 > unrelated


def test_an_analysis_stands_in_for_its_text(scorer, enconverter):
    first, second = PAIRS[1]
    assert scorer.score(enconverter.analyze(first), second) == scorer.score(first, second)


def test_a_saved_model_gives_the_same_scores(any_scorer, tmp_path):
    any_scorer.save(tmp_path / "model.json")
    assert Scorer.load(tmp_path / "model.json").score_many(PAIRS) == any_scorer.score_many(PAIRS)


@pytest.mark.parametrize(
    "damage", [lambda text: text[:50], lambda text: "[]", lambda text: text.replace("cosine", "x")]
)
def test_a_damaged_model_is_a_clear_error(scorer, tmp_path, damage):
    path = tmp_path / "model.json"
    scorer.save(path)
    path.write_text(damage(path.read_text()))
    with pytest.raises(UNLError, match=r"damaged|no measure 'x'"):
        Scorer.load(path)


def test_an_unknown_model_lists_the_packaged_ones():
    with pytest.raises(UNLError, match="default"):
        Scorer.load("nonesuch")


def test_accuracy_on_the_development_split(scorer, data):
    table = read_pairs(data / "pairs/stsb/dev.tsv", labelled=True)
    assert evaluate(scorer.score_many(table.pairs), table.labels).spearman.value > 0.87
