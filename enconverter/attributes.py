"""A conditional random field over the content words that corrects the rules' morphology."""

import threading

import pycrfsuite

from enconverter.branches import BY_INDEX
from enconverter.lexicon import DATA, wordnet
from enconverter.morphology import MORPHOLOGY
from enconverter.tree import Tree, Word

CRF_FILE = DATA / "attributes.crf"
# Negation is left to the rules: a word is negated or not, and a guess either way inverts the meaning.
_LEARNED = MORPHOLOGY - {"not"}
_NONE = "O"
_MOST_MODIFIERS = 5
_MODIFIER_TAGS = ("JJ", "NN", "CD", "HY", "VB", "RB", "``")  # by their first two letters


def label(word: Word) -> str:
    """The word's attributes as one class, such as `def+pl`."""
    return "+".join(sorted(word.attributes & _LEARNED)) or _NONE


def sequence(tree: Tree) -> list[Word]:
    return sorted(tree.words(), key=BY_INDEX)


def features(tree: Tree, word: Word) -> list[str]:
    """The keys only tell features apart, but the trained file holds them: to rename one is to retrain."""
    tokens, at = tree.tokens, word.index
    ruled, tag, form = label(word), word.tag, word.form
    before = tokens[at - 1].text.lower() if at else "<"
    helpers = " ".join([helper.form for helper in word.auxiliaries])
    found = [
        f"r={ruled}",
        f"rt={ruled} {tag} {word.label}",
        f"w={form}",
        f"rs={ruled} {form[-2:]}",
        f"b={before} {tag[:2]}",
    ]
    if word.is_verb or word.copula:
        head = word.head or word
        found += [
            f"v={ruled} {tag} {word.label} {head.tag} {bool(word.child('nsubj'))} {at == 0}",
            f"vn={ruled} {tokens[at + 1].text.lower() if at + 1 < len(tokens) else '>'}",
            f"vl={ruled} {word.lemma}",
        ]
    if word.upos != "ADV" and not word.auxiliaries:
        found += [f"a={ruled} {word.label} {_article_before(tree, word)}", f"p={ruled} {tag} {_plural_clue(word)}"]
    if word.upos != "ADV":
        earlier = tokens[at - 2].text.lower() if at > 1 else "<"
        after = tokens[at + 1].tag if at + 1 < len(tokens) else ">"
        roles = "".join([child.label[0] for child in word.all("nsubj", "obj", "ccomp", "obl:agent")])
        found += [
            f"e={earlier} {tag[:2]}",
            f"n={ruled} {tag} {after}",
            f"h={helpers} {tag}",
            f"c={ruled} {tag} {roles} {word.label}",
            f"bs={before} {form[-2:]}",
            f"s={form[-3:]} {word.upos}",
        ]
    return found


def _article_before(tree: Tree, word: Word) -> str:
    """The nearest article that only modifiers part from the word, and whether a noun follows the word."""
    tokens, at = tree.tokens, word.pieces[0] if word.pieces else word.index
    start = at - 1
    while start >= max(0, at - _MOST_MODIFIERS) and tokens[start].tag[:2] in _MODIFIER_TAGS:
        start -= 1
    article = tokens[start].text.lower() if start >= 0 and tokens[start].tag == "DT" else ""
    after = word.pieces[-1] + 1 if word.pieces else at
    return f"{article} {at - start > 1} {after < len(tokens) and tokens[after].tag[:2] == 'NN'}"


def _plural_clue(word: Word) -> str:
    lexicon, form = wordnet(), word.form
    has_singular = form.endswith("s") and any(lexicon.senses(stem, "n") for stem in (form[:-1], form[:-2]))
    return f"{has_singular} {bool(lexicon.senses(form, 'n'))} {form[-1:] == 's'}"


class AttributeTagger:
    def __init__(self) -> None:
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(CRF_FILE))
        self._lock = threading.Lock()  # the tagger keeps the sequence between its two steps

    def __call__(self, tree: Tree) -> None:
        words = sequence(tree)
        described = [features(tree, word) for word in words]
        with self._lock:
            labels = self._tagger.tag(described)
        for word, found in zip(words, labels, strict=True):
            # A verb with a subject of its own keeps its tense, and "Keats" is no plural.
            is_settled = word.entity == "PERSON" or (found == _NONE and word.is_finite and word.child("nsubj"))
            if word.value is None and not is_settled:
                word.attributes = (word.attributes - _LEARNED) | (set(found.split("+")) - {_NONE})
