"""The seeded edits that the verdict learns from. A full rebuild takes too long for the suite."""

import random

import pytest

pytest.importorskip("nltk", reason="needs the training extra")

from training.examples import SAME, WRITTEN_FILE, _edited, read_triples


def test_edits_are_seeded_and_most_keep_or_change_the_meaning_as_labelled(scorer):
    families = {anchor: anchor for _, anchor, _, _ in read_triples(WRITTEN_FILE)[::50]}
    examples = list(_edited(families, random.Random(0)))
    assert examples == list(_edited(families, random.Random(0)))
    assert len(examples) > len(families) and all(each.first != each.second for each in examples)
    comparisons = scorer.compare_many([each[:2] for each in examples])
    agreed = [found.equivalent == (each.kind == SAME) for each, found in zip(examples, comparisons, strict=True)]
    assert sum(agreed) > 0.8 * len(agreed)
