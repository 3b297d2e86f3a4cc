"""Makes one word of each name, phrasal verb, fixed expression and WordNet multiword entry."""

from enconverter.fixed_phrases import join_fixed_phrases
from enconverter.multiwords import join_multiwords
from enconverter.names import join_names
from enconverter.tree import Tree, Word
from enconverter.wordlists import NEGATIVE_PRONOUNS, PRONOUNS


def join_phrases(tree: Tree) -> None:
    join_fixed_phrases(tree)
    join_names(tree)
    join_multiwords(tree)
    for word in tree.words():
        if word.label in ("fixed", "goeswith", "compound:prt") and word.value is None and word.head:
            _join_to_head(tree, word, word.head)
    for word in tree.words():
        if word.upos in ("PRON", "DET", "ADV") or word.form in NEGATIVE_PRONOUNS:
            word.lemma = PRONOUNS.get(word.form, word.lemma)


def _join_to_head(tree: Tree, word: Word, head: Word) -> None:
    if head.value is not None or head.is_name:
        word.label = "advmod"
    elif word.label == "goeswith":
        tree.merge([head, word], head.lemma)
    else:
        joined = tree.merge([head, word], f"{head.lemma}_{word.lemma}")
        if word.upos != "ADP" or not head.is_verb:
            joined.form = f"{joined.form}_{word.form}"
