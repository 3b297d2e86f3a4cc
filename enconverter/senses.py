"""Chooses each word's WordNet sense with a linear ranker trained on SemCor."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from enconverter.encoder import unit
from enconverter.lexicon import (
    CLAUSE_FRAMES,
    DATA,
    INTRANSITIVE_FRAMES,
    TRANSITIVE_FRAMES,
    WORDNET_POS,
    ancestors,
    wordnet,
)
from enconverter.numbers import ORDINAL_WORDS
from enconverter.runtime import Vectors
from enconverter.tree import Tree, Word
from enconverter.units import UNITS
from enconverter.wordlists import PERSON_PRONOUNS, QUANTIFIERS, QUESTION_WORDS, table, words
from unlgraph import Amount

SENSES_FILE = DATA / "senses.npz"

# What a name of each entity type is an instance of, and the WordNet class that it must lie under.
NAME_CLASSES = {
    "PERSON": ("person", "noun.person"),
    "ORG": ("organization", "noun.group"),
    "NORP": ("group", "noun.group"),
    "GPE": ("place", "noun.location"),
    "LOC": ("place", "noun.location"),
    "FAC": ("facility", "noun.artifact"),
    "PRODUCT": ("product", "noun.artifact"),
    "EVENT": ("event", "noun.event"),
    "WORK_OF_ART": ("work", "noun.communication"),
    "LAW": ("law", "noun.communication"),
    "DATE": ("time", "noun.time"),
}
_WITHOUT_SENSE = QUESTION_WORDS | words("as somewhere")
_ORDINALS = {str(number): name for number, name in enumerate(ORDINAL_WORDS[:20], 1)}
_DEGREES = words("more most less least")  # one sense each, however the degree is spelt
# WordNet files its most general nouns together, whatever they are.
_TOP_CATEGORIES = table(
    {
        "noun.person": "person.n.01",
        "noun.animal": "animal.n.01",
        "noun.group": "group.n.01",
        "noun.location": "location.n.01",
        "noun.time": "time.n.05",
        "noun.food": "food.n.01",
        "noun.plant": "plant.n.02",
        "noun.event": "event.n.01",
        "noun.act": "act.n.02",
    }
)


class Candidates(NamedTuple):
    """What the ranker knows about the senses of one lemma, before it sees a context."""

    priors: NDArray[np.float32]
    vectors: Vectors
    """For each sense, the vectors to compare a context with."""


class SenseSpace:
    """For each sense, the mean vector of its occurrences and the vector of its synset's gloss."""

    def __init__(self, arrays: Any) -> None:
        self._mean, self._projection = arrays["mean"], arrays["projection"]
        self._centroids, self._glosses = arrays["centroids"], arrays["glosses"]
        self._counts = arrays["counts"]
        self._centroid_row = _rows(arrays["centroid_senses"], len(self._counts))
        self._gloss_row = _rows(arrays["gloss_synsets"], len(wordnet().names))
        self.candidates = lru_cache(maxsize=4000)(self._candidates)

    def project(self, vectors: Vectors) -> Vectors:
        return unit((vectors - self._mean) @ self._projection)

    def _candidates(self, senses: range) -> Candidates:
        lexicon, own = wordnet(), slice(senses.start, senses.stop)
        counts = self._counts[own].astype(np.float32)
        rank, is_unseen = np.argsort(np.argsort(-counts, kind="stable")), counts < 0.5
        frames = np.asarray(lexicon.frames[own])
        priors = [np.log1p(counts), (counts + 0.1) / (counts + 0.1).sum(), is_unseen, rank == 0, np.log1p(rank)]
        priors += [np.asarray(lexicon.capitalised[own]), *(frames & _FRAME_GROUPS != 0)]
        centroids = unit(self._centroids[self._centroid_row[own]].astype(np.float32))
        glosses = unit(self._glosses[self._gloss_row[lexicon.synset_of[own]]].astype(np.float32))
        # A centroid deserves trust by how many occurrences are behind it.
        vectors = [glosses, centroids, centroids * is_unseen[:, None], centroids * priors[0][:, None]]
        return Candidates(np.array(priors, np.float32).T, np.stack(vectors, axis=1))


_FRAME_GROUPS = np.array([[TRANSITIVE_FRAMES], [INTRANSITIVE_FRAMES], [CLAUSE_FRAMES]])


def _rows(numbers: NDArray[np.int32], total: int) -> NDArray[np.int32]:
    """Where each of the numbered senses or synsets is in a table that holds only some."""
    rows = np.zeros(total, np.int32)
    rows[numbers] = np.arange(len(numbers))
    return rows


def usage(tree: Tree, word: Word) -> int:
    """How the word is used, which selects a row of weights: its part of speech, and for verbs the frame."""
    if word.wordnet_pos != "v":
        is_capitalised = word.index > 0 and tree.tokens[word.index].text.istitle()
        return "nar".index(word.wordnet_pos or "n") if not is_capitalised else 3
    if "passive" in word.attributes or word.argument("obj"):
        return 4
    return 5 if word.child("ccomp", "xcomp") else 6


USAGES = 7


def evidence(candidates: Candidates, word_vector: Vectors, sentence_vector: Vectors) -> NDArray[np.float32]:
    """One row of features for each sense."""
    context = np.array([word_vector, sentence_vector]).T
    return np.concatenate([candidates.priors, (candidates.vectors @ context).reshape(len(candidates.priors), -1)], 1)


class Disambiguator:
    def __init__(self, path: Path = SENSES_FILE) -> None:
        with np.load(path) as arrays:
            self._space = SenseSpace(arrays)
            self._weights = arrays["weights"]

    def __call__(self, tree: Tree) -> None:
        if words := [word for word in tree.words() if len(word.candidates) > 1]:
            context = np.vstack([tree.encoding.words[[word.vector for word in words]], unit(tree.encoding.total)])
            *vectors, sentence_vector = self._space.project(context)
            for word, vector in zip(words, vectors, strict=True):
                features = evidence(self._space.candidates(word.candidates), vector, sentence_vector)
                word.sense = word.candidates[(features @ self._weights[usage(tree, word)]).argmax()]
                word.category = _category(word)


def look_up_senses(tree: Tree) -> None:
    """List each word's senses, and give it the first for now."""
    for word in tree.words():
        if word.is_name:
            word.sense = _name_sense(word)
        elif isinstance(word.value, Amount):
            word.sense = _unit_sense(word)
        elif "ordinal" in word.attributes:
            word.sense = next(iter(wordnet().senses(_ORDINALS.get(word.lemma, ""), "a")), None)
        elif word.value is None:
            word.candidates = _senses(word)
            word.sense = word.candidates[0] if word.candidates else None
        word.category = word.category or _category(word)


def _senses(word: Word) -> range:
    pos = word.wordnet_pos = WORDNET_POS.get({"AUX": "VERB", "X": "NOUN"}.get(word.upos, word.upos))
    if not pos or word.lemma in _WITHOUT_SENSE or (word.lemma in QUANTIFIERS and word.label == "det"):
        return range(0)
    lexicon = wordnet()
    for lemma in (word.lemma, word.form, word.lemma.replace("-", "_"), word.lemma.replace("-", "")):
        if senses := lexicon.senses(lemma, pos):
            word.lemma = lemma
            return senses[:1] if lemma in _DEGREES else senses
    # A modifier that WordNet lists under another part of speech: "the welcome party", "ran fast".
    for other in {"a": "nr", "n": "a", "r": "a", "v": ""}[pos]:
        if senses := lexicon.senses(word.lemma, other):
            word.wordnet_pos = other
            return senses
    return range(0)


def _unit_sense(word: Word) -> int | None:
    lexicon = wordnet()
    synset = lexicon.synset(UNITS[word.form].synset)
    if synset is None:
        return None
    members = lexicon.members[synset]
    return next((sense for sense in members if lexicon.lemma(sense) == word.lemma), members[0])


def _name_sense(word: Word) -> int | None:
    """A name has a sense only if WordNet has it capitalised, and as the kind of thing that the tagger saw."""
    lexicon, lemma = wordnet(), word.lemma.lower().replace(" ", "_")
    senses = [sense for sense in lexicon.senses(lemma, "n") if lexicon.capitalised[sense]]
    if word.entity == "PERSON" and "_" not in lemma:
        return None  # not every Ford is Henry Ford
    if word.entity in NAME_CLASSES and word.entity != "NORP":
        wanted = NAME_CLASSES[word.entity][1]
        also = {"noun.location": ("noun.object",), "noun.artifact": ("noun.location",)}.get(wanted, ())
        senses = [sense for sense in senses if lexicon.category(sense) in (wanted, *also)]
    elif not word.entity and "_" not in lemma:
        senses = [sense for sense in senses if not is_individual_person(sense)]
    return senses[0] if senses else None


def is_individual_person(sense: int) -> bool:
    lexicon = wordnet()
    synset = lexicon.synset_of[sense]
    return bool(lexicon.classes[synset]) and "person.n.01" in ancestors(synset)


def _category(word: Word) -> str:
    if word.sense is not None:
        lexicon = wordnet()
        category = lexicon.category(word.sense)
        if category == "noun.Tops":
            return _TOP_CATEGORIES.get(lexicon.names[lexicon.synset_of[word.sense]], category)
        return category
    if word.lemma in PERSON_PRONOUNS:
        return "noun.person"
    if word.is_name:
        return NAME_CLASSES.get(word.entity, ("", "name"))[1]
    return word.upos
