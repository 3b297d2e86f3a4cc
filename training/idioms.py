"""Finds which WordNet multiword entries are idioms in running text ("look at") and which are chance ("go to")."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from enconverter.lexicon import wordnet
from enconverter.multiwords import IDIOMS_FILE, LONGEST_ENTRY
from training.semcor import SemcorSentence, read_semcor
from training.sources import Sources
from unlgraph.files import replacing


def build(sources: Sources) -> None:
    morphy = sources.corpora.wordnet.morphy
    seen: Counter[str] = Counter()
    tagged: Counter[str] = Counter()
    for sentence in read_semcor(sources):
        spans = {(tag.start, tag.end) for tag in sentence.tagged}
        for lemma, span in _entries(sentence, morphy):
            seen[lemma] += 1
            tagged[lemma] += span in spans
    lines = [
        f"{'+' if tagged[lemma] > count / 2 else '-'} {lemma}" for lemma, count in sorted(seen.items()) if count > 1
    ]
    with replacing(IDIOMS_FILE) as draft:
        draft.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _entries(sentence: SemcorSentence, morphy: Any) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each run of words that spells an entry whose part of speech the file tags, with its span."""
    found = list(re.finditer(r"\S+", sentence.text.lower()))
    for start, first in enumerate(found):
        for end in range(start + 2, min(start + LONGEST_ENTRY, len(found)) + 1):
            forms = [match[0] for match in found[start:end]]
            spellings = {"v": [morphy(forms[0], "v") or forms[0], *forms[1:]]}
            if sentence.is_fully_tagged:
                spellings |= {"r": forms, "n": [*forms[:-1], morphy(forms[-1], "n") or forms[-1]]}
            for lemma in {"_".join(s) for pos, s in spellings.items() if wordnet().senses("_".join(s), pos)}:
                yield lemma, (first.start(), found[end - 1].end())
