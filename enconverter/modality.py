"""Modality, mood, degree and the negation that words such as "without" carry."""

from enconverter.lexicon import wordnet
from enconverter.tree import SUBJECTS, Tree, Word
from enconverter.wordlists import QUESTION_WORDS, table

TENSES = frozenset({"past", "present", "future"})
MODALS = table(
    {
        "ability": "can ca could",
        "may": "may",
        "possible": "might",
        "obligation": "must",
        "should": "should ought",
        "unreal": "would 'd",
        "need": "need",
    }
)
# Verbs and adjectives that act as auxiliaries before "to", by the form that they must have.
_SEMI_MODALS = table(
    {
        "obligation": "have has had having got required obliged",
        "future": "going gon",
        "ability": "able unable",
        "should": "ought supposed",
        "custom": "used",
        "soon": "about",
    }
)
_DEGREES = {"JJR": "more", "RBR": "more", "JJS": "most", "RBS": "most"}
_IRREGULAR_DEGREES = table({"good": "better best", "bad": "worse worst", "far": "further farther furthest"})
_BARE_DEGREES = ("more", "most", "less", "least", "fewer", "later", "earlier")


def mark_modality(tree: Tree) -> None:
    for word in tree.words():
        if not word.head:
            continue
        for helper in word.auxiliaries:
            if helper.tag == "MD" and helper.form in MODALS:
                word.attributes.add(MODALS[helper.form])
        if word.form in _SEMI_MODALS and word.is_predicate:
            _fold_semi_modal(word)
        if word.tag in _DEGREES and word.upos in ("ADJ", "ADV") and word.form not in _BARE_DEGREES:
            _split_degree(tree, word)
    for word in tree.words():
        _mark_negation(word)
    _mark_mood(tree)


def _fold_semi_modal(word: Word) -> None:
    verb = next((v for v in word.all("xcomp", "advcl") if v.subordinator in ("to", "na")), None)
    if not verb or word.child("obj") or verb.index < word.index or verb.child(*SUBJECTS):
        return
    meaning, is_passive = _SEMI_MODALS[word.form], "passive" in word.attributes
    if (word.form in ("used", "got") and is_passive) or (word.form in ("required", "obliged") and not is_passive):
        return
    if word.form == "going" and (word.child("obl") or not word.auxiliaries):
        return  # "going to the shop to buy milk"
    if word.form == "got" and "complete" not in word.attributes:
        return  # "got to see it"
    carried = word.attributes - {"progress", "passive"} - ({"complete"} if word.form == "got" else set())
    if word.form == "unable":
        carried ^= {"not"}
    if meaning == "obligation" and "not" in carried:
        meaning = "need"  # "does not have to" lifts the duty that "must not" reverses
    if meaning == "future" and "past" in carried:
        meaning = "intention"
    elif meaning != "soon":
        carried.discard("present")  # as with "will", "can" and "must"
    for conjunct in verb.conjuncts:
        conjunct.attributes |= carried | {meaning}
        conjunct.auxiliaries = (word.first_verb, *conjunct.auxiliaries)
    verb.tokens.append(verb.marker_index or verb.index)
    verb.subordinator, verb.conjunction = word.subordinator, word.conjunction
    verb.marker_index = word.marker_index
    verb.take_place_of(word)
    verb.absorb(word)


def _split_degree(tree: Tree, word: Word) -> None:
    """Make "taller" into "more tall", which is how longer adjectives say it."""
    lexicon, stem = wordnet(), word.form.removesuffix("st" if word.tag.endswith("S") else "r")
    guesses = [_IRREGULAR_DEGREES.get(word.form), word.lemma, stem, stem[:-1], stem[:-2], f"{stem[:-2]}y"]
    base = next((g for g in guesses if g and g != word.form and lexicon.senses(g, "a")), None)
    if base and len(word.pieces) == 1:
        word.lemma = "well" if base == "good" and word.upos == "ADV" else base
        tree.add(_DEGREES[word.tag], "ADV", word, "advmod", spelt_by=word)


def _mark_negation(word: Word) -> None:
    if word.form == "never":
        word.lemma = "ever"
    elif word.form == "no_longer":
        word.lemma = "anymore"
    elif word.form == "none":
        word.lemma = word.form = "any"
        word.attributes.add("not")
    if word.conjunction == "neither" or word.conjunction == "nor":
        word.attributes.add("not")
    if word.preposition == "without":
        word.preposition = "with"
        _negate_conjuncts(word)
    if word.subordinator in ("without", "unless"):
        word.subordinator = "if" if word.subordinator == "unless" else "with"
        _negate_conjuncts(word)


def _negate_conjuncts(first: Word) -> None:
    """Negate each conjunct. "Unless A and B" is "if not A or not B", so the conjunction turns over."""
    is_condition = first.subordinator == "if"
    for word in first.conjuncts:
        if word is first or not (word.preposition or word.subordinator):
            word.attributes ^= {"not"}
            if word is not first and word.conjunction:
                word.conjunction = "or" if is_condition and word.conjunction == "and" else "and"


def _mark_mood(tree: Tree) -> None:
    root = tree.root
    ending = "".join(token.text for token in tree.tokens[-2:])
    subject = root.child("nsubj", "expl")
    is_inverted = bool(root.is_finite and subject and root.first_verb.index == 0 and root.first_verb is not root)
    opens_with_question = tree.by_token[0].lemma in QUESTION_WORDS and tree.tokens[-1].text not in ".!"
    opens_with_question &= bool(subject and root.is_finite and root.first_verb.index < subject.index)
    if "?" in ending or is_inverted or opens_with_question:
        root.attributes.add("interrogative")
    elif "!" in ending:
        root.attributes.add("exclamation")
    for word in tree.words():
        if word.lemma == "please" and word.label in ("discourse", "advmod") and word.head:
            word.head.attributes.add("polite")
            word.head.absorb(word)
    if root.subordinator == "to" and subject:  # a headline's "Obama to visit Cuba"
        root.subordinator = ""
        root.attributes.add("future")
    for clause in (root, *root.all("conj", "parataxis")):
        may_order = clause.label != "conj" or "imperative" in root.attributes
        if may_order and "interrogative" not in root.attributes and _is_order(clause):
            clause.attributes = (clause.attributes - TENSES) | {"imperative"}
    _fold_invitation(root)


def _is_order(clause: Word) -> bool:
    is_bare = clause.first_verb.tag == "VB" or [helper.form for helper in clause.auxiliaries] == ["do"]
    return is_bare and clause.is_predicate and not clause.subordinator and not clause.child(*SUBJECTS, "expl")


def _fold_invitation(let: Word) -> None:
    """Make "let's go" into "we go", as an invitation."""
    we, verb = let.child("obj"), let.child("xcomp")
    if let.lemma == "let" and "imperative" in let.attributes and we and we.form == "'s" and verb:
        verb.attributes |= {"invitation"} | (let.attributes - {"imperative"})
        verb.take_place_of(let)
        verb.absorb(let)
        we.label = "nsubj"
