"""Recovers the arguments that a clause leaves unsaid: control, raising, relative gaps and shared conjuncts."""

from enconverter.lexicon import INFINITIVE_FRAMES, wordnet
from enconverter.modality import CLAUSE_ATTRIBUTES, TENSES
from enconverter.relations.kinds import takes_object
from enconverter.relative_clauses import fill_relative_gap, follows_list
from enconverter.tree import SUBJECTS, Argument, Tree, Word
from enconverter.wordlists import QUESTION_WORDS, words

# The subject or object of these belongs to the lower verb alone: "seems to sleep", "expects her to win".
_SUBJECT_RAISING = words("seem appear happen tend turn_out likely unlikely")
_OBJECT_RAISING = words("want expect believe need like love hate prefer wish cause intend")
# The subject of "easy to read" is what is read.
_TOUGH = words("easy hard difficult tough impossible fun nice pleasant simple safe dangerous expensive cheap")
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
            _share_predication(word, head)
            _share_arguments(word, head)
        elif label == "acl:relcl":
            fill_relative_gap(word, head)
        elif label == "acl" or (label == "amod" and word.is_verb):
            _describe_noun(word, head)
        elif label == "xcomp":
            _control(word, head)
        elif label == "advcl":
            _fold_subordinating_adverb(word)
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
    return not head.child("obj") or any(wordnet().frames[sense] & INFINITIVE_FRAMES for sense in senses)


def _subject(word: Word) -> Argument | None:
    own = word.child(*SUBJECTS)
    return Argument(own, own.label) if own else next((a for a in word.shared if a.label in SUBJECTS), None)


def _share_predication(word: Word, first: Word) -> None:
    """A conjunct takes the copula, the tense and the negation of the first."""
    if not word.is_predicate and first.copula and not word.child(*SUBJECTS):  # "is tall and thin"
        word.copula = first.copula
        word.attributes |= first.attributes & CLAUSE_ATTRIBUTES
        if word.conjunction == "or" and first.determiner != "no":
            word.attributes |= first.attributes & {"not"}
    elif first.determiner == "no" and word.conjunction == "or" and not word.determiner:  # "no milk or sugar"
        word.attributes.add("not")
    if word.conjunction == "or" and "not" in word.attributes & first.attributes and word.is_predicate:
        word.conjunction = "or" if word.child(*SUBJECTS) else "and"  # "does not drink or smoke" denies both


def _share_arguments(word: Word, first: Word) -> None:
    if not word.is_predicate or word.argument(*SUBJECTS):
        return
    earlier = [conjunct for conjunct in first.conjuncts if conjunct.index < word.index] or [first]
    subject = next(filter(None, map(_subject, reversed(earlier))), None)
    if subject:
        word.share(subject)
    # "Bought and ate the apple": nothing stands between the verbs, so the object belongs to both.
    previous = earlier[-1]
    if word.is_verb and word.index - previous.index <= 2:
        for owner, other in ((word, previous), (previous, word)):
            shared = owner.child("obj")
            if shared and shared.index > word.index and takes_object(other):
                other.share(Argument(shared, "obj"))


def _strand(preposition: Word, head: Word) -> None:
    """Reunite the preposition with its noun, in "who did you talk to" and "he was laughed at"."""
    for word in head.all("obj", "dep", "obl", "advmod", "nsubj"):
        is_moved = "passive" in head.attributes if word.label == "nsubj" else word.tag.startswith("W")
        if is_moved and not word.preposition and word.index < head.index:
            word.label, word.preposition, word.marker_index = "obl", preposition.form, preposition.index
            word.absorb(preposition)
            return
    preposition.label, preposition.upos = "advmod", "ADV"


def _describe_noun(verb: Word, noun: Word) -> None:
    """A participle has its noun as subject: "the man standing there", "a barking dog"."""
    if not verb.is_predicate or verb.child(*SUBJECTS):
        return
    if not verb.subordinator:
        with_conjuncts = follows_list(verb, noun)
        verb.share(Argument(noun, "nsubj", "", with_conjuncts))
        verb.label = "acl:relcl"
    elif verb.subordinator == "to":
        owner = noun.child("nmod:poss")
        if owner:  # "her plan to leave"
            verb.share(Argument(owner, "nsubj"))
        elif noun.label == "obj" and noun.head and (holder := _subject(noun.head)):  # "has a right to know"
            verb.share(holder)


def _control(word: Word, head: Word) -> None:
    """Find the subject of a complement: "her" in "asked her to stay", and "he" in "he tried to stay"."""
    if word.child(*SUBJECTS) or head.lemma == "be":
        return
    target = head.child("iobj") or head.child("obj")
    if target and head.lemma != "promise" and not (target.tag.startswith("W") and word.is_verb):
        if head.lemma in _OBJECT_RAISING:
            target.attach(word, "nsubj")
            return
        word.share(Argument(target, "nsubj"))
    elif subject := _subject(head):
        if head.lemma in _TOUGH and takes_object(word):
            word.share(subject._replace(label="obj"))
        elif head.lemma in _SUBJECT_RAISING and word.subordinator == "to" and subject.word.head is head:
            if head.child("conj"):
                word.share(subject)
                return
            subject.word.attach(word, subject.label)
            word.label, word.subordinator = "ccomp", ""
            if "complete" not in word.attributes:
                word.attributes |= head.attributes & TENSES
        else:
            word.share(subject)


def _fold_subordinating_adverb(word: Word) -> None:
    for adverb in word.all("advmod"):
        if adverb.lemma in _SUBORDINATING_ADVERBS and not word.subordinator and adverb.index < word.index:
            word.subordinator, word.marker_index = adverb.lemma, adverb.index
            word.absorb(adverb, spoken=False)


def _control_adjunct(word: Word, head: Word) -> None:
    """In "she left to catch a train" it is she who catches it."""
    if word.is_finite or word.child(*SUBJECTS, "expl") or not (word.is_predicate or word.upos == "ADJ"):
        return
    agent = head.child("obl:agent") if word.subordinator.endswith("to") else None
    if agent:
        word.share(Argument(agent, "nsubj"))
    elif (subject := _subject(head)) and subject.label == "nsubj":
        word.share(subject)
