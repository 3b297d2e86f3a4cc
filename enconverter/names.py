"""Makes one word of each name, from the parser's entities and proper nouns."""

from collections.abc import Iterator
from itertools import groupby

from enconverter.casing import is_common
from enconverter.parse import spell
from enconverter.tree import Tree, Word, is_one_phrase
from enconverter.wordlists import words

_NAME_TYPES = words("PERSON ORG GPE LOC FAC PRODUCT EVENT WORK_OF_ART LAW")
_TITLES = words("mr mrs ms miss dr prof sir mr. mrs. ms. dr. prof.")


def join_names(tree: Tree) -> None:
    for members in _entities(tree):
        if _is_name(tree, members):
            _name(tree, members)
    for word in tree.words():
        if word.upos == "PROPN" and _is_common_noun(tree, word):
            word.upos = "NOUN"
        if word.upos == "PROPN" and word.head and word.value is None:
            _extend_name(tree, word)


def _entities(tree: Tree) -> Iterator[list[Word]]:
    """The words of each named entity, without its article, its possessive or the punctuation around it."""
    entity_numbers, number = [], 0
    for token in tree.tokens:
        number += token.entity.startswith("B-")
        entity_numbers.append(number if token.entity[2:] in _NAME_TYPES else 0)
    for number, run in groupby(range(len(tree.tokens)), key=entity_numbers.__getitem__):
        members = [tree.by_token[index] for index in run] if number else []
        while members and (members[0].form == "the" or members[0].upos == "PUNCT"):
            members.pop(0)
        while members and (members[-1].tag == "POS" or members[-1].upos == "PUNCT"):
            members.pop()
        if members:
            yield members


def _is_name(tree: Tree, members: list[Word]) -> bool:
    """Entity taggers take whole headlines for names, so a name must also be one phrase with no finite verb."""
    if not is_one_phrase(members) or any(word.is_finite or not word.is_plain for word in members):
        return False
    first = members[0]
    is_capitalised = tree.tokens[first.index].text[0].isupper() and (first.index > 0 or not is_common(first.form))
    return is_capitalised or any(word.upos == "PROPN" for word in members)


def _is_common_noun(tree: Tree, word: Word) -> bool:
    """Nothing but its tag says that the word is a name."""
    is_unmarked = word.index == 0 or tree.tokens[word.index].text.islower()
    is_in_name = word.label in ("compound", "flat") and word.head and word.head.upos == "PROPN"
    return is_unmarked and not is_in_name and not word.entity and word.is_plain and is_common(word.form)


def _extend_name(tree: Tree, word: Word) -> None:
    """Join the proper nouns that hang from `word` without a gap, as in "Dr. Okafor"."""
    members = [word]
    parts = [part for child in word.all("compound", "flat") for part in child.descend()]
    for step, edge in ((-1, 0), (1, -1)):  # leftwards from the first piece, then rightwards from the last
        at = word.pieces[edge] + step
        while 0 <= at < len(tree.tokens) and (part := tree.by_token[at]) in parts and part.value is None:
            is_separate = part.entity != word.entity and (part.is_name or word.is_name)
            if part.upos != "PROPN" or (is_separate and part.form not in _TITLES):
                break
            members.append(part)
            at = part.pieces[edge] + step
    _name(tree, members)


def _name(tree: Tree, members: list[Word]) -> None:
    pieces = sorted(piece for word in members for piece in word.pieces)
    entity = next((word.entity for word in members if word.entity), "")
    name = tree.merge(members, spell([tree.tokens[piece] for piece in pieces]))
    name.is_name, name.upos = True, "PROPN"
    name.entity = "PERSON" if tree.tokens[pieces[0]].text.lower() in _TITLES else entity
    name.tag = name.tag if name.tag == "NNPS" else "NNP"
