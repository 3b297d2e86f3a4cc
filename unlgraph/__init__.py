"""Universal Networking Language graphs on NetworkX."""

from unlgraph.drawing import draw, to_dot
from unlgraph.errors import UNLError
from unlgraph.fmeasure import Discrepancy, FMeasure, f_measure
from unlgraph.formats import dumps, loads, read, write
from unlgraph.graph import Relation, UNLGraph
from unlgraph.jsonform import from_dict, to_dict
from unlgraph.validation import validate
from unlgraph.values import Amount, Date, Time, Value
from unlgraph.vocabulary import ATTRIBUTES, RELATIONS
from unlgraph.words import UniversalWord

__all__ = [
    "ATTRIBUTES",
    "RELATIONS",
    "Amount",
    "Date",
    "Discrepancy",
    "FMeasure",
    "Relation",
    "Time",
    "UNLError",
    "UNLGraph",
    "UniversalWord",
    "Value",
    "draw",
    "dumps",
    "f_measure",
    "from_dict",
    "loads",
    "read",
    "to_dict",
    "to_dot",
    "validate",
    "write",
]
