"""UNL notation."""

from unlgraph.notation.document import from_notation
from unlgraph.notation.writing import to_notation

__all__ = ["from_notation", "to_notation"]
