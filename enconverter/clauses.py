"""Splits a sentence into simple clauses, each reworded to stand alone."""

from dataclasses import dataclass

from enconverter.clause_text import word_clause
from enconverter.tree import CLAUSE_LABELS, Tree, Word
from enconverter.wordlists import SPEECH_VERBS


@dataclass(frozen=True, slots=True)
class Clause:
    """One simple clause of a text."""

    text: str
    """The clause as a sentence of its own, with "it" for a clause that was its argument."""
    kind: str
    """main, coordinate, nominal, relative, adverbial, reported, infinitive or participle."""
    span: tuple[int, int]
    """From its first word to its last, in the text as given."""
    parent: int | None
    """The index of the clause that it depends on."""
    sentence: int


def split_clauses(tree: Tree, sentence: int, first_index: int) -> list[Clause]:
    """The clauses in the order of their verbs. Parents are numbered from `first_index`."""
    members: dict[Word, list[Word]] = {}
    owner: dict[Word | None, Word] = {}
    for word in tree.words():
        owner[word] = word if _heads_clause(word, owner) else owner[word.head]
        members.setdefault(owner[word], []).append(word)
    heads = sorted(members, key=lambda word: word.index)
    numbers = {head: number for number, head in enumerate(heads, first_index)}
    clauses = []
    for head in heads:
        tokens = [tree.tokens[index] for word in members[head] for index in word.tokens]
        span = (min(token.start for token in tokens), max(token.end for token in tokens))
        parent = numbers[owner[head.head]] if head.head in owner else None
        clauses.append(Clause(word_clause(tree, head, members[head], owner), _kind(head), span, parent, sentence))
    return clauses


def _heads_clause(word: Word, owner: dict[Word | None, Word]) -> bool:
    if word.label == "root":
        return True
    if word.label == "conj":
        has_own_verb = word.is_verb or (word.copula is not None and word.copula.index in word.tokens)
        return has_own_verb and owner[word.head] is word.head
    is_before_its_noun = word.label == "acl:relcl" and word.head is not None and word.index < word.head.index
    return word.label in CLAUSE_LABELS and word.is_predicate and not is_before_its_noun


def _kind(word: Word) -> str:
    if word.label in ("root", "conj", "parataxis"):
        return "main" if word.label == "root" else "coordinate"
    if not word.is_finite:
        return "participle" if word.first_verb.tag in ("VBG", "VBN") else "infinitive"
    if word.label == "ccomp" and word.head and word.head.lemma in SPEECH_VERBS:
        return "reported"
    return {"acl:relcl": "relative", "advcl": "adverbial", "obl": "adverbial"}.get(word.label, "nominal")
