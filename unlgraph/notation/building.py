"""Deciding which mentions are one node, and which nodes are entries."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from unlgraph.cursor import Cursor
from unlgraph.graph import UNLGraph
from unlgraph.notation.statements import Arc, Mention
from unlgraph.validation import too_deep_scope
from unlgraph.words import MAX_DEPTH, UniversalWord

_NUMERIC_WORD = re.compile(r"[1-5]\d{8}")  # WordNet's number for a synset: its part of speech, then its offset

Spelling = tuple[UniversalWord | None, str | None]
"""A word and its id. A scope has no word."""
Placed = tuple[str | None, Mention]
"""A mention, after the id of the scope that it is written in."""


@dataclass
class Statements:
    """What one graph's block says. `words` holds the `[W]` lists, by scope."""

    arcs: list[Arc] = field(default_factory=list)
    listed_arcs: list[Arc] = field(default_factory=list)
    words: dict[str | None, list[Mention]] = field(default_factory=dict)


def build(statements: Statements, cursor: Cursor) -> UNLGraph:
    arcs, alone = _as_table(statements, cursor)
    placed = [(arc.scope, end) for arc in arcs for end in (arc.head, arc.dependent)] + alone
    # A listed word may be in many arcs. Going by its position, it is looked at only once.
    mentions = list({mention.position: mention for _, mention in placed}.values())
    scope_ids = list(dict.fromkeys(scope for scope in [*(arc.scope for arc in arcs), *statements.words] if scope))
    _check_scopes_exist(mentions, set(scope_ids), cursor)

    graph = UNLGraph()
    nodes = _add_nodes(graph, mentions)
    node_at = {mention.position: nodes[_spelling(mention)] for mention in mentions}
    scopes = _add_scopes(graph, scope_ids, nodes)
    for label, scope, head, dependent in arcs:
        graph.add_relation(label, node_at[head.position], node_at[dependent.position], scope=scopes.get(scope))

    marked: dict[int | None, dict[int, None]] = defaultdict(dict)
    for scope, mention in placed:
        if "entry" in mention.attributes:
            marked[scopes.get(scope)][node_at[mention.position]] = None
    _set_scope_entries(graph, marked, listed={scopes.get(name) for name in statements.words})
    stated = {node_at[word.position] for scope, word in alone if scope is None and "entry" in word.attributes}
    _set_sentence_entries(graph, set(marked[None]), stated)

    if (deep := too_deep_scope(graph)) is not None:
        position = next((mention.position for scope, mention in placed if scopes.get(scope) == deep), None)
        raise cursor.error(f"Scopes nest more than {MAX_DEPTH} deep.", position)
    return graph


def _spelling(mention: Mention) -> Spelling:
    return mention.word, mention.id


def _check_scopes_exist(mentions: list[Mention], scope_ids: set[str], cursor: Cursor) -> None:
    for mention in mentions:
        if mention.word is None and mention.id not in scope_ids:
            raise cursor.error(f"The scope :{mention.id} has no relation.", mention.position)


def _as_table(statements: Statements, cursor: Cursor) -> tuple[list[Arc], list[Placed]]:
    """Every arc with its words in full, and the listed words that no `[R]` list uses."""
    listed = [(scope, mention) for scope, mentions in statements.words.items() for mention in mentions]
    by_id: dict[str | None, dict[Spelling, Mention]] = defaultdict(dict)
    for _, mention in listed:
        by_id[mention.id if mention.word else f":{mention.id}"].setdefault(_spelling(mention), mention)
    scope_ids = {arc.scope for arc in statements.listed_arcs}
    used = set()

    def in_full(end: Mention) -> Mention:
        bare_id = str(end.id).removeprefix(":")
        found = list((by_id[end.id] or by_id[f":{bare_id}"]).values())
        if not found and bare_id in scope_ids:
            return end._replace(id=bare_id)
        if len(found) != 1:
            raise cursor.error(f"{len(found) or 'No'} words in [W] have the id {end.id}.", end.position)
        used.add(found[0].position)
        return found[0]

    arcs = [arc._replace(head=in_full(arc.head), dependent=in_full(arc.dependent)) for arc in statements.listed_arcs]
    return statements.arcs + arcs, [(scope, mention) for scope, mention in listed if mention.position not in used]


def _add_nodes(graph: UNLGraph, mentions: list[Mention]) -> dict[Spelling, int]:
    aliases = _aliases(mentions)
    attributes: dict[Spelling, set[str]] = defaultdict(set)
    for mention in mentions:
        attributes[aliases.get(_spelling(mention), _spelling(mention))] |= mention.attributes - {"entry"}
    nodes = {
        (word, identifier): graph.add_word(word.headword, word.constraints, names)
        if word
        else graph.add_word("", (), names, kind="scope")
        for (word, identifier), names in attributes.items()
    }
    return nodes | {alias: nodes[spelling] for alias, spelling in aliases.items()}


def _add_scopes(graph: UNLGraph, scope_ids: list[str], nodes: dict[Spelling, int]) -> dict[str | None, int]:
    """The node of each scope. One that is no relation's argument has none yet."""
    return {
        name: nodes[None, name] if (None, name) in nodes else graph.add_word("", kind="scope") for name in scope_ids
    }


def _aliases(mentions: list[Mention]) -> dict[Spelling, Spelling]:
    """Second spellings of a node. An id alone does not decide: files number each headword from 01."""
    aliases = _numeric_aliases(mentions)
    return aliases | {short: aliases.get(full, full) for short, full in _short_forms(mentions).items()}


def _numeric_aliases(mentions: list[Mention]) -> dict[Spelling, Spelling]:
    """A numeric word and a spelt one that share an id are one node, with the first spelling."""
    sharing_id: dict[str, dict[UniversalWord, None]] = defaultdict(dict)
    for mention in mentions:
        if mention.word and mention.id and not mention.is_quoted:
            sharing_id[mention.id][mention.word] = None
    aliases: dict[Spelling, Spelling] = {}
    for identifier, words in sharing_id.items():
        numeric = [word for word in words if _NUMERIC_WORD.fullmatch(word.headword)]
        spelt = [word for word in words if word.headword[0].isalpha()]
        if len(words) == 2 and len(numeric) == len(spelt) == 1:
            first, second = words
            aliases[second, identifier] = (first, identifier)
    return aliases


def _short_forms(mentions: list[Mention]) -> dict[Spelling, Spelling]:
    """A bare headword stands for its namesake with constraints, if there is only one."""
    namesakes: dict[Spelling, set[Spelling]] = defaultdict(set)
    for mention in mentions:
        if mention.word and mention.word.constraints:
            namesakes[UniversalWord(mention.word.headword), mention.id].add(_spelling(mention))
    return {short: full.pop() for short, full in namesakes.items() if len(full) == 1}


def _set_scope_entries(graph: UNLGraph, marked: dict[int | None, dict[int, None]], listed: set[int | None]) -> None:
    heads: dict[int | None, list[int]] = defaultdict(list)
    dependents: dict[int | None, set[int]] = defaultdict(set)
    for head, dependent, scope in graph.edges(data="scope"):
        heads[scope].append(head)
        dependents[scope].add(dependent)
    # Some files repeat a node's @entry in every scope that mentions it, so the least claimed node wins.
    claims = Counter(node for nodes in marked.values() for node in nodes)
    for scope in graph.scopes():
        entry = min(marked[scope], key=claims.__getitem__, default=None)
        if entry is None and scope not in listed:
            entry = next((head for head in heads[scope] if head not in dependents[scope]), heads[scope][0])
        graph.nodes[scope]["entry"] = entry


def _set_sentence_entries(graph: UNLGraph, marked: set[int], stated: set[int]) -> None:
    """Among several marks, those that repeat a scope's entry give way, unless a `[W]` list states them."""
    of_scopes = {entry for _, entry in graph.nodes(data="entry")}
    for node in (marked - of_scopes) | stated or marked:
        graph.nodes[node]["attributes"] |= {"entry"}
