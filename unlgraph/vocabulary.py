"""The relation labels and attribute names of the dialect."""

# What B is in `label(A, B)`, after UNL 2005.
RELATIONS: dict[str, str] = {
    "agt": "agent",
    "and": "conjunction",
    "aoj": "thing with attribute",
    "bas": "basis of comparison",
    "ben": "beneficiary",
    "cag": "co-agent",
    "cao": "co-thing with attribute",
    "cnt": "content",
    "cob": "affected co-thing",
    "con": "condition",
    "coo": "co-occurrence",
    "dur": "duration",
    "equ": "equivalent",
    "fmt": "end of a range",
    "frm": "origin",
    "gol": "goal or recipient",
    "icl": "including class",
    "ins": "instrument",
    "int": "intersection",
    "iof": "class of an instance",
    "man": "manner",
    "met": "method",
    "mod": "modifier",
    "nam": "name",
    "obj": "affected thing",
    "opl": "affected place",
    "or": "disjunction",
    "per": "unit of a rate",
    "plc": "place",
    "plf": "initial place",
    "plt": "final place",
    "pof": "whole",
    "pos": "possessor",
    "ptn": "partner",
    "pur": "purpose",
    "qua": "quantity",
    "rsn": "reason",
    "scn": "scene",
    "seq": "earlier event",
    "shd": "sentence head",
    "src": "source",
    "tim": "time",
    "tmf": "initial time",
    "tmt": "final time",
    "to": "destination",
    "via": "intermediate place",
}

_GROUPS = {
    "logic": "transitive symmetric identifiable disjointed",
    "time": "past present future",
    "aspect": "begin end complete progress soon continue custom experience repeat state just yet",
    "reference": "generic def indef not ordinal",
    "focus": "entry emphasis contrast qfocus theme title topic",
    "attitude": """imperative affirmative confirmation exclamation humility interrogative invitation
        polite request respect vocative""",
    "judgement": """intention obligation ability get-benefit give-benefit conclusion consequence sufficient
        consent dissent grant grant-not although discontented expectation wish insistence want will need
        obligation-not should unavoidable certain inevitable may possible probable rare unreal admire blame
        contempt regret surprised troublesome""",
    "convention": """pl passive angle_bracket brace double_parenthesis double_quote parenthesis single_quote
        square_bracket""",
    # Kept where the relation alone would lose them: "under the table" is not "on the table".
    "preposition": """aboard about above according_to across after against ahead_of along along_with alongside
        amid among apart_from around as as_for as_if as_long_as as_of as_soon_as at atop away_from because
        because_of before behind below beneath beside besides between beyond by close_to concerning despite
        down due_to during even_if except far_from following for from if in in_case in_front_of including
        inside instead_of into like near next_to of off on on_behalf_of on_top_of once only_if onto opposite
        out out_of outside over past per plus rather_than regardless_of since so_that such_as than through
        throughout to towards under unless unlike until up up_to upon versus via when whenever where whereas
        wherever whether while with within without""",
}
ATTRIBUTE_GROUPS: dict[str, frozenset[str]] = {group: frozenset(names.split()) for group, names in _GROUPS.items()}
ATTRIBUTES: frozenset[str] = frozenset().union(*ATTRIBUTE_GROUPS.values())
