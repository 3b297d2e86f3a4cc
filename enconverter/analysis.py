"""Everything that the enconverter knows about one text."""

from dataclasses import dataclass

from enconverter.clauses import Clause
from enconverter.parse import Parse
from enconverter.runtime import Vectors
from unlgraph import UNLGraph


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    parse: Parse
    clauses: list[Clause]
    vectors: Vectors
    """A unit vector for each token of `parse.tokens`."""
    vector: Vectors
    """A unit vector for the whole text; zeros if it is blank."""
    graph: UNLGraph

    @property
    def text(self) -> str:
        return self.parse.text

    def __repr__(self) -> str:
        return f"<Analysis of {self.text!r}>"
