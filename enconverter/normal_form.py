"""Rewrites marked constructions as their plain form, so that one meaning has one graph."""

from enconverter.lexicon import wordnet
from enconverter.modality import CLAUSE_ATTRIBUTES, TENSES
from enconverter.quantities import normalise_quantity
from enconverter.tree import SUBJECTS, Tree, Word
from enconverter.wordlists import words

_RAISING = words("seem appear happen turn_out")
_REPORTED = words("know say expect believe suppose allow require need use")
_COMPARATIVES = ("more", "less", "fewer")
_NOT_PLACES = ("", "of", "for", "to", "about", "with", "like", "than", "as", "from", "against", "because_of")


def normalise(tree: Tree) -> None:
    for rewrite in (
        _participle_as_adjective,
        _existential,
        _cleft,
        _pseudo_cleft,
        _extraposition,
        _clause_as_predicate,
    ):
        for word in tree.words():
            if word.head and word.is_predicate:
                rewrite(tree, word)
    for word in tree.words():
        if word.head:
            _agent(word)
            _comparison(tree, word)
            normalise_quantity(tree, word)
    _section_number(tree)


def _promote(new: Word, old: Word) -> None:
    """Put the predicate `new` in the place of `old`, with its tense and its other dependents."""
    new.subordinator, new.conjunction, new.opener = old.subordinator, old.conjunction, old.opener
    new.attributes |= old.attributes & CLAUSE_ATTRIBUTES
    new.attributes ^= old.attributes & {"not"}
    new.take_place_of(old)
    new.absorb(old)


def _participle_as_adjective(tree: Tree, word: Word) -> None:
    """With no doer and no event in time, "the shop is closed" and "a closed shop" state a property."""
    if word.tag != "VBN" or len(word.pieces) > 1 or word.child("obl:agent", "obj", "xcomp", "ccomp", "expl"):
        return
    lexicon = wordnet()
    senses = lexicon.senses(word.form, "a")
    if not senses or any(child.preposition == "by" for child in word.children):
        return
    is_feeling = lexicon.first_category(word.lemma, "v") == "verb.emotion"
    if not is_feeling and not any(lexicon.counts[sense] for sense in senses):
        return
    if word.label == "amod":
        is_property = not word.child("obl")
    else:
        is_state = is_feeling or ("present" in word.attributes and not word.child("obl", "advcl", "csubj"))
        is_property = (
            is_state and [helper.lemma for helper in word.auxiliaries] == ["be"] and word.lemma not in _REPORTED
        )
    if is_property:
        word.upos, word.lemma, word.tag = "ADJ", word.form, "JJ"
        if word.label == "amod":
            word.attributes.discard("passive")
        if word.auxiliaries:
            word.copula, word.auxiliaries = word.auxiliaries[0], ()


def _existential(tree: Tree, be: Word) -> None:
    """Make "there is a cat in the garden" into "a cat is in the garden"."""
    there, subject = be.child("expl"), be.child("nsubj")
    if not there or not subject or there.form != "there":
        return
    be.absorb(there)
    if be.lemma != "be":
        return
    last = subject.conjuncts[-1]
    participles = [verb for verb in last.all("acl") + be.all("advcl") if verb.tag in ("VBG", "VBN")]
    places = [word for word in last.all("nmod") + be.all("obl") if word.preposition not in _NOT_PLACES]
    places += [word for word in be.all("advmod") + last.all("advmod") if word.lemma in ("here", "there")]
    candidates = [word for word in participles if not word.subordinator] or places
    if not candidates:
        be.lemma, be.upos = "exist", "VERB"
        return
    predicate = min(candidates, key=lambda word: word.index < be.index)
    if predicate.is_verb:
        predicate.auxiliaries = (*be.auxiliaries, be)
        predicate.attributes |= {"progress"} if predicate.tag == "VBG" else {"passive"}
    else:
        predicate.auxiliaries, predicate.copula = be.auxiliaries, be
    _promote(predicate, be)


def _cleft(tree: Tree, focus: Word) -> None:
    """Make "it was Ann who left" into "Ann left"."""
    it = focus.child("nsubj")
    if not (focus.copula and it and it.lemma == "it" and (focus.is_nominal or focus.preposition)):
        return
    clauses = [c for c in focus.all("acl:relcl", "ccomp", "advcl", "acl", "csubj") if c.index > focus.index]
    clause = next((c for c in clauses if c.is_finite and c.subordinator in ("", "that")), None)
    if not clause:
        return
    gap = next((w for w in clause.children if w.lemma in ("who", "that", "which") and w.index < clause.index), None)
    label = _label_of_focus(focus, clause, gap)
    if not label:
        return
    if gap:
        focus.preposition = focus.preposition or gap.preposition
        clause.absorb(gap, spoken=False)
    focus.absorb(it, spoken=False)
    clause.attributes |= focus.attributes & {"interrogative"}
    clause.subordinator, clause.conjunction = focus.subordinator, focus.conjunction
    focus.subordinator = ""
    clause.take_place_of(focus)
    _demote(focus, clause, label)


def _label_of_focus(focus: Word, clause: Word, gap: Word | None) -> str | None:
    """What the focus is in the clause, or `None` if the sentence is no cleft."""
    if focus.preposition:
        return "obl"
    is_specific = focus.is_name or focus.upos == "PRON" or focus.determiner == "the" or focus.child("nmod:poss")
    if not is_specific and not (gap and gap.lemma == "who"):
        return None  # "it is a pity that he left", "it is a film that I like"
    if gap:
        return gap.label
    if not clause.child(*SUBJECTS):
        return "nsubj"
    return "obj" if clause.is_verb and not clause.child("obj", "ccomp") else None


def _demote(focus: Word, clause: Word, label: str) -> None:
    """Make a predicate, without its copula and its tense, an argument of the clause."""
    assert focus.copula
    focus.tokens = [token for token in focus.tokens if token != focus.copula.index]
    focus.attributes -= CLAUSE_ATTRIBUTES
    focus.copula, focus.auxiliaries = None, ()
    focus.attach(clause, label)


def _pseudo_cleft(tree: Tree, focus: Word) -> None:
    """Make "what Ann broke was the window" into "Ann broke the window"."""
    subject = focus.child(*SUBJECTS)
    if not (focus.copula and focus.is_nominal and subject) or focus.preposition:
        return
    if subject.lemma == "what":  # UD makes the pronoun the head of a free relative
        clause, what = subject.child("acl:relcl"), subject
    else:
        clause, what = subject, next((w for w in subject.all("nsubj", "obj") if w.lemma == "what"), subject)
    if not clause or what is clause:
        return
    label = what.label if what is not subject else "obj" if clause.child(*SUBJECTS) else "nsubj"
    clause.take_place_of(focus)
    clause.absorb(what, spoken=False)
    _demote(focus, clause, label)


def _extraposition(tree: Tree, word: Word) -> None:
    """Make "it is known that he left" into "that he left is known"."""
    it = word.child("nsubj")
    if not it or it.lemma != "it":
        return
    clause = word.child("csubj")
    if not clause and (word.copula or "passive" in word.attributes or word.lemma in _RAISING):
        for candidate in word.all("ccomp", "xcomp", "advcl", "acl"):
            is_infinitive = candidate.subordinator in ("to", "for_to") and word.copula and not word.preposition
            is_statement = candidate.is_finite and candidate.subordinator in ("that", "whether", "")
            if (is_statement and (candidate.subordinator or candidate.label == "ccomp")) or is_infinitive:
                clause = candidate
                break
    if clause:
        word.absorb(it, spoken=False)
        clause.label = "ccomp" if word.lemma in _RAISING else "csubj"


def _clause_as_predicate(tree: Tree, word: Word) -> None:
    """UD hangs "the plan is" from "to leave"; the copula becomes the head, as it is in spaCy's trees."""
    be = word.copula
    if not be or not word.is_verb:
        return
    outer = [child for child in word.children if child.index < be.index]
    be.take_place_of(word)
    for child in outer:
        child.attach(be, child.label)
    be.auxiliaries = tuple(helper for helper in word.auxiliaries if helper.index < be.index)
    word.auxiliaries, word.copula = word.auxiliaries[len(be.auxiliaries) :], None
    be.attributes |= word.attributes & TENSES
    if not word.is_finite:
        word.attributes -= TENSES
    word.tokens = [token for token in word.tokens if token != be.index]
    word.attach(be, "ccomp")


def _agent(word: Word) -> None:
    """Not every parser marks the "by" phrase of a passive."""
    verb = word.head
    if word.label == "nmod" and verb and verb.label in ("obj", "obl"):  # "was given a book by Ann"
        verb = verb.head
    elif word.label != "obl":
        return
    if word.preposition == "by" and verb and "passive" in verb.attributes and not verb.child("obl:agent"):
        word.attach(verb, "obl:agent")


def _comparison(tree: Tree, word: Word) -> None:
    """The standard of a comparison hangs from the degree word: bas(more, fence)."""
    marker = word.preposition or word.subordinator
    if marker not in ("than", "as") or not word.head or word.label == "conj":
        return
    wanted = ("as",) if marker == "as" else _COMPARATIVES
    near = [word.head, *word.head.children]
    near += [grandchild for child in word.head.children if child is not word for grandchild in child.children]
    degree = next((w for w in near if w.lemma in wanted and w.index < word.index), None)
    if degree and not (word.copula and word.preposition):
        word.attach(degree, word.label)
        word.relation, word.preposition, word.subordinator = "bas", "", ""


def _section_number(tree: Tree) -> None:
    """The number in "3.1 Safety" labels the sentence."""
    first, tokens = tree.by_token[0], tree.tokens
    if len(tokens) < 2 or first.tag not in ("CD", "LS") or len(first.pieces) > 1 or not first.head:
        return
    is_section = "." in tokens[0].text and tokens[1].text.istitle() and tokens[1].tag not in ("NNS", "NNPS")
    if tokens[0].text[0].isdigit() and (is_section or tokens[1].text in (".", ")")):
        if first is tree.root and first.children:
            title = first.children[0]
            title.take_place_of(first)
            title.adopt_children(first)
            first.attach(title, "dep")
        elif first is not tree.root and first.head.value is None:
            first.attach(tree.root, "dep")
        else:
            return
        first.relation, first.lemma, first.value = "shd", tokens[0].text, tokens[0].text
