"""What kind of thing a word is: the tests that the relation rules are written in."""

from enconverter.lexicon import ancestors, wordnet
from enconverter.tree import Word
from enconverter.wordlists import STATE_VERBS, words
from unlgraph import Amount, Date, Time

_CONCRETE = words(
    """noun.location noun.artifact noun.object noun.body noun.plant noun.food noun.substance noun.animal
    noun.shape name"""
)
TOOLS = ("implement.n.01", "device.n.01", "equipment.n.01", "tableware.n.01", "body_part.n.01")
_EVENTS = words("noun.act noun.event noun.process")
_TIME_NOUNS = words("time moment while beginning end start age past future lunch dinner breakfast weekend")
_PARTS = words(
    """part portion section top bottom side edge end middle centre center front back rest corner surface member
    component piece half beginning"""
)


def is_a(word: Word, *synsets: str) -> bool:
    return word.sense is not None and not ancestors(wordnet().synset_of[word.sense]).isdisjoint(synsets)


def is_kind_of(word: Word, noun: Word) -> bool:
    """Whether WordNet has any sense of the word under any sense of the noun."""
    lexicon = wordnet()
    own, above = ([lexicon.synset_of[s] for s in lexicon.senses(w.lemma.lower(), "n")] for w in (word, noun))
    return any(lexicon.names[kind] in ancestors(synset) for synset in own for kind in above)


def is_animate(word: Word) -> bool:
    """A person, an animal or an organisation: something that can act and own."""
    if word.category == "noun.group":
        return word.is_name or is_a(word, "social_group.n.01", "people.n.01")
    return word.category in ("noun.person", "noun.animal", "name")


def is_concrete(word: Word) -> bool:
    return word.category in _CONCRETE or word.lemma in ("somewhere", "here", "there", "where", "it")


def is_place(word: Word) -> bool:
    return is_concrete(word) or (word.category == "noun.group" and (word.is_name or is_animate(word)))


def is_event(word: Word) -> bool:
    return word.is_verb or word.category in _EVENTS


def is_time(word: Word) -> bool:
    if word.is_verb or not word.is_nominal:
        return False
    if word.lemma in _TIME_NOUNS and not word.child("nmod"):
        return word.lemma != "end" or word.category == "noun.time"
    return word.category == "noun.time" or isinstance(word.value, Date | Time) or word.lemma == "when"


def is_length_of_time(word: Word) -> bool:
    if isinstance(word.value, Amount):
        return word.value.unit in ("second", "month") and not word.child("advmod")
    return is_time(word) and any(child.lemma in ("all", "whole", "entire") for child in word.children)


def is_stative(verb: Word) -> bool:
    """A verb of UNL's `be` class: it states how things are, and nobody acts."""
    if verb.lemma in STATE_VERBS:
        return not (verb.lemma == "have" and "progress" in verb.attributes)  # "having lunch"
    # WordNet's stative file also holds things that people do, such as "attend" and "quit".
    subject = verb.child("obl:agent") if "passive" in verb.attributes else verb.argument("nsubj")
    if verb.category != "verb.stative" or "progress" in verb.attributes or (subject and is_animate(subject)):
        return False
    return wordnet().first_category(verb.lemma, "v") == "verb.stative"


def is_motion(verb: Word) -> bool:
    return verb.category == "verb.motion"


def takes_object(verb: Word) -> bool:
    """The verb has no object yet, and one of its two commonest senses is transitive."""
    if not verb.is_verb or "passive" in verb.attributes or verb.argument("obj", "ccomp"):
        return False
    senses = wordnet().senses(verb.lemma, "v")
    return not senses or any(map(wordnet().is_transitive, senses[:2]))


def is_deverbal(noun: Word) -> bool:
    """A noun such as "arrival" that names what a verb does."""
    if noun.sense is None or noun.category not in _EVENTS:
        return False
    lexicon = wordnet()
    return any(lexicon.pos(other) == "v" for other in lexicon.derivations[noun.sense])


def is_part_of(part: Word, whole: Word) -> bool:
    if part.category == "noun.body" or part.lemma in _PARTS:
        return True
    if part.sense is None or whole.sense is None:
        return False
    lexicon = wordnet()
    wholes = [
        lexicon.names[holonym]
        for sense in lexicon.senses(part.lemma, "n")
        for holonym in lexicon.holonyms[lexicon.synset_of[sense]]
    ]
    return is_a(whole, *wholes)
