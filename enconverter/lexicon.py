"""The packaged WordNet 3.0 lexicon. Senses and synsets are numbered, so that arrays can describe them."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from enconverter.arrays import unpack_strings

DATA = Path(__file__).parent / "data"
LEXICON_FILE = DATA / "lexicon.npz"
WORDNET_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
SYNSET_LINKS = ("members", "hypernyms", "classes", "holonyms", "similar")
SENSE_LINKS = ("antonyms", "pertainyms", "derivations")


def frame_mask(*frames: int) -> int:
    """A bit for each of WordNet's numbered verb frames, such as 8, "Somebody ----s something"."""
    return sum(1 << frame for frame in set(frames))


TRANSITIVE_FRAMES = frame_mask(5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 30, 31)
INTRANSITIVE_FRAMES = frame_mask(1, 2, 3, 4, 12, 13, 22, 23, 27)
CLAUSE_FRAMES = frame_mask(6, 7, 24, 25, 26, 28, 29, 32, 33, 34, 35)
INFINITIVE_FRAMES = frame_mask(24, 25, 28, 32)


class Links:
    """For each number, the list of numbers that it points to."""

    def __init__(self, counts: NDArray[np.uint8], targets: NDArray[np.int32]) -> None:
        # A memoryview gives plain ints, several times faster than indexing an array.
        self._starts = np.concatenate([[0], np.cumsum(counts, dtype=np.int64)]).data
        self._targets = targets.data

    def __getitem__(self, source: int) -> list[int]:
        return self._targets[self._starts[source] : self._starts[source + 1]].tolist()


class Lexicon:
    """Lemmas, their senses in WordNet's order, and the links between senses and between synsets.

    Lemmas are in lower case with `_` for a space. Parts of speech are `n`, `v`, `a` and `r`.
    """

    def __init__(self) -> None:
        with np.load(LEXICON_FILE) as arrays:
            self._keys = unpack_strings(arrays["entries"])  # as in "ice_cream n"
            self._entries = dict(zip(self._keys, range(len(self._keys)), strict=True))
            self._first_sense = np.concatenate([[0], np.cumsum(arrays["sense_totals"], dtype=np.int64)]).data
            self._entry_of = np.repeat(np.arange(len(self._keys)), arrays["sense_totals"]).data
            self.synset_of = arrays["synset_of"].data
            self.counts = arrays["counts"].data
            self.frames = arrays["frames"].data  # bit n is set for WordNet's verb frame n
            self.capitalised = arrays["capitalised"].data
            self.names = unpack_strings(arrays["synsets"])
            self.categories = unpack_strings(arrays["categories"])
            self.category_of = arrays["category_of"].data
            links = {name: Links(arrays[f"{name}_counts"], arrays[name]) for name in SYNSET_LINKS + SENSE_LINKS}
        self.members, self.hypernyms, self.classes, self.holonyms, self.similar = (links[name] for name in SYNSET_LINKS)
        self.antonyms, self.pertainyms, self.derivations = (links[name] for name in SENSE_LINKS)

    def senses(self, lemma: str, pos: str) -> range:
        entry = self._entries.get(f"{lemma} {pos}")
        return range(0) if entry is None else range(self._first_sense[entry], self._first_sense[entry + 1])

    def lemma(self, sense: int) -> str:
        return self._keys[self._entry_of[sense]][:-2]

    def pos(self, sense: int) -> str:
        return self._keys[self._entry_of[sense]][-1]

    def first_lemma(self, synset: int) -> str:
        return self.lemma(self.members[synset][0])

    def is_transitive(self, sense: int) -> bool:
        return bool(self.frames[sense] & TRANSITIVE_FRAMES)

    def category(self, sense: int) -> str:
        """The lexicographer file, such as `noun.person`."""
        return self.categories[self.category_of[self.synset_of[sense]]]

    def first_category(self, lemma: str, pos: str) -> str | None:
        """The category of the lemma's commonest sense."""
        senses = self.senses(lemma, pos)
        return self.category(senses[0]) if senses else None

    def synset(self, name: str) -> int | None:
        """The number of a synset such as `chase.v.01`."""
        lemma, pos, _ = name.rsplit(".", 2)
        synsets = (self.synset_of[sense] for sense in self.senses(lemma, pos.replace("s", "a")))
        return next((synset for synset in synsets if self.names[synset] == name), None)

    @cached_property
    def phrase_starts(self) -> frozenset[str]:
        """The first two words of every multiword lemma."""
        return frozenset("_".join(key[:-2].split("_", 2)[:2]) for key in self._keys if "_" in key)


@cache
def wordnet() -> Lexicon:
    return Lexicon()


@lru_cache(maxsize=50_000)
def ancestors(synset: int) -> frozenset[str]:
    """The names of the synset and of all that it is a kind or an instance of."""
    lexicon = wordnet()
    found, waiting = {synset}, [synset]
    while waiting:
        below = waiting.pop()
        above = {*lexicon.hypernyms[below], *lexicon.classes[below]} - found
        found |= above
        waiting += above
    return frozenset(lexicon.names[member] for member in found)
