"""Labels each link with a UNL relation: by rule where one is sure, else by the nearest training examples."""

from enconverter.relations.labelling import finish_relations, label_by_rules

__all__ = ["finish_relations", "label_by_rules"]
