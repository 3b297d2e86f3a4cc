"""Builds the sense vectors from SemCor and WordNet's glosses, and fits the ranker over them."""

import logging
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.decomposition import PCA

from enconverter.arrays import save_arrays
from enconverter.encoder import DIMENSIONS as ENCODER_DIMENSIONS
from enconverter.encoder import shared_encoder, unit
from enconverter.lexicon import wordnet
from enconverter.parse import Token, bare_token
from enconverter.runtime import Vectors
from enconverter.senses import SENSES_FILE, SenseSpace, Usage, evidence, usage
from training.semcor import read_semcor
from training.sources import SEED, Sources
from training.trees import trees_before

DIMENSIONS = 128
_FOLDS = ("abc", "deh", "fg", "j", "klmnpr")  # press, instruction, essays, science, fiction
_GLOSS_WEIGHT = 2.5  # in occurrences, so that a sense which SemCor lacks has a centroid too
_LEVELS = 7  # coarse integers rank as well as floats, and compress to a fraction
_USES_A_BATCH = 2000


class Occurrence(NamedTuple):
    sense: int
    candidates: range
    usage: Usage
    fold: int
    word_vector: Vectors
    sentence_vector: Vectors


class Glosses(NamedTuple):
    """WordNet's own account of the senses of ambiguous lemmas."""

    synsets: NDArray[np.int32]
    texts: Vectors
    """For each synset, the vector of its lemmas, definition and examples."""
    senses: NDArray[np.int32]
    words: Vectors
    """For each sense, the vector of the lemma itself in its definition and examples."""


def build(sources: Sources) -> None:
    fit(list(occurrences(sources)), gloss_vectors(sources))


def occurrences(sources: Sources) -> Iterator[Occurrence]:
    """The tagged words that the enconverter finds ambiguous, with the tagged sense among its candidates."""
    sentences = list(read_semcor(sources))
    for sentence, trees in zip(sentences, trees_before("senses", [s.text for s in sentences]), strict=True):
        for tree in trees:
            sentence_vector = unit(tree.encoding.total)
            for word in tree.words():
                start = tree.tokens[word.index].start
                sense = next((tag.sense for tag in sentence.tagged if tag.start <= start < tag.end), None)
                if sense is not None and sense in word.candidates and len(word.candidates) > 1:
                    vector = tree.encoding.words[word.row].copy()
                    fold = next(n for n, genres in enumerate(_FOLDS) if sentence.genre in genres)
                    yield Occurrence(sense, word.candidates, usage(tree, word), fold, vector, sentence_vector)


def gloss_vectors(sources: Sources) -> Glosses:
    lexicon, encoder = wordnet(), shared_encoder()
    senses = [s for s in range(len(lexicon.synset_of)) if len(lexicon.senses(lexicon.lemma(s), lexicon.pos(s))) > 1]
    entries = {
        n: sources.corpora.wordnet.synset(lexicon.names[n]) for n in sorted({lexicon.synset_of[s] for s in senses})
    }
    texts = [
        "; ".join([f"{', '.join(entry.lemma_names())}: {entry.definition()}", *entry.examples()]).replace("_", " ")
        for entry in entries.values()
    ]
    uses = [(row, use) for row, sense in enumerate(senses) for use in _uses(sense, entries[lexicon.synset_of[sense]])]
    words = np.zeros((len(senses), ENCODER_DIMENSIONS), np.float32)
    for start in range(0, len(uses), _USES_A_BATCH):
        rows, sentences = zip(*uses[start : start + _USES_A_BATCH], strict=True)
        np.add.at(words, list(rows), [encoding.words[1] for encoding in encoder.encode_many(sentences)])
    return Glosses(
        np.array(list(entries), np.int32), encoder.embed_many(texts), np.array(senses, np.int32), unit(words)
    )


def _uses(sense: int, entry: Any) -> Iterator[list[Token]]:
    """The lemma before its definition and in its examples, each as three tokens with the lemma in the middle."""
    lemma = wordnet().lemma(sense).replace("_", " ")
    splits = [("to" * (wordnet().pos(sense) == "v"), lemma, f": {entry.definition()}")]
    for example in entry.examples():
        if match := re.search(rf"(?i)\b{re.escape(lemma.rstrip('ey') or lemma)}\w{{0,4}}\b", example):
            splits.append((example[: match.start()].strip(), match[0], example[match.end() :].strip()))
    return ([bare_token(part) for part in parts] for parts in splits)


def _with_relatives(synsets: NDArray[np.int32], vectors: Vectors) -> Vectors:
    """A gloss is short, so those of the synsets around it fill it out."""
    lexicon, rows = wordnet(), {synset: row for row, synset in enumerate(synsets.tolist())}
    around = np.zeros_like(vectors)
    for synset, row in rows.items():
        derived = (other for s in lexicon.members[synset] for other in lexicon.derivations[s] + lexicon.pertainyms[s])
        relatives = [*lexicon.hypernyms[synset], *lexicon.similar[synset], *(lexicon.synset_of[s] for s in derived)]
        around[row] = vectors[[rows[relative] for relative in relatives if relative in rows]].sum(axis=0)
    return unit(2 * vectors + unit(around))


def fit(found: list[Occurrence], glosses: Glosses) -> None:
    words = np.array([occurrence.word_vector for occurrence in found])
    sentences = np.array([occurrence.sentence_vector for occurrence in found])
    pca = PCA(DIMENSIONS, random_state=SEED).fit(np.vstack([words[::2], glosses.texts]))
    mean, projection = pca.mean_.astype(np.float32), np.ascontiguousarray(pca.components_.T, np.float32)
    words, sentences, texts, seeds = (
        unit((vectors - mean) @ projection) for vectors in (words, sentences, glosses.texts, glosses.words)
    )
    fixed = {"mean": mean, "projection": projection, "gloss_synsets": glosses.synsets}
    fixed |= {"glosses": _quantised(_with_relatives(glosses.synsets, texts)), "centroid_senses": glosses.senses}
    senses, folds = np.array([o.sense for o in found]), np.array([o.fold for o in found])

    def statistics(kept: NDArray[np.bool_]) -> dict[str, NDArray[Any]]:
        totals = seeds * _GLOSS_WEIGHT
        np.add.at(totals, np.searchsorted(glosses.senses, senses[kept]), words[kept])
        counts = np.bincount(senses[kept], minlength=len(wordnet().synset_of)).astype(np.uint16)
        return {"counts": counts, "centroids": _quantised(totals)}

    # Each occurrence is ranked with counts and centroids from the other genres, as a new text will be.
    # WordNet's order of senses comes from SemCor too, so here chance breaks the ties between counts.
    features: dict[int, NDArray[np.float32]] = {}
    for fold in range(len(_FOLDS)):
        arrays = fixed | statistics(folds != fold)
        arrays["counts"] = arrays["counts"] + np.random.default_rng(SEED).random(len(arrays["counts"])) / 100
        space = SenseSpace(arrays)
        for row in np.flatnonzero(folds == fold).tolist():
            features[row] = evidence(space.candidates(found[row].candidates), words[row], sentences[row])
    save_arrays(SENSES_FILE, weights=_fit_rankers(found, features), **fixed, **statistics(folds >= 0))


def _quantised(vectors: Vectors) -> NDArray[np.int8]:
    return np.rint(vectors / np.abs(vectors).max(axis=1, keepdims=True).clip(1e-9) * _LEVELS).astype(np.int8)


def _fit_rankers(found: list[Occurrence], features: dict[int, NDArray[np.float32]]) -> NDArray[np.float32]:
    """A row of weights for each usage."""
    weights = []
    for use in Usage:
        rows = [row for row, occurrence in enumerate(found) if occurrence.usage == use]
        answers = np.array([found[row].candidates.index(found[row].sense) for row in rows])
        weights.append(_fit_ranker([features[row] for row in rows], answers))
        chosen = np.array([(features[row] @ weights[-1]).argmax() for row in rows])
        logging.info("%s: %d words, ranker %.3f", use.name.lower(), len(rows), np.mean(chosen == answers))
    return np.array(weights, np.float32)


def _fit_ranker(groups: list[NDArray[np.float32]], answers: NDArray[Any]) -> NDArray[Any]:
    """Conditional logit: a softmax over the senses of each occurrence."""
    table, sizes = np.vstack(groups).astype(np.float64), np.array([len(group) for group in groups])
    starts = np.cumsum(sizes) - sizes
    observed = table[starts + answers].sum(axis=0)

    def loss(weights: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        odds = np.exp(table @ weights)
        totals = np.add.reduceat(odds, starts)
        value = np.log(totals).sum() - observed @ weights + weights @ weights / 2
        gradient = (odds / np.repeat(totals, sizes)) @ table - observed + weights
        return value / len(sizes), gradient / len(sizes)

    return minimize(loss, np.zeros(table.shape[1]), jac=True, method="L-BFGS-B").x
