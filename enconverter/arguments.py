"""Recovers the arguments that a clause leaves unsaid: control, raising, relative gaps and shared conjuncts."""

from enconverter.lexicon import wordnet
from enconverter.modality import TENSES
from enconverter.normal_form import CLAUSE_ATTRIBUTES
from enconverter.tree import SUBJECTS, Argument, Tree, Word
from enconverter.wordlists import QUESTION_WORDS, RELATIVE_WORDS, table, words

# The subject or object of these belongs to the lower verb alone: "seems to sleep", "expects her to win".
_SUBJECT_RAISING = words("seem appear happen tend turn_out likely unlikely")
_OBJECT_RAISING = words("want expect believe need like love hate prefer wish cause intend")
# The subject of "easy to read" is what is read.
_TOUGH = words("easy hard difficult tough impossible fun nice pleasant simple safe dangerous expensive cheap")
_GAP_RELATIONS = table(
    {
        "tim": "when time day year moment night week month minute",
        "plc": "where wherein place",
        "rsn": "why reason",
        "man": "way",
        "met": "whereby",
    }
)
_INFINITIVE_FRAMES = 1 << 24 | 1 << 25 | 1 << 28 | 1 << 32
_PURPOSEFUL = words("call come go run stop wait work use stay return move")
_ASKING = words("ask wonder know see check hear doubt decide determine remember find_out sure")
_SUBORDINATING_ADVERBS = words("when whenever where wherever once")


def recover_arguments(tree: Tree) -> None:
    for word in tree.words():
        head = word.head
        if not head:
            continue
        if word.label == "advcl" and word.subordinator in ("if", "whether") and _asks(head, word):
            word.label, word.subordinator = "ccomp", "whether"
        if word.label == "xcomp" and word.subordinator == "to" and not _takes_infinitive(head):
            word.label = "advcl"
        label = word.label
        if word.upos == "ADP" and label in ("obl", "nmod", "advmod", "obl:agent"):
            _strand(word, head)
        elif label == "conj":
            _share_with_conjunct(word, head)
        elif label == "acl:relcl":
            _fill_relative_gap(word, head)
        elif label == "acl" or (label == "amod" and word.is_verb):
            _describe_noun(word, head)
        elif label == "xcomp":
            _control(word, head)
        elif label == "advcl":
            _control_adjunct(word, head)
        if "imperative" in word.attributes and not word.argument(*SUBJECTS):
            tree.add("you", "PRON", word, "nsubj")
        if word.lemma in QUESTION_WORDS and word.head and "interrogative" in tree.root.attributes:
            word.attributes.add("qfocus")


def _asks(verb: Word, clause: Word) -> bool:
    """In "asked if it works" the clause is the question, not a condition."""
    if verb.lemma not in _ASKING or clause.index < verb.index or verb.child("ccomp"):
        return False
    return not verb.child("obj") or verb.lemma == "ask"


def _takes_infinitive(head: Word) -> bool:
    """Otherwise the infinitive gives a purpose: "called the hotel to complain"."""
    senses = wordnet().senses(head.lemma, "v")
    if not head.is_verb or not senses or head.lemma in _SUBJECT_RAISING | _OBJECT_RAISING | {"be", "take"}:
        return True
    if head.lemma in _PURPOSEFUL:
        return False
    return not head.child("obj") or any(wordnet().frames[sense] & _INFINITIVE_FRAMES for sense in senses)


def _takes_object(verb: Word) -> bool:
    if not verb.is_verb or "passive" in verb.attributes or verb.argument("obj", "ccomp"):
        return False
    senses = wordnet().senses(verb.lemma, "v")
    return not senses or any(map(wordnet().is_transitive, senses[:2]))


def _share(verb: Word, argument: Argument) -> None:
    if argument.word is not verb:
        verb.shared = (*verb.shared, argument)


def _subject(word: Word) -> Argument | None:
    own = word.child(*SUBJECTS)
    return Argument(own, own.label) if own else next((a for a in word.shared if a.label in SUBJECTS), None)


def _share_with_conjunct(word: Word, first: Word) -> None:
    if not word.is_predicate and first.copula and not word.child(*SUBJECTS):  # "is tall and thin"
        word.copula = first.copula
        word.attributes |= first.attributes & CLAUSE_ATTRIBUTES
        if word.conjunction == "or":
            word.attributes |= first.attributes & {"not"} if first.determiner != "no" else set()
    elif first.determiner == "no" and word.conjunction == "or" and not word.determiner:  # "no milk or sugar"
        word.attributes.add("not")
    if word.conjunction == "or" and "not" in word.attributes & first.attributes and word.is_predicate:
        word.conjunction = "or" if word.child(*SUBJECTS) else "and"
    if not word.is_predicate or word.argument(*SUBJECTS):
        return
    earlier = [conjunct for conjunct in first.conjuncts if conjunct.index < word.index] or [first]
    subject = next(filter(None, map(_subject, reversed(earlier))), None)
    if subject:
        _share(word, subject)
    # "Bought and ate the apple": nothing stands between the verbs, so the object belongs to both.
    previous = earlier[-1]
    if word.is_verb and word.index - previous.index <= 2:
        for owner, other in ((word, previous), (previous, word)):
            shared = owner.child("obj")
            if shared and shared.index > word.index and _takes_object(other):
                _share(other, Argument(shared, "obj"))


def _strand(preposition: Word, head: Word) -> None:
    """Reunite the preposition with its noun, in "who did you talk to" and "he was laughed at"."""
    for word in head.all("obj", "dep", "obl", "advmod", "nsubj"):
        is_moved = "passive" in head.attributes if word.label == "nsubj" else word.tag.startswith("W")
        if is_moved and not word.preposition and word.index < head.index:
            word.label, word.preposition, word.marker_index = "obl", preposition.form, preposition.index
            word.absorb(preposition)
            return
    preposition.label, preposition.upos = "advmod", "ADV"


def _lowest_verb(verb: Word) -> Word:
    """The verb that holds the gap: "read" in "that she tried to read"."""
    while (inner := verb.child("xcomp", "ccomp")) and inner.is_verb and not verb.child("obj"):
        verb = inner
    return verb


def _follows_list(verb: Word, noun: Word) -> bool:
    """Then the clause describes the whole list, not its first noun."""
    return any(conjunct.index < verb.index for conjunct in noun.all("conj"))


def _fill_relative_gap(verb: Word, noun: Word) -> None:
    pronoun = _relative_pronoun(verb)
    whole = _follows_list(verb, noun)
    if not pronoun or not pronoun.head:
        _fill_silent_gap(verb, noun, whole)
        return
    owner = pronoun.head
    label = "obl" if pronoun.label == "advmod" else pronoun.label
    if label == "obj" and not pronoun.preposition and (stranded := _stranded(owner)):
        label, pronoun.preposition = "obl", stranded.form
        owner.absorb(stranded)
    if label == "obj":
        pronoun.label = "gap"
        owner = _lowest_verb(owner)
    label = _GAP_RELATIONS.get(pronoun.lemma) or label
    _share(owner, Argument(noun, label, pronoun.preposition, whole))
    assert pronoun.head
    pronoun.head.absorb(pronoun, spoken=False)
    if pronoun.form == "whose":
        owner.attributes.add("def")
    _reduce_relative(verb)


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


def _fill_silent_gap(verb: Word, noun: Word, whole: bool) -> None:
    last = _lowest_verb(verb)
    is_infinitive = verb.subordinator.endswith("to")
    if stranded := _stranded(last):
        _share(last, Argument(noun, "obl", stranded.form, whole))
        last.absorb(stranded)
    elif is_infinitive and noun.lemma in _GAP_RELATIONS:
        _share(verb, Argument(noun, _GAP_RELATIONS[noun.lemma], "", whole))
    elif not verb.child(*SUBJECTS) and not (is_infinitive and _takes_object(last)):
        _share(verb, Argument(noun, "nsubj", "", whole))
    elif noun.lemma in _GAP_RELATIONS:
        _share(verb, Argument(noun, _GAP_RELATIONS[noun.lemma], "", whole))
    elif _takes_object(last):
        _share(last, Argument(noun, "obj", "", whole))
    else:
        verb.label = "acl"
    if verb.subordinator == "that":
        verb.subordinator = ""
    elif is_infinitive and not _is_ranked(noun):
        verb.label, verb.relation, verb.subordinator = "acl", "pur", ""  # "a book to read"


def _is_ranked(noun: Word) -> bool:
    """The first man to land did land, so that infinitive is no purpose."""
    return any("ordinal" in w.attributes or w.lemma in ("only", "last", "next") for w in (noun, *noun.children))


def _describe_noun(verb: Word, noun: Word) -> None:
    """A participle has its noun as subject: "the man standing there", "a barking dog"."""
    if not verb.is_predicate or verb.child(*SUBJECTS):
        return
    if not verb.subordinator:
        whole = _follows_list(verb, noun)
        _share(verb, Argument(noun, "nsubj", "", whole))
        verb.label = "acl:relcl"
    elif verb.subordinator == "to":
        owner = noun.child("nmod:poss")
        if owner:  # "her plan to leave"
            _share(verb, Argument(owner, "nsubj"))
        elif noun.label == "obj" and noun.head and (holder := _subject(noun.head)):  # "has a right to know"
            _share(verb, holder)


def _control(word: Word, head: Word) -> None:
    if word.child(*SUBJECTS) or head.lemma == "be":
        return
    target = head.child("iobj") or head.child("obj")
    if target and head.lemma != "promise" and not (target.tag.startswith("W") and word.is_verb):
        if head.lemma in _OBJECT_RAISING:
            target.attach(word, "nsubj")
            return
        _share(word, Argument(target, "nsubj"))
    elif subject := _subject(head):
        if head.lemma in _TOUGH and _takes_object(word):
            _share(word, subject._replace(label="obj"))
        elif head.lemma in _SUBJECT_RAISING and word.subordinator == "to" and subject.word.head is head:
            if head.child("conj"):
                _share(word, subject)
                return
            subject.word.attach(word, subject.label)
            word.label, word.subordinator = "ccomp", ""
            word.attributes |= head.attributes & TENSES if "complete" not in word.attributes else set()
        else:
            _share(word, subject)


def _control_adjunct(word: Word, head: Word) -> None:
    for adverb in word.all("advmod"):
        if adverb.lemma in _SUBORDINATING_ADVERBS and not word.subordinator and adverb.index < word.index:
            word.subordinator, word.marker_index = adverb.lemma, adverb.index
            word.absorb(adverb, spoken=False)
    if word.is_finite or word.child(*SUBJECTS, "expl") or not (word.is_predicate or word.upos == "ADJ"):
        return
    agent = head.child("obl:agent") if word.subordinator.endswith("to") else None
    if agent:
        _share(word, Argument(agent, "nsubj"))
    elif (subject := _subject(head)) and subject.label == "nsubj":
        _share(word, subject)
