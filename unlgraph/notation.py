"""Writing UNL notation, in its table form."""

import string
from collections import Counter
from collections.abc import Iterable, Iterator

from unlgraph.files import StrPath, replacing
from unlgraph.graph import UNLGraph

_ID_DIGITS = string.digits + string.ascii_uppercase


def dumps(graphs: UNLGraph | Iterable[UNLGraph]) -> str:
    """UNL notation for one graph or several, as one `[S]` block a sentence."""
    listed = [graphs] if isinstance(graphs, UNLGraph) else list(graphs)
    if not all(isinstance(graph, UNLGraph) for graph in listed):
        raise TypeError("Pass a UNLGraph or a list of them. Enconverter().convert(text) makes one from text.")
    sentences = (sentence for graph in listed for sentence in graph.sentences())
    return "\n".join(line for number, part in enumerate(sentences, 1) for line in _block(part, number))


def write(graphs: UNLGraph | Iterable[UNLGraph], path: StrPath) -> None:
    """Save UNL notation. An existing file is replaced only once the new one is whole."""
    with replacing(path) as draft:
        draft.write_text(dumps(graphs) + "\n", encoding="utf-8")


def _block(sentence: UNLGraph, number: int) -> Iterator[str]:
    yield f"[S:{number}]"
    for text in sentence.graph["sentences"]:
        yield from ("{org:en}", " ".join(text.split()).replace("{/org}", r"{\/org}"), "{/org}")
    yield "{unl}"
    names = _names(sentence)

    def mention(node: int, scope: int | None) -> str:
        attributes = sentence.nodes[node]["attributes"]
        is_entry = "entry" in attributes if scope is None else sentence.nodes[scope]["entry"] == node
        shown = ["entry"] * is_entry + sorted(set(attributes) - {"entry"})
        return names[node] + "".join(f".@{name}" for name in shown)

    arcs = [(head, dependent, data) for head, dependent, data in sentence.edges(data=True)]
    for head, dependent, data in sorted(arcs, key=lambda arc: names.get(arc[2]["scope"], "")):
        scope = data["scope"]
        yield f"{data['relation']}{names.get(scope, '')}({mention(head, scope)}, {mention(dependent, scope)})"
    # An arc inside a scope cannot show that one of its nodes is the entry of the sentence.
    at_top = {node for *ends, data in arcs if data["scope"] is None for node in ends}
    for node in sentence:
        is_hidden_entry = "entry" in sentence.nodes[node]["attributes"] and node not in at_top
        if is_hidden_entry or not sentence.degree(node):
            yield from ("[W]", mention(node, None), "[/W]")
    yield from ("{/unl}", "[/S]")


def _names(sentence: UNLGraph) -> dict[int, str]:
    """How each node is written: scopes and repeated Universal Words need an id."""
    words = {node: sentence.universal_word(node) for node in sentence}
    uses = Counter(words.values())
    scopes = [node for node, kind in sentence.nodes(data="kind") if kind == "scope"]
    names = {scope: f":{_short_id(number)}" for number, scope in enumerate(scopes, 1)}
    last_id = len(scopes)
    for node, word in words.items():
        if node not in names:
            last_id += uses[word] > 1
            names[node] = f"{word}:{_short_id(last_id)}" if uses[word] > 1 else str(word)
    return names


def _short_id(number: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, len(_ID_DIGITS))
        digits = _ID_DIGITS[digit] + digits
    return digits.zfill(2)
