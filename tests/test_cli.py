import csv
import json
import os
import subprocess
from pathlib import Path

import pytest
from commands import command_line, invoke, unl, unl_process

from similarity.scorer import THRESHOLD
from similarity.search.duplicates import CANDIDATES
from unlapp import options
from unlgraph import UNLError

ROWS = [
    (5, "A man plays a guitar.", "A man is playing a guitar."),
    (2, "A man plays a guitar.", "A man plays a flute."),
    (0, "A man plays a guitar.", "=SUM(A1) fell on Monday."),
    (4, "The dog ran home.", "The dog ran back home."),
]


@pytest.fixture
def pairs(tmp_path):
    path = tmp_path / "pairs.tsv"
    path.write_text("score\tsentence1\tsentence2\n" + "".join(f"{n}\t{a}\t{b}\n" for n, a, b in ROWS))
    return path


def test_control_characters_do_not_reach_the_terminal(tmp_path):
    (tmp_path / "odd.tsv").write_text("a \x1b[31m dog\ta \x9b cat\n", encoding="utf-8")
    printed = unl("score", tmp_path / "odd.tsv") + unl("score", "--json", tmp_path / "odd.tsv")
    assert not {"\x1b", "\x9b"} & set(printed)
    assert json.loads(printed.split("\n")[2])["sentence2"] == "a \x9b cat"


def test_compare(scorer):
    score = scorer.score(*ROWS[1][1:])
    assert unl("compare", *ROWS[1][1:]).startswith(f"Score     {score:.2f} of 5")
    assert json.loads(unl("compare", "--json", "--model", "default", *ROWS[1][1:]))["score"] == score


def test_score(scorer, pairs, tmp_path):
    rows = [json.loads(line) for line in unl("score", "--json", pairs).splitlines()]
    assert [row["unl_score"] for row in rows] == scorer.score_many([row[1:] for row in ROWS])
    assert [row["score"] for row in rows] == [str(row[0]) for row in ROWS]
    assert unl("score", pairs, "-o", tmp_path / "out.tsv") == ""
    assert (tmp_path / "out.tsv").read_text() == unl("score", "-", stdin=pairs.read_text())
    assert "\t'=SUM(A1)" in (tmp_path / "out.tsv").read_text()


def test_evaluate(pairs):
    first, second = map(json.loads, unl("evaluate", "--json", pairs, pairs).splitlines())
    assert first == second
    assert first["pairs"] == 4
    assert first["pearson_interval"][0] <= first["pearson"] > 0.8
    assert f"{first['spearman']:.3f} [" in unl("evaluate", pairs)


def test_a_scored_workbook_can_be_evaluated(pairs, tmp_path):
    unl("score", pairs, "--explain", "-o", tmp_path / "out.xlsx")
    again = unl("evaluate", "--json", tmp_path / "out.xlsx", "--sheet", "Results")
    assert json.loads(again)["pearson"] == json.loads(unl("evaluate", "--json", pairs))["pearson"]


def test_labels_from_a_gold_file(pairs, tmp_path):
    gold = tmp_path / "gold.txt"
    gold.write_text("5\n\n0\n4\n")
    result = invoke("evaluate", "--json", pairs, "--gold", gold)
    assert json.loads(result.stdout)["pairs"] == 3
    assert "left out 1 of its pairs" in result.stderr
    result = invoke("train", pairs, pairs, "--gold", gold, "-o", tmp_path / "m")
    assert result.exit_code == 2
    assert "once for each file" in result.stderr


def test_exit_statuses(tmp_path):
    missing = unl_process("score", tmp_path / "missing.tsv")
    assert (missing.returncode, missing.stdout) == (1, "")
    assert missing.stderr == f"unl: Cannot read {tmp_path / 'missing.tsv'}: No such file or directory.\n"
    assert unl_process("compare", "only one").returncode == 2


@pytest.mark.parametrize("command", [["graph", "It rains."], ["compare", "It rains.", "It snows."], ["measures"]])
def test_a_dash_is_standard_output(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert unl(*command, "-o", "-") == unl(*command)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command", [["index", "-o", "-"], ["train", "-o", "-"], ["associations", "-o", "-"], ["score", "--jobs", "0"]]
)
def test_a_wrong_output_or_number_of_jobs_is_wrong_usage(command, pairs):
    assert invoke(*command, pairs).exit_code == 2


def test_the_output_may_not_be_the_model(scorer, pairs, tmp_path):
    scorer.save(model := tmp_path / "model.json")
    for command in (["compare", "a", "b"], ["score", pairs], ["evaluate", pairs], ["search", "a", pairs]):
        with pytest.raises(UNLError, match="also an input"):
            unl(*command, "--model", model, "-o", model)


def test_a_name_that_is_too_long_is_a_clear_error(pairs):
    for command in (["search", pairs, "query " * 60], ["graph", "It rains.", "-o", "name" * 80]):
        with pytest.raises(UNLError, match="too long"):
            unl(*command)


def test_a_device_needs_no_writable_folder(pairs, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: Path(path) != Path("/dev"))  # root may write anywhere
    assert unl("score", pairs, "-o", "/dev/null") == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output_is_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(command_line("--version"), stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"unl: [Errno 28] No space left on device\n")


def test_the_commands_have_the_defaults_of_the_library():
    assert (options.THRESHOLD, options.CANDIDATES) == (THRESHOLD, CANDIDATES)


def test_help_imports_no_nlp_library():
    imported = unl_process("--help", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "typer" in imported
    assert not [name for name in ("spacy", "onnxruntime", "sklearn", "enconverter") if name in imported]


def test_count_a_table_train_with_it_and_score(tmp_path):
    corpus, table, model = tmp_path / "corpus.txt", tmp_path / "table.npz", tmp_path / "model.json"
    corpus.write_text("A man plays a guitar.\nThe guitar and the flute.\n")
    assert "4 stems from 10 words" in unl("associations", corpus, "-o", table)
    assert unl("associates", "flute", "--by", "occur", "--associations", table) == "guitar  1.000\n"
    labelled = tmp_path / "graded.csv"
    labelled.write_text("a,b,grade\n" + "".join(f"{a} {k},{b},{20 * n}\n" for n, a, b in ROWS for k in range(3)))
    report = unl("train", labelled, "-o", model, "--recipe", "unl", "--associations", table, "--folds", 3)
    assert "from 0 to 100" in report and "the default model" in report
    assert json.loads(unl("compare", "a flute", "a guitar", "--model", model, "--json"))["measures"]["inaoe_occur"] == 1
    scored = json.loads(unl("score", labelled, "--model", model, "--json").splitlines()[0])
    assert scored["label"] == pytest.approx(20 * scored["score"])
    assert "wu_palmer" in unl("measures")


def test_training_refuses_mixed_scales_and_overwriting_its_input(pairs, tmp_path):
    other = tmp_path / "other.tsv"
    other.write_text("score\tsentence1\tsentence2\n0.2\ta cat\ta dog\n0.9\ta cat\tthe cat\n")
    assert "--scale" in unl_process("train", pairs, other, "-o", tmp_path / "model.json").stderr
    assert "also an input" in unl_process("associations", pairs, "-o", pairs).stderr


def test_compare_shows_the_verdict_conflicts_and_words():
    shown = unl("compare", "We shipped 40 crates.", "We sent 400 crates.", "--points")
    assert "not equivalent" in shown and "Conflict  quantity:" in shown and "40  x  400" in shown
    assert "word: crates" in shown


def test_score_explains_and_evaluate_takes_binary_labels(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("a,b,label\nAnn sued Bob.,Bob sued Ann.,0\nAnn met Bob.,Bob met Ann.,1\nA red car.,A car.,0\n")
    rows = list(csv.DictReader(unl("score", path, "--explain").splitlines()))
    assert list(rows[0])[:4] == ["a", "b", "label", "score"]
    assert float(rows[2]["coverage1"]) < float(rows[2]["coverage2"])
    assert json.loads(unl("score", path, "--explain", "--json").splitlines()[0])["conflicts"][0]["kind"] == "role"
    assert [row["equivalent"] for row in rows] == ["no", "yes", "no"]
    assert rows[0]["conflicts"].startswith("role:") and rows[2]["unmatched1"] == "red"
    assert json.loads(unl("evaluate", path, "--json"))["auc"] == 1
    assert "wrongly same" in unl("evaluate", path)


def test_pictures_by_extension(pairs, tmp_path):
    unl("evaluate", pairs, "--plot", tmp_path / "plot.svg")
    unl("compare", "It rains.", "It snows.", "-o", tmp_path / "both.svg")
    unl("graph", "It rains.", "-o", tmp_path / "graph.unl")
    unl("convert", tmp_path / "graph.unl", "-o", tmp_path / "graph.svg")
    assert all("<svg" in (tmp_path / name).read_text() for name in ("plot.svg", "both.svg", "graph.svg"))
