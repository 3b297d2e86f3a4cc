"""Rewords a tree in one fixed order, as the context for senses and nearest neighbours.

Vectors of the text as written shift with its word order, enough to change a sense between "X gave Y a book"
and its passive. Equal trees have equal wordings, so they get equal graphs.
"""

from collections.abc import Sequence

from enconverter.encoder import shared_encoder
from enconverter.parse import bare_token
from enconverter.tree import SUBJECTS, Tree, Word
from enconverter.wordlists import FOR_DATIVE_VERBS

# Where each dependent stands. The head is at 0, and any other label goes last.
_PLACES = {"nsubj": -5, "csubj": -5, "obl:agent": -5, "det": -3, "nummod": -3, "amod": -2, "compound": -1}
_PLACES |= {"obj": 1, "xcomp": 2, "iobj": 3, "obl": 3, "nmod": 3, "nmod:poss": 3, "advmod": 4, "ccomp": 5, "conj": 7}
_COPULA, _HEAD, _LAST = -4, 0, 6
_ADJUNCT_PLACES = (_PLACES["obl"], _PLACES["advmod"], _LAST)


def encode_wordings(trees: Sequence[Tree]) -> None:
    wordings = [[bare_token(text) for text in _reword(tree)] for tree in trees]
    for tree, encoding in zip(trees, shared_encoder().encode_many(wordings), strict=True):
        tree.encoding = encoding


def _reword(tree: Tree) -> list[str]:
    """The wording. Each word learns its own place in it, and its marker's."""
    spoken: list[str] = []
    waiting: list[tuple[Word, str | None]] = [(tree.root, None)]
    while waiting:
        word, text = waiting.pop()
        if text is None:
            word.marker_row = len(spoken)
            if marker := _marker(word):
                spoken.append(marker.replace("_", " "))
            waiting += reversed(_parts(word))
        else:
            word.row = len(spoken)  # the word itself is the last of its texts
            spoken.append(text)
    return spoken


def _parts(word: Word) -> list[tuple[Word, str | None]]:
    """The word's own texts among its dependents, which are still to be worded."""
    parts: list[tuple[tuple[int, str], Word, str | None]] = [((_HEAD, ""), word, _spelling(word))]
    if word.copula:
        parts.append(((_COPULA, ""), word, f"is {word.preposition}".replace("_", " ").strip()))
    for child in word.children:
        place = _place(child, word)
        is_free = place in _ADJUNCT_PLACES  # adjuncts can be said in any order
        parts.append(((place, f"{_marker(child)} {child.lemma}" if is_free else ""), child, None))
    return [(part, text) for _, part, text in sorted(parts, key=lambda part: part[0])]


def _spelling(word: Word) -> str:
    is_plural_noun = word.tag == "NNS" and word.value is None and len(word.pieces) == 1
    is_possessive = word.label == "nmod:poss" and word.upos == "PRON"
    return word.form if is_plural_noun or is_possessive else word.lemma.replace("_", " ")


def _role(word: Word) -> str:
    """The label that the word has in the active voice."""
    verb = word.head
    if word.label in SUBJECTS and verb and verb.is_verb and "passive" in verb.attributes:
        return "iobj" if verb.child("obj") else "obj" if word.label == "nsubj" else "ccomp"
    return word.label


def _place(word: Word, head: Word) -> int:
    if word.label == "nmod:poss" and word.upos == "PRON":
        return _PLACES["det"]
    if word.label == "advmod" and not head.is_verb:
        return _PLACES["amod"]
    return _PLACES.get(_role(word), _LAST)


def _marker(word: Word) -> str:
    role = _role(word)
    if role == "iobj":
        return "for" if word.head and word.head.lemma in FOR_DATIVE_VERBS else "to"
    if role == "nmod:poss":
        return "" if word.upos == "PRON" else "of"
    if role == "conj":
        return word.conjunction or "and"
    if role == "obl:agent" or word.subordinator == "that":
        return ""
    return word.subordinator or ("" if word.copula else word.preposition)
