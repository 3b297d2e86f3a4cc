"""Light verbs: "made a decision" comes out as "decided" does."""

from enconverter.lexicon import wordnet
from enconverter.tree import Tree, Word

# light verb -> its nouns. `noun>verb` names the verb where it is spelt otherwise, and `/of` the
# preposition whose complement becomes the object.
_TABLE = {
    "take": """walk look bath>bathe shower nap rest stroll swim jog hike ride sip/of bite/of guess breath>breathe
        decision>decide photograph/of glance peek step drive leap""",
    "make": """decision>decide choice>choose promise attempt offer suggestion>suggest call/to complaint>complain
        announcement>announce payment>pay/of purchase/of request/for claim comment remark change/to visit/to
        contribution>contribute donation>donate/of discovery>discover improvement>improve/to apology>apologize
        reservation>reserve/for recommendation>recommend assumption>assume prediction>predict use/of guess
        confession>confess proposal>propose investment>invest arrangement>arrange adjustment>adjust/to
        correction>correct/to comparison>compare/of progress statement>state""",
    "give": """kiss hug call push kick smile laugh answer reply explanation>explain/of description>describe/of
        warning>warn demonstration>demonstrate/of presentation>present advice>advise sigh shout cry wash try
        approval>approve/to punch nod lecture ring""",
    "have": """look walk swim rest nap chat talk shower bath>bathe laugh fight argument>argue discussion>discuss/about
        conversation>converse dream quarrel sleep""",
    "do": "dance research/on analysis>analyze/of review/of search cleaning>clean cooking>cook shopping>shop",
    "conduct": "investigation>investigate/into analysis>analyze/of review/of search/of inspection>inspect/of",
    "perform": "analysis>analyze/of inspection>inspect/of test/of check/of calculation>calculate",
    "carry_out": "investigation>investigate/into inspection>inspect/of attack/on review/of repair/on test/on",
    "reach": "decision>decide agreement>agree conclusion>conclude",
    "pay": "visit/to",
}


def _row(entry: str) -> tuple[str, str, str]:
    spelling, _, preposition = entry.partition("/")
    noun, _, verb = spelling.partition(">")
    return noun, verb or noun, preposition


_LIGHT = {
    (light, noun): (verb, preposition)
    for light, entries in _TABLE.items()
    for noun, verb, preposition in map(_row, entries.split())
}
_TO_SOMEBODY = ("answer", "reply", "explain", "describe", "demonstrate", "present", "smile", "nod", "lecture")


def fold_light_verbs(tree: Tree) -> None:
    for verb in tree.words():
        if verb.lemma in _TABLE and verb.is_verb:
            noun = verb.child("nsubj" if "passive" in verb.attributes else "obj")
            if noun and (verb.lemma, noun.lemma) in _LIGHT and _is_bare_event(noun):
                _fold(verb, noun)


def _is_bare_event(noun: Word) -> bool:
    """A counted or singled-out event ("made three calls", "the decision that we feared") needs its node."""
    return not noun.child("nummod", "det", "conj", "acl:relcl", "nmod:poss", "compound") and (
        "pl" not in noun.attributes
    )


def _fold(verb: Word, noun: Word) -> None:
    light = verb.lemma
    verb.lemma, preposition = _LIGHT[light, noun.lemma]
    verb.pieces = sorted(verb.pieces + noun.pieces)
    verb.attributes ^= noun.attributes & {"not"}
    for child in noun.children:
        if child.label == "amod":
            _make_adverb(child)
        elif child.label == "nmod":
            child.label = "obl"
        elif child.label == "acl":
            child.label = "ccomp" if child.is_finite else "xcomp"
    verb.absorb(noun)
    receives = light == "give" and verb.lemma not in _TO_SOMEBODY
    for child in verb.all("obl", "iobj"):
        is_receiver = receives and (child.label == "iobj" or child.preposition == "to")
        if (is_receiver or (preposition and child.preposition == preposition)) and not verb.child("obj"):
            child.label, child.preposition = "obj", ""


def _make_adverb(word: Word) -> None:
    word.label = "advmod"
    for adverb in (f"{word.lemma}ly", f"{word.lemma[:-1]}ily", f"{word.lemma[:-1]}y", f"{word.lemma}ally"):
        if wordnet().senses(adverb, "r"):
            word.lemma, word.upos = adverb, "ADV"
            return
