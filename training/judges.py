"""Fits the parts that every model shares: concept likeness, the confidence of conflicts, and the verdict."""

import json
import logging
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import compress

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from enconverter import Enconverter
from enconverter.arrays import pack_strings, save_arrays
from similarity.batches import TextPair, view_pairs
from similarity.conflicts.candidate import Candidate
from similarity.conflicts.judge import JUDGE_FILE, features, judge_candidates, packaged_weights, related_candidates
from similarity.matching.match import Match
from similarity.matching.passage import Passage
from similarity.verdict.evidence import verdict_evidence
from similarity.verdict.trees import VERDICT_FILE, Trees, packaged_trees
from training.examples import DIFFERENT, NEARLY_SAME, SAME, UNRELATED, WRITTEN_FILE, Example, all_examples, read_triples
from training.likeness import fit_likeness
from training.pairs import training_pairs
from training.sources import SEED, Sources
from unlgraph.files import replacing

_PARAPHRASE_SCORE, _OTHER_WORD_SCORE = 4.8, 3.0
_FOLDS, _DEPTH = 4, 5
_VERDICT_WEIGHTS = {"written": 3.0, "patterns": 1.5, "edited": 1.0, "sts": 1.5, "mined": 1.0, "paws": 0.7}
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


def fit_verdict(examples: list[Example], evidence: list[dict[str, float]]) -> Trees:
    weights = [
        _VERDICT_WEIGHTS[each.source] * (2 if (each.source, each.kind) == ("written", SAME) else 1) for each in examples
    ]
    model = GradientBoostingClassifier(
        init="zero",
        n_estimators=400,
        subsample=0.7,
        learning_rate=0.06,
        max_depth=_DEPTH,
        min_samples_leaf=30,
        max_features=0.25,
        random_state=SEED,
    )
    model.fit([list(row.values()) for row in evidence], [each.kind == SAME for each in examples], sample_weight=weights)
    return _as_arrays(model, list(evidence[0]))


def _as_arrays(model: GradientBoostingClassifier, names: list[str]) -> Trees:
    trees = [estimator.tree_ for estimator in model.estimators_[:, 0]]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])], dtype=np.int32)
    children = []
    for root, tree in zip(roots, trees, strict=True):
        below = np.column_stack([tree.children_left, tree.children_right])
        children.append(root + np.where(below < 0, np.arange(tree.node_count)[:, None], below))
    return Trees(
        names,
        roots,
        np.concatenate([tree.feature.clip(0) for tree in trees]).astype(np.int32),
        np.concatenate([tree.threshold for tree in trees]),
        np.concatenate(children).astype(np.int32),
        np.concatenate([model.learning_rate * tree.value.ravel() for tree in trees]),
        np.array(_DEPTH),
    )


def build(sources: Sources) -> None:
    scored = _scored_pairs(sources)
    fit_likeness(list(_passages([row[:2] for row in scored])), np.array([row[2] for row in scored]))

    examples = all_examples(sources)
    logging.info("Examples: %s", dict(Counter(each.source for each in examples)))
    matches = [Match(*pair) for pair in _passages([each[:2] for each in examples])]
    found = [related_candidates(match) for match in matches]
    _judge_out_of_fold(examples, found)
    decided = [each.kind != NEARLY_SAME for each in examples]
    evidence = list(compress(map(verdict_evidence, matches, found), decided))
    trees = fit_verdict(list(compress(examples, decided)), evidence)
    save_arrays(VERDICT_FILE, **trees._asdict() | {"names": pack_strings(trees.names)})
    with replacing(JUDGE_FILE) as draft:
        draft.write_text(json.dumps(fit_conflicts(examples, found), indent=0) + "\n", encoding="utf-8")
    packaged_trees.cache_clear()
    packaged_weights.cache_clear()


def _scored_pairs(sources: Sources) -> list[tuple[str, str, float]]:
    """People's scores, and a third of the written triples with a score for each kind."""
    scored = [pair[:3] for pair in training_pairs(sources.data / "pairs")]
    for kind, anchor, same, changed in read_triples(WRITTEN_FILE)[::3]:
        scored.append((anchor, same, _PARAPHRASE_SCORE))
        if kind in ("word", "entity", "antonym"):
            scored.append((anchor, changed, _OTHER_WORD_SCORE))
    return scored


def _judge_out_of_fold(examples: list[Example], found: list[list[Candidate]]) -> None:
    """The verdict must learn from confidences as they are on new text, so each is from a judge that did not see it."""
    folds = [zlib.crc32(each.family.encode()) % _FOLDS for each in examples]
    for fold in range(_FOLDS):
        seen = [own != fold for own in folds]
        weights = fit_conflicts(list(compress(examples, seen)), list(compress(found, seen)))
        for candidates in compress(found, [not is_seen for is_seen in seen]):
            judge_candidates(candidates, weights)


def _passages(pairs: list[TextPair]) -> Iterator[tuple[Passage, Passage]]:
    return ((first.passages.whole, second.passages.whole) for first, second in view_pairs(pairs, Enconverter()))
