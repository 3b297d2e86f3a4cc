"""Turns the ClearNLP-style trees of spaCy's English models into Universal Dependencies.

ClearNLP hangs a phrase from its preposition, a predicate from its copula and each conjunct from the one before.
"""

from enconverter.branches import Branch
from enconverter.parsers.repairs import SUBJECTS, is_finite, repair
from enconverter.wordlists import CLAUSE_TAKING_VERBS

_RENAMED = {
    "ROOT": "root",
    "acomp": "xcomp",
    "agent": "obl",
    "attr": "xcomp",
    "auxpass": "aux:pass",
    "csubjpass": "csubj:pass",
    "dative": "iobj",
    "dobj": "obj",
    "intj": "discourse",
    "meta": "dep",
    "neg": "advmod",
    "nmod": "compound",
    "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass",
    "oprd": "xcomp",
    "pcomp": "advcl",
    "pobj": "obl",
    "poss": "nmod:poss",
    "preconj": "cc:preconj",
    "predet": "det:predet",
    "prep": "obl",
    "prt": "compound:prt",
    "quantmod": "advmod",
    "relcl": "acl:relcl",
}
_UNDER_A_NOUN = {"obl": "nmod", "obl:unmarked": "nmod:unmarked", "advcl": "acl", "ccomp": "acl", "xcomp": "acl"}
_NOMINAL = {"NOUN", "PROPN", "PRON", "NUM", "DET", "SYM", "X"}
_COMPLEMENTS = ("acomp", "attr", "oprd", "dobj")
_PLACE_ADVERBS = {"here", "there", "where", "how", "away", "back", "out", "home", "over", "up", "down", "off"}


def to_universal(nodes: list[Branch]) -> None:
    """Rearrange and relabel one sentence in place."""
    repair(nodes)
    for node in nodes:
        _split_comma_splice(node)
        _raise_small_clause_subject(node)
    root = next(node for node in nodes if not node.head)
    for node in reversed(list(root.descend())):  # inner first: "from under the bed"
        _lower_preposition(node)
    for node in nodes:
        if node.head and node.head.upos in _NOMINAL:
            label = _RENAMED.get(node.label, node.label)
            node.label = _UNDER_A_NOUN.get(label, node.label)
        elif node.label == "nmod":
            node.label = "compound"
    for node in nodes:
        if node.lemma == "be" and node.label not in ("aux", "auxpass", "cop"):
            _lower_copula(node)
    _flatten_coordination(nodes)
    for node in nodes:
        if node.label == "aux" and node.tag == "TO":
            node.label = "mark"
        elif node.label != "nmod" or (not node.child("case") and node.head and node.index < node.head.index):
            node.label = _RENAMED.get(node.label, node.label)


def _split_comma_splice(verb: Branch) -> None:
    """In "I came; she left" the first clause is labelled as a complement of the second."""
    for first in verb.all("ccomp"):
        if first.index > verb.index or first.child("mark"):
            continue
        reports = verb.lemma in CLAUSE_TAKING_VERBS and not any(
            child.index > verb.index for child in verb.all("ccomp", "dobj", "xcomp")
        )
        if not reports:
            first.take_place_of(verb)
            verb.attach(first, "parataxis")
            return


def _raise_small_clause_subject(verb: Branch) -> None:
    """In "wants her to read" and "found it odd", UD makes the inner subject an object."""
    head = verb.head
    if verb.label != "ccomp" or not head or head.upos != "VERB" or head.child("dobj") or verb.child("mark"):
        return
    subject = verb.child("nsubj", "nsubjpass")
    if subject and not is_finite(verb) and subject.index > head.index and not subject.tag.startswith("W"):
        subject.attach(head, "dobj")
        verb.label = "xcomp"


def _complement_of(preposition: Branch) -> Branch | None:
    """Its noun, or else the clause or the second preposition after it. `None` for any other word."""
    if noun := preposition.child("pobj"):
        return noun
    if preposition.upos == "ADP" or preposition.label in ("prep", "agent", "dative"):
        return next((child for child in preposition.all("prep", "pcomp") if child.index > preposition.index), None)
    return None


def _lower_preposition(word: Branch) -> None:
    complement = _complement_of(word)
    if not complement:
        return
    is_clause = complement.label == "pcomp" and not complement.child("case")
    is_clause = is_clause and (complement.upos in ("VERB", "AUX") or bool(complement.child(*SUBJECTS)))
    label = word.label
    complement.take_place_of(word)
    if label in ("prep", "agent", "dative", "advmod", "advcl", "prt"):
        complement.label = "advcl" if is_clause else "obl:agent" if label == "agent" else "obl"
    for child in list(word.children):
        if child.label == "pcomp" and child.upos == "ADP":  # "because of"
            child.label = "fixed"
        else:
            child.attach(complement, child.label)
    word.attach(complement, "mark" if is_clause else "case")


def _lower_copula(be: Branch) -> None:
    if be.child("expl"):
        for subject in be.all("attr"):
            subject.label = "nsubj"
    elif verb := next((child for child in be.all("acomp") if child.tag == "VBG"), None):  # "what I was missing"
        verb.take_place_of(be)
        for child in list(be.children):
            child.attach(verb, "dobj" if child.label == "attr" else child.label)
        be.attach(verb, "aux")
        verb.upos = "VERB"
    else:
        _find_inverted_subject(be)
        if predicate := _predicate(be):
            predicate.take_place_of(be)
            predicate.adopt_children(be)
            be.attach(predicate, "cop")
            be.upos = "AUX"


def _find_inverted_subject(be: Branch) -> None:
    """In a question the subject is often taken for a complement, or for a part of one."""
    if be.child(*SUBJECTS):
        return
    complements = be.all(*_COMPLEMENTS)
    if len(complements) > 1:  # "Is he tall?"
        subject = next((child for child in complements if child.index > be.index), complements[0])
        subject.label = "nsubj"
    elif complements and be.index == 0 and complements[0].upos == "ADJ":  # "Is hexane toxic?"
        noun = complements[0].child("compound", "nsubj", "npadvmod", "amod")
        if noun:
            noun.attach(be, "nsubj")


def _predicate(be: Branch) -> Branch | None:
    """A complement if there is one, else a place, else some other adverbial."""
    after = [child for child in be.children if child.index > be.index]
    complements = be.all(*_COMPLEMENTS)
    candidates = (
        [child for child in complements if child.index > be.index]
        or complements
        or [child for child in after if child.label == "obl" or child.form in ("here", "there")]
        or [child for child in be.all("advmod", "prt") if child.form in _PLACE_ADVERBS and child in after]
        or [child for child in be.all("advmod") if child.form in ("where", "how", "here", "when")]
        or [child for child in after if child.label in ("advmod", "npadvmod") and child is after[-1]]
        or [child for child in be.all("obl") if child.child("case")]
    )
    return candidates[0] if candidates else None


def _flatten_coordination(nodes: list[Branch]) -> None:
    for node in nodes:
        if node.label == "cc" and node.head:
            following = next((c for c in node.head.all("conj") if c.index > node.index), None)
            if following:
                node.attach(following, "cc")
    for node in nodes:
        head = node.head
        # In "is red and is round or flat" the inner list belongs to its own copula.
        if node.label == "conj" and head and head.label == "conj" and not head.child("cop"):
            node.attach(head.head, "conj")
