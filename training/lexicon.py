"""Compiles WordNet 3.0 into the packaged lexicon: lemmas, links and counts, with no glosses."""

from typing import Any

import numpy as np

from enconverter.arrays import pack_strings, save_arrays
from enconverter.lexicon import LEXICON_FILE, frame_mask
from training.sources import Sources


def build(sources: Sources) -> None:
    wordnet = sources.corpora.wordnet
    synsets = list(wordnet.all_synsets())
    synset_number = {synset: number for number, synset in enumerate(synsets)}
    entries = {
        f"{name} {pos}": _senses(wordnet, name, pos) for pos in "nvar" for name in sorted(wordnet.all_lemma_names(pos))
    }
    senses = [sense for listed in entries.values() for sense in listed]
    sense_number = {_key(sense): number for number, sense in enumerate(senses)}

    def to_senses(lemmas: list[Any]) -> list[int]:
        return list(dict.fromkeys(sense_number[_key(lemma)] for lemma in lemmas))

    def to_synsets(targets: list[Any]) -> list[int]:
        """The most specific first: a dog is a canine before it is a domestic animal."""
        ordered = sorted(targets, key=lambda target: (-target.max_depth(), synset_number[target]))
        return [synset_number[target] for target in ordered]

    links = {
        "members": [to_senses(s.lemmas()) for s in synsets],
        "hypernyms": [to_synsets(s.hypernyms()) for s in synsets],
        "classes": [to_synsets(s.instance_hypernyms()) for s in synsets],
        "holonyms": [to_synsets(s.part_holonyms() + s.member_holonyms() + s.substance_holonyms()) for s in synsets],
        "similar": [to_synsets(s.similar_tos() + s.verb_groups()) for s in synsets],
        "antonyms": [sorted(to_senses(sense.antonyms())) for sense in senses],
        "pertainyms": [sorted(to_senses(sense.pertainyms())) for sense in senses],
        "derivations": [sorted(to_senses(sense.derivationally_related_forms())) for sense in senses],
    }
    categories = sorted({synset.lexname() for synset in synsets})
    save_arrays(
        LEXICON_FILE,
        entries=pack_strings(list(entries)),
        sense_totals=np.array([len(listed) for listed in entries.values()], np.uint8),
        synset_of=np.array([synset_number[sense.synset()] for sense in senses], np.int32),
        counts=np.array([sense.count() for sense in senses], np.int32),
        frames=np.array([frame_mask(*sense.frame_ids()) for sense in senses], np.int64),
        capitalised=np.array([sense.name() != sense.name().lower() for sense in senses]),
        synsets=pack_strings([synset.name() for synset in synsets]),
        categories=pack_strings(categories),
        category_of=np.array([categories.index(synset.lexname()) for synset in synsets], np.uint8),
        **{name: np.array([n for row in rows for n in row], np.int32) for name, rows in links.items()},
        **{f"{name}_counts": np.array([len(row) for row in rows], np.uint8) for name, rows in links.items()},
    )


def _senses(wordnet: Any, name: str, pos: str) -> list[Any]:
    """One lemma for each synset: where "Earth" and "earth" share one, the lower-case spelling."""
    by_synset: dict[Any, Any] = {}
    for lemma in wordnet.lemmas(name, pos):
        if lemma.synset() not in by_synset or lemma.name() == name:
            by_synset[lemma.synset()] = lemma
    return list(by_synset.values())


def _key(lemma: Any) -> tuple[str, str]:
    return lemma.name().lower(), lemma.synset().name()
