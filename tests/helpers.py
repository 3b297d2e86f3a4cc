import random
from collections import Counter
from functools import cache

from hypothesis import strategies as st

from enconverter import SpacyParser, parse_conllu

_UPOS = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "MD": "AUX", "JJ": "ADJ", "RB": "ADV", "WRB": "ADV", "DT": "DET"}
_UPOS |= {"PRP": "PRON", "WP": "PRON", "WDT": "PRON", "EX": "PRON", "IN": "ADP", "RP": "ADP", "TO": "PART"}
_UPOS |= {"POS": "PART", "CC": "CCONJ", "CD": "NUM", ".": "PUNCT", ",": "PUNCT"}


def conllu(words):
    """CoNLL-U for words written `form/tag/label/head` or `form=lemma/tag/label/head`, with heads from 1."""
    lines = []
    for number, word in enumerate(words.split(), 1):
        spelling, tag, label, head = word.split("/")
        form, _, lemma = spelling.partition("=")
        upos = next(upos for start, upos in _UPOS.items() if tag.startswith(start))
        upos = "AUX" if label in ("aux", "aux:pass", "cop") else upos
        lines.append("\t".join([str(number), form, lemma or form, upos, tag, "_", head, label, "_", "_"]))
    return "\n".join(lines) + "\n\n"


def hand_built(words):
    return parse_conllu(conllu(words))[0]


def arcs(graph):
    """The triples, written as `agt(chase, boy)`."""
    name = dict(graph.nodes(data="headword"))
    return {f"{relation}({name[head]}, {name[dependent]})" for relation, head, dependent in graph.triples()}


def node(graph, headword):
    (found,) = [data for _, data in graph.nodes(data=True) if data["headword"] == headword]
    return found


_WORDS = """the a no not never dog dogs Ann Bob she it they there who which that is was has been being will can to of
    by in on than as if unless and or but chased gave took walk said wants sleeping broken tall taller more most
    quickly 3 forty 1984 March 9:30 pm K-21 $ % 's n't , . ? ! ( ) " - : ; 猫 🙂 .@entry agt""".split()
word_salad = st.lists(st.sampled_from(_WORDS), min_size=1, max_size=16).map(" ".join)
texts = st.one_of(word_salad, word_salad, st.text(st.characters(), max_size=30))


def many_pairs(count):
    """Seeded pairs of distinct sentences: a passive, a change of number or a swap of roles."""
    chance = random.Random(0)
    people = "Ann Bob Carla Dmitri Elif Farid Grace Hiro".split()
    things = "crates letters chairs lamps tickets apples".split()
    pairs = []
    for number in range(2, count + 2):
        (giver, taker), thing = chance.sample(people, 2), chance.choice(things)
        others = (
            f"{number} {thing} were sent to {taker} by {giver} before the long holiday.",
            f"{giver} sent {number + 50_000} {thing} to {taker} before the long holiday.",
            f"{taker} sent {number} {thing} to {giver} before the long holiday.",
        )
        pairs.append((f"{giver} sent {number} {thing} to {taker} before the long holiday.", others[number % 3]))
    return pairs


def write_pairs(path, count):
    path.write_text("".join(f"{first}\t{second}\n" for first, second in many_pairs(count)))
    return path


class CountingParser:
    """The real parser, with a count of the texts that it was given."""

    def __init__(self):
        self.seen = Counter()

    def parse_many(self, texts):
        self.seen.update(texts)
        return _spacy_parser().parse_many(texts)


_spacy_parser = cache(SpacyParser)
