"""The seeded edits that the verdict learns from. A full rebuild takes too long for the suite."""

import random

import pytest

pytest.importorskip("nltk", reason="needs the training extra")

from benchmarks.dedupe import QUESTIONS_FILE
from training.examples import CROSSED_FILE, SAME, WRITTEN_FILE, _crossed, _edited, read_rows


def test_edits_are_seeded_and_most_keep_or_change_the_meaning_as_labelled(scorer):
    families = {anchor: anchor for _, anchor, _, _ in read_rows(WRITTEN_FILE)[::50]}
    examples = list(_edited(families, random.Random(0)))
    assert examples == list(_edited(families, random.Random(0)))
    assert len(examples) > len(families) and all(each.first != each.second for each in examples)
    comparisons = scorer.compare_many([each[:2] for each in examples])
    agreed = [found.equivalent == (each.kind == SAME) for each, found in zip(examples, comparisons, strict=True)]
    assert sum(agreed) > 0.8 * len(agreed)


def test_a_crossed_row_gives_two_paraphrases_and_four_changes_in_one_fold():
    examples = list(_crossed([["Can I rent a car?", "May I hire a car?", "Can I wash a car?", "May I clean a car?"]]))
    assert [each.kind == SAME for each in examples] == [True] * 2 + [False] * 4
    assert {(each.fold, each.changed_stems) for each in examples} == {(examples[0].fold, frozenset({"rent", "wash"}))}


def test_no_sentence_that_measures_the_verdict_is_learned_from():
    learned = {text for path in (WRITTEN_FILE, CROSSED_FILE) for row in read_rows(path) for text in row}
    development = read_rows(WRITTEN_FILE.with_name("development.tsv"))
    assert learned.isdisjoint(text for _, *texts in development for text in texts)
    assert learned.isdisjoint(question for *_, question in read_rows(QUESTIONS_FILE))
