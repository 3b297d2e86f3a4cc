"""Collects the examples of the relation classifier, and learns the space in which they are compared."""

import logging
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from enconverter.arrays import pack_strings, save_arrays
from enconverter.relations.neighbours import NEIGHBOURS_FILE, VOTERS, context, features, group
from enconverter.tree import SUBJECTS, Link, Tree
from training.roles import Role, narrow, read_roles, read_rolesets, verb_hints
from training.sources import SEED, Sources
from training.trees import trees_before

_CONTEXT_DIMENSIONS = 200
_CONTEXT_WEIGHT = 3  # larger inputs need smaller weights, so the penalty holds the vectors back less
_SCALE = 8  # points are stored as integers, in eighths of a logit


class Example(NamedTuple):
    group: str
    features: list[str]
    context: NDArray[np.float32]
    relation: str
    guess: str
    sentence: int


def build(sources: Sources) -> None:
    hints = verb_hints(read_rolesets(sources))
    fit(list(examples(sources, hints)), hints)


def examples(sources: Sources, hints: dict[str, str]) -> Iterator[Example]:
    """The links of the parser's own trees that no rule is sure of and that a corpus labels."""
    sentences = list(read_roles(sources))
    seen = set()
    for number, trees in enumerate(trees_before("neighbours", [sentence.text for sentence in sentences])):
        text, roles = sentences[number]
        for tree in trees:
            for link in tree.links:
                # Supersenses come first and are the finer label, so PropBank adds only what they lack.
                key = (text, *(tree.tokens[word.index].start for word in (link.head, link.dependent)))
                if not link.is_sure and key not in seen and (relation := _relation(tree, link, roles)):
                    seen.add(key)
                    described = features(link, hints), context(tree, link)
                    yield Example(group(link), *described, relation, link.relation, number)


def _relation(tree: Tree, link: Link, roles: list[Role]) -> str:
    """The corpus's relation for the link, or nothing if it has none that the link can take."""
    head, word = ({tree.tokens[piece].start for piece in end.pieces} for end in (link.head, link.dependent))
    at = link.dependent.marker_index
    marker = tree.tokens[at].start if link.marker and at is not None else None
    for role in roles:
        is_on_marker = role.head is None and role.dependent == marker
        if is_on_marker or (role.head in head and role.dependent in word):
            relation = narrow(role, link.label, link.marker, link.dependent.category == "noun.artifact")
            if link.label not in SUBJECTS:
                return relation if link.marker or relation not in ("agt", "obj") else ""
            return relation if relation in ("agt", "obj") else ""
    return ""


def learn_space(found: list[Example]) -> tuple[Any, NDArray[Any], NDArray[Any]]:
    """The vectorizer and two linear maps. Their axes are a logistic regression's evidence for each relation."""
    vectorizer = CountVectorizer(analyzer=list, min_df=2, binary=True, dtype=np.float32)
    table = vectorizer.fit_transform([example.features for example in found])
    contexts = np.array([example.context for example in found])
    axes = PCA(_CONTEXT_DIMENSIONS, random_state=SEED).fit(contexts).components_.T * _CONTEXT_WEIGHT
    model = LogisticRegression(C=0.3, max_iter=300)
    model.fit(sparse.hstack([table, contexts @ axes]).tocsr(), [example.relation for example in found])
    weights = model.coef_.T * _SCALE
    feature_weights, context_weights = np.split(weights, [table.shape[1]])
    return vectorizer, feature_weights.astype(np.float16), (axes @ context_weights).astype(np.float16)


def place(found: list[Example], vectorizer: Any, feature_map: NDArray[Any], context_map: NDArray[Any]) -> Any:
    table = vectorizer.transform([example.features for example in found])
    contexts = np.array([example.context for example in found])
    return np.rint(table @ feature_map.astype(np.float32) + contexts @ context_map.astype(np.float32))


def fit(found: list[Example], hints: dict[str, str]) -> None:
    vectorizer, feature_map, context_map = learn_space(found)
    sizes = Counter(example.group for example in found)
    groups = sorted(name for name, size in sizes.items() if size >= 2 * VOTERS)
    kept = [example for example in found if example.group in groups]
    relations = sorted({example.relation for example in kept})
    logging.info("%d examples in %d groups", len(kept), len(groups))
    save_arrays(
        NEIGHBOURS_FILE,
        features=pack_strings(vectorizer.get_feature_names_out().tolist()),
        feature_map=feature_map,
        context_map=context_map,
        verb_hints=pack_strings([f"{verb} {hint}" for verb, hint in sorted(hints.items())]),
        relations=pack_strings(relations),
        group_names=pack_strings(groups),
        points=place(kept, vectorizer, feature_map, context_map).astype(np.int16),
        labels=np.array([relations.index(example.relation) for example in kept], np.uint8),
        groups=np.array([groups.index(example.group) for example in kept], np.uint8),
    )
