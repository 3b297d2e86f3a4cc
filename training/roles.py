"""Reads PropBank roles and preposition supersenses as coarse UNL relations."""

import gzip
import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from enconverter.wordlists import table
from training.sources import Sources
from training.treebanks import Annotated, read_treebank

# Columns, counted from 0. After the roleset comes one column of roles for each predicate of the sentence.
_SUPERSENSE_COLUMN, _ROLESET_COLUMN = 13, 10

_BY_SUPERSENSE = table(
    {
        "agt": "Agent Causer Force Originator",
        "bas": "ComparisonRef",
        "ben": "Beneficiary",
        "cnt": "Topic",
        "dur": "Duration",
        "gol": "Goal Recipient Direction Experiencer",
        "ins": "Instrument",
        "man": "Manner Extent Cost",
        "met": "Means",
        "mod": "Characteristic Identity Species Stuff Possession PartPortion Gestalt OrgMember Ensemble",
        "obj": "Theme Stimulus",
        "plc": "Locus Org",
        "pof": "Whole",
        "pos": "Possessor",
        "ptn": "Ancillary SocialRel",
        "pur": "Purpose",
        "rsn": "Explanation",
        "scn": "Circumstance",
        "src": "Source",
        "tim": "Time Frequency Interval",
        "tmf": "StartTime",
        "tmt": "EndTime",
        "via": "Path",
    }
)
# "adv" is no UNL relation: `narrow` settles it.
_BY_ROLE = {"ARG0": "agt", "ARG1": "obj", "ARGM-ADV": "adv", "ARGM-PRD": "adv"}
_BY_FUNCTION = {"TMP": "tim", "LOC": "plc", "MNR": "man", "PRP": "pur", "CAU": "rsn", "COM": "ptn", "GOL": "gol"}
_BY_FUNCTION |= {"DIR": "gol", "EXT": "man"}
# PropBank's functions are broader than UNL's relations, and the marker tells them apart.
_BY_MARKER = {
    ("gol", "from"): "src",
    ("gol", "out_of"): "src",
    ("gol", "off"): "src",
    ("gol", "for"): "ben",
    ("gol", "with"): "ptn",
    ("gol", "through"): "via",
    ("man", "by"): "met",
    ("man", "through"): "met",
    ("tim", "for"): "dur",
    ("tim", "from"): "tmf",
    ("tim", "to"): "tmt",
    ("tim", "as"): "coo",
    ("agt", "with"): "ptn",
    ("agt", "from"): "src",
}


class Role(NamedTuple):
    """Offsets are those of a token's first character. A preposition's role names only the preposition."""

    head: int | None
    dependent: int
    relation: str


class Labelled(NamedTuple):
    text: str
    roles: list[Role]


def narrow(role: Role, label: str, marker: str, is_tool: bool) -> str:
    """The relation for a link with this label and marker."""
    if role.head is None:
        return role.relation
    if (role.relation, marker) == ("man", "with") and is_tool:
        return "ins"
    if label in ("advcl", "acl") and not marker and role.relation in ("tim", "adv"):
        return "coo"
    if role.relation == "adv":
        return "man" if label == "advmod" else ""
    return _BY_MARKER.get((role.relation, marker), role.relation)


def read_rolesets(sources: Sources) -> list[dict[str, Any]]:
    with gzip.open(sources.data / "annotated/propbank-frames/rolesets.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def verb_hints(rolesets: list[dict[str, Any]]) -> dict[str, str]:
    """For each verb, the first two roles of its main sense: "break" has a patient, "eat" has none."""
    hints: dict[str, str] = {}
    for roleset in sorted(rolesets, key=lambda roleset: roleset["id"]):
        roles = {role["n"]: role for role in roleset["roles"]}
        classes = [link["class"].partition("-")[2][:2] for link in roles.get("1", {}).get("verbnet", [])]
        hint = f"{roles.get('0', {}).get('f', '-').upper()}/{min(classes, default='')}".replace(" ", "")
        for alias in roleset["aliases"]:
            if alias["pos"] == "v" and alias["alias"].replace("_", "").isalpha():
                hints.setdefault(alias["alias"], hint)
    return hints


def read_roles(sources: Sources) -> Iterator[Labelled]:
    folder = sources.data / "annotated"
    functions = {
        (roleset["id"], f"ARG{role['n']}"): role["f"].strip().upper()
        for roleset in read_rolesets(sources)
        for role in roleset["roles"]
    }
    for name in ("streusle/train.conllulex.gz", "pastrie/pastrie.conllulex.gz"):
        for sentence in read_treebank(folder / name):
            yield Labelled(sentence.parse.text, list(_preposition_roles(sentence)))
    for sentence in read_treebank(folder / "propbank-ewt/train.conllu.gz"):
        yield Labelled(sentence.parse.text, list(_propbank_roles(sentence, functions)))


def _preposition_roles(sentence: Annotated) -> Iterator[Role]:
    for token, row in zip(sentence.parse.tokens, sentence.rows, strict=True):
        kind, _, supersense = row[_SUPERSENSE_COLUMN].partition(".")
        if kind == "p" and supersense in _BY_SUPERSENSE:
            yield Role(None, token.start, _BY_SUPERSENSE[supersense])


def _propbank_roles(sentence: Annotated, functions: dict[tuple[str, str], str]) -> Iterator[Role]:
    tokens = list(zip(sentence.parse.tokens, sentence.rows, strict=True))
    rolesets = [(token, row[_ROLESET_COLUMN]) for token, row in tokens if len(row) > _ROLESET_COLUMN]
    predicates = [(token, roleset) for token, roleset in rolesets if roleset not in ("_", "")]
    for column, (predicate, roleset) in enumerate(predicates, _ROLESET_COLUMN + 1):
        for token, row in tokens:
            role = row[column]
            function = role.removeprefix("ARGM-") if role.startswith("ARGM-") else functions.get((roleset, role), "")
            if relation := _BY_ROLE.get(role) or _BY_FUNCTION.get(function):
                yield Role(predicate.start, token.start, relation)
