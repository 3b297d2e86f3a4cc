"""Makes one word of each WordNet entry of several words: "ice cream", "look after", "well-known"."""

from functools import cache

from enconverter.lexicon import DATA, WORDNET_POS, wordnet
from enconverter.tree import Tree, Word, is_one_phrase
from enconverter.wordlists import words

IDIOMS_FILE = DATA / "idioms.txt"
LONGEST_ENTRY = 5

_PARTS_OF_A_NOUN = ("compound", "amod", "flat", "punct", "nmod:poss", "case")
# With these, an entry that SemCor lacks is seldom meant: "a big tree" is no sequoia.
_EVERYDAY = words("big little small large old young new good bad great long short")
_PATHS = words("across at by down from in into on onto over through to up")
_PREFIXES = words("anti co de e ex inter multi non post pre pro re semi sub un")
# Verbs whose preposition is no relation of its own, and that SemCor has too seldom to show it.
_PREPOSITIONAL_VERBS = words("look_after look_for look_into care_for deal_with depend_on rely_on account_for")


@cache
def _idioms() -> dict[str, bool]:
    """For word sequences that SemCor has, whether it mostly tags them as one WordNet entry."""
    return {line[2:]: line[0] == "+" for line in IDIOMS_FILE.read_text(encoding="utf-8").splitlines()}


def join_multiwords(tree: Tree) -> None:
    starts, by_token = wordnet().phrase_starts, tree.by_token
    for start in range(len(by_token) - 1):
        first, second = by_token[start], by_token[start + 1]
        if second.form == "-":
            _join_hyphenated(tree, start)
        elif any(f"{a}_{b}" in starts for a in (first.form, first.lemma) for b in (second.form, second.lemma)):
            for end in range(min(start + LONGEST_ENTRY, len(by_token)), start + 1, -1):
                if _join_entry(tree, by_token[start:end]):
                    break


def _join_hyphenated(tree: Tree, start: int) -> None:
    tokens, end = tree.tokens, start + 1
    while end + 1 < len(tokens) and tokens[end].text == "-" and end - start < 2 * LONGEST_ENTRY:
        if tokens[end - 1].space_after or tokens[end].space_after:
            break
        end += 2
    members = tree.by_token[start:end]
    if len(members) == 1 or not all(word.is_plain for word in members):
        return
    parts, lexicon = members[::2], wordnet()
    highest = next(word for word in reversed(members) if word.head not in members)
    guesses = ("ADJ", "NOUN") if highest.label == "amod" else (highest.upos, "NOUN", "ADJ")
    for upos in guesses:
        for joint in ("-", "_", ""):
            for last in (parts[-1].form, parts[-1].lemma):
                lemma = joint.join([*(part.form for part in parts[:-1]), last])
                if lexicon.senses(lemma, WORDNET_POS.get(upos, "")):
                    joined = tree.merge(members, lemma)
                    joined.upos, joined.form = upos, lemma
                    return
    if len(parts) == 2 and parts[0].form in _PREFIXES:
        joined = tree.merge(members, f"{parts[0].form}-{parts[1].lemma}")
        joined.upos, joined.tag, joined.form = parts[1].upos, parts[1].tag, joined.lemma


def _join_entry(tree: Tree, members: list[Word]) -> bool:
    if not all(word.is_plain for word in members):
        return False
    first = members[0]
    if first.upos == "VERB":
        lemma = "_".join([first.lemma, *(word.form for word in members[1:])])
        if wordnet().senses(lemma, "v"):
            return _join_verb(tree, members, lemma)
    if not is_one_phrase(members):
        return False
    head = next(word for word in members if word.head not in members)
    return _join_noun(tree, members, head) or _join_adverb(tree, members, head)


def _join_noun(tree: Tree, members: list[Word], head: Word) -> bool:
    """The head comes last, as in "ice cream", or first, as in "point of view"."""
    first, last = members[0], members[-1]
    is_compound = head is last and all(word.label in _PARTS_OF_A_NOUN for word in members[:-1])
    is_closed_phrase = head is first and all(child in members for child in last.children)
    if head.upos != "NOUN" or not (is_compound or is_closed_phrase):
        return False
    singular = "_".join(word.lemma if word is head else word.form for word in members)
    for lemma in (singular, "_".join(word.form for word in members)):
        if wordnet().senses(lemma, "n") and _idioms().get(lemma, first.form not in _EVERYDAY):
            tree.merge(members, lemma)
            return True
    return False


def _join_adverb(tree: Tree, members: list[Word], head: Word) -> bool:
    lemma = "_".join(word.form for word in members)
    is_closed = all(child in members or child.upos == "PUNCT" for word in members for child in word.children)
    is_adverbial = head.label in ("obl", "advmod", "obl:unmarked") and is_closed
    if not (is_adverbial and wordnet().senses(lemma, "r") and _idioms().get(lemma, members[0].upos == "ADP")):
        return False
    joined = tree.merge(members, lemma)
    joined.upos, joined.tag, joined.label = "ADV", "RB", "advmod"
    return True


def _join_verb(tree: Tree, members: list[Word], lemma: str) -> bool:
    verb, last = members[0], members[-1]
    is_idiom = lemma in _PREPOSITIONAL_VERBS or _idioms().get(lemma, False)
    complement = last.head if last.label in ("case", "mark") and last.tag != "TO" else None
    if complement:
        if not is_idiom or not _may_be_object(complement, members):
            return False
        complement.label = "obj" if last.label == "case" else "xcomp"
    else:
        is_closed = all(child in members for word in members[1:] for child in word.children)
        is_likely = is_idiom or (last.upos in ("NOUN", "ADP") and lemma not in _idioms())
        if not (is_closed and is_likely and is_one_phrase(members)):
            return False
    tree.merge(members, lemma, into=verb if verb.head not in members else None)
    return True


def _may_be_object(complement: Word, members: list[Word]) -> bool:
    """Whether the complement of the entry's preposition can be its object, as in "look after the dog"."""
    verb, *inner, preposition = members
    if complement.head not in members or any(word.head not in members for word in inner):
        return False
    moves = wordnet().first_category(verb.lemma, "v") == "verb.motion"
    if complement.value is not None or (moves and not inner and preposition.form in _PATHS):
        return False  # "went into the shop" and "arrived at 2:30" mean just what they say
    is_passive = verb.tag == "VBN" and verb.child("aux:pass")
    return verb.child("obj") in (None, *inner) and not is_passive
