"""Constraint lists in the U++ style, from a word's WordNet sense."""

from functools import lru_cache

from enconverter.lexicon import wordnet
from enconverter.sense_lookup import NAME_CLASSES
from enconverter.tree import Word
from enconverter.wordlists import PERSON_PRONOUNS
from unlgraph import Date, Time

_TOP = {"n": "thing", "a": "adj", "r": "how"}
_TOP_BY_UPOS = {"NOUN": "thing", "PRON": "thing", "ADJ": "adj", "ADV": "how"}
_SUBJECT_RELATION = {"do": "agt", "occur": "obj", "be": "aoj"}


def constraints(word: Word) -> tuple[str, ...]:
    if word.sense is not None:
        return _from_sense(word.sense, word.verb_class)
    if word.is_name:
        return (f"iof>{NAME_CLASSES[word.entity].headword}>thing" if word.entity in NAME_CLASSES else "iof>thing",)
    if isinstance(word.value, Date | Time):
        return ("iof>date>thing" if isinstance(word.value, Date) else "iof>time>thing",)
    if word.value is not None:
        return ()
    if word.lemma in PERSON_PRONOUNS:
        return ("icl>group" if word.lemma in ("we", "they") else "icl>person",)
    if word.is_verb:
        return (f"icl>{word.verb_class}",)
    return (f"icl>{_TOP_BY_UPOS[word.upos]}",) if word.upos in _TOP_BY_UPOS else ()


@lru_cache(maxsize=50_000)
def _from_sense(sense: int, verb_class: str) -> tuple[str, ...]:
    lexicon = wordnet()
    pos, synset = lexicon.pos(sense), lexicon.synset_of[sense]
    classes = lexicon.classes[synset]
    above = (classes or lexicon.hypernyms[synset])[:1]
    chain = [*map(lexicon.first_lemma, above), _TOP.get(pos, verb_class)]
    found = [">".join(["iof" if classes else "icl", *dict.fromkeys(chain)])]
    if lexicon.first_lemma(synset) != lexicon.lemma(sense):
        found.append(f"equ>{lexicon.first_lemma(synset)}")
    if pos != "v":
        found += [f"ant>{lexicon.lemma(antonym)}" for antonym in lexicon.antonyms[sense][:1]]
        found += [f"com>{lexicon.lemma(pertainym)}" for pertainym in lexicon.pertainyms[sense][:1]]
        return tuple(found)
    roles = [_SUBJECT_RELATION[verb_class]]
    if verb_class != "occur" and lexicon.is_transitive(sense):
        roles = [*roles, "obj"] if verb_class == "do" else ["obj", *roles]
    return (*found, *(f"{role}>thing" for role in roles))
