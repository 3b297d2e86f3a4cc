"""Makes one word of each name, phrasal verb, fixed expression and WordNet multiword entry."""

from functools import cache
from itertools import groupby

from enconverter.casing import is_common
from enconverter.lexicon import DATA, WORDNET_POS, wordnet
from enconverter.parse import spell
from enconverter.tree import Tree, Word
from enconverter.wordlists import NEGATIVE_PRONOUNS, PRONOUNS, table, words

IDIOMS_FILE = DATA / "idioms.txt"
LONGEST_ENTRY = 5

_NAME_TYPES = words("PERSON ORG GPE LOC FAC PRODUCT EVENT WORK_OF_ART LAW")
_TITLES = words("mr mrs ms miss dr prof sir mr. mrs. ms. dr. prof.")
_PARTS_OF_A_NOUN = ("compound", "amod", "flat", "punct", "nmod:poss", "case")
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
# With these, an entry that SemCor lacks is seldom meant: "a big tree" is no sequoia.
_EVERYDAY = words("big little small large old young new good bad great long short")
_PATHS = words("across at by down from in into on onto over through to up")
_PREFIXES = words("anti co de e ex inter multi non post pre pro re semi sub un")
_LISTED_STARTS = frozenset("_".join(p.split("_")[:2]) for p in (*_MARKERS, *_FIXED, *_BOUNDS))
# Verbs whose preposition is no relation of its own, and that SemCor has too seldom to show it.
_PREPOSITIONAL_VERBS = words("look_after look_for look_into care_for deal_with depend_on rely_on account_for")


@cache
def idioms() -> dict[str, bool]:
    """For word sequences that SemCor has, whether it mostly tags them as one WordNet entry."""
    return {line[2:]: line[0] == "+" for line in IDIOMS_FILE.read_text(encoding="utf-8").splitlines()}


def join_phrases(tree: Tree) -> None:
    _join_listed(tree)
    _join_names(tree)
    _join_entries(tree)
    for word in tree.words():
        if word.label in ("fixed", "goeswith", "compound:prt") and word.value is None and word.head:
            _join_to_head(tree, word, word.head)
    for word in tree.words():
        if word.upos in ("PRON", "DET", "ADV") or word.form in NEGATIVE_PRONOUNS:
            word.lemma = PRONOUNS.get(word.form, word.lemma)


def _join_to_head(tree: Tree, word: Word, head: Word) -> None:
    if head.value is not None or head.is_name:
        word.label = "advmod"
    elif word.label == "goeswith":
        tree.merge([head, word], head.lemma)
    else:
        joined = tree.merge([head, word], f"{head.lemma}_{word.lemma}")
        joined.form = f"{joined.form}_{word.form}" if word.upos != "ADP" or not head.is_verb else joined.form


def _join_listed(tree: Tree) -> None:
    forms = [word.form for word in tree.by_token]
    for start in range(len(forms) - 1):
        if f"{forms[start]}_{forms[start + 1]}" not in _LISTED_STARTS:
            continue
        for end in range(min(start + 3, len(forms)), start + 1, -1):
            members, phrase = tree.by_token[start:end], "_".join(forms[start:end])
            if all(_is_plain(word) for word in members) and _join_as_listed(tree, members, phrase):
                break


def _join_as_listed(tree: Tree, members: list[Word], phrase: str) -> bool:
    last = members[-1]
    after = tree.by_token[last.index + 1] if last.index + 1 < len(tree.by_token) else None
    if phrase in _FIXED:
        if (phrase == "at_all" and last.label == "det") or (phrase == "no_one" and last.label == "nummod"):
            return False
        joined = tree.merge(members, phrase)
        joined.upos = _FIXED[phrase]
        if joined.upos == "ADV" and joined.label in ("obl", "nmod", "cc:preconj", "amod"):
            joined.label = "advmod"
    elif phrase in _BOUNDS and after and (number := _number_in(after)):
        if number.is_under(*members):
            highest = next(word for word in members if word.head not in members)
            phrase_head = number.head if number.label == "nummod" and number.head else number
            phrase_head.take_place_of(highest)
            highest.attach(number, "advmod")
        joined = tree.merge(members, phrase.replace("fewer", "less"))
        joined.upos, joined.tag = "ADV", "RB"
        joined.attach(number, "advmod")
    elif phrase in _MARKERS and (marker := _outer_marker(members)) and marker.head:
        complement, label = marker.head, marker.label
        if complement.is_under(*members):  # "in front of the door" was parsed as "front" with a modifier
            highest = next(w for w in members if w.head not in members and complement.is_under(w))
            complement.take_place_of(highest)
            if complement.label in ("advmod", "amod"):
                complement.label = "obl" if label == "case" else "advcl"
            if complement.label in ("nmod", "obl") and label == "mark":
                complement.label = "advcl"
            highest.attach(complement, label)
        for member in members:
            for child in [child for child in member.children if child not in members]:
                child.attach(complement, child.label)
        joined = tree.merge(members, phrase)
        joined.upos = "ADP"
        joined.attach(complement, label)
    else:
        return False
    joined.form = phrase
    return True


def _outer_marker(members: list[Word]) -> Word | None:
    """The word of the phrase that marks something outside it."""
    marking = (w for w in reversed(members) if w.label in ("case", "mark", "cc") and w.head not in members)
    return next(marking, None)


def _number_in(word: Word) -> Word | None:
    return word if word.upos == "NUM" else word.child("nummod") if word.value is not None else None


def _is_plain(word: Word) -> bool:
    return len(word.pieces) == 1 and word.value is None and not word.is_name


def _join_names(tree: Tree) -> None:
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
        # Entity taggers take whole headlines for names, so a name must also be one phrase with no finite verb.
        if _is_one_phrase(members) and not any(word.is_finite for word in members):
            first = members[0]
            is_capitalised = tree.tokens[first.index].text[0].isupper() and (
                first.index > 0 or not is_common(first.form)
            )
            if all(map(_is_plain, members)) and (is_capitalised or any(w.upos == "PROPN" for w in members)):
                _name(tree, members)
    for word in tree.words():
        is_unmarked = word.index == 0 or tree.tokens[word.index].text.islower()
        if word.upos == "PROPN" and is_unmarked and not word.entity and _is_plain(word) and is_common(word.form):
            is_in_name = word.label in ("compound", "flat") and word.head and word.head.upos == "PROPN"
            word.upos = "PROPN" if is_in_name else "NOUN"
        if word.upos == "PROPN" and word.head and word.value is None:
            _extend_name(tree, word)


def _extend_name(tree: Tree, word: Word) -> None:
    """Join the proper nouns that hang from `word` without a gap, as in "Dr. Okafor"."""
    members = [word]
    parts = [part for child in word.all("compound", "flat") for part in child.descend()]
    for step in (-1, 1):
        at = word.pieces[0 if step < 0 else -1] + step
        while 0 <= at < len(tree.tokens) and (part := tree.by_token[at]) in parts and part.value is None:
            is_separate = part.entity != word.entity and (part.is_name or word.is_name)
            if part.upos != "PROPN" or (is_separate and part.form not in _TITLES):
                break
            members.append(part)
            at = part.pieces[0 if step < 0 else -1] + step
    _name(tree, members)


def _name(tree: Tree, members: list[Word]) -> None:
    pieces = sorted(piece for word in members for piece in word.pieces)
    entity = next((word.entity for word in members if word.entity), "")
    name = tree.merge(members, spell([tree.tokens[piece] for piece in pieces]))
    name.is_name, name.upos = True, "PROPN"
    name.entity = "PERSON" if tree.tokens[pieces[0]].text.lower() in _TITLES else entity
    name.tag = name.tag if name.tag == "NNPS" else "NNP"


def _is_one_phrase(members: list[Word]) -> bool:
    return sum(word.head not in members for word in members) == 1


def _join_entries(tree: Tree) -> None:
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
    if len(members) < 3 or not all(map(_is_plain, members)):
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
    if not all(map(_is_plain, members)):
        return False
    forms, lexicon = [word.form for word in members], wordnet()
    first, last = members[0], members[-1]
    if first.upos == "VERB" and lexicon.senses(lemma := "_".join([first.lemma, *forms[1:]]), "v"):
        return _join_verb(tree, members, lemma)
    if not _is_one_phrase(members):
        return False
    head = next(word for word in members if word.head not in members)
    spelling = "_".join(word.lemma if word is head else word.form for word in members)
    is_compound = head is last and all(word.label in _PARTS_OF_A_NOUN for word in members[:-1])
    if head.upos == "NOUN" and (is_compound or head is first):
        is_modified = head is first and any(child not in members for child in last.children)
        for lemma in (spelling, "_".join(forms)):
            if lexicon.senses(lemma, "n") and idioms().get(lemma, first.form not in _EVERYDAY) and not is_modified:
                tree.merge(members, lemma)
                return True
    lemma = "_".join(forms)
    is_closed = all(child in members or child.upos == "PUNCT" for word in members for child in word.children)
    is_adverbial = head.label in ("obl", "advmod", "obl:unmarked") and is_closed
    if is_adverbial and lexicon.senses(lemma, "r") and idioms().get(lemma, first.upos == "ADP"):
        joined = tree.merge(members, lemma)
        joined.upos, joined.tag, joined.label = "ADV", "RB", "advmod"
        return True
    return False


def _join_verb(tree: Tree, members: list[Word], lemma: str) -> bool:
    verb, last = members[0], members[-1]
    is_idiom = lemma in _PREPOSITIONAL_VERBS or idioms().get(lemma, False)
    complement = last.head if last.label in ("case", "mark") and last.tag != "TO" else None
    if complement:
        inner = members[1:-1]
        if not is_idiom or complement.head not in members or any(word.head not in members for word in inner):
            return False
        lexicon = wordnet()
        moves = any(lexicon.category(sense) == "verb.motion" for sense in lexicon.senses(verb.lemma, "v")[:1])
        if complement.value is not None or (moves and not inner and last.form in _PATHS):
            return False  # "went into the shop" and "arrived at 2:30" mean just what they say
        if verb.child("obj") not in (None, *inner) or (verb.tag == "VBN" and verb.child("aux:pass")):
            return False
        complement.label = "obj" if last.label == "case" else "xcomp"
    else:
        is_closed = all(child in members for word in members[1:] for child in word.children)
        is_likely = is_idiom or (last.upos in ("NOUN", "ADP") and lemma not in idioms())
        if not (is_closed and is_likely and _is_one_phrase(members)):
            return False
    tree.merge(members, lemma, into=verb if verb.head not in members else None)
    return True
