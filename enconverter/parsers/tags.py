"""The Penn Treebank and entity tags of a token, from those that Stanza and CoNLL-U give."""

PENN_TAGS = frozenset(
    """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH
    VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB HYPH , . : `` '' -LRB- -RRB- $""".split()
)
_MODALS = frozenset("can could may might must shall should will would ca wo 'll ought".split())

# The first row whose features are all present gives the tag.
_VERB_ROWS = [
    ("VerbForm=Ger", "VBG"),
    ("VerbForm=Part Tense=Pres", "VBG"),
    ("VerbForm=Part", "VBN"),
    ("Tense=Past", "VBD"),
    ("Tense=Pres Person=3 Number=Sing", "VBZ"),
    ("Tense=Pres", "VBP"),
    ("", "VB"),
]
_ROWS = {
    "NOUN": [("Number=Plur", "NNS"), ("", "NN")],
    "PROPN": [("Number=Plur", "NNPS"), ("", "NNP")],
    "VERB": _VERB_ROWS,
    "AUX": _VERB_ROWS,
    "ADJ": [("Degree=Cmp", "JJR"), ("Degree=Sup", "JJS"), ("", "JJ")],
    "ADV": [("PronType=Int", "WRB"), ("PronType=Rel", "WRB"), ("Degree=Cmp", "RBR"), ("", "RB")],
    "PRON": [("PronType=Int", "WP"), ("PronType=Rel", "WP"), ("Poss=Yes", "PRP$"), ("", "PRP")],
    "DET": [("PronType=Int", "WDT"), ("", "DT")],
    "ADP": [("", "IN")],
    "SCONJ": [("", "IN")],
    "CCONJ": [("", "CC")],
    "NUM": [("", "CD")],
    "INTJ": [("", "UH")],
    "PART": [("", "RB")],
    "PUNCT": [("", ".")],
}


def penn_tag(form: str, upos: str, xpos: str | None, features: str) -> str:
    """`xpos` if it is a Penn tag, else the nearest one for the features (as in `Tense=Past|Mood=Ind`)."""
    if xpos in PENN_TAGS:
        return xpos
    if upos == "AUX" and form.lower() in _MODALS:
        return "MD"
    present = set(features.split("|"))
    return next(tag for needed, tag in _ROWS.get(upos, [("", "SYM")]) if present.issuperset(needed.split()))


def entity_tag(bioes: str | None, *, continues: bool = False) -> str:
    """`S-PERSON` as `B-PERSON`, and `E-PERSON` as `I-PERSON`. `continues` is for the later words of one token."""
    position, _, entity = (bioes or "O").partition("-")
    if not entity:
        return "O"
    return f"B-{entity}" if position in "BS" and not continues else f"I-{entity}"
