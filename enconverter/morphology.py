"""Number, definiteness, tense, aspect, voice and negation, by rule. The CRF starts from these."""

from itertools import pairwise

from enconverter.tree import Tree, Word
from enconverter.wordlists import words

MORPHOLOGY = words("pl def indef past present future progress complete passive not")

_FUTURE = words("will shall 'll wo")
_HAVE = words("have has had having 've")
_BY_DETERMINER = {"the": "def", "a": "indef", "no": "not"}


def mark_morphology(tree: Tree) -> None:
    for word in tree.words():
        if word.tag in ("NNS", "NNPS") or (word.form in ("these", "those") and word.label != "det"):
            word.attributes.add("pl")
        if word.determiner:
            word.attributes.add(_BY_DETERMINER[word.determiner])
        if word.form == "a_few" and word.head and word.index < word.head.index:
            word.head.attributes.add("indef")
        if word.is_predicate:
            _inherit_auxiliaries(word)
            word.attributes |= _verb_group(word)
        if word.form in ("never", "no_longer") and word.head:
            # In "never before seen", parsers hang it on the other adverb.
            is_on_adverb = word.head.label == "advmod" and word.head.upos == "ADV"
            ((is_on_adverb and word.head.head) or word.head).attributes.add("not")


def _inherit_auxiliaries(word: Word) -> None:
    """In "was caught and jailed" the second verb has the auxiliaries of the first."""
    first = word.head
    if word.label != "conj" or not first or word.auxiliaries or word.child("nsubj", "csubj", "expl"):
        return
    if word.child("obj") and first.auxiliaries and first.auxiliaries[-1].label == "aux:pass":
        word.tag = "VBD" if word.tag == "VBN" else word.tag  # "was born in Leeds and studied law"
        return
    own, other = (word.copula or word).tag, (first.copula or first).tag
    if own == other or ((own, other) in (("VBD", "VBN"), ("VBP", "VB")) and first.auxiliaries):
        word.auxiliaries = first.auxiliaries
        if first.auxiliaries and (word.conjunction or first.conjuncts[-1].conjunction) in ("or", "nor"):
            word.attributes |= first.attributes & {"not"}
    elif own == "VB" and first.first_verb.tag == "MD":
        word.auxiliaries = first.auxiliaries[:1]


def _verb_group(word: Word) -> set[str]:
    main = word.copula or word
    group = [*word.auxiliaries, main]
    found = set()
    if group[0].form in _FUTURE and group[0] is not main:
        found.add("future")
    elif group[0].tag == "VBD":
        found.add("past")
    elif group[0].tag in ("VBZ", "VBP"):
        found.add("present")
    for helper, verb in pairwise(group):
        is_participle = verb.tag in ("VBN", "VBD")
        if helper.form in _HAVE or (helper.form in ("'s", "'d") and is_participle and helper.label == "aux"):
            found.add("complete")
        elif helper.lemma in ("be", "get", "'s") and verb.tag == "VBG":
            found.add("progress")
        elif helper.label == "aux:pass" or (helper.lemma in ("be", "get") and is_participle):
            found.add("passive")
    if len(group) == 1 and main.tag == "VBN" and not word.copula:
        if word.child("nsubj") and word.child("obj"):
            found.add("past")  # a past tense that the tagger took for a participle
        else:
            found.add("passive")
    return found
