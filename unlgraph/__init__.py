"""Universal Networking Language graphs on NetworkX."""

from unlgraph.errors import UNLError
from unlgraph.graph import UNLGraph
from unlgraph.jsonform import to_dict
from unlgraph.notation import dumps, write
from unlgraph.validation import validate
from unlgraph.values import Amount, Date, Time, Value
from unlgraph.vocabulary import ATTRIBUTES, RELATIONS
from unlgraph.words import UniversalWord

__all__ = [
    "ATTRIBUTES",
    "RELATIONS",
    "Amount",
    "Date",
    "Time",
    "UNLError",
    "UNLGraph",
    "UniversalWord",
    "Value",
    "dumps",
    "to_dict",
    "validate",
    "write",
]
