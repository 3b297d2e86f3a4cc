"""Puts a headline in Title Case or CAPITALS into sentence case, where parsers see verbs and not one long name."""

import re
from functools import lru_cache

from enconverter.lexicon import wordnet
from enconverter.wordlists import PRONOUNS, words

_WORD = re.compile(r"[A-Za-z]+(?:'[A-Za-z]+)?(?![\w.-]*\d)")
_FEWEST_WORDS = 3
_LONGEST_NAME = 3  # in content words
_LONGEST_ACRONYM = 3  # in letters, where the whole text is in capitals
_GRAMMAR_WORDS = (PRONOUNS.keys() - {"i", "us"}) | words(
    """a after against am amid among an and are at be because been before but by can could did do does during
    for from had has have how if in into is may must no not of off on or out over per shall should since than
    the to until up upon via was were what when where whether which while why will with without would"""
)
_ENDINGS = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")]
_ENDINGS += [("ing", ""), ("ing", "e")]


def sentence_case(text: str) -> str:
    """The text with the same length. A text that has any content word in lower case is left alone."""
    if not _is_headline(text):
        return text
    is_shouted = text.isupper()

    def recase(match: re.Match[str]) -> str:
        word = match[0]
        if not is_shouted and word.isupper() and len(word) > 1:
            return word  # an acronym
        if is_common(word.lower().partition("'")[0]):
            return word.capitalize() if match.start() == 0 else word.lower()
        return word.capitalize() if is_shouted and len(word) > _LONGEST_ACRONYM else word

    return _WORD.sub(recase, text)


def _is_headline(text: str) -> bool:
    found = _WORD.findall(text)
    content = [word for word in found if word.lower() not in _GRAMMAR_WORDS]
    if len(found) < _FEWEST_WORDS or len(content) < 2 or any(word.islower() for word in content):
        return False
    if text.isupper() or len(content) > _LONGEST_NAME:
        return True
    # "Bank of America" is a name, and "He is John Smith." a sentence.
    return not text.endswith(".") and any(word not in content and not word.islower() for word in found)


@lru_cache(maxsize=10_000)
def is_common(word: str) -> bool:
    """Whether WordNet has the word mostly in lower case."""
    if word in _GRAMMAR_WORDS or word in ("don", "doesn", "didn", "isn", "won"):
        return True
    lexicon, weight = wordnet(), 0.0
    stems = {word.removesuffix(ending) + more for ending, more in _ENDINGS if word.endswith(ending)}
    stems |= {stem[:-1] for stem in stems if stem != word and stem[-2:] == stem[-1:] * 2}
    for sense in (sense for stem in stems for pos in "nvar" for sense in lexicon.senses(stem, pos)):
        weight += (lexicon.counts[sense] + 0.1) * (-1 if lexicon.capitalised[sense] else 1)
    return weight > 0 and len(word) > 2
