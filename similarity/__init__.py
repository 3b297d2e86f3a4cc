"""How alike two texts are, and why."""

from similarity.comparison import BANDS, Comparison
from similarity.evaluation import Estimate, Evaluation, evaluate
from similarity.functions import ext_jsim, ext_syn_sim, inaoe_baseline, jaccard, sem_sim, syn_sim
from similarity.measures import MEASURES
from similarity.reader import PairFile, read_pairs
from similarity.scorer import Scorer
from similarity.tiers import TierWeights

__all__ = [
    "BANDS",
    "MEASURES",
    "Comparison",
    "Estimate",
    "Evaluation",
    "PairFile",
    "Scorer",
    "TierWeights",
    "evaluate",
    "ext_jsim",
    "ext_syn_sim",
    "inaoe_baseline",
    "jaccard",
    "read_pairs",
    "sem_sim",
    "syn_sim",
]
