"""Writing UNL notation, in its table form."""

import string
from collections import Counter
from collections.abc import Iterable, Iterator

from unlgraph.escaping import one_line, quoted_unless
from unlgraph.graph import UNLGraph
from unlgraph.notation.document import LANGUAGE
from unlgraph.notation.source_text import text_block
from unlgraph.notation.statements import NAME

_ID_DIGITS = string.digits + string.ascii_uppercase


def to_notation(graphs: Iterable[UNLGraph]) -> Iterator[str]:
    """One `[S]` block a sentence."""
    sentences = (part for graph in graphs for part in _sentences(graph))
    return ("\n".join(_block(part, number)) for number, part in enumerate(sentences, 1))


def _sentences(graph: UNLGraph) -> list[UNLGraph]:
    """An empty block that was read from a document keeps its place."""
    return graph.sentences() or ([graph] if "id" in graph.graph else [])


def _block(sentence: UNLGraph, number: int) -> Iterator[str]:
    about = sentence.graph
    yield f"[S:{one_line(str(about.get('id') or number)).replace(']', ')')}]"
    language = about.get("language", "en")
    for text in about.get("sentences", ()):
        yield from text_block("org", text, language if LANGUAGE.fullmatch(language or "") else None)
    yield from ("{unl}", *_statements(sentence), "{/unl}")
    for language, texts in about.get("translations", {}).items():
        for text in texts:
            yield from text_block(language if LANGUAGE.fullmatch(language) else "und", text)
    yield "[/S]"


def _statements(sentence: UNLGraph) -> Iterator[str]:
    names = _names(sentence)

    def mention(node: int, scope: int | None) -> str:
        attributes = sentence.nodes[node]["attributes"]
        is_entry = "entry" in attributes if scope is None else sentence.nodes[scope].get("entry") == node
        shown = ["entry"] * is_entry + sorted(set(attributes) - {"entry"})
        return names[node] + "".join(f".@{quoted_unless(NAME, name)}" for name in shown)

    shown: set[tuple[int | None, int | None]] = set()
    for label, head, dependent, scope, _ in sorted(sentence.find_relations(), key=lambda arc: names.get(arc.scope, "")):
        shown |= {(head, scope), (dependent, scope)}
        yield f"{quoted_unless(NAME, label)}{names.get(scope, '')}({mention(head, scope)}, {mention(dependent, scope)})"
    # Word lists hold what the relations cannot show: lone nodes, and entries that no relation of their scope has.
    entries = set(sentence.entries())
    for node in sentence:
        is_hidden_entry = node in entries and (len(entries) > 1 or (node, None) not in shown)
        if is_hidden_entry or not sentence.degree(node):
            yield from ("[W]", mention(node, None), "[/W]")
    for scope in sentence.scopes():
        entry = sentence.present(sentence.nodes[scope].get("entry"))
        if (entry, scope) not in shown:
            yield from (f"[W{names[scope]}]", *([] if entry is None else [mention(entry, scope)]), "[/W]")


def _names(sentence: UNLGraph) -> dict[int | None, str]:
    """How each node is written. A word needs an id if the reader could take it for another."""
    names: dict[int | None, str] = {scope: f":{_short_id(n)}" for n, scope in enumerate(sentence.scopes(), 1)}
    words = {node: sentence.universal_word(node) for node in sentence if node not in names}
    uses, headword_uses = Counter(words.values()), Counter(word.headword for word in words.values())
    last_id = len(names)
    for node, word in words.items():
        needs_id = (uses[word] if word.constraints else headword_uses[word.headword]) > 1
        last_id += needs_id
        names[node] = f"{word}:{_short_id(last_id)}" if needs_id else str(word)
    return names


def _short_id(number: int) -> str:
    digits = ""
    while number:
        number, digit = divmod(number, len(_ID_DIGITS))
        digits = _ID_DIGITS[digit] + digits
    return digits.zfill(2)
