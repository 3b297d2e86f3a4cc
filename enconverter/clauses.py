"""Splits a sentence into simple clauses, each reworded to stand alone."""

from dataclasses import dataclass

from enconverter.tree import CLAUSE_LABELS, SUBJECTS, Tree, Word
from enconverter.wordlists import SPEECH_VERBS

_AS_SUBJECT = {"me": "I", "us": "we", "him": "he", "her": "she", "them": "they", "his": "he", "my": "I"}
_AS_SUBJECT |= {"our": "we", "their": "they", "your": "you", "its": "it"}
_BE = {"I": ("am", "was"), "singular": ("is", "was"), "plural": ("are", "were")}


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
        clauses.append(Clause(_reword(tree, head, members[head], owner), _kind(head), span, parent, sentence))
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


def _reword(tree: Tree, head: Word, words: list[Word], owner: dict[Word | None, Word]) -> str:
    spoken = {index: tree.tokens[index].text for word in words for index in word.tokens}
    for word in words:
        for inner in word.all("csubj", "ccomp", "xcomp"):
            if owner[inner] is inner:
                # A subject goes before the verb, even where the clause stood after it.
                place = min(inner.index, min(spoken) - 1) if inner.label == "csubj" else max(spoken) + 1
                spoken[place + len(tree.tokens) * (1 if place > min(spoken) else -1)] = _stand_in(inner)
    front, back = [], []
    subject = head.argument(*SUBJECTS)
    if subject and subject.head is head and subject.form in _AS_SUBJECT and subject.index in spoken:
        spoken[subject.index] = _AS_SUBJECT[subject.form]
    for word in words:
        for argument in word.shared:
            if owner[argument.word] is owner[head] or argument.is_pronoun:
                continue
            phrase = _noun_phrase(tree, argument.word, argument.with_conjuncts)
            if argument.label in SUBJECTS and word is head:
                front.append(_AS_SUBJECT.get(phrase.lower(), phrase))
            elif argument.label == "nmod:poss":
                front.append(f"{phrase}'s")
            else:
                marker = argument.preposition or {"plc": "in", "tim": "at", "rsn": "for"}.get(argument.label)
                back.append(f"{marker.replace('_', ' ')} {phrase}" if marker else phrase)
    for asked in head.all("obj") if front else ():  # "what do you want to eat": the object goes back
        if asked.index < head.index:
            back.append(" ".join(spoken.pop(index) for index in sorted(asked.tokens) if index in spoken).lower())
    if subject and head.is_predicate and "imperative" not in head.attributes:
        _make_finite(head, subject, spoken)
    return " ".join([*front, _join(tree, spoken), *back])


def _stand_in(clause: Word) -> str:
    if clause.label not in ("xcomp", "ccomp") or clause.is_finite or clause.tag not in ("VB", "VBG"):
        return "it"
    return "doing it" if clause.tag == "VBG" else "to do it" if clause.marker_index is not None else "do it"


def _make_finite(head: Word, subject: Word, spoken: dict[int, str]) -> None:
    verb = head.first_verb
    if verb.index not in spoken:  # auxiliaries shared with an earlier conjunct
        helpers = [helper.form for helper in head.auxiliaries] + ["not"] * ("not" in head.attributes)
        spoken[head.index] = " ".join([*helpers, spoken.get(head.index, "")])
        return
    if head.is_finite or head.label == "root":
        return
    is_plural = "pl" in subject.attributes or subject.lemma in ("we", "you", "they") or subject.child("conj")
    person = "I" if subject.lemma == "i" else "plural" if is_plural else "singular"
    clause = head.head
    while clause and not clause.is_finite:
        clause = clause.head
    be = _BE[person][bool(clause and "past" in clause.attributes)]
    written = spoken[verb.index]
    if verb.lemma == "be":
        spoken[verb.index] = be
    elif verb.lemma == "have" and verb is not head:
        spoken[verb.index] = "has" if person == "singular" else "have"
    elif verb.tag in ("VBG", "VBN"):
        spoken[verb.index] = f"{be} {written.lower()}"
    elif person == "singular":
        spoken[verb.index] = _third_person(written)


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        return f"{verb}es"
    return f"{verb[:-1]}ies" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else f"{verb}s"


def _noun_phrase(tree: Tree, noun: Word, with_conjuncts: bool) -> str:
    if noun.kind == "implied":
        return noun.lemma
    if noun.label == "csubj":
        return "it"
    kept = ("det", "amod", "compound", "nummod", "nmod:poss", "flat", *["conj"] * with_conjuncts)
    parts = [noun]
    for part in parts:
        parts += part.all(*kept)
    skipped = {noun.marker_index, *(verb.index for verb in (*noun.auxiliaries, noun.copula) if verb)}
    return _join(tree, {i: tree.tokens[i].text for part in parts for i in part.tokens if i not in skipped})


def _join(tree: Tree, spoken: dict[int, str]) -> str:
    pieces: list[str] = []
    for index in sorted(spoken):
        follows = index - 1 in spoken and 0 < index < len(tree.tokens)
        gap = " " if not follows or tree.tokens[index - 1].space_after else ""
        # Keep the punctuation inside a clause, as in "well-paid" and "red, white and blue".
        if not follows and index - 2 in spoken and 1 < index < len(tree.tokens):
            between = tree.tokens[index - 1]
            if between.text in ("-", ",", "/"):
                gap = " " * tree.tokens[index - 2].space_after + between.text + " " * between.space_after
        pieces += (gap, spoken[index])
    return "".join(pieces).strip()
