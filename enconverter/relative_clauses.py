"""Gives a relative clause the noun that it describes, in the place of its relative pronoun or its gap."""

from enconverter.modality import CLAUSE_ATTRIBUTES, TENSES
from enconverter.relations.kinds import takes_object
from enconverter.tree import SUBJECTS, Argument, Word
from enconverter.wordlists import RELATIVE_WORDS, table

_GAP_RELATIONS = table(
    {
        "tim": "when time day year moment night week month minute",
        "plc": "where wherein place",
        "rsn": "why reason",
        "man": "way",
        "met": "whereby",
    }
)


def fill_relative_gap(verb: Word, noun: Word) -> None:
    pronoun = _relative_pronoun(verb)
    with_conjuncts = follows_list(verb, noun)
    if not pronoun or not pronoun.head:
        _fill_silent_gap(verb, noun, with_conjuncts)
        return
    owner = pronoun.head
    label = "obl" if pronoun.label == "advmod" else pronoun.label
    if label == "obj" and not pronoun.preposition and (stranded := _stranded(owner)):
        label, pronoun.preposition = "obl", stranded.form
        owner.absorb(stranded)
    if label == "obj":
        pronoun.label = "gap"  # or the search would stop at the verb that has it as an object
        owner = _lowest_verb(owner)
    label = _GAP_RELATIONS.get(pronoun.lemma) or label
    owner.share(Argument(noun, label, pronoun.preposition, with_conjuncts))
    assert pronoun.head
    pronoun.head.absorb(pronoun, spoken=False)
    if pronoun.form == "whose":
        owner.attributes.add("def")
    _reduce_relative(verb)


def _lowest_verb(verb: Word) -> Word:
    """The verb that holds the gap: "read" in "that she tried to read"."""
    while (inner := verb.child("xcomp", "ccomp")) and inner.is_verb and not verb.child("obj"):
        verb = inner
    return verb


def follows_list(verb: Word, noun: Word) -> bool:
    """Then the clause describes the with_conjuncts list, not its first noun."""
    return any(conjunct.index < verb.index for conjunct in noun.all("conj"))


def _reduce_relative(word: Word) -> None:
    """Make "a car that is red" into "a red car", and "a cat that is on the mat" into "a cat on the mat"."""
    if not word.copula or word.attributes & CLAUSE_ATTRIBUTES != {"present"} or word.child("conj", *SUBJECTS):
        return
    if [a.label for a in word.shared] == ["nsubj"] and (word.upos == "ADJ" or word.preposition):
        word.label = "nmod" if word.preposition else "amod"
        word.shared, word.copula = (), None
        word.attributes -= TENSES | {"passive"}


def _relative_pronoun(verb: Word) -> Word | None:
    """A relative word at the start of the clause, however deep: "the cover of which", "whose dog"."""
    waiting = list(verb.children)
    for word in waiting:
        is_demonstrative = word.label == "det" and not word.tag.startswith("W")
        if word.lemma in RELATIVE_WORDS and word.index < verb.index and not is_demonstrative:
            return word
        if word.label not in ("acl:relcl", "conj", "advcl", "parataxis"):
            waiting += word.children
    return None


def _stranded(verb: Word) -> Word | None:
    return next((w for w in verb.all("obl", "advmod", "nmod") if w.upos == "ADP" and not w.children), None)


def _fill_silent_gap(verb: Word, noun: Word, with_conjuncts: bool) -> None:
    last = _lowest_verb(verb)
    is_infinitive = verb.subordinator.endswith("to")
    if stranded := _stranded(last):
        last.share(Argument(noun, "obl", stranded.form, with_conjuncts))
        last.absorb(stranded)
    elif is_infinitive and noun.lemma in _GAP_RELATIONS:
        verb.share(Argument(noun, _GAP_RELATIONS[noun.lemma], "", with_conjuncts))
    elif not verb.child(*SUBJECTS) and not (is_infinitive and takes_object(last)):
        verb.share(Argument(noun, "nsubj", "", with_conjuncts))
    elif noun.lemma in _GAP_RELATIONS:
        verb.share(Argument(noun, _GAP_RELATIONS[noun.lemma], "", with_conjuncts))
    elif takes_object(last):
        last.share(Argument(noun, "obj", "", with_conjuncts))
    else:
        verb.label = "acl"
    if verb.subordinator == "that":
        verb.subordinator = ""
    elif is_infinitive and not _is_ranked(noun):
        verb.label, verb.relation, verb.subordinator = "acl", "pur", ""  # "a book to read"


def _is_ranked(noun: Word) -> bool:
    """The first man to land did land, so that infinitive is no purpose."""
    return any("ordinal" in w.attributes or w.lemma in ("only", "last", "next") for w in (noun, *noun.children))
