"""Words one clause as a sentence of its own. Its words are kept as `spoken`: a text for each token index."""

from enconverter.tree import SUBJECTS, Tree, Word

_AS_SUBJECT = {"me": "I", "us": "we", "him": "he", "her": "she", "them": "they", "his": "he", "my": "I"}
_AS_SUBJECT |= {"our": "we", "their": "they", "your": "you", "its": "it"}
_BE = {"I": ("am", "was"), "singular": ("is", "was"), "plural": ("are", "were")}
_GAP_MARKERS = {"plc": "in", "tim": "at", "rsn": "for"}


def word_clause(tree: Tree, head: Word, words: list[Word], owner: dict[Word | None, Word]) -> str:
    """`words` are those of the clause, and `owner` gives the head of the clause that any word is in."""
    spoken = {index: tree.tokens[index].text for word in words for index in word.tokens}
    for word in words:
        for inner in word.all("csubj", "ccomp", "xcomp"):
            if owner[inner] is inner:
                spoken[_place_of_stand_in(tree, inner, spoken)] = _stand_in(inner)
    subject = head.argument(*SUBJECTS)
    if subject and subject.head is head and subject.form in _AS_SUBJECT and subject.index in spoken:
        spoken[subject.index] = _AS_SUBJECT[subject.form]
    front, back = _shared_phrases(tree, head, words, owner)
    for asked in head.all("obj") if front else ():  # "what do you want to eat": the object goes back
        if asked.index < head.index:
            back.append(" ".join(spoken.pop(index) for index in sorted(asked.tokens) if index in spoken).lower())
    if subject and head.is_predicate and "imperative" not in head.attributes:
        _make_finite(head, subject, spoken)
    return " ".join([*front, _join(tree, spoken), *back])


def _shared_phrases(
    tree: Tree, head: Word, words: list[Word], owner: dict[Word | None, Word]
) -> tuple[list[str], list[str]]:
    """The arguments that stand in other clauses: those to say before this one, and those to say after it."""
    front, back = [], []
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
                marker = argument.preposition or _GAP_MARKERS.get(argument.label)
                back.append(f"{marker.replace('_', ' ')} {phrase}" if marker else phrase)
    return front, back


def _place_of_stand_in(tree: Tree, clause: Word, spoken: dict[int, str]) -> int:
    """An index beyond any token's. A subject goes first, even where the clause stood after the verb."""
    if clause.label == "csubj":
        return min(clause.index, min(spoken) - 1) - len(tree.tokens)
    return max(spoken) + 1 + len(tree.tokens)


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
    present, past = _BE[person]
    be = past if clause and "past" in clause.attributes else present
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
