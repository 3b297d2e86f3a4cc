"""Marks questions, exclamations, orders and invitations."""

from enconverter.modality import TENSES
from enconverter.tree import SUBJECTS, Tree, Word
from enconverter.wordlists import QUESTION_WORDS


def mark_mood(tree: Tree) -> None:
    root = tree.root
    ending = "".join(token.text for token in tree.tokens[-2:])  # a quote or a bracket may follow the mark
    subject = root.child("nsubj", "expl")
    if "?" in ending or (subject and _has_question_order(tree, subject)):
        root.attributes.add("interrogative")
    elif "!" in ending:
        root.attributes.add("exclamation")
    _fold_please(tree)
    if root.subordinator == "to" and subject:  # a headline's "Obama to visit Cuba"
        root.subordinator = ""
        root.attributes.add("future")
    if "interrogative" not in root.attributes:
        _mark_orders(root)
    _fold_invitation(root)


def _has_question_order(tree: Tree, subject: Word) -> bool:
    """As in "did he leave" and "why did he leave"."""
    root, verb = tree.root, tree.root.first_verb
    if not root.is_finite:
        return False
    if verb.index == 0 and verb is not root:
        return True
    return tree.by_token[0].lemma in QUESTION_WORDS and tree.tokens[-1].text not in ".!" and verb.index < subject.index


def _fold_please(tree: Tree) -> None:
    for word in tree.words():
        if word.lemma == "please" and word.label in ("discourse", "advmod") and word.head:
            word.head.attributes.add("polite")
            word.head.absorb(word)


def _mark_orders(root: Word) -> None:
    for clause in (root, *root.all("conj", "parataxis")):
        may_order = clause.label != "conj" or "imperative" in root.attributes
        if may_order and _is_order(clause):
            clause.attributes = (clause.attributes - TENSES) | {"imperative"}


def _is_order(clause: Word) -> bool:
    is_bare = clause.first_verb.tag == "VB" or [helper.form for helper in clause.auxiliaries] == ["do"]
    return is_bare and clause.is_predicate and not clause.subordinator and not clause.child(*SUBJECTS, "expl")


def _fold_invitation(let: Word) -> None:
    """Make "let's go" into "we go", as an invitation."""
    we, verb = let.child("obj"), let.child("xcomp")
    if let.lemma == "let" and "imperative" in let.attributes and we and we.form == "'s" and verb:
        verb.attributes |= {"invitation"} | (let.attributes - {"imperative"})
        verb.take_place_of(let)
        verb.absorb(let)
        we.label = "nsubj"
