"""Scores graphs against public labels: with and without the learned stages, on parsed and on gold trees."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from benchmarks.report import argument_parser, print_table
from enconverter import Enconverter, Parse
from training.treebanks import read_treebank
from unlgraph import UNLGraph

Case = dict[str, Any]
FILES = {"pmb": "links", "propbank": "links", "streusle": "links", "senses": "senses", "attributes": "attributes"}


def covering(graph: UNLGraph, span: Sequence[int]) -> set[int]:
    return {node for node, own in graph.nodes(data="span") if own and max(own[0], span[0]) < min(own[1], span[1])}


def is_labelled_right(graph: UNLGraph, link: Case) -> bool:
    """The dependent, or a conjunct of it, has an accepted relation to the head, and no other in that direction."""
    triples, heads, reached = graph.triples(), covering(graph, link["head"]), covering(graph, link["dependent"])
    lists = [{first, second} for label, first, second in triples if label in ("and", "or")]
    grown = set(reached)
    while more := {node for ends in lists if ends & grown for node in ends} - grown:
        grown |= more
    reached |= grown - heads
    forward = {label for label, head, dependent in triples if head in heads and dependent in reached}
    backward = {f"~{label}" for label, head, dependent in triples if dependent in heads and head in reached}
    return len(forward) < 2 and len(backward) < 2 and not (forward | backward).isdisjoint(link["relations"])


def score(kind: str, cases: list[Case], graphs: list[UNLGraph]) -> float:
    """Accuracy for links and senses, F1 for attributes."""
    tally: Counter[bool] = Counter()
    for case, graph in zip(cases, graphs, strict=True):
        for item in case[kind]:
            nodes = [] if kind == "links" else [graph.nodes[node] for node in covering(graph, item["span"])]
            if kind == "links":
                tally[is_labelled_right(graph, item)] += 1
            elif kind == "senses":
                tally[any(node["synset"] in item["synsets"] for node in nodes)] += 1
            else:
                found = {name for node in nodes for name in node["attributes"] if name in item["facts"]}
                true = {name for name, holds in item["facts"].items() if holds}
                tally.update({True: 2 * len(found & true), False: len(found ^ true)})
    return tally[True] / tally.total()


def main() -> None:
    data = argument_parser(__doc__).parse_args().data
    gold = {entry.parse.text: entry.parse for entry in read_treebank(data / "annotated/ud-ewt/dev.conllu.gz")}
    enconverters = (Enconverter(neighbours=False, crf=False), Enconverter())
    rows = []
    for name, kind in FILES.items():
        lines = (data / f"cases/{name}.jsonl").read_text(encoding="utf-8").strip().split("\n")
        cases = [json.loads(line) for line in lines]
        in_treebank = [case for case in cases if case["text"] in gold]
        texts: list[str | Parse] = [case["text"] for case in cases]
        row: list[object] = [name, *(score(kind, cases, own.convert_many(texts)) for own in enconverters)]
        if 2 * len(in_treebank) > len(cases):
            trees = [gold[case["text"]] for case in in_treebank]
            row += [score(kind, in_treebank, own.convert_many(trees)) for own in enconverters]
        rows.append(row + [""] * (5 - len(row)))
    print_table(["Labels", "Rules alone", "Default", "Gold trees, rules alone", "Gold trees, default"], rows)


if __name__ == "__main__":
    main()
