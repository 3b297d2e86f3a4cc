"""Gives rates, amounts and ranges one shape, however they are worded."""

from enconverter.modality import CLAUSE_ATTRIBUTES
from enconverter.tree import Tree, Word
from enconverter.units import UNITS
from enconverter.wordlists import QUANTIFIERS, words

_MEASURES = words(
    """bag barrel bottle bowl box bunch bucket can carton couple crate cup dozen drop glass handful jar loaf lot
    pack packet pair piece pile plate plenty sheet slice spoonful tablespoon teaspoon ton hundred
    thousand million billion kilo kilogram gram litre liter gallon pint pound ounce"""
)


def normalise_quantity(tree: Tree, word: Word) -> None:
    _rate(tree, word)
    _single_unit(word)
    _quantity(word)
    _range(word)


def _rate(tree: Tree, unit: Word) -> None:
    """In "3 litres a minute" and "twice per day" the unit hangs from what is counted."""
    is_bare = not unit.preposition and (unit.form in UNITS or unit.label.endswith(":unmarked"))
    if unit.preposition != "per" and not (unit.determiner == "a" and is_bare):
        return
    start = min(unit.tokens)
    counted = tree.by_token[start - 1] if start else unit
    counted = counted.head if counted.label == "nummod" and counted.head else counted
    if counted.lemma in ("once", "twice") and counted.head is unit:
        counted.take_place_of(unit)
        unit.attach(counted, "nmod")
        counted.label = "advmod"
    is_counted = counted.child("nummod") or counted.lemma in ("once", "twice", "time")
    if is_counted and counted.head and counted not in unit.descend():
        unit.attach(counted, "nmod")
        unit.relation, unit.preposition, unit.determiner = "per", "", ""
        unit.attributes.discard("indef")


def _single_unit(word: Word) -> None:
    """Give "an hour" the amount of "one hour"."""
    if word.determiner == "a" and word.form in UNITS and word.value is None and not word.child("amod", "compound"):
        word.value, word.lemma = UNITS[word.form].amount(1), UNITS[word.form].name


def _quantity(word: Word) -> None:
    """In "two cups of tea" and "most of the tea" the tea is the head, and the rest is its quantity."""
    is_amount = word.lemma in QUANTIFIERS or word.upos == "NUM" or word.lemma in _MEASURES
    is_amount = is_amount or (word.value is not None and word.child("nummod") is not None)
    stuff = next((child for child in word.all("nmod", "obl") if child.preposition == "of"), None)
    if not is_amount or not stuff or word.is_verb or stuff.index < word.index or word.form == "one":
        return
    stuff.take_place_of(word)
    for child in [child for child in word.children if child.label not in ("nummod", "amod", "det", "advmod")]:
        child.attach(stuff, child.label)
    for field in ("preposition", "subordinator", "conjunction", "copula", "auxiliaries", "marker_index"):
        setattr(stuff, field, getattr(word, field))
        setattr(word, field, getattr(Word, field))  # the default
    moved = word.attributes & (CLAUSE_ATTRIBUTES | {"not"})
    stuff.attributes |= moved
    word.attributes -= moved
    word.attach(stuff, "nummod")


def _range(word: Word) -> None:
    """In "the months from April to June" and "5 to 10 days" the end hangs from the start."""
    head = word.head
    if word.preposition != "to" or not head or word.value is None:
        return
    start = next((c for c in head.children if c.preposition == "from" and c.value is not None), None)
    if start and start.index < word.index and (not head.is_verb or head.lemma in ("range", "vary")):
        word.attach(start, word.label)
    elif head.value is None or type(head.value) is not type(word.value):
        return
    elif head.label == "obl" and head.preposition == "from" and head.head and head.head.lemma != "range":
        word.attach(head.head, "obl")  # "worked from April to June": both ends belong to the verb
        return
    word.relation, word.preposition = "fmt", ""
