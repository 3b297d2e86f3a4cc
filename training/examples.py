"""The pairs that the conflict judge and the verdict learn from. All but PAWS and STS are model-labelled."""

import random
import zlib
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import networkx as nx

from enconverter import Enconverter
from similarity.stems import split_words, stem_words
from training.edits.changing import CHANGING
from training.edits.keeping import KEEPING
from training.edits.patterns import filled_patterns
from training.edits.sentence import Sentence
from training.mining import read_mined
from training.pairs import LabelledPair, letters, read_labelled, training_pairs
from training.sources import SEED, Sources
from training.treebanks import read_treebank

WRITTEN_FILE = Path(__file__).parent / "data" / "written.tsv"
CROSSED_FILE = WRITTEN_FILE.with_name("crossed.tsv")
FOLDS = 4
SAME, NEARLY_SAME, UNRELATED, DIFFERENT = "same", "nearly same", "unrelated", "different"
_HELD_OUT_PAWS = 1000
_SENTENCES_A_SOURCE = 900
_FEWEST_WORDS, _MOST_WORDS = 6, 22
_LEAST_RELATED, SURELY_DIFFERENT, _LEAST_NEARLY_SAME, LEAST_SAME = 1, 3.6, 4, 4.7  # on the STS scale


class Example(NamedTuple):
    first: str
    second: str
    kind: str
    """SAME, NEARLY_SAME (no conflict, but no verdict), UNRELATED, the kind of change, or else DIFFERENT."""
    source: str
    family: str
    """Examples that share a sentence have the same family."""
    changed_stems: frozenset[str] | None = None
    """The words that make the family's change, where they are known."""

    @property
    def fold(self) -> int:
        return zlib.crc32(self.family.encode()) % FOLDS


def read_rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def split_paws(folder: Path) -> tuple[list[LabelledPair], list[LabelledPair]]:
    """Pairs to train on, and 1,000 that share no sentence with them."""
    pairs = read_labelled(folder / "paws/dev.tsv")
    links = nx.Graph((letters(pair.first), letters(pair.second)) for pair in pairs)
    groups = sorted(map(sorted, nx.connected_components(links)))
    random.Random(SEED).shuffle(groups)
    rank = {text: number for number, group in enumerate(groups) for text in group}
    ranked = sorted(pairs, key=lambda pair: rank[letters(pair.first)])
    last = rank[letters(ranked[_HELD_OUT_PAWS - 1].first)]
    return [pair for pair in ranked if rank[letters(pair.first)] > last], ranked[:_HELD_OUT_PAWS]


def all_examples(sources: Sources) -> list[Example]:
    folder, triples, rng = sources.data / "pairs", read_rows(WRITTEN_FILE), random.Random(SEED)
    graded = training_pairs(folder)
    return [
        *_written(triples),
        *_crossed(read_rows(CROSSED_FILE)),
        *(_yes_or_no(pair.first, pair.second, bool(pair.label), "paws") for pair in split_paws(folder)[0]),
        *_graded(graded),
        *(_yes_or_no(*row, "mined") for row in read_mined(sources.data)),
        *(Example(first, second, kind, "patterns", first) for first, second, kind in filled_patterns(rng)),
        *_edited(_sentences_to_edit(sources, triples, graded, rng), rng),
    ]


def _written(triples: list[list[str]]) -> Iterator[Example]:
    for kind, anchor, same, changed in triples:
        stems = _changed_stems(anchor, changed)
        for row in ((anchor, same, SAME), (anchor, changed, kind), (same, changed, kind)):
            yield Example(*row, "written", anchor, stems)


def _crossed(rows: list[list[str]]) -> Iterator[Example]:
    """Both a sentence and its change are reworded, so that a rewording says nothing of the label."""
    for anchor, anchor_reworded, changed, changed_reworded in rows:
        before, after = (anchor, anchor_reworded), (changed, changed_reworded)
        stems = _changed_stems(anchor, changed)
        for kind, pairs in ((SAME, [before, after]), (DIFFERENT, list(product(before, after)))):
            yield from (Example(*pair, kind, "crossed", anchor, stems) for pair in pairs)


def _changed_stems(anchor: str, changed: str) -> frozenset[str]:
    return frozenset(stem_words(split_words(anchor))) ^ frozenset(stem_words(split_words(changed)))


def _yes_or_no(first: str, second: str, is_same: bool, source: str) -> Example:
    return Example(first, second, SAME if is_same else DIFFERENT, source, first)


def _graded(pairs: list[LabelledPair]) -> Iterator[Example]:
    for pair in pairs:
        if not SURELY_DIFFERENT < pair.label < _LEAST_NEARLY_SAME:
            band = bisect_right((_LEAST_RELATED, _LEAST_NEARLY_SAME, LEAST_SAME), pair.label)
            yield Example(pair.first, pair.second, (UNRELATED, DIFFERENT, NEARLY_SAME, SAME)[band], "sts", pair.first)


def _sentences_to_edit(
    sources: Sources, triples: list[list[str]], graded: list[LabelledPair], rng: random.Random
) -> dict[str, str]:
    """Each with its family. The web is drawn from twice."""
    web = [each.parse.text for each in read_treebank(sources.data / "annotated/ud-ewt/train.conllu.gz")]
    families = {text: anchor for _, anchor, same, _ in triples for text in (anchor, same)}
    for texts in (web, web, [pair.first for pair in graded]):
        usable = sorted({text for text in texts if _FEWEST_WORDS <= len(text.split()) <= _MOST_WORDS})
        families |= {text: text for text in rng.sample(usable, _SENTENCES_A_SOURCE)}
    return families


def _edited(families: dict[str, str], rng: random.Random) -> Iterator[Example]:
    """Half of the changes are set against a rewording, so that shared words say nothing of the label."""
    used: Counter[str] = Counter()

    def pick(sentence: Sentence, edits: Iterable[Callable[[Sentence], Iterable[str | None]]]) -> tuple[str, str] | None:
        """The name of the least used edit that applies, and one of its versions."""
        for edit in sorted(edits, key=lambda edit: used[edit.__name__]):
            versions = {text for text in edit(sentence) if text and letters(text) != letters(sentence.text)}
            if versions:
                used[edit.__name__] += 1
                return edit.__name__, rng.choice(sorted(versions))
        return None

    for analysis in Enconverter().analyze_many(list(families)):
        if len(analysis.parse.sentences) == 1:
            sentence, family = Sentence(analysis), families[analysis.text]
            kept, changed = pick(sentence, KEEPING), pick(sentence, CHANGING)
            if kept:
                yield Example(sentence.text, kept[1], SAME, "edited", family)
            if changed:
                first = kept[1] if kept and rng.random() < 0.5 else sentence.text
                yield Example(first, changed[1], changed[0], "edited", family)
