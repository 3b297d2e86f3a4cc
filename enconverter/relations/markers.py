"""Which prepositions and subordinators a relation already expresses. Any other stays as an attribute."""

from enconverter.wordlists import words
from unlgraph.vocabulary import ATTRIBUTE_GROUPS

_KNOWN = ATTRIBUTE_GROUPS["preposition"] | {"although"}
_EXPRESSED = {
    relation: words(markers)
    for relations, markers in {
        "agt": "by of",
        "aoj": "by of to for_to",
        "obj": "by of to for_to",
        "bas": "than",
        "ben": "for",
        "cag cao cob ins ptn": "with along_with",
        "cnt": "about of on to for_to",
        "con": "if",
        "coo": "while as",
        "dur": "for during",
        "frm plf src": "from",
        "gol plt": "to",
        "man": "with in",
        "met": "by by_means_of",
        "mod pof pos nam": "of",
        "opl": "on in",
        "per": "per",
        "plc scn": "in at where",
        "pur": "for to for_to in_order_to so_that so",
        "rsn": "because because_of since as for from",
        "seq": "after before",
        "tim": "in at on when of",
        "tmf": "since from",
        "tmt": "until to",
        "to": "to",
        "via": "via through",
    }.items()
    for relation in relations.split()
}


def is_expressed(marker: str, relation: str) -> bool:
    return marker in _EXPRESSED.get(relation, ())


def marker_attributes(marker: str) -> frozenset[str]:
    """The marker itself if the dialect has it, else its parts: "from under" gives two."""
    return frozenset([marker]) if marker in _KNOWN else _KNOWN.intersection(marker.split("_"))
