"""Folds articles, auxiliaries, prepositions, conjunctions and punctuation into the words that they serve."""

from unicodedata import category

from enconverter.tree import Tree, Word
from enconverter.wordlists import NEGATIVE_PRONOUNS, table, words

_ARTICLES = table({"the": "the", "a": "a an", "no": "no neither"})
_NEGATORS = words("not n't nt")
_BEFORE_A_HEAD = ("case", "mark", "det", "amod", "compound", "nummod", "advmod", "nmod:poss")
_OPENERS = table({"(": "( [", ":": ": - -- \u2013 \u2014", ",": ","})
_MARKER_SYNONYMS = table(
    {
        "about": "regarding concerning",
        "although": "though even_though albeit",
        "among": "amongst",
        "as_if": "as_though",
        "as_long_as": "so_long_as",
        "because_of": "due_to owing_to thanks_to",
        "before": "prior_to",
        "beside": "next_to",
        "despite": "in_spite_of",
        "if": "provided providing provided_that providing_that",
        "in_order_to": "so_as_to",
        "only_if": "only_when",
        "over": "all_over",
        "through": "thru",
        "towards": "toward",
        "under": "underneath beneath",
        "until": "till til",
        "versus": "vs vs.",
        "while": "whilst",
        "along_with": "together_with",
        "with": "w/",
    }
)
_CONJUNCTIONS = table({"or": "or / and/or", "but": "but yet", "nor": "nor", "so": "so"})


def fold_function_words(tree: Tree) -> None:
    _lift_words_over_punctuation(tree)
    _aim_negators(tree)
    for word in reversed(tree.words()):
        head = word.head
        if head and head is not tree.top and word.value is None:
            _fold(word, head)
    for word in tree.words():
        if word.form in NEGATIVE_PRONOUNS and not word.is_name:
            word.determiner = "no"
        _relabel_loose_verb(word)
        if word.label in ("appos", "parataxis", "dep", "acl:relcl", "list"):
            word.opener = _opener(tree, word)


def _relabel_loose_verb(word: Word) -> None:
    """A verb that is only set beside another is its equal, not its dependent."""
    if word.label == "dep" and word.is_verb and word.head and word.head.is_verb and word.tag == word.head.tag:
        word.label = "parataxis" if word.child("nsubj") or word.index < word.head.index else "conj"
    if word.label == "advcl" and not word.subordinator and _is_bare_verb(word) and _is_bare_verb(word.head):
        word.label = "parataxis"  # a dictionary's "set a standard; estimate a size"


def _opener(tree: Tree, phrase: Word) -> str:
    before = min(token for part in phrase.descend() for token in part.tokens or [part.index]) - 1
    return _OPENERS.get(tree.tokens[before].text, "") if before >= 0 else ""


def _is_bare_verb(word: Word | None) -> bool:
    return word is not None and word.tag == "VB" and not word.auxiliaries and not word.child("nsubj")


def _is_punctuation(word: Word) -> bool:
    """By its characters, not its tag: taggers call emoji and words of other scripts punctuation."""
    return word.value is None and all(category(c)[0] == "P" or c in "`<>|~^" for c in word.form)


def _lift_words_over_punctuation(tree: Tree) -> None:
    while _is_punctuation(root := tree.root):
        word = next((word for word in root.descend() if not _is_punctuation(word)), None)
        if not word:
            return
        word.take_place_of(root)
        word.absorb(root, spoken=False)


def _aim_negators(tree: Tree) -> None:
    """In "a refund, not a replacement" the "not" is about what follows, wherever the parser hung it."""
    for before, word, after in zip(tree.by_token, tree.by_token[1:], tree.by_token[2:], strict=False):
        if before.form != "," or word.form != "not" or not word.head or word.children or after is word:
            continue
        while after.label in _BEFORE_A_HEAD and after.head and after.head.index > after.index:
            after = after.head
        if after.head and word.head.index < word.index:
            word.attach(after, "advmod")
            after.label = "conj" if after.label == "appos" else after.label


def _fold(word: Word, head: Word) -> None:
    label = word.label
    if _is_punctuation(word) and label not in ("cc", "case"):
        head.absorb(word, spoken=False)
    elif label == "punct":
        word.label = "dep"
    elif word.form in _NEGATORS and label in ("advmod", "dep", "cc", "cc:preconj", "det"):
        head.attributes ^= {"not"}
        head.absorb(word)
    elif word.form in _ARTICLES and (label == "det" or (label in ("advmod", "nummod") and word.index < head.index)):
        head.determiner = _ARTICLES[word.form]
        head.absorb(word)
    elif label in ("aux", "aux:pass", "cop"):
        _fold_auxiliary(word, head)
    elif label == "case" and (word.tag == "POS" or word.form in ("'s", "'")):
        head.absorb(word)
    elif label in ("case", "mark"):
        _fold_marker(word, head)
    elif label == "cc" and word.preposition:  # spaCy reads "instead of" as a conjunction, with its noun under it
        word.label = "obl" if head.is_verb else "nmod"
    elif label == "cc":
        head.conjunction = _CONJUNCTIONS.get(word.form, "and")
        head.absorb(word, spoken=head.label == "conj" and not head.is_predicate)
    elif label == "cc:preconj":
        if word.form in ("neither", "both"):
            head.conjunction = word.form
        head.absorb(word)
    elif label == "expl" and word.form == "it":
        word.label = "nsubj"  # as in spaCy's trees; the normal form finds the real subject


def _fold_auxiliary(word: Word, head: Word) -> None:
    if word.label == "cop":
        head.copula = word
    else:
        head.auxiliaries = (word, *head.auxiliaries)
    head.attributes ^= word.attributes & {"not"}
    label = word.label
    head.absorb(word)
    word.label = label  # absorbing changes it, and the rules for voice still read it


def _fold_marker(word: Word, head: Word) -> None:
    is_case = word.label == "case"
    later = head.preposition if is_case else head.subordinator
    name = word.lemma if "_" in word.lemma and not word.is_verb else word.form
    name = f"{name}_{later}" if later else name
    name = _MARKER_SYNONYMS.get(name, name)
    if is_case:
        head.preposition = name
    else:
        head.subordinator = name
    head.marker_index = word.index
    head.attributes ^= word.attributes & {"not"}
    head.absorb(word, spoken=is_case)
