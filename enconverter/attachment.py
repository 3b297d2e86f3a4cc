"""Moves a phrase of time, place or instrument from a noun to its verb, where a parser has hung it too low."""

from enconverter.relations.kinds import TOOLS, is_a, is_stative, is_time
from enconverter.tree import Tree, Word

_TIME_MARKERS = ("in", "on", "at", "during", "before", "after", "since", "until", "")
_PARTICLES = ("back", "out", "away", "down", "up", "over", "here", "there", "early", "late", "home", "forward")
_SETTINGS = ("location.n.01", "structure.n.01", "body_of_water.n.01", "geological_formation.n.01", "road.n.01")


def raise_circumstances(tree: Tree) -> None:
    """A passive parts the object from what follows it, so both voices agree only if the verb has the phrase."""
    for word in tree.words():
        noun = word.head
        if noun and noun.lemma in _PARTICLES and noun.label == "advmod" and word.label == "obl":
            word.attach(noun.head, "obl")  # "went back to Leeds", "met back in 2001"
        if not noun or word.label not in ("nmod", "nmod:unmarked") or word.index < noun.index or word.relation:
            continue
        verb = noun.head
        follows_verb = noun.label in ("obj", "obl", "obl:agent") and verb and verb.is_verb and verb.index < noun.index
        if verb and follows_verb and (_sets_time(word, noun) or _sets_place(word, noun, verb) or _is_tool(word, noun)):
            word.attach(verb, word.label.replace("nmod", "obl"))


def _is_tool(word: Word, noun: Word) -> bool:
    return noun.label == "obl:agent" and word.preposition == "with" and is_a(word, *TOOLS)


def _sets_time(word: Word, noun: Word) -> bool:
    return word.preposition in _TIME_MARKERS and is_time(word) and not is_time(noun)


def _sets_place(word: Word, noun: Word, verb: Word) -> bool:
    if noun.label == "obl" or word.preposition not in ("in", "at", "on") or not is_a(word, *_SETTINGS):
        return False
    # "The house in Leeds" and "the best cook in town" need the place to pick the noun out.
    is_singled_out = noun.label == "obj" and (noun.is_name or is_a(noun, *_SETTINGS) or is_stative(verb))
    return not is_singled_out and not any(adjective.children for adjective in noun.all("amod"))
