"""Reads SemCor as running text with sense-tagged spans."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from enconverter.lexicon import wordnet
from training.sources import Sources

_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_QUOTES = {"``": '"', "''": '"'}


class Tagged(NamedTuple):
    start: int
    end: int
    sense: int


class SemcorSentence(NamedTuple):
    text: str
    tagged: list[Tagged]
    genre: str
    """The Brown Corpus's letter for it."""
    is_fully_tagged: bool
    """A third of the files tag only their verbs."""


def read_semcor(sources: Sources) -> Iterator[SemcorSentence]:
    for path in sorted((sources.nltk_data / "corpora" / "semcor").glob("*/tagfiles/*.xml")):
        for sentence in ElementTree.parse(path).iter("s"):
            text, tagged = "", []
            for element in sentence:
                written = (element.text or "").replace("_", " ")
                written = _QUOTES.get(written, written)
                if (sense := _sense(element.attrib)) is not None:
                    tagged.append(Tagged(len(text), len(text) + len(written), sense))
                text += f"{written} "
            genre = path.stem.removeprefix("br-")[0]
            yield SemcorSentence(text, tagged, genre, "brownv" not in path.parts)


def _sense(attributes: dict[str, str]) -> int | None:
    """`wnsn` is the sense's number, `lexsn` starts with its part of speech, and `pn` marks a proper noun."""
    number = attributes.get("wnsn", "").partition(";")[0]
    if "pn" in attributes or not number.isdigit() or "lexsn" not in attributes:
        return None
    senses = wordnet().senses(attributes["lemma"], _POS.get(attributes["lexsn"][0], ""))
    return senses[int(number) - 1] if 1 <= int(number) <= len(senses) else None
