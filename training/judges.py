"""Fits the parts that every model shares: concept likeness, the confidence of conflicts, and the verdict."""

import json
import logging
from collections import Counter
from collections.abc import Iterator
from itertools import compress

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from enconverter import Enconverter
from similarity.batches import TextPair, view_pairs
from similarity.conflicts.candidate import Candidate
from similarity.conflicts.judge import JUDGE_FILE, features, judge_candidates, packaged_weights, related_candidates
from similarity.matching.match import Match
from similarity.matching.passage import Passage
from training.examples import (
    DIFFERENT,
    FOLDS,
    NEARLY_SAME,
    SAME,
    UNRELATED,
    WRITTEN_FILE,
    Example,
    all_examples,
    read_rows,
)
from training.likeness import fit_likeness
from training.pairs import training_pairs
from training.sources import Sources
from training.verdict import fit_verdict
from unlgraph.files import replacing

_PARAPHRASE_SCORE, _OTHER_WORD_SCORE = 4.8, 3.0
_ROUNDS = 3
_CONFLICT_WEIGHTS = {"written": 2.0, "patterns": 1.5, "edited": 1.0, "sts": 2.0, "mined": 1.0, "paws": 0.25}


def _could_be_the_change(example: Example, candidate: Candidate) -> bool:
    if example.kind == DIFFERENT:
        return example.source == "paws" and candidate.rule.endswith("swap")
    return candidate.kind == example.kind or (example.kind == "word" and candidate.group == "thing")


def fit_conflicts(examples: list[Example], found: list[list[Candidate]]) -> dict[str, float]:
    """A pair's label does not say which candidate is the change, so the likeliest one is taken, in rounds."""
    rows: list[dict[str, float]] = []
    false: list[int] = []
    weights, suspects = [], []
    for example, candidates in zip(examples, found, strict=True):
        if example.source == "crossed":  # its changes have no kind, and its paraphrases alone would tilt the judge
            continue
        is_clean = example.kind in (SAME, NEARLY_SAME, UNRELATED)
        kept = [each for each in candidates if is_clean or _could_be_the_change(example, each)]
        numbers = list(range(len(rows), len(rows) + len(kept)))
        rows += map(features, kept)
        # Another word is a conflict only if it is plainly another thing, so these count for less.
        weights += [_CONFLICT_WEIGHTS[example.source] * (0.5 if example.kind == "word" else 1)] * len(kept)
        if is_clean:
            false += numbers
        elif kept:
            suspects.append(numbers)
    vectorizer = DictVectorizer()
    table, odds = vectorizer.fit_transform(rows), np.zeros(len(rows))
    for _ in range(_ROUNDS):
        true = [max(numbers, key=odds.__getitem__) for numbers in suspects]
        chosen, labels = false + true, [0] * len(false) + [1] * len(true)
        model = LogisticRegression(C=1, fit_intercept=False, max_iter=2000)
        model.fit(table[chosen], labels, sample_weight=np.array(weights)[chosen])
        odds = model.decision_function(table)
    return dict(zip(vectorizer.feature_names_, model.coef_[0].round(4).tolist(), strict=True))


def build(sources: Sources) -> None:
    scored = _scored_pairs(sources)
    fit_likeness(list(_passages([row[:2] for row in scored])), np.array([row[2] for row in scored]))

    examples = all_examples(sources)
    logging.info("Examples: %s", dict(Counter(each.source for each in examples)))
    matches = [Match(*pair) for pair in _passages([each[:2] for each in examples])]
    found = [related_candidates(match) for match in matches]
    _judge_out_of_fold(examples, found)
    fit_verdict(examples, matches, found)
    with replacing(JUDGE_FILE) as draft:
        draft.write_text(json.dumps(fit_conflicts(examples, found), indent=0) + "\n", encoding="utf-8")
    packaged_weights.cache_clear()


def _scored_pairs(sources: Sources) -> list[tuple[str, str, float]]:
    """People's scores, and a third of the written triples with a score for each kind."""
    scored = [pair[:3] for pair in training_pairs(sources.data / "pairs")]
    for kind, anchor, same, changed in read_rows(WRITTEN_FILE)[::3]:
        scored.append((anchor, same, _PARAPHRASE_SCORE))
        if kind in ("word", "entity", "antonym"):
            scored.append((anchor, changed, _OTHER_WORD_SCORE))
    return scored


def _judge_out_of_fold(examples: list[Example], found: list[list[Candidate]]) -> None:
    """The verdict must learn from confidences as they are on new text, so each is from a judge that did not see it."""
    for fold in range(FOLDS):
        seen = [each.fold != fold for each in examples]
        weights = fit_conflicts(list(compress(examples, seen)), list(compress(found, seen)))
        for candidates in compress(found, [not is_seen for is_seen in seen]):
            judge_candidates(candidates, weights)


def _passages(pairs: list[TextPair]) -> Iterator[tuple[Passage, Passage]]:
    return ((first.passages.whole, second.passages.whole) for first, second in view_pairs(pairs, Enconverter()))
