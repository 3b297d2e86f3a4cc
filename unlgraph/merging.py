"""Joining graphs, for the formats that hold only one."""

from collections.abc import Sequence

from unlgraph.graph import Span, UNLGraph, text_of


def merged(graphs: Sequence[UNLGraph]) -> UNLGraph:
    """One graph with the sentences of all. Its text has theirs, one a line, and spans point into it."""
    if len(graphs) == 1:
        return graphs[0]
    whole = UNLGraph()
    texts: list[str] = []
    sentences: list[str] = []
    offset = 0
    for graph in graphs:
        _append(whole, graph, len(sentences), offset)
        own = list(graph.graph.get("sentences", ()))
        sentences += [own[index] if index < len(own) else "" for index in _sentence_indices(graph)]
        texts.append(text_of(graph))
        offset += len(texts[-1]) + 1
    whole.graph.update(text="\n".join(texts), sentences=sentences)
    return whole


def _sentence_indices(graph: UNLGraph) -> list[int]:
    return sorted({index for _, index in graph.nodes(data="sentence")})


def _append(whole: UNLGraph, graph: UNLGraph, first_sentence: int, offset: int) -> None:
    def shifted(span: Span) -> Span:
        return span[0] + offset, span[1] + offset

    sentences = {index: number for number, index in enumerate(_sentence_indices(graph), first_sentence)}
    ids = {node: number for number, node in enumerate(graph, len(whole))}
    for node, data in graph.nodes(data=True):
        moved = {
            "sentence": sentences[data["sentence"]],
            "span": data["span"] and shifted(data["span"]),
            "spans": tuple(map(shifted, data["spans"])),
        }
        if "entry" in data:
            moved["entry"] = ids.get(data["entry"])
        whole.add_nodes_from([(ids[node], data | moved)])
    for label, head, dependent, scope, origin in graph.find_relations():
        whole.add_relation(label, ids[head], ids[dependent], scope=ids.get(scope), origin=origin)
