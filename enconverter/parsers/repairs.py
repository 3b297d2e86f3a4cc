"""Mends trees that spaCy gets wrong in a way that grammar rules out. Labels here are still ClearNLP's."""

from enconverter.branches import Branch
from enconverter.lexicon import wordnet

SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass", "expl")
_NOUNS = ("NOUN", "PROPN", "PRON")


def repair(nodes: list[Branch]) -> None:
    for node in nodes:
        if not node.head:
            _clause_as_subject(node)
            _contracted_copula(node, nodes)
            _verb_taken_for_noun(node, nodes)
        if node.upos in ("VERB", "AUX") and node.label not in ("aux", "auxpass"):
            _missing_subject(node, nodes)
            _second_subject(node)
        if node.label == "det":
            _stranded_article(node, nodes)


def is_finite(verb: Branch) -> bool:
    return (verb.child("aux", "auxpass") or verb).tag in ("VBD", "VBP", "VBZ", "MD")


def _clause_as_subject(root: Branch) -> None:
    """A main clause cannot open with "that". In "That he left, is known" it is the subject."""
    mark = root.child("mark")
    if not mark or mark.form not in ("that", "whether") or root.child("cc"):
        return
    for verb in root.all("conj", "ccomp", "advcl", "dep", "parataxis"):
        if verb.index > root.index and is_finite(verb) and not verb.child(*SUBJECTS):
            verb.take_place_of(root)
            root.attach(verb, "csubjpass" if verb.child("auxpass") else "csubj")
            for later in [child for child in root.children if child.index > verb.index]:
                later.attach(verb, later.label)
            return


def _contracted_copula(root: Branch, nodes: list[Branch]) -> None:
    """A sentence with no verb but "Tom's smiling" has "is", not a possessive."""
    owner = root.child("poss")
    clitic = owner and owner.child("case")
    if not owner or not clitic or clitic.form != "'s" or nodes[-1].form not in ".!?" or any(map(is_finite, nodes)):
        return
    first = nodes[clitic.index + 1]
    if first is root and root.form.endswith("ing") and (lemma := _verb_lemma(root.form, "ing")):
        _make_verb(root, lemma, "VBG")
        clitic.attach(root, "aux")
    elif root.upos in ("ADJ", "VERB") or not wordnet().senses(root.lemma.lower(), "n"):
        clitic.attach(root, "aux" if root.tag == "VBG" else "auxpass" if root.upos == "VERB" else "cop")
    else:
        return
    owner.label = "nsubj"
    clitic.lemma, clitic.upos, clitic.tag = "be", "AUX", "VBZ"


def _verb_taken_for_noun(root: Branch, nodes: list[Branch]) -> None:
    """Find the verb in "Dogs bark." and "Who did Wallace defeat?", where the tagger saw a compound noun."""
    if root.lemma == "do" and root.tag != "VB" and nodes[-1].form == "?" and not root.child("aux"):
        for noun in root.all("nsubj", "dobj", "npadvmod", "attr"):
            subject = next((c for c in reversed(noun.all("compound", "nsubj")) if c.index > root.index), None)
            if subject and noun.index > root.index and (lemma := _verb_lemma(noun.form, "")):
                noun.take_place_of(root)
                _split_compound(noun, subject, lemma, "VB")
                for child in list(root.children):
                    child.attach(noun, "dobj" if child.label == "nsubj" else child.label)
                root.attach(noun, "aux")
                return
    elif root.upos == "NOUN" and nodes[-1].form == "." and not any(node.upos in ("VERB", "AUX") for node in nodes):
        subject = nodes[root.index - 1]
        if subject.head is not root or subject.label != "compound":
            return
        if subject.tag == "NNS" and (lemma := _verb_lemma(root.form, "")):
            _split_compound(root, subject, lemma, "VBP")
        elif subject.tag == "NNP" and root.child("prep") and (lemma := _verb_lemma(root.form, "s")):
            _split_compound(root, subject, lemma, "VBZ")


def _verb_lemma(form: str, ending: str) -> str | None:
    stem = form.removesuffix(ending)
    guesses = (f"{stem}e", stem, stem[:-1]) if ending == "ing" else (stem,) if form.endswith(ending) else ()
    return next((guess for guess in guesses if wordnet().senses(guess, "v")), None)


def _make_verb(node: Branch, lemma: str, tag: str) -> None:
    node.lemma, node.upos, node.tag = lemma, "VERB", tag


def _split_compound(verb: Branch, subject: Branch, lemma: str, tag: str) -> None:
    for earlier in verb.all("det", "amod", "compound", "poss", "nummod"):
        if earlier.index < subject.index:
            earlier.attach(subject, earlier.label)
    subject.label = "nsubj"
    _make_verb(verb, lemma, tag)


def _missing_subject(verb: Branch, nodes: list[Branch]) -> None:
    """A noun just before a verb with no subject is its subject, not an adverb: "Tom quit"."""
    if verb.child(*SUBJECTS) or verb.label not in ("ROOT", "ccomp", "advcl", "relcl"):
        return
    for noun in verb.all("npadvmod", "dep", "intj", "nmod", "compound"):
        between = nodes[noun.index + 1 : verb.index]
        is_next = noun.index < verb.index and all(n.label in ("aux", "auxpass", "neg", "advmod") for n in between)
        if noun.upos in _NOUNS and is_next and (noun.upos != "NOUN" or is_finite(verb)):
            noun.label = "nsubjpass" if verb.child("auxpass") else "nsubj"
            if verb.tag in ("VB", "VBN", "VBP") and not between and noun.tag == "NNP":
                verb.tag = "VBD"  # a singular subject rules out the bare present
            return


def _second_subject(verb: Branch) -> None:
    """In "which singer do you like" only the noun after the auxiliary is the subject."""
    subjects, helper = verb.all("nsubj"), verb.child("aux")
    if len(subjects) == 2 and helper and subjects[0].index < helper.index < subjects[1].index:
        subjects[0].label = "npadvmod" if verb.child("dobj") else "dobj"


def _stranded_article(article: Branch, nodes: list[Branch]) -> None:
    """An article belongs to the last noun of a compound: "the Mozilla platform"."""
    head = article.head
    while head and head.label in ("compound", "nmod", "amod") and head.head and head.head.index > head.index:
        if head.head.child("det", "poss") or article.form not in ("a", "an", "the"):
            return
        head = head.head
        article.attach(head, "det")
