"""A nearest-neighbour classifier for the links that no rule is sure of.

A learned linear map turns a link into a short vector of integers, so distances are exact, and the examples
with the same construction and marker vote.
"""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from enconverter.arrays import unpack_strings
from enconverter.lexicon import DATA, frame_mask, wordnet
from enconverter.relations.kinds import is_animate
from enconverter.tree import SUBJECTS, Link, Tree, Word

NEIGHBOURS_FILE = DATA / "relations.npz"
VOTERS = 25
_SUBJECT_FRAMES = frame_mask(1, 2, 4)  # "Something ----s", "Somebody ----s", "Something is ----ing PP"
_GROUPS = {"nsubj": "subject", "csubj": "subject", "advmod": "adverb", "advcl": "clause", "acl": "clause"}


def group(link: Link) -> str:
    """Links are compared only with examples of their own group."""
    return f"{_GROUPS.get(link.label, 'phrase')} {link.marker}"


def features(link: Link, verb_hints: dict[str, str]) -> list[str]:
    """The trained file knows these by name: `h` is the head, `w` the dependent, `c` a category, `u` a hypernym."""
    head, word = link.head, link.dependent
    kind = "subject" if link.label in SUBJECTS else link.marker or link.label
    hint = verb_hints.get(head.lemma, "") if head.is_verb else head.upos
    article = "the" if word.child("nmod:poss") else word.determiner or word.upos
    paired = [
        "",
        f"rule={link.relation}",
        f"head={head.upos}",
        f"h={head.lemma}",
        f"hc={head.category}",
        f"hu={_hypernym(head)}",
        f"w={word.lemma}",
        f"wc={word.category}",
        f"wu={_hypernym(word)}",
        f"cc={head.category} {word.category}",
        f"ha={head.lemma} {is_animate(word)}",
        f"article={article}",
        f"hint={hint} {is_animate(word)}",
        f"object={bool(head.child('obj')) or 'passive' in head.attributes}",
    ]
    if kind == "subject":
        frames = wordnet().frames[head.sense] if head.sense is not None else 0
        paired += [f"frames={frames & _SUBJECT_FRAMES} {is_animate(word)}", f"control={bool(head.child('xcomp'))}"]
        return [f"subject {feature}" for feature in paired]
    shared = [f"w={word.lemma}", f"wc={word.category}", f"wu={_hypernym(word)}", f"hc={head.category}"]
    return [*(f"{kind} {feature}" for feature in paired), *shared, f"rule={link.relation}"]


def context(tree: Tree, link: Link) -> NDArray[np.float32]:
    """The vectors of the head, the marker and the dependent."""
    return tree.encoding.words[[link.head.row, link.dependent.marker_row, link.dependent.row]].ravel()


def _hypernym(word: Word) -> str:
    if word.sense is None:
        return word.entity
    lexicon = wordnet()
    return "".join(lexicon.names[above] for above in lexicon.hypernyms[lexicon.synset_of[word.sense]][:1])


class Neighbours:
    def __init__(self) -> None:
        with np.load(NEIGHBOURS_FILE) as arrays:
            self._rows = {name: row for row, name in enumerate(unpack_strings(arrays["features"]))}
            self._feature_map = arrays["feature_map"].astype(np.float32)
            self._context_map = arrays["context_map"].astype(np.float32)
            self._hints = dict(line.split(" ", 1) for line in unpack_strings(arrays["verb_hints"]))
            self._relations = unpack_strings(arrays["relations"])
            points, labels, groups = arrays["points"].astype(np.float32), arrays["labels"], arrays["groups"]
            self._examples = {
                name: (points[groups == n], (points[groups == n] ** 2).sum(axis=1), labels[groups == n])
                for n, name in enumerate(unpack_strings(arrays["group_names"]))
            }

    def __call__(self, tree: Tree) -> None:
        for link in tree.links:
            if not link.is_sure and group(link) in self._examples:
                link.relation, link.origin = self._classify(tree, link), "neighbours"

    def _classify(self, tree: Tree, link: Link) -> str:
        rows = [self._rows[name] for name in features(link, self._hints) if name in self._rows]
        point = np.rint(self._feature_map[rows].sum(axis=0) + context(tree, link) @ self._context_map)
        points, squares, labels = self._examples[group(link)]
        distances = squares - 2 * (points @ point)  # less the square of the point, which is the same for all
        nearest = np.flatnonzero(distances <= np.partition(distances, VOTERS - 1)[VOTERS - 1])
        return self._relations[Counter(labels[nearest].tolist()).most_common(1)[0][0]]
