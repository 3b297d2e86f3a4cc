"""Fits the verdict's two models: one for each word that only one text has, and one for the pair."""

from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.ensemble import GradientBoostingClassifier

from enconverter.arrays import pack_strings, save_arrays
from similarity.conflicts.candidate import Candidate
from similarity.matching.match import Match
from similarity.stems import split_words, stem_words
from similarity.verdict.evidence import verdict_evidence
from similarity.verdict.own_words import OwnWord, own_words
from similarity.verdict.trees import OWN_WORDS_FILE, VERDICT_FILE, Trees, packaged_trees
from training.examples import FOLDS, NEARLY_SAME, SAME, Example
from training.sources import SEED

_WORD_TREES = {"n_estimators": 200, "learning_rate": 0.08, "max_depth": 5}
_PAIR_TREES = {"n_estimators": 500, "learning_rate": 0.06, "max_depth": 7, "max_leaf_nodes": 40}
_WEIGHTS = {"written": 3.0, "crossed": 1.5, "patterns": 1.5, "edited": 1.0, "sts": 1.5, "mined": 1.0, "paws": 0.7}
# These sources give two changes for each paraphrase.
_PARAPHRASE_FACTORS = {"written": 2.0, "crossed": 1.2}


def fit_verdict(examples: list[Example], matches: list[Match], found: list[list[Candidate]]) -> None:
    words = list(map(own_words, matches))
    evidence = map(verdict_evidence, matches, found, _suspicions_out_of_fold(examples, words))
    decided = [each.kind != NEARLY_SAME for each in examples]
    _save(VERDICT_FILE, _fit_pairs(list(compress(examples, decided)), list(compress(evidence, decided))))
    _save(OWN_WORDS_FILE, _fit_words(examples, words))
    packaged_trees.cache_clear()


def _fit_pairs(examples: list[Example], evidence: list[dict[str, float]]) -> Trees:
    labels = [each.kind == SAME for each in examples]
    weights = [
        _WEIGHTS[each.source] * (_PARAPHRASE_FACTORS.get(each.source, 1) if each.kind == SAME else 1)
        for each in examples
    ]
    return _fit_trees(_PAIR_TREES, evidence, labels, weights)


def _fit_words(examples: list[Example], words: list[list[OwnWord]]) -> Trees:
    """The words of a paraphrase are harmless, and those of a known change are not. Others could be either."""
    labelled = [
        (word.evidence, example.kind != SAME)
        for example, own in zip(examples, words, strict=True)
        if example.changed_stems is not None
        for word in own
        if example.kind == SAME or not example.changed_stems.isdisjoint(stem_words(split_words(word.concept.text)))
    ]
    return _fit_trees(_WORD_TREES, [evidence for evidence, _ in labelled], [label for _, label in labelled])


def _suspicions_out_of_fold(examples: list[Example], words: list[list[OwnWord]]) -> list[list[float]]:
    """The pair's model must learn from suspicions as they are on new text."""
    seen = ([each.fold != fold for each in examples] for fold in range(FOLDS))
    models = [_fit_words(list(compress(examples, own)), list(compress(words, own))) for own in seen]
    return [
        models[example.fold].probabilities([word.evidence for word in own])
        for example, own in zip(examples, words, strict=True)
    ]


def _fit_trees(
    settings: dict[str, Any], evidence: list[dict[str, float]], labels: list[bool], weights: list[float] | None = None
) -> Trees:
    model = GradientBoostingClassifier(
        init="zero", subsample=0.7, min_samples_leaf=30, max_features=0.25, random_state=SEED, **settings
    )
    model.fit([list(row.values()) for row in evidence], labels, sample_weight=weights)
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
        np.array(model.max_depth),
    )


def _save(path: Path, trees: Trees) -> None:
    save_arrays(path, **trees._asdict() | {"names": pack_strings(trees.names)})
