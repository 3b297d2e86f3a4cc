"""Resolves "his" and "her" to the subject of their clause: in "Ann sold her car" the car is Ann's."""

from functools import cache

from enconverter.lexicon import DATA
from enconverter.relations.kinds import is_a
from enconverter.tree import Argument, Tree, Word

FIRST_NAMES_FILE = DATA / "first_names.txt"
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "ms": "she", "miss": "she"}


@cache
def _first_names() -> dict[str, str]:
    return dict(line.split() for line in FIRST_NAMES_FILE.read_text(encoding="utf-8").splitlines())


def bind_possessives(tree: Tree) -> None:
    """Only where the subject's gender is known and the sentence names nobody else whom it could mean."""
    words = tree.words()
    for word in words:
        if word.label != "nmod:poss" or word.lemma not in ("he", "she") or not word.head or word.children:
            continue
        possessed, verb = word.head, word.head.head
        while verb and not verb.is_predicate:
            verb = verb.head
        subject = verb and (verb.child("obl:agent") or verb.argument("nsubj"))
        if not subject or subject is possessed or subject.child("conj") or _pronoun_for(subject) != word.lemma:
            continue
        people = [w for w in words if (w.category == "noun.person" and w.label != "nmod:poss") or w.is_name]
        rivals = [w for w in people if w not in (subject, possessed) and _may_be(w, word.lemma)]
        if not rivals and possessed.head is not subject:
            possessed.absorb(word)
            possessed.shared = (*possessed.shared, Argument(subject, "nmod:poss", "", with_conjuncts=False))


def _pronoun_for(word: Word) -> str:
    """The pronoun that stands for the word, or nothing if that is not known."""
    if word.upos == "PRON":
        return word.lemma
    if word.is_name:
        first = word.lemma.split()[0].lower().rstrip(".")
        return _TITLES.get(first) or _first_names().get(first, "")
    if "pl" in word.attributes:
        return "they"
    return (
        "he"
        if is_a(word, "male.n.02", "father.n.01", "brother.n.01", "son.n.01", "husband.n.01")
        else "she"
        if is_a(word, "female.n.02", "mother.n.01", "sister.n.01", "daughter.n.01")
        else ""
    )


def _may_be(word: Word, pronoun: str) -> bool:
    return word.category in ("noun.person", "name") and _pronoun_for(word) in ("", pronoun)
