"""How alike two texts are, and why."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from similarity.alignment import Alignment
from similarity.associations import Associations, AssociationSettings
from similarity.comparison import BANDS, Comparison, Coverage
from similarity.conflicts.report import Conflict
from similarity.evaluation import Estimate, Evaluation, VerdictEvaluation, evaluate, evaluate_verdicts
from similarity.functions import (
    ext_jsim,
    ext_syn_sim,
    inaoe_baseline,
    inaoe_context,
    inaoe_occur,
    jaccard,
    sem_sim,
    syn_sim,
)
from similarity.measures import MEASURES, measure
from similarity.plots import plot_scores
from similarity.recipes import RECIPES, Recipe
from similarity.scorer import Scorer
from similarity.search.index import Duplicate, Hit, Index
from similarity.search.scan import scan
from similarity.tables import PairFile, PairRow, Table, TableWriter, TextRow, open_pairs, open_texts, read_pairs
from similarity.tiers import TierWeights

if TYPE_CHECKING:
    from similarity.learning.selection import information_gain
    from similarity.learning.training import Training, train
    from similarity.learning.transformer import PairMeasures

# These import scikit-learn, which would slow the start of every program that only scores.
_LEARNING = {
    "information_gain": "selection",
    "Training": "training",
    "train": "training",
    "PairMeasures": "transformer",
}


def __getattr__(name: str) -> Any:
    if name not in _LEARNING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"similarity.learning.{_LEARNING[name]}"), name)


__all__ = [
    "BANDS",
    "MEASURES",
    "RECIPES",
    "Alignment",
    "AssociationSettings",
    "Associations",
    "Comparison",
    "Conflict",
    "Coverage",
    "Duplicate",
    "Estimate",
    "Evaluation",
    "Hit",
    "Index",
    "PairFile",
    "PairMeasures",
    "PairRow",
    "Recipe",
    "Scorer",
    "Table",
    "TableWriter",
    "TextRow",
    "TierWeights",
    "Training",
    "VerdictEvaluation",
    "evaluate",
    "evaluate_verdicts",
    "ext_jsim",
    "ext_syn_sim",
    "inaoe_baseline",
    "inaoe_context",
    "inaoe_occur",
    "information_gain",
    "jaccard",
    "measure",
    "open_pairs",
    "open_texts",
    "plot_scores",
    "read_pairs",
    "scan",
    "sem_sim",
    "syn_sim",
    "train",
]
