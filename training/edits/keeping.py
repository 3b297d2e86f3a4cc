"""Edits that keep a sentence's meaning. Each yields every version that it can make."""

import re
from collections.abc import Iterator

from enconverter.lexicon import WORDNET_POS, wordnet
from similarity.matching.words import word_vectors
from training.edits.sentence import Sentence, inflect
from unlgraph.graph import Span

# Within a row, any phrase can stand for any other.
_ALTERNATIVES = [
    row.split("|")
    for row in """do not|don't
    does not|doesn't
    did not|didn't
    is not|isn't
    are not|aren't
    was not|wasn't
    will not|won't
    cannot|can't
    I am|I'm
    it is|it's
    we will|we'll
    I have to|I must|I need to
    you have to|you must|you need to|you are required to
    we have to|we must|we need to
    should|ought to
    might|could possibly
    perhaps|maybe
    probably|most likely
    I can|I am able to
    we can|we are able to
    because of|due to|owing to
    although|even though
    but|yet
    before the|prior to the|ahead of the
    after the|following the
    more than|over
    at least|no less than|a minimum of
    up to|at most|no more than
    a lot of|lots of|plenty of
    every|each
    someone|somebody
    nobody|no one
    has no|does not have any
    have no|do not have any
    there is no|there isn't any
    there are no|there aren't any
    without|with no
    often|frequently
    very|really
    percent|%
    half an hour|30 minutes
    an hour|60 minutes
    two weeks|14 days|a fortnight
    a week|seven days
    a year|twelve months
    every day|daily
    a dozen|twelve
    United States|US|U.S.
    United Kingdom|UK
    two|2
    three|3
    four|4
    five|5
    six|6
    seven|7
    eight|8
    ten|10
    twenty|20
    thirty|30""".split("\n    ")
]
_SYNONYM_COSINE = 0.55
_OBJECT_FORMS = {"i": "me", "we": "us", "he": "him", "she": "her", "they": "them"}
_AROUND_A_MEMBER = ("cc", "conj", "case", "det", "cop", "nsubj")
_MOVABLE_MARKERS = ("if", "because", "unless", "after", "before", "during", "in", "at", "while")
_COMPLEMENTS = {"open": "closed", "safe": "unsafe", "available": "unavailable", "true": "false", "legal": "illegal"}
_COMPLEMENTS |= {"correct": "incorrect", "possible": "impossible", "valid": "invalid", "alive": "dead", "dry": "wet"}
_COMPLEMENTS |= {other: word for word, other in _COMPLEMENTS.items()}


def alternative(sentence: Sentence) -> Iterator[str]:
    for row in _ALTERNATIVES:
        for phrase in row:
            if span := _find_alternative(sentence.text, phrase):
                yield from (sentence.edit((*span, other)) for other in row if other != phrase)


def _find_alternative(text: str, phrase: str) -> Span | None:
    """Its first use, unless it may mean something else there."""
    if phrase == "yet" or phrase.lower() not in text.lower():
        return None
    found = re.search(rf"(?i)(?<![\w.,/:-]){re.escape(phrase)}(?![\w'/:-]|[.,]\d)", text)
    if not found or found[0] == "us":
        return None
    is_before_number = text[found.end() + 1 :][:1].isdigit()
    return found.span() if is_before_number or phrase not in ("over", "up to") else None


def synonym(sentence: Sentence) -> Iterator[str]:
    """Only where the sense is the first of both words, and their vectors are near."""
    lexicon = wordnet()
    for token in sentence.tokens:
        pos = WORDNET_POS.get(token.upos, "") if token.upos != "PROPN" and token.deprel != "compound" else ""
        for sense in lexicon.senses(token.lemma, pos)[:1]:
            for member in lexicon.members[lexicon.synset_of[sense]]:
                lemma = lexicon.lemma(member)
                if member != sense and lemma.isalpha() and member in lexicon.senses(lemma, pos)[:1]:
                    own, other = word_vectors().of([token.lemma, lemma])
                    if own @ other > _SYNONYM_COSINE and lexicon.counts[member] and (form := inflect(lemma, token)):
                        yield sentence.replace(token, form)


def passive(sentence: Sentence) -> Iterator[str]:
    verb = sentence.root
    subject, thing = sentence.child(verb, "nsubj"), sentence.child(verb, "obj")
    if subject and thing and thing.upos != "PRON" and verb.text.endswith("ed") and verb.tag == "VBD":
        doer, done_to = sentence.span(subject), sentence.span(thing)
        if doer[1] + 1 == verb.start and verb.end + 1 == done_to[0] and not sentence.child(verb, "conj", "xcomp"):
            be = "were" if thing.tag.endswith("S") or sentence.child(thing, "conj") else "was"
            by = _OBJECT_FORMS.get(subject.text.lower(), sentence.phrase(doer))
            yield sentence.edit((doer[0], done_to[1], f"{sentence.phrase(done_to)} {be} {verb.text} by {by}"))


def reordered_list(sentence: Sentence) -> Iterator[str | None]:
    for token in sentence.tokens:
        first = sentence.head(token)
        if token.deprel == "conj" and token.upos == first.upos in ("NOUN", "PROPN", "ADJ"):
            below = (*sentence.children(first), *sentence.children(token))
            if all(each.deprel in (*_AROUND_A_MEMBER, "punct") for each in below):
                yield sentence.exchange(sentence.span(first, _AROUND_A_MEMBER), sentence.span(token, _AROUND_A_MEMBER))


def moved_phrase(sentence: Sentence) -> Iterator[str]:
    """A clause or a phrase of time or place goes from the end to the front, or back."""
    end = sentence.end
    for token in sentence.children(sentence.root, "advcl", "obl"):
        marker, span = sentence.child(token, "mark", "case"), sentence.span(token)
        if marker and marker.lemma in _MOVABLE_MARKERS:
            if span[0] == 0:
                yield sentence.edit((*span, ""), (end, end, f" {sentence.phrase(span)}"))
            elif span[1] == end:
                rest = sentence.phrase((0, span[0]))
                yield sentence.edit((0, end, f"{sentence.phrase(span)}, {rest}"))


def other_condition(sentence: Sentence) -> Iterator[str]:
    for token in sentence.plain_ifs(unless="even|only|as if"):
        yield from (sentence.replace(token, words) for words in ("provided that", "as long as", "in the event that"))


def possessive(sentence: Sentence) -> Iterator[str]:
    for token in sentence.tokens:
        thing = sentence.head(token)
        if token.deprel == "nmod:poss" and token.upos != "PRON" and (mark := sentence.child(token, "case")):
            owner = sentence.span(token, ("case",))
            if mark.end < thing.end and not sentence.child(thing, "nmod", "conj", "acl"):
                owned = sentence.text[mark.end : thing.end].strip()
                yield sentence.edit((owner[0], thing.end, f"the {owned} of {sentence.phrase(owner)}"))


def negated_antonym(sentence: Sentence) -> Iterator[str]:
    """Only for pairs with nothing in between, such as "open" and "closed"."""
    for token in sentence.tokens:
        if token.text in _COMPLEMENTS and sentence.child(token, "cop") and not sentence.child(token, "advmod"):
            yield sentence.replace(token, f"not {_COMPLEMENTS[token.text]}")


KEEPING = [alternative, synonym, passive, reordered_list, moved_phrase, other_condition, possessive, negated_antonym]
