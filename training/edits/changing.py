"""Edits that change a sentence's meaning. Each yields every version that it can make."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from enconverter import Token
from enconverter.lexicon import WORDNET_POS, wordnet
from similarity.matching.words import word_vectors
from training.edits.sentence import Sentence, inflect
from unlgraph.values import MONTHS

_NAMES = {
    "PERSON": ("Okafor", "Maria Lind", "Tanaka", "Peter"),
    "GPE": ("Portugal", "Denver", "Kenya", "Osaka"),
    "ORG": ("Norvale", "the Red Cross", "Siemens"),
    "NORP": ("Danish", "Mexican", "Korean"),
}
# Within a row, any phrase in the place of another changes the meaning.
_RIVALS = {
    "quantity": "all|some|most;many|few;always|sometimes;at least|at most;more than|less than;two|three|five|ten;"
    "million|billion;miles|metres;daily|weekly|monthly;twice|once",
    "time": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday;yesterday|tomorrow;before|after;"
    "last week|next week;last year|next year|this year;morning|evening;summer|winter;" + "|".join(MONTHS[5:]),
    "modality": "must|may;should|can;will|might;have to|want to;probably|definitely;need to|plan to",
    "entity": "black|white|red|green|blue|yellow|brown|grey",
    "antonym": "inside|outside;above|below;over the|under the;in front of|behind;up|down;on the|under the|behind the",
}
_ADDITIONS = ("for the first time", "by mistake", "with a forged key", "in the north wing", "for a fee", "at night")
_NEGATING_VERBS = {"VBD": ("did not", "failed to", "refused to"), "VBZ": ("does not", "doesn't")}
_LEAST_COSINE, _MOST_COSINE = 0.2, 0.6
_FEWEST_KEPT_CHARACTERS = 16


def _rivals(kind: str, sentence: Sentence) -> Iterator[str]:
    for row in (row.split("|") for row in _RIVALS[kind].split(";")):
        for phrase in row:
            if phrase in sentence.text and (found := re.search(rf"\b{phrase}\b(?!')", sentence.text)):
                yield from (sentence.edit((*found.span(), other)) for other in row if other != phrase)


def negation(sentence: Sentence) -> Iterator[str]:
    negators = [token for token in sentence.tokens if token.lemma in ("not", "never", "no", "without", "n't")]
    for token in negators:
        if token.text in ("not", "never", "without"):
            yield sentence.replace(token, "with" if token.text == "without" else "")
    if not negators:
        yield from (sentence.replace(token, words) for token in sentence.tokens for words in _negated(token))


def _negated(token: Token) -> list[str]:
    if token.deprel in ("aux", "cop", "aux:pass") and token.tag in ("MD", "VBZ", "VBP", "VBD") and token.start:
        return [f"{token.text} not"]
    if token.upos == "VERB" and token.tag in _NEGATING_VERBS and token.lemma != "be":
        return [*(f"{verb} {token.lemma}" for verb in _NEGATING_VERBS[token.tag]), f"never {token.text}"]
    return ["without"] if token.text == "with" else []


def _is_time(token: Token) -> bool:
    return token.entity[2:] in ("DATE", "TIME")


def role(sentence: Sentence) -> Iterator[str | None]:
    for verb in sentence.tokens:
        parts = sentence.children(verb, "nsubj", "nsubj:pass", "obj", "obl", "obl:agent", "iobj")
        nouns = [each for each in parts if each.upos in ("NOUN", "PROPN") and not _is_time(each)]
        if verb.upos == "VERB" and verb.lemma not in ("be", "meet", "marry", "join") and len(nouns) > 1:
            first, second = (sentence.span(each, ("case",)) for each in nouns[:2])
            if not any(mark.text == "with" for mark in sentence.children(nouns[1], "case")):
                yield sentence.exchange(first, second)
    adjectives = [each for each in sentence.tokens if each.deprel == "amod" and each.tag == "JJ"]
    if len(adjectives) > 1 and adjectives[0].head != adjectives[1].head:
        yield sentence.exchange(*((each.start, each.end) for each in adjectives[:2]))


def quantity(sentence: Sentence) -> Iterator[str]:
    yield from _rivals("quantity", sentence)
    for token in sentence.tokens:
        if token.deprel == "nummod" and re.fullmatch(r"\d{1,3}", token.text) and not _is_time(token):
            number = int(token.text)
            yield from (sentence.replace(token, str(other)) for other in (number + 3, 10 * number + 10))


def time(sentence: Sentence) -> Iterator[str]:
    yield from _rivals("time", sentence)
    for token in sentence.tokens:
        if re.fullmatch(r"(?:19|20)\d\d", token.text):
            yield sentence.replace(token, str(int(token.text) + 7))
    if sentence.root.tag == "VBD" and len([token for token in sentence.tokens if token.upos in ("VERB", "AUX")]) == 1:
        yield sentence.replace(sentence.root, f"will {sentence.root.lemma}")


def entity(sentence: Sentence) -> Iterator[str]:
    yield from _rivals("entity", sentence)
    for index, token in enumerate(sentence.tokens):
        if token.entity.startswith("B-") and token.entity[2:] in _NAMES:
            rest = sentence.tokens[index + 1 :]
            length = next((n for n, each in enumerate(rest) if not each.entity.startswith("I-")), len(rest))
            end = sentence.tokens[index + length].end
            yield from (sentence.edit((token.start, end, name)) for name in _NAMES[token.entity[2:]])


def antonym(sentence: Sentence) -> Iterator[str]:
    yield from _rivals("antonym", sentence)
    lexicon = wordnet()
    for token in sentence.tokens:
        for sense in lexicon.senses(token.lemma, WORDNET_POS.get(token.upos, "").replace("n", ""))[:1]:
            for other in map(lexicon.lemma, lexicon.antonyms[sense]):
                is_other_root = token.lemma not in other and other not in token.lemma
                if other.isalpha() and is_other_root and (form := inflect(other, token)):
                    yield sentence.replace(token, form)


def modality(sentence: Sentence) -> Iterator[str]:
    yield from _rivals("modality", sentence)
    verb = sentence.root
    if verb.upos == "VERB" and verb.tag in ("VBZ", "VBD") and verb.lemma != "be":
        forms = ("might", "should", "must") if verb.tag == "VBZ" else ("tried to", "wanted to", "planned to")
        yield from (sentence.replace(verb, f"{form} {verb.lemma}") for form in forms)


def condition(sentence: Sentence) -> Iterator[str]:
    for token in sentence.plain_ifs(unless="even|only"):
        yield from (sentence.replace(token, words) for words in ("unless", "even if", "only if", "because"))
        yield sentence.edit((*sentence.span(sentence.head(token)), ""))


def word(sentence: Sentence) -> Iterator[str]:
    """A common sibling in WordNet that is near, but no synonym."""
    lexicon = wordnet()
    for token in sentence.tokens:
        pos = {"NOUN": "n", "VERB": "v"}.get(token.upos, "")
        own = {lexicon.synset_of[sense] for sense in lexicon.senses(token.lemma, pos)}
        for sense in lexicon.senses(token.lemma, pos)[:1]:
            for parent in lexicon.hypernyms[lexicon.synset_of[sense]]:
                for other in _children().get(parent, ()):
                    is_distinct = own.isdisjoint(lexicon.synset_of[each] for each in lexicon.senses(other, pos))
                    first, second = word_vectors().of([token.lemma, other])
                    is_near = _LEAST_COSINE < first @ second < _MOST_COSINE
                    if is_distinct and is_near and (form := inflect(other, token)):
                        yield sentence.replace(token, form)


@cache
def _children() -> dict[int, list[str]]:
    """For each synset, the common words whose first sense is right under it."""
    lexicon, children = wordnet(), defaultdict(list)
    for sense, count in enumerate(lexicon.counts):
        lemma = lexicon.lemma(sense)
        if count > 1 and lemma.isalpha() and sense in lexicon.senses(lemma, lexicon.pos(sense))[:1]:
            for parent in lexicon.hypernyms[lexicon.synset_of[sense]]:
                children[parent].append(lemma)
    return children


def addition(sentence: Sentence) -> Iterator[str]:
    """A phrase is added at the end, or taken from there."""
    end = sentence.end
    if sentence.root.upos == "VERB":
        yield sentence.edit((end, end, f" {_ADDITIONS[len(sentence.text) % len(_ADDITIONS)]}"))
    for token in sentence.tokens:
        span = sentence.span(token)
        is_optional = token.deprel in ("obl", "conj", "acl:relcl") and token.upos != "PRON"
        if is_optional and span[1] == end and span[0] >= _FEWEST_KEPT_CHARACTERS:
            yield sentence.edit((*span, ""))


# An edit's name is the kind of its examples.
CHANGING = [negation, role, quantity, time, entity, antonym, modality, condition, word, addition]
