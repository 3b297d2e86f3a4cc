"""Trains the attribute CRF to give, from the parser's trees, what the treebank's own trees say."""

import pycrfsuite

from enconverter.attributes import CRF_FILE, features, label, sequence
from training.sources import Sources
from training.treebanks import read_treebank
from training.trees import trees_before
from unlgraph.files import replacing

_SETTINGS = {"c1": 0.3, "c2": 0.3, "max_iterations": 100, "feature.minfreq": 2}


def build(sources: Sources) -> None:
    gold = [sentence.parse for sentence in read_treebank(sources.data / "annotated/ud-ewt/train.conllu.gz")]
    trainer = pycrfsuite.Trainer(params=_SETTINGS, verbose=False)
    parsed = trees_before("crf", [parse.text for parse in gold])
    for (gold_tree,), trees in zip(trees_before("crf", gold), parsed, strict=True):
        truth = {gold_tree.tokens[word.index].start: label(word) for word in gold_tree.words()}
        for tree in trees:
            words = sequence(tree)
            labels = [truth.get(tree.tokens[word.index].start, label(word)) for word in words]
            trainer.append([features(tree, word) for word in words], labels)
    with replacing(CRF_FILE) as draft:
        trainer.train(str(draft))
