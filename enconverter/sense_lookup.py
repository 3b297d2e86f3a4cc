"""Finds the WordNet senses that each word may have, and the category that it belongs in."""

from typing import NamedTuple

from enconverter.lexicon import WORDNET_POS, ancestors, wordnet
from enconverter.numbers import ORDINAL_WORDS
from enconverter.tree import Tree, Word
from enconverter.units import UNITS
from enconverter.wordlists import PERSON_PRONOUNS, QUANTIFIERS, QUESTION_WORDS, table, words
from unlgraph import Amount


class NameClass(NamedTuple):
    """What a name of some entity type is an instance of, and the WordNet category that its sense must have."""

    headword: str
    category: str


NAME_CLASSES = {
    "PERSON": NameClass("person", "noun.person"),
    "ORG": NameClass("organization", "noun.group"),
    "NORP": NameClass("group", "noun.group"),
    "GPE": NameClass("place", "noun.location"),
    "LOC": NameClass("place", "noun.location"),
    "FAC": NameClass("facility", "noun.artifact"),
    "PRODUCT": NameClass("product", "noun.artifact"),
    "EVENT": NameClass("event", "noun.event"),
    "WORK_OF_ART": NameClass("work", "noun.communication"),
    "LAW": NameClass("law", "noun.communication"),
    "DATE": NameClass("time", "noun.time"),
}
_WITHOUT_SENSE = QUESTION_WORDS | words("as somewhere")
_ORDINALS = {str(number): name for number, name in enumerate(ORDINAL_WORDS[:20], 1)}
_DEGREES = words("more most less least")  # one sense each, however the degree is spelt
# WordNet files its most general nouns together, whatever they are.
_TOP_CATEGORIES = table(
    {
        "noun.person": "person.n.01",
        "noun.animal": "animal.n.01",
        "noun.group": "group.n.01",
        "noun.location": "location.n.01",
        "noun.time": "time.n.05",
        "noun.food": "food.n.01",
        "noun.plant": "plant.n.02",
        "noun.event": "event.n.01",
        "noun.act": "act.n.02",
    }
)


def look_up_senses(tree: Tree) -> None:
    """List each word's senses, and give it the first for now."""
    for word in tree.words():
        if word.is_name:
            word.sense = _name_sense(word)
        elif isinstance(word.value, Amount):
            word.sense = _unit_sense(word)
        elif "ordinal" in word.attributes:
            word.sense = next(iter(wordnet().senses(_ORDINALS.get(word.lemma, ""), "a")), None)
        elif word.value is None:
            word.candidates = _senses(word)
            word.sense = word.candidates[0] if word.candidates else None
        word.category = word.category or category_of(word)


def _senses(word: Word) -> range:
    pos = word.wordnet_pos = WORDNET_POS.get({"AUX": "VERB", "X": "NOUN"}.get(word.upos, word.upos))
    if not pos or word.lemma in _WITHOUT_SENSE or (word.lemma in QUANTIFIERS and word.label == "det"):
        return range(0)
    lexicon = wordnet()
    for lemma in (word.lemma, word.form, word.lemma.replace("-", "_"), word.lemma.replace("-", "")):
        if senses := lexicon.senses(lemma, pos):
            word.lemma = lemma
            return senses[:1] if lemma in _DEGREES else senses
    # A modifier that WordNet lists under another part of speech: "the welcome party", "ran fast".
    for other in {"a": "nr", "n": "a", "r": "a", "v": ""}[pos]:
        if senses := lexicon.senses(word.lemma, other):
            word.wordnet_pos = other
            return senses
    return range(0)


def _unit_sense(word: Word) -> int | None:
    lexicon = wordnet()
    synset = lexicon.synset(UNITS[word.form].synset)
    if synset is None:
        return None
    members = lexicon.members[synset]
    return next((sense for sense in members if lexicon.lemma(sense) == word.lemma), members[0])


def _name_sense(word: Word) -> int | None:
    """A name has a sense only if WordNet has it capitalised, and as the kind of thing that the tagger saw."""
    lexicon, lemma = wordnet(), word.lemma.lower().replace(" ", "_")
    senses = [sense for sense in lexicon.senses(lemma, "n") if lexicon.capitalised[sense]]
    if word.entity == "PERSON" and "_" not in lemma:
        return None  # not every Ford is Henry Ford
    if word.entity in NAME_CLASSES and word.entity != "NORP":
        wanted = NAME_CLASSES[word.entity].category
        also = {"noun.location": ("noun.object",), "noun.artifact": ("noun.location",)}.get(wanted, ())
        senses = [sense for sense in senses if lexicon.category(sense) in (wanted, *also)]
    elif not word.entity and "_" not in lemma:
        senses = [sense for sense in senses if not _is_individual_person(sense)]
    return senses[0] if senses else None


def _is_individual_person(sense: int) -> bool:
    lexicon = wordnet()
    synset = lexicon.synset_of[sense]
    return bool(lexicon.classes[synset]) and "person.n.01" in ancestors(synset)


def category_of(word: Word) -> str:
    """A lexicographer file, or else "name" for a name of no known type, or else the part of speech."""
    if word.sense is not None:
        lexicon = wordnet()
        category = lexicon.category(word.sense)
        if category == "noun.Tops":
            return _TOP_CATEGORIES.get(lexicon.names[lexicon.synset_of[word.sense]], category)
        return category
    if word.lemma in PERSON_PRONOUNS:
        return "noun.person"
    if word.is_name:
        return NAME_CLASSES[word.entity].category if word.entity in NAME_CLASSES else "name"
    return word.upos
