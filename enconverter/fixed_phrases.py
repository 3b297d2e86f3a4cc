"""Makes one word of each listed expression: "in front of", "at least", "more than"."""

from enconverter.tree import Tree, Word
from enconverter.wordlists import table, words

# Prepositions and conjunctions of several words. Parsers disagree on which word is the head.
_MARKERS = words(
    """according_to ahead_of along_with apart_from as_for as_if as_long_as as_of as_soon_as as_though as_well_as
    because_of by_means_of due_to even_if even_though in_case in_case_of in_front_of in_order_to in_spite_of
    instead_of next_to on_behalf_of on_top_of only_if only_when owing_to prior_to rather_than regardless_of
    so_as_to so_long_as such_as thanks_to together_with"""
)
_FIXED = table(
    {
        "PRON": "no_one each_other one_another",
        "DET": "a_few",
        "ADV": "no_longer at_least at_most of_course not_only for_example for_instance at_all",
    }
)
_BOUNDS = words("more_than less_than fewer_than up_to no_more_than no_less_than no_fewer_than")
_LISTED_STARTS = frozenset("_".join(p.split("_")[:2]) for p in (*_MARKERS, *_FIXED, *_BOUNDS))
_LONGEST = 3


def join_fixed_phrases(tree: Tree) -> None:
    forms = [word.form for word in tree.by_token]
    for start in range(len(forms) - 1):
        if f"{forms[start]}_{forms[start + 1]}" not in _LISTED_STARTS:
            continue
        for end in range(min(start + _LONGEST, len(forms)), start + 1, -1):
            members, phrase = tree.by_token[start:end], "_".join(forms[start:end])
            if all(word.is_plain for word in members) and (joined := _join(tree, members, phrase)):
                joined.form = phrase
                break


def _join(tree: Tree, members: list[Word], phrase: str) -> Word | None:
    """The joined word, if the phrase is listed and the parse agrees."""
    if phrase in _FIXED:
        return _join_fixed(tree, members, phrase)
    if phrase in _BOUNDS:
        return _join_bound(tree, members, phrase)
    if phrase in _MARKERS:
        return _join_marker(tree, members, phrase)
    return None


def _join_fixed(tree: Tree, members: list[Word], phrase: str) -> Word | None:
    if (phrase, members[-1].label) in (("at_all", "det"), ("no_one", "nummod")):
        return None  # "at all times", "no one reason"
    joined = tree.merge(members, phrase)
    joined.upos = _FIXED[phrase]
    if joined.upos == "ADV" and joined.label in ("obl", "nmod", "cc:preconj", "amod"):
        joined.label = "advmod"
    return joined


def _join_bound(tree: Tree, members: list[Word], phrase: str) -> Word | None:
    """In "more than 3 days" the bound is an adverb of the number."""
    number = _number_after(tree, members[-1])
    if not number:
        return None
    if number.is_under(*members):
        highest = next(word for word in members if word.head not in members)
        counted = number.head if number.label == "nummod" and number.head else number
        counted.take_place_of(highest)
        highest.attach(number, "advmod")
    joined = tree.merge(members, phrase.replace("fewer", "less"))
    joined.upos, joined.tag = "ADV", "RB"
    joined.attach(number, "advmod")
    return joined


def _number_after(tree: Tree, word: Word) -> Word | None:
    """The next word, or its number if it is a currency sign."""
    if word.index + 1 >= len(tree.by_token):
        return None
    after = tree.by_token[word.index + 1]
    if after.upos == "NUM":
        return after
    return after.child("nummod") if after.value is not None else None


def _join_marker(tree: Tree, members: list[Word], phrase: str) -> Word | None:
    """The phrase marks the complement that one of its words marks."""
    marking = (w for w in reversed(members) if w.label in ("case", "mark", "cc") and w.head not in members)
    marker = next(marking, None)
    if not marker or not marker.head:
        return None
    complement, label = marker.head, marker.label
    if complement.is_under(*members):
        _raise_complement(complement, members, label)
    for member in members:
        for child in [child for child in member.children if child not in members]:
            child.attach(complement, child.label)
    joined = tree.merge(members, phrase)
    joined.upos = "ADP"
    joined.attach(complement, label)
    return joined


def _raise_complement(complement: Word, members: list[Word], marker_label: str) -> None:
    """Make "door" the head of "in front of the door", which was parsed as "front" with a modifier."""
    highest = next(word for word in members if word.head not in members and complement.is_under(word))
    complement.take_place_of(highest)
    if complement.label in ("advmod", "amod"):
        complement.label = "obl" if marker_label == "case" else "advcl"
    if complement.label in ("nmod", "obl") and marker_label == "mark":
        complement.label = "advcl"
    highest.attach(complement, marker_label)
