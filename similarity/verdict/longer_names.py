"""A longer name is often the same thing ("Barack Obama"), but not "New York" or "iPhone 15 Pro"."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from enconverter import Token
from enconverter.lexicon import wordnet
from enconverter.wordlists import words
from similarity.matching.concept import Concept
from similarity.matching.links import Link
from similarity.matching.match import Match, Side
from similarity.matching.words import noun_category, synsets_of
from unlgraph.values import MONTHS

_BEFORE_A_PLACE = words("new north south east west northern southern eastern western upper lower")
_KINDS_OF_PLACE = words("republic kingdom state states commonwealth province county city town island isle")
_EDITIONS = words("pro max plus ultra mini lite air slim xl se deluxe premium ii iii iv")
_GENERATIONS = words("jr jr. jnr sr sr. snr")
_ABBREVIATIONS = words("n s e w + 2 3 4")
_NOUNS = ("NOUN", "PROPN")
_ADJECTIVE_END = re.compile(r"(?:er)?n$")


def longer_name(match: Match) -> tuple[str, str] | None:
    """The name as each side has it."""
    for a, b in match.pairs:
        tests = (_are_other_places, _is_named_after, _is_named_for_its_place)
        if match.link(a, b) == Link.NAME and any(test(a, b) for test in tests) and _has_new_word(match, a, b):
            return a.text, b.text
    for own, other in match.both_ways():
        for long, short in chain(_extended_names(own, other), _names_with_generation(own, other)):
            return match.ordered(own, long, short)
    return None


def _are_other_places(a: Concept, b: Concept) -> bool:
    """WordNet knows that "New York City" can be "New York", and that "Mexico City" cannot be "Mexico"."""
    own, other = (wordnet().senses(each.lemma, "n") if each.pos == "name" else range(0) for each in (a, b))
    are_places = all("noun.location" in map(wordnet().category, senses) for senses in (own, other))
    return are_places and synsets_of(own).isdisjoint(synsets_of(other))


def _is_named_after(a: Concept, b: Concept) -> bool:
    """The "Bank of America" is not "America", but the "Republic of Chile" is "Chile"."""
    short, long = sorted((a.lemma, b.lemma), key=len)
    return long.endswith(f"_of_{short}") and long.split("_")[-short.count("_") - 3] not in _KINDS_OF_PLACE


def _is_named_for_its_place(a: Concept, b: Concept) -> bool:
    """ "Leeds United" and "Leeds Castle" are not "Leeds", but "Kent County" can be "Kent"."""
    short, long = sorted((a.lemma, b.lemma), key=len)
    if not (a.pos == b.pos == "name" and long.startswith(f"{short}_")) or long.split("_")[-1] in _KINDS_OF_PLACE:
        return False
    own, other = (synsets_of(wordnet().senses(lemma, "n")) for lemma in (short, long))
    return noun_category(short) == "noun.location" and own.isdisjoint(other)


def _has_new_word(match: Match, a: Concept, b: Concept) -> bool:
    """The parser may only have cut one of the names short."""
    return any(_lacks(side, word) for side, name in ((match.second, a), (match.first, b)) for word in name.text.split())


def _lacks(side: Side, word: str) -> bool:
    """In any form: "North" is there if "Northern" is, and "Africa" if "African" is."""
    root = _ADJECTIVE_END.sub("", word.lower())
    return all(_ADJECTIVE_END.sub("", form) != root for form in side.passage.forms)


def _extended_names(own: Side, other: Side) -> Iterator[tuple[str, str]]:
    """By the words alone, since parsers cut such names in many ways."""
    for name, added in _additions(own.passage.tokens):
        if _lacks(other, added.text) and _stands_alone(name, added.start < name.start, other):
            yield own.passage.quote((min(name.start, added.start), max(name.end, added.end))), name.text


def _names_with_generation(own: Side, other: Side) -> Iterator[tuple[str, str]]:
    """ "Smith Jr." may be the son of "Smith". In full, "junior" and "senior" are too often a rank to count."""
    if _GENERATIONS.isdisjoint(other.passage.forms) and {"junior", "senior"}.isdisjoint(other.passage.forms):
        for name, added in pairwise(token for token in own.passage.tokens if token.text != ","):
            if added.text.lower() in _GENERATIONS and name.upos == "PROPN" and name.text in other.passage.spelling:
                yield own.passage.quote((name.start, added.end)), name.text


def _additions(tokens: list[Token]) -> Iterator[tuple[Token, Token]]:
    """Each word of a name that has a word beside it which makes it another name."""
    for index, (before, after) in enumerate(pairwise(tokens)):
        if before.text.lower() in _BEFORE_A_PLACE and before.text.istitle() and after.text.istitle():
            yield after, before
        elif _is_edition(before, after, _is_model_number(tokens, index)):
            yield before, after


def _is_model_number(tokens: list[Token], index: int) -> bool:
    """As in "S24" and "Windows 11", but not "March 3"."""
    number, before = tokens[index], tokens[max(index - 1, 0)]
    if number.text.isdigit():
        return before.upos in _NOUNS and before.text.title() not in MONTHS
    return number.text[0].isalpha() and any(map(str.isdigit, number.text))


def _is_edition(name: Token, added: Token, is_model_number: bool) -> bool:
    is_listed, is_capitalised = added.text.lower() in _EDITIONS, added.text[0].isupper()
    if is_model_number:
        return (is_listed and is_capitalised) or (added.upos in _NOUNS and (is_listed or is_capitalised))
    return is_listed and is_capitalised and name.upos in _NOUNS and not name.text.islower()


def _stands_alone(name: Token, on_the_left: bool, side: Side) -> bool:
    """Whether the side has the word with no abbreviation in the addition's place, as "S. Korea" has."""
    passage = side.passage
    beside = passage.word_before if on_the_left else passage.word_after
    places = (index for index, text in enumerate(passage.spelling) if text.lower() == name.text.lower())
    return any(beside(index) not in _ABBREVIATIONS for index in places)
