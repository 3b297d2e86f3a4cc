"""The working tree of one sentence, which the stages reshape from syntax into meaning."""

from collections.abc import Iterable
from typing import NamedTuple

from enconverter.branches import Branch
from enconverter.encoder import Encoding
from enconverter.parse import ROOT, Sentence, Token, bare_token
from unlgraph import Value

SUBJECTS = ("nsubj", "csubj")
CLAUSE_LABELS = frozenset({"csubj", "ccomp", "xcomp", "advcl", "acl", "acl:relcl", "parataxis"})

# UD subtypes that the stages tell apart. Any other counts as its main type.
_LABELS = {
    label: label
    for label in """acl:relcl aux:pass cc:preconj compound:prt nmod:poss obl:agent obl:unmarked
    nmod:unmarked""".split()
} | {
    "obl:tmod": "obl:unmarked",
    "obl:npmod": "obl:unmarked",
    "nmod:tmod": "nmod:unmarked",
    "nmod:npmod": "nmod:unmarked",
    "nmod:desc": "compound",
}


class Word(Branch):
    """A word or merged phrase. `index` is its head token, and `tokens` all those that it speaks for."""

    kind = "word"
    preposition = ""
    subordinator = ""
    conjunction = ""
    determiner = ""
    """An article, or "no": other determiners stay words."""
    copula: "Word | None" = None
    auxiliaries: tuple["Word", ...] = ()
    opener = ""
    """The bracket, colon or comma that sets this phrase off."""
    marker_index: int | None = None
    """The token of the preposition or subordinator."""
    row = marker_row = 0
    """The rows of the tree's encoding for the word and for its marker."""
    is_name = False
    value: Value | None = None
    candidates = range(0)
    """The senses that the ranker chooses among."""
    sense: int | None = None
    wordnet_pos: str | None = None
    category = ""
    """The WordNet lexicographer file that the word belongs in, such as `noun.person`."""
    verb_class = "do"
    shared: tuple["Argument", ...] = ()
    relation = ""
    """Set by a stage that knows the relation to the head better than the label can say."""

    def __init__(self, index: int, token: Token) -> None:
        label = _LABELS.get(token.deprel) or token.deprel.partition(":")[0]
        super().__init__(index, token.text.lower(), token.lemma.lower(), token.upos, token.tag, label)
        self.entity = token.entity[2:]
        self.attributes: set[str] = set()
        self.pieces = [index]
        """The tokens that spell the word itself."""
        self.tokens = [index]

    @property
    def is_verb(self) -> bool:
        return self.upos in ("VERB", "AUX")

    @property
    def is_predicate(self) -> bool:
        return self.upos in ("VERB", "AUX") or self.copula is not None

    @property
    def is_nominal(self) -> bool:
        return self.upos in ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET")

    @property
    def first_verb(self) -> "Word":
        """The verb of the group that shows the tense."""
        return self.auxiliaries[0] if self.auxiliaries else self.copula or self

    @property
    def is_finite(self) -> bool:
        return self.first_verb.tag in ("VBD", "VBP", "VBZ", "MD")

    @property
    def conjuncts(self) -> list["Word"]:
        return [self, *self.all("conj")]

    @property
    def is_plain(self) -> bool:
        """One token that no stage has yet made a name, a value or a phrase."""
        return len(self.pieces) == 1 and self.value is None and not self.is_name

    def argument(self, *labels: str) -> "Word | None":
        """A dependent with one of the labels, whether its own or shared with another clause."""
        return self.child(*labels) or next((a.word for a in self.shared if a.label in labels), None)

    def share(self, argument: "Argument") -> None:
        """Take as an argument a word that hangs elsewhere."""
        if argument.word is not self:
            self.shared = (*self.shared, argument)

    def absorb(self, other: "Word", *, spoken: bool = True) -> None:
        """Remove `other` from the tree and take over its dependents, and its tokens if `spoken`."""
        other.attach(None, "gone")
        self.adopt_children(other)
        if spoken:
            self.tokens += other.tokens


class Argument(NamedTuple):
    """A dependent that a predicate shares with another clause."""

    word: Word
    label: str
    preposition: str = ""
    with_conjuncts: bool = True
    is_pronoun: bool = False
    """Whether the clause has a pronoun of its own for it."""


class Link:
    """One relation to be, between a word and a dependent of its own or a shared one.

    `owner` is the word whose clause holds the relation, and `argument` that dependent. They are also the `head`
    and the `dependent` of the relation, except after a copula and between conjuncts.
    """

    relation = ""
    origin = ""
    is_reversed = False
    is_sure = True

    def __init__(self, owner: Word, argument: Argument, *, is_shared: bool = False) -> None:
        self.owner = self.head = owner
        self.argument = self.dependent = argument.word
        self.label = argument.label
        self.marker = argument.preposition
        self.with_conjuncts = argument.with_conjuncts
        self.is_shared = is_shared


class Tree:
    """`by_token` gives the word of each token: after a merge, several tokens have the same one."""

    encoding: Encoding
    """The vectors of the tree's own wording, once its shape is final."""

    def __init__(self, tokens: Sentence) -> None:
        self.tokens = tokens
        self.by_token = [Word(index, token) for index, token in enumerate(tokens)]
        self.links: list[Link] = []
        # The top holds the root, so that a stage can replace the root as it would any word.
        self.top = Word(ROOT, bare_token("")._replace(deprel="top"))
        for word, token in zip(self.by_token, tokens, strict=True):
            if token.head == ROOT and not self.top.children:
                word.head, word.label = self.top, "root"
            elif token.head == ROOT:
                word.head, word.label = self.top.children[0], "parataxis"
            else:
                word.head = self.by_token[token.head]
                word.label = "dep" if word.label == "root" else word.label
            word.head.children.append(word)

    @property
    def root(self) -> Word:
        return self.top.children[0]

    def words(self) -> list[Word]:
        """The words still in the tree, heads first."""
        return list(self.root.descend())

    def merge(self, words: Iterable[Word], lemma: str, *, into: Word | None = None) -> Word:
        """Make one word of several. It stands where the highest of them stood."""
        members = list(dict.fromkeys(words))
        highest = highest_of(members)
        merged = into or highest
        if merged is not highest:
            merged.take_place_of(highest)
        merged.pieces = sorted({piece for word in members for piece in word.pieces})
        for word in members:
            if word is not merged:
                merged.absorb(word)
        for piece in merged.pieces:
            self.by_token[piece] = merged
        merged.lemma = lemma
        return merged

    def add(self, lemma: str, upos: str, head: Word, label: str, *, spelt_by: Word | None = None) -> Word:
        """Add a word that the text implies, or that is part of another, as "more" is of "taller"."""
        word = Word(head.index, bare_token(lemma)._replace(upos=upos))
        word.tokens = []
        word.pieces = list(spelt_by.pieces) if spelt_by else []
        word.kind = "word" if spelt_by else "implied"
        word.attach(head, label)
        return word


def is_one_phrase(words: list[Word]) -> bool:
    """Whether all the words but one hang from each other."""
    return sum(word.head not in words for word in words) == 1


def highest_of(words: list[Word]) -> Word:
    """The word nearest the root; of several, the last. Punctuation hangs high, but never stands for a phrase."""
    if len(words) == 1:
        return words[0]
    return min(reversed(words), key=lambda word: (word.upos == "PUNCT", _depth(word)))


def _depth(word: Word) -> int:
    depth = 0
    while word.head:
        word, depth = word.head, depth + 1
    return depth
