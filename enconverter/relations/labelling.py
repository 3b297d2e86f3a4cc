"""Lists the links of a tree, applies the rule tables, and narrows each coarse relation to UNL's own."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from enconverter.relations.kinds import is_animate, is_event, is_motion, is_place, is_stative
from enconverter.relations.markers import is_expressed, marker_attributes
from enconverter.relations.rules import BARE_PHRASE, GENITIVE, LOOSE, TABLES, Rule
from enconverter.tree import CLAUSE_LABELS, SUBJECTS, Argument, Link, Tree, Word
from unlgraph import RELATIONS

_CLASS_BY_SUBJECT = {"agt": "do", "obj": "occur", "aoj": "be"}


def label_by_rules(tree: Tree) -> None:
    for word in tree.words():
        for link in _links(word):
            if not link.relation:
                _apply_rules(link)
            tree.links.append(link)


def _links(word: Word) -> Iterator[Link]:
    for child in word.children:
        # A relative clause is linked through the noun that it shares.
        if child.label not in ("conj", "acl:relcl"):
            is_clause = child.label in CLAUSE_LABELS and (child.subordinator or child.copula)
            marker = child.subordinator if is_clause else child.preposition or child.subordinator
            yield _link(word, Argument(child, child.label, marker), child.relation)
    for argument in word.shared:
        is_relation = argument.label in RELATIONS and argument.label not in TABLES  # a gap such as "where"
        yield _link(word, argument, argument.label if is_relation else "", is_shared=True)
    conjunction = "and"
    for later, earlier in pairwise(reversed(word.conjuncts)):
        conjunction = later.conjunction or conjunction  # in "a, b or c" the comma means "or"
        yield _conjunction(word, earlier, later, conjunction)


def _link(word: Word, argument: Argument, relation: str, is_shared: bool = False) -> Link:
    link = Link(word, argument, is_shared=is_shared)
    link.relation, link.origin = relation, "rule:construction"
    is_placed = word.preposition or (word.upos == "ADV" and word.lemma in ("here", "there", "where"))
    if argument.label in SUBJECTS and word.copula and is_placed:
        # "The cat is on the mat" relates its two nouns as "the cat on the mat" does.
        link.head, link.dependent, link.marker = argument.word, word, word.preposition
        link.label = "nmod" if word.preposition else "advmod"
    return link


def _conjunction(first: Word, earlier: Word, later: Word, conjunction: str) -> Link:
    link = Link(first, Argument(earlier, "conj", "", with_conjuncts=False))
    link.head, link.origin = later, "rule:conjunction"
    then = next((adverb for adverb in later.all("advmod") if adverb.lemma == "then"), None)
    if conjunction == "or":
        link.relation = "or"
    elif later.conjunction == "so":
        link.relation = "rsn"
    elif then and later.is_verb and then.index < later.index:
        link.relation = "seq"
    elif first.conjunction == "both" and first.copula and first.is_nominal and not first.preposition:
        link.relation = "int"
    else:
        link.relation = "and"
    if later.conjunction == "but":
        later.attributes.add("contrast")
    return link


@lru_cache(maxsize=4000)
def _rules(label: str, marker: str) -> list[Rule]:
    table = TABLES.get(label, LOOSE)
    if label == "nmod" and marker == "of":
        table = GENITIVE
    elif label in ("obl", "nmod") and not marker:
        table = BARE_PHRASE
    return [rule for rule in table if rule.markers == "*" or (marker or "-") in rule.markers.split()]


def _apply_rules(link: Link) -> None:
    rule = next(rule for rule in _rules(link.label, link.marker) if rule.fits(link.head, link.dependent))
    link.relation, link.origin = rule.relation.strip("~?"), f"rule:{rule.name}"
    link.is_reversed, link.is_sure = rule.relation.startswith("~"), not rule.relation.endswith("?")


def finish_relations(tree: Tree) -> None:
    for word in tree.words():
        if word.is_verb and is_stative(word):
            word.verb_class = "be"
        if word.label == "nmod:poss" and word.upos != "PRON" and word.head:
            word.head.attributes.add("def")  # "Ann's car" is "the car of Ann"
    for link in tree.links:
        link.relation = _narrow(link)
        if link.dependent is link.owner and link.relation in ("mod", "man", "obj"):
            link.relation, link.is_reversed = "aoj", True  # "She is in love" is a state, not a place
        head = link.head
        if link.label in SUBJECTS and head.is_verb and "passive" not in head.attributes:
            head.verb_class = _CLASS_BY_SUBJECT.get(link.relation, "do")
        _settle_marker(link)
    for word in tree.words():
        word.attributes |= marker_attributes(word.preposition)


def _narrow(link: Link) -> str:
    """Rules and neighbours say place, goal, source or companion; UNL has a few relations for each."""
    relation, head, word = link.relation, link.head, link.dependent
    if relation == "plc" and word.upos == "NOUN" and not (is_place(word) or is_animate(word)):
        return "scn"
    if relation == "gol" and link.label in ("advcl", "acl"):
        return "pur"
    if relation in ("gol", "src") and link.label in ("obl", "nmod", "advmod", "obl:unmarked"):
        if head.is_nominal and not is_event(head):
            return "to" if relation == "gol" else "frm"
        if is_motion(head) and (is_place(word) or word.upos == "ADV"):
            return "plt" if relation == "gol" else "plf"
    if relation == "ptn" and link.origin == "rule:companion" and link.is_sure:
        return "cag"
    return relation


def _settle_marker(link: Link) -> None:
    """Drop a marker that the relation already expresses, so that only the others become attributes."""
    word, marker = link.dependent, link.marker
    if not marker:
        return
    if word.preposition == marker and not (link.is_shared and word is link.argument):
        # "Under the bed and the table": the preposition holds for every conjunct.
        for conjunct in word.conjuncts if not word.copula else [word]:
            kept = conjunct.preposition or marker
            conjunct.preposition = "" if is_expressed(kept, link.relation) else kept
    elif word.subordinator == marker:
        for conjunct in word.conjuncts:
            if is_expressed(conjunct.subordinator, link.relation) or conjunct is not word:
                conjunct.subordinator = ""
    elif not is_expressed(marker, link.relation):
        word.attributes |= marker_attributes(marker)
