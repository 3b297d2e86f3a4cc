"""Files of pairs and files of texts, read and written a row at a time."""

from similarity.tables.pairs import PairFile, PairRow, open_pairs, read_pairs
from similarity.tables.rows import Format, Row
from similarity.tables.table import Table
from similarity.tables.texts import TextRow, open_texts
from similarity.tables.writing import TableWriter

__all__ = [
    "Format",
    "PairFile",
    "PairRow",
    "Row",
    "Table",
    "TableWriter",
    "TextRow",
    "open_pairs",
    "open_texts",
    "read_pairs",
]
