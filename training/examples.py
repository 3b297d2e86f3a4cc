"""The pairs that the conflict judge and the verdict learn from. All but PAWS and STS are model-labelled."""

import random
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import networkx as nx

from enconverter import Enconverter
from training.edits.changing import CHANGING
from training.edits.keeping import KEEPING
from training.edits.patterns import filled_patterns
from training.edits.sentence import Sentence
from training.mining import read_mined
from training.pairs import LabelledPair, letters, read_labelled, training_pairs
from training.sources import SEED, Sources
from training.treebanks import read_treebank

WRITTEN_FILE = Path(__file__).parent / "data" / "written.tsv"
SAME, NEARLY_SAME, UNRELATED, DIFFERENT = "same", "nearly same", "unrelated", "different"
_HELD_OUT_PAWS = 1000
_SENTENCES_A_SOURCE = 900


class Example(NamedTuple):
    first: str
    second: str
    kind: str
    """SAME, NEARLY_SAME (no conflict, but no verdict), UNRELATED, the kind of change, or else DIFFERENT."""
    source: str
    family: str
    """Examples that share a sentence have the same family."""


def read_triples(path: Path) -> list[list[str]]:
    """Rows of a kind, an anchor, its paraphrase and a change of it."""
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def split_paws(folder: Path) -> tuple[list[LabelledPair], list[LabelledPair]]:
    """Pairs to train on, and 1,000 that share no sentence with them."""
    pairs = read_labelled(folder / "paws/dev.tsv")
    groups = sorted(
        map(sorted, nx.connected_components(nx.Graph((letters(p.first), letters(p.second)) for p in pairs)))
    )
    random.Random(SEED).shuffle(groups)
    rank = {text: number for number, group in enumerate(groups) for text in group}
    ranked = sorted(pairs, key=lambda pair: rank[letters(pair.first)])
    last = rank[letters(ranked[_HELD_OUT_PAWS - 1].first)]
    return [pair for pair in ranked if rank[letters(pair.first)] > last], ranked[:_HELD_OUT_PAWS]


def all_examples(sources: Sources) -> list[Example]:
    folder, triples = sources.data / "pairs", read_triples(WRITTEN_FILE)
    graded, paws = training_pairs(folder), split_paws(folder)[0]
    examples = []
    for kind, anchor, same, changed in triples:
        rows = ((anchor, same, SAME), (anchor, changed, kind), (same, changed, kind))
        examples += [Example(*row, "written", anchor) for row in rows]
    examples += [Example(*pair[:2], SAME if pair.label else DIFFERENT, "paws", pair.first) for pair in paws]
    for pair in graded:
        if not 3.6 < pair.label < 4:
            kind = (UNRELATED, DIFFERENT, NEARLY_SAME, SAME)[bisect_right((1, 4, 4.7), pair.label)]
            examples.append(Example(*pair[:2], kind, "sts", pair.first))
    examples += [
        Example(a, b, SAME if is_same else DIFFERENT, "mined", a) for a, b, is_same in read_mined(sources.data)
    ]
    rng = random.Random(SEED)
    examples += [Example(*row, "patterns", row[0]) for row in filled_patterns(rng)]
    web = [each.parse.text for each in read_treebank(sources.data / "annotated/ud-ewt/train.conllu.gz")]
    families = {text: row[1] for row in triples for text in row[1:3]}
    for texts in (web, web, [pair.first for pair in graded]):
        usable = sorted({text for text in texts if 6 <= len(text.split()) <= 22})
        families |= {text: text for text in rng.sample(usable, _SENTENCES_A_SOURCE)}
    return examples + list(_edited(families, rng))


def _edited(families: dict[str, str], rng: random.Random) -> Iterator[Example]:
    """Half of the changes are set against a rewording, so that shared words say nothing of the label."""
    used: Counter[str] = Counter()

    def pick(sentence: Sentence, edits: Iterable[Callable[[Sentence], Iterable[str | None]]]) -> tuple[str, str] | None:
        """By the edit that has been used least."""
        for edit in sorted(edits, key=lambda edit: used[edit.__name__]):
            if versions := sorted(
                {text for text in edit(sentence) if text and letters(text) != letters(sentence.text)}
            ):
                used[edit.__name__] += 1
                return edit.__name__, rng.choice(versions)
        return None

    for analysis in Enconverter().analyze_many(families):
        if len(analysis.parse.sentences) == 1:
            sentence, family = Sentence(analysis), families[analysis.text]
            kept, changed = pick(sentence, KEEPING), pick(sentence, CHANGING)
            if kept:
                yield Example(sentence.text, kept[1], SAME, "edited", family)
            if changed:
                first = kept[1] if kept and rng.random() < 0.5 else sentence.text
                yield Example(first, changed[1], changed[0], "edited", family)
