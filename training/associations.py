"""Counts the packaged association table from WordNet's lemmas and definitions."""

import logging
from collections.abc import Iterator

from similarity import Associations
from similarity.associations.table import PACKAGED_TABLE
from training.pairs import letters, read_labelled
from training.sources import Sources

# Over the default, since the table cannot know the vocabulary of its users' texts.
STEMS = 30_000


def build(sources: Sources) -> None:
    table = Associations.from_texts(_documents(sources), size=STEMS)
    table.save(PACKAGED_TABLE)
    logging.info("%s, fingerprint %s", table, table.fingerprint)


def _documents(sources: Sources) -> Iterator[str]:
    """The OnWN and FNWN pairs are made of glosses, so an entry with one of their texts is left out."""
    pairs = read_labelled(*sorted(sources.data.glob("pairs/sts1*/*WN.tsv")))
    measured = {letters(text) for pair in pairs for text in pair[:2]} - {""}
    for synset in sources.corpora.wordnet.all_synsets():
        definition = synset.definition()
        if measured.isdisjoint(map(letters, [definition, *definition.split(";")])):
            yield " ".join([*synset.lemma_names(), definition])
