"""Resolves a pronoun where its sentence leaves one reading: in "Ann sold her car" the car is Ann's."""

from functools import cache

from enconverter.lexicon import DATA
from enconverter.relations.kinds import is_a
from enconverter.tree import Argument, Tree, Word

FIRST_NAMES_FILE = DATA / "first_names.txt"
_TITLES = {"mr": "he", "sir": "he", "mrs": "she", "ms": "she", "miss": "she"}


@cache
def _first_names() -> dict[str, str]:
    return dict(line.split() for line in FIRST_NAMES_FILE.read_text(encoding="utf-8").splitlines())


def bind_pronouns(tree: Tree) -> None:
    words = tree.words()
    for word in words:
        if word.upos != "PRON" or word.children or not word.head:
            continue
        if word.label == "nmod:poss" and word.lemma in ("he", "she"):
            meant = _owner(word, word.head, words)
        elif word.label == "obj" and word.lemma in ("it", "they"):
            meant = _earlier_object(word, word.head, words)
        else:
            continue
        if meant:
            head, label = word.head, word.label
            head.absorb(word)
            head.shared = (*head.shared, Argument(meant, label, "", with_conjuncts=False, is_pronoun=True))
            for other in head.descend():  # "her plan to leave" shares the pronoun with its infinitive
                other.shared = tuple(a._replace(word=meant) if a.word is word else a for a in other.shared)


def _owner(pronoun: Word, possessed: Word, words: list[Word]) -> Word | None:
    """The subject, if its gender is known and the sentence names nobody else whom "his" could mean."""
    verb = possessed.head
    while verb and not verb.is_predicate:
        verb = verb.head
    subject = verb and (verb.child("obl:agent") or verb.argument("nsubj"))
    if not subject or subject in (possessed, possessed.head) or subject.child("conj"):
        return None
    others = (word for word in words if word not in (subject, possessed) and word.label != "nmod:poss")
    is_clear = _pronoun_for(subject) == pronoun.lemma and not any(_may_be(word, pronoun.lemma) for word in others)
    return subject if is_clear else None


def _earlier_object(pronoun: Word, verb: Word, words: list[Word]) -> Word | None:
    """In "dropped the cup and broke it", the first verb's object, if no other noun before it agrees."""
    if verb.label != "conj" or not verb.head or verb.child("nsubj", "xcomp", "ccomp"):
        return None
    nouns = [word for word in words if word.upos in ("NOUN", "PROPN") and word.index < pronoun.index]
    nouns = [noun for noun in nouns if noun.label not in ("compound", "nsubj") and not noun.child("conj")]
    agreeing = [noun for noun in nouns if ("pl" in noun.attributes) == (pronoun.lemma == "they")]
    return agreeing[0] if agreeing and agreeing == verb.head.all("obj") else None


def _pronoun_for(word: Word) -> str:
    """The pronoun that stands for the word, or nothing if that is not known."""
    if word.upos == "PRON":
        return word.lemma
    if word.is_name:
        first = word.lemma.split()[0].lower().rstrip(".")
        return _TITLES.get(first) or _first_names().get(first, "")
    if "pl" in word.attributes:
        return "they"
    if is_a(word, "male.n.02", "father.n.01", "brother.n.01", "son.n.01", "husband.n.01"):
        return "he"
    return "she" if is_a(word, "female.n.02", "mother.n.01", "sister.n.01", "daughter.n.01") else ""


def _may_be(word: Word, pronoun: str) -> bool:
    return word.category in ("noun.person", "name") and _pronoun_for(word) in ("", pronoun)
