"""Spells out the modality, degree and negation that words such as "must", "taller" and "without" carry."""

from enconverter.lexicon import wordnet
from enconverter.tree import SUBJECTS, Tree, Word
from enconverter.wordlists import table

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
CLAUSE_ATTRIBUTES = TENSES | {*MODALS.values(), "complete", "interrogative", "exclamation", "custom", "soon"}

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


def _fold_semi_modal(word: Word) -> None:
    """Make "has to leave" into "leave", as an obligation."""
    # "Gonna" is the two tokens "gon" and "na".
    verb = next((v for v in word.all("xcomp", "advcl") if v.subordinator in ("to", "na")), None)
    if not verb or verb.index < word.index or verb.child(*SUBJECTS) or _is_full_verb(word):
        return
    attributes = _semi_modal_attributes(word)
    for conjunct in verb.conjuncts:
        conjunct.attributes |= attributes
        conjunct.auxiliaries = (word.first_verb, *conjunct.auxiliaries)
    verb.tokens.append(verb.marker_index or verb.index)
    verb.subordinator, verb.conjunction = word.subordinator, word.conjunction
    verb.marker_index = word.marker_index
    verb.take_place_of(word)
    verb.absorb(word)


def _is_full_verb(word: Word) -> bool:
    """Whether a word that can be a semi-modal has its own meaning here."""
    is_passive = "passive" in word.attributes
    if word.child("obj"):
        return True
    if word.form == "used":  # "is used to cut"
        return is_passive
    if word.form == "got":  # "got to see it"
        return is_passive or "complete" not in word.attributes
    if word.form == "going":  # "going to the shop to buy milk"
        return bool(word.child("obl")) or not word.auxiliaries
    return word.form in ("required", "obliged") and not is_passive


def _semi_modal_attributes(word: Word) -> set[str]:
    """Its meaning, and what it hands on to its verb."""
    meaning, carried = _SEMI_MODALS[word.form], word.attributes - {"progress", "passive"}
    if word.form == "got":
        carried.discard("complete")
    if word.form == "unable":
        carried ^= {"not"}
    if meaning == "obligation" and "not" in carried:
        meaning = "need"  # "does not have to" lifts the duty that "must not" reverses
    if meaning == "future" and "past" in carried:
        meaning = "intention"
    elif meaning != "soon":
        carried.discard("present")  # as with "will", "can" and "must"
    return carried | {meaning}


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
    if word.conjunction in ("neither", "nor"):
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
