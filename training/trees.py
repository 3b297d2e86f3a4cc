"""Runs the enconverter up to a stage, to get the very trees that a model will see there."""

from collections.abc import Iterator, Sequence

from enconverter import Enconverter, Parse
from enconverter.checks import length
from enconverter.jobs import batched
from enconverter.stages import STAGES, load_stage
from enconverter.tree import Tree


def trees_before(stage: str, texts: Sequence[str | Parse]) -> Iterator[list[Tree]]:
    """For each text, the trees of its sentences."""
    names = list(STAGES)
    stages = [load_stage(name) for name in names[: names.index(stage)]]
    for batch in batched(texts, length):
        parses = Enconverter().parse_many(batch)
        trees = [[Tree(sentence) for sentence in parse.sentences] for parse in parses]
        for run in stages:
            run([tree for own in trees for tree in own])
        yield from trees
