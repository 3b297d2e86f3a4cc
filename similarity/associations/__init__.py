"""Word associations from a raw corpus, after Sánchez-Vega et al. (2013)."""

from similarity.associations.settings import AssociationSettings
from similarity.associations.table import Associations, TableSource, open_table

__all__ = ["AssociationSettings", "Associations", "TableSource", "open_table"]
