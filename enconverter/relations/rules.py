"""The relation rules, as tables. The first row that fits a link labels it.

A row gives the markers that it applies to (`*` for any, `-` for none), a test, and the relation.
In a test, `h` is the head and `w` the dependent word.
`~` reverses the arc. `?` marks a guess, which the nearest neighbours may overrule.
"""

from collections.abc import Callable
from typing import NamedTuple

from enconverter.relations.kinds import (
    TOOLS,
    is_a,
    is_animate,
    is_concrete,
    is_deverbal,
    is_event,
    is_kind_of,
    is_length_of_time,
    is_motion,
    is_part_of,
    is_place,
    is_stative,
    is_time,
)
from enconverter.tree import Word
from enconverter.wordlists import BECOMING_VERBS, FOR_DATIVE_VERBS, LINKING_VERBS, QUANTIFIERS, TO_DATIVE_VERBS, words
from unlgraph import Amount

_HAPPENINGS = words(
    """die happen occur fall sink melt collapse drown faint perish vanish disappear suffer bleed starve explode
    take_place fall_down fall_asleep pass_away wake_up"""
)
_CHANGES = words("verb.change verb.weather verb.motion verb.contact verb.stative")
_TIME_ADVERBS = words(
    """now then today tomorrow yesterday tonight soon already ever always often sometimes usually again still
    yet recently currently later earlier early late ago once twice when anymore rarely seldom frequently
    eventually finally immediately previously formerly lately afterwards daily weekly monthly annually
    occasionally nowadays meanwhile before first initially originally shortly"""
)
_PLACE_ADVERBS = words(
    "here there where somewhere everywhere elsewhere outside inside nearby abroad upstairs downstairs"
)
_ACCOUNTS = ("message.n.02", "writing.n.02", "representation.n.02", "information.n.02", "idea.n.01", "memory.n.01")
_DIRECTIONS = words("home away back forward out in up down north south east west")
_SPATIAL = """above across against along alongside amid among around atop behind below beside between beyond
    in_front_of inside near on_top_of opposite outside over under within throughout upon aboard"""
_PUTTING = words("put place lay set pour spread insert load deposit put_down")
_RECIPROCAL = words(
    """agree argue chat collaborate compete cooperate dance discuss fight haggle meet negotiate play quarrel share
    speak talk trade work marry communicate exchange"""
)
_TELLING = words("tell ask warn inform remind advise assure notify teach")


class Rule(NamedTuple):
    name: str
    markers: str
    fits: Callable[[Word, Word], object]
    relation: str


def always(head: Word, word: Word) -> bool:
    return True


def _is_passive(verb: Word) -> bool:
    return "passive" in verb.attributes and verb.is_verb


def _is_definition(predicate: Word, subject: Word) -> bool:
    """WordNet itself says that the subject is a kind of the predicate."""
    if predicate.determiner != "a" or "not" in predicate.attributes or predicate.children != [subject]:
        return False
    return is_kind_of(subject, predicate)


def _has_object(verb: Word) -> bool:
    """Counting a passive's subject, so that both voices get the same relations."""
    return _is_passive(verb) or verb.argument("obj", "ccomp") is not None


def _is_becoming(verb: Word) -> bool:
    result = verb.child("xcomp")
    return verb.lemma == "become" or bool(
        verb.lemma in BECOMING_VERBS and result and not result.is_verb and not verb.child("obj")
    )


def _is_linking(verb: Word) -> bool:
    complement = verb.child("xcomp")
    return bool(verb.lemma in LINKING_VERBS and complement and not complement.is_verb and not _has_object(verb))


def _undergoes(verb: Word) -> bool:
    """With no object, the subject of these is what the event happens to."""
    subject = verb.argument("nsubj")
    if verb.lemma in _HAPPENINGS:
        return not _has_object(verb)
    return bool(subject and not _has_object(verb) and verb.category in _CHANGES and not is_animate(subject))


def _is_counted(noun: Word) -> bool:
    return is_animate(noun) or noun.category == "noun.artifact" or "pl" in noun.attributes


def _is_told(verb: Word, word: Word) -> bool:
    return verb.lemma in _TELLING and is_animate(word) and word.category != "noun.animal"


def _is_definite(word: Word) -> bool:
    return word.is_name or word.upos == "PRON" or word.determiner == "the" or bool(word.child("nmod:poss", "det"))


def _shares_fate(verb: Word, word: Word) -> bool:
    return verb.is_verb and _undergoes(verb) and (is_concrete(word) or is_animate(word))


SUBJECT = [
    Rule("instance", "*", lambda h, w: w.is_name and _is_definition(h, w), "~iof"),
    Rule("kind", "*", lambda h, w: w.determiner == "a" and _is_definition(h, w), "~icl"),
    Rule("predicate", "*", lambda h, w: not h.is_verb, "aoj"),
    Rule("passive recipient", "*", lambda h, w: _is_passive(h) and h.child("obj") and not h.child("xcomp"), "gol"),
    Rule("hearer", "*", lambda h, w: _is_passive(h) and _is_told(h, w), "gol"),
    Rule("passive subject", "*", lambda h, w: _is_passive(h), "obj"),
    Rule("change of state", "*", lambda h, w: _is_becoming(h), "obj"),
    Rule("state", "*", lambda h, w: is_stative(h) or _is_linking(h), "aoj"),
    Rule("actor", "*", lambda h, w: _has_object(h) or w.kind == "implied", "agt"),
    Rule("happening", "*", lambda h, w: h.lemma in _HAPPENINGS, "obj"),
    Rule("mover", "*", lambda h, w: h.category in ("verb.motion", "verb.contact") and is_animate(w), "agt"),
    Rule("undergoer", "*", lambda h, w: _undergoes(h), "obj?"),
    Rule("actor", "*", always, "agt?"),
]
PASSIVE_AGENT = [
    Rule("deadline", "*", lambda h, w: is_time(w), "tmt"),
    Rule("extent", "*", lambda h, w: isinstance(w.value, Amount), "man"),
    Rule("state", "*", lambda h, w: is_stative(h), "aoj"),
    Rule("actor", "*", always, "agt"),
]
OBJECT = [
    Rule("duration", "*", lambda h, w: is_length_of_time(w) and h.lemma in ("wait", "last", "stay"), "dur"),
    Rule("change of state", "*", lambda h, w: h.lemma == "become", "gol"),
    Rule("hearer", "*", lambda h, w: _is_told(h, w) and not h.child("iobj"), "gol"),
    Rule("recipient", "*", lambda h, w: any(other.index > w.index for other in h.all("obj")) and is_animate(w), "gol"),
    Rule("object", "*", always, "obj"),
]
INDIRECT_OBJECT = [
    Rule("beneficiary", "*", lambda h, w: h.lemma in FOR_DATIVE_VERBS, "ben"),
    Rule("recipient", "*", always, "gol"),
]
COMPLEMENT = [
    Rule("message", "*", lambda h, w: h.lemma in _TELLING, "obj"),
    Rule("result", "*", lambda h, w: _is_becoming(h), "gol"),
    Rule("result", "*", lambda h, w: w.label == "xcomp" and h.is_verb and (h.child("obj") or _is_passive(h)), "gol"),
    Rule("complement", "*", always, "obj"),
]

# "X's Y" and "Y of X" share these rows, and the neighbours have no say, so both give one graph.
GENITIVE = [
    Rule("name", "of", lambda h, w: w.is_name and h.lemma in ("city", "town", "state", "island"), "nam"),
    Rule("time", "*", lambda h, w: is_time(w) and not is_time(h) and not is_part_of(h, w), "tim"),
    Rule("member", "of", lambda h, w: h.lemma in ("one", "1") or h.tag == "JJS", "pof"),
    Rule("part", "*", is_part_of, "pof"),
    Rule("doer", "*", lambda h, w: is_deverbal(h) and is_animate(w), "agt"),
    Rule("undergoer", "*", lambda h, w: is_deverbal(h), "obj"),
    Rule("possessor", "*", lambda h, w: is_animate(w), "pos"),
    Rule("content", "*", lambda h, w: w.upos != "PRON" and is_a(h, *_ACCOUNTS), "cnt"),
    Rule("part", "*", lambda h, w: is_concrete(h) and is_concrete(w) and _is_definite(w), "pof"),
    Rule("possessor", "*", lambda h, w: _is_definite(w), "pos"),
    Rule("genitive", "*", always, "mod"),
]


PHRASE = [
    Rule("deadline", "by", lambda h, w: is_time(w), "tmt"),
    Rule(
        "duration",
        "for over",
        lambda h, w: is_length_of_time(w) or (w.category == "noun.time" and w.determiner != ""),
        "dur",
    ),
    Rule("duration", "for", lambda h, w: is_time(w) and w.tag == "NNS", "dur"),
    Rule("duration", "during", always, "dur"),
    Rule("duration", "throughout through", lambda h, w: is_time(w), "dur"),
    Rule("start", "since as_of", always, "tmf"),
    Rule("start", "from", lambda h, w: is_time(w), "tmf"),
    Rule("end", "until up_until", always, "tmt"),
    Rule("end", "to", lambda h, w: is_time(w), "tmt"),
    Rule("time", "in at on upon around near within between over", lambda h, w: is_time(w), "tim"),
    Rule("time", "before after following", always, "tim"),
    Rule("reason", "because_of", always, "rsn"),
    Rule("condition", "in_case_of", always, "con"),
    Rule("rate", "per", always, "per"),
    Rule("route", "via", always, "via"),
    Rule("means", "by_means_of", always, "met"),
    Rule("comparison", "than unlike versus", always, "bas"),
    Rule("beneficiary", "on_behalf_of", always, "ben"),
    Rule("recipient", "to", lambda h, w: h.is_verb and h.lemma in TO_DATIVE_VERBS, "gol"),
    Rule("beneficiary", "for", lambda h, w: h.is_verb and h.lemma in FOR_DATIVE_VERBS and is_animate(w), "ben"),
    Rule("touched spot", "on in", lambda h, w: h.is_verb and _has_object(h) and w.category == "noun.body", "opl"),
    Rule("lack", "with", lambda h, w: h.is_verb and "not" in w.attributes, "man"),
    Rule("partner", "with", lambda h, w: h.lemma in _RECIPROCAL and is_animate(w), "ptn"),
    Rule("shared state", "along_with", lambda h, w: not h.is_verb or is_stative(h), "cao"),
    Rule("shared fate", "with along_with", _shares_fate, "cob"),
    Rule("companion", "along_with", always, "ptn"),
    Rule("companion", "with", lambda h, w: is_motion(h) and is_animate(w), "ptn"),
    Rule("companion", "with", lambda h, w: is_event(h) and is_animate(w), "ptn?"),
    Rule("instrument", "with", lambda h, w: h.is_verb and _has_object(h) and is_a(w, *TOOLS), "ins"),
    Rule("instrument", "with", lambda h, w: h.is_verb and w.category in ("noun.artifact", "noun.body"), "ins?"),
    Rule("manner", "with", lambda h, w: h.is_verb, "man?"),
    Rule("extent", "by", lambda h, w: isinstance(w.value, Amount | int | float), "man"),
    Rule("vehicle", "by", lambda h, w: h.is_verb and not w.determiner and not is_animate(w), "met"),
    Rule("place", "by", lambda h, w: is_concrete(w) and h.category != "noun.communication", "plc?"),
    Rule("doer", "by", lambda h, w: not h.is_verb, "agt?"),
    Rule("route", "through across along past down up", lambda h, w: is_motion(h) and is_concrete(w), "via"),
    Rule("route", "through", always, "via?"),
    Rule("goal", "in at on", lambda h, w: h.lemma in ("arrive", "land") and is_place(w), "plt"),
    Rule("goal", f"in on {_SPATIAL}", lambda h, w: h.lemma in _PUTTING and _has_object(h) and is_concrete(w), "plt"),
    Rule("place", f"in at on {_SPATIAL}", lambda h, w: w.category == "noun.location" and not is_motion(h), "plc"),
    Rule("place", f"in at on {_SPATIAL}", always, "plc?"),
    Rule("goal", "to into onto towards", lambda h, w: is_motion(h) and is_place(w), "gol"),
    Rule("goal", "to into onto towards", always, "gol?"),
    Rule("source", "from out_of off away_from", lambda h, w: is_place(w), "src"),
    Rule("source", "from out_of off away_from", always, "src?"),
    Rule("beneficiary", "for", lambda h, w: is_animate(w), "ben?"),
    Rule("purpose", "for", always, "pur?"),
    Rule("topic", "about", always, "cnt"),
    Rule("comparison", "like", lambda h, w: not h.is_verb, "bas"),
    Rule("comparison", "like", always, "bas?"),
    Rule("example", "such_as including except instead_of rather_than besides apart_from", always, "mod"),
    Rule("setting", "despite according_to regardless_of", always, "scn"),
    Rule("object", "of", always, "obj?"),
    Rule("manner", "*", lambda h, w: h.is_verb, "man?"),
    Rule("modifier", "*", always, "mod?"),
]
ADVERBIAL_CLAUSE = [
    Rule("condition", "if only_if even_if as_long_as in_case whether", always, "con"),
    Rule("reason", "because because_of", always, "rsn"),
    Rule("start", "since", lambda h, w: "complete" in h.attributes and "past" in w.attributes, "tmf"),
    Rule("reason", "since now_that given_that", always, "rsn"),
    Rule("purpose", "in_order_to so_that so in_order_for_to", always, "pur"),
    Rule("purpose", "to for_to", lambda h, w: h.is_verb, "pur"),
    Rule("purpose", "to for_to for", always, "pur?"),
    Rule("earlier event", "after once as_soon_as", always, "seq"),
    Rule("later event", "before", always, "~seq"),
    Rule("time", "when whenever upon", always, "tim"),
    Rule("end", "until", always, "tmt"),
    Rule("place", "where wherever", always, "plc"),
    Rule("simultaneous", "while", always, "coo"),
    Rule("means", "by through", always, "met"),
    Rule("comparison", "than like as_if", always, "bas"),
    Rule("concession", "although whereas despite", always, "scn"),
    Rule("topic", "about", always, "cnt"),
    Rule("manner", "with", always, "man"),
    Rule("source", "from", always, "src?"),
    Rule("simultaneous", "as -", always, "coo?"),
    Rule("complement", "*", always, "obj?"),
]
NOUN_CLAUSE = [
    Rule("purpose", "for for_to", always, "pur?"),
    Rule("purpose", "to", lambda h, w: is_concrete(h) or is_animate(h), "pur"),
    Rule("content", "to", always, "cnt?"),
    Rule("content", "- of that about whether if", always, "cnt"),
    *ADVERBIAL_CLAUSE,
]
ADVERB = [
    Rule("bound", "*", lambda h, w: h.upos == "NUM", "man"),
    Rule("time", "*", lambda h, w: w.lemma in _TIME_ADVERBS, "tim"),
    Rule("duration", "*", lambda h, w: w.lemma in ("forever", "long", "overnight", "briefly") and h.is_verb, "dur"),
    Rule("goal", "*", lambda h, w: is_motion(h) and (w.lemma in _PLACE_ADVERBS or w.lemma in _DIRECTIONS), "gol"),
    Rule("place", "*", lambda h, w: w.lemma in _PLACE_ADVERBS or w.lemma == "home", "plc"),
    Rule("reason", "*", lambda h, w: w.lemma == "why", "rsn"),
    Rule("modifier", "*", lambda h, w: h.is_nominal and not h.copula, "mod"),
    Rule("manner", "*", lambda h, w: not h.is_verb or w.lemma.endswith("ly") or w.lemma == "how", "man"),
    Rule("manner", "*", always, "man?"),
]
BARE_PHRASE = [
    Rule("extent", "*", lambda h, w: h.upos in ("ADJ", "ADV") and isinstance(w.value, Amount), "qua"),
    Rule("duration", "*", lambda h, w: is_length_of_time(w), "dur"),
    Rule("time", "*", lambda h, w: is_time(w), "tim"),
    Rule("goal", "*", lambda h, w: is_motion(h) and w.lemma == "home", "gol"),
    Rule("manner", "*", lambda h, w: h.is_verb, "man?"),
    Rule("modifier", "*", always, "mod"),
]
MODIFIER = [
    Rule("quantity", "*", lambda h, w: w.label == "nummod" and w.upos != "ADJ" and not is_time(w), "qua"),
    Rule("quantity", "*", lambda h, w: w.lemma in QUANTIFIERS and not (w.lemma == "little" and _is_counted(h)), "qua"),
    Rule("title", "*", lambda h, w: h.is_name and not w.is_name and w.category == "noun.person", "iof"),
    Rule("modifier", "*", always, "mod"),
]
APPOSITION = [
    Rule("gloss", "*", lambda h, w: w.opener == "(", "equ"),
    Rule("content", "*", lambda h, w: w.opener == ":", "cnt"),
    Rule("name", "*", lambda h, w: w.is_name and not h.is_name, "nam"),
    Rule("place", "*", lambda h, w: h.is_name and w.is_name and w.category == "noun.location", "plc"),
    Rule("description", "*", lambda h, w: h.is_name and not w.is_name and w.value is None, "~aoj"),
    Rule("apposition", "*", always, "equ"),
]
LOOSE = [
    Rule("content", "*", lambda h, w: w.opener == ":", "cnt"),
    Rule("consequence", "*", lambda h, w: w.conjunction == "so", "~rsn"),
    Rule("parallel clause", "*", lambda h, w: w.label in ("parataxis", "list"), "~and"),
    Rule("aside", "*", always, "mod"),
]

TABLES = {
    "nsubj": SUBJECT,
    "csubj": SUBJECT,
    "obl:agent": PASSIVE_AGENT,
    "obj": OBJECT,
    "iobj": INDIRECT_OBJECT,
    "ccomp": COMPLEMENT,
    "xcomp": COMPLEMENT,
    "nmod:poss": GENITIVE,
    "obl": PHRASE,
    "nmod": PHRASE,
    "advcl": ADVERBIAL_CLAUSE,
    "acl": NOUN_CLAUSE,
    "advmod": ADVERB,
    "obl:unmarked": BARE_PHRASE,
    "nmod:unmarked": BARE_PHRASE,
    "appos": APPOSITION,
    **dict.fromkeys(("amod", "compound", "det", "nummod", "flat"), MODIFIER),
}
