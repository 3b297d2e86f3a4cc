"""The papers' measures as plain functions of two texts, each from 0 to 1."""

from enconverter import Enconverter
from similarity.associations import TableSource, open_table
from similarity.batches import Text, check_texts, view_pairs
from similarity.graph_view import GraphView
from similarity.measures import cfilt, inaoe
from similarity.pair import Pair
from similarity.tiers import PAPER_WEIGHTS, TierWeights, tiered_overlap
from similarity.views import TextView
from unlgraph import UNLGraph


def jaccard(first: Text, second: Text) -> float:
    """The Jaccard coefficient of the two sets of words."""
    return cfilt.jaccard(_pair(first, second))


def ext_jsim(first: Text, second: Text) -> float:
    """ExtJSim: the Jaccard coefficient where words that WordNet relates count as shared."""
    return cfilt.ext_jsim(_pair(first, second))


def syn_sim(first: Text, second: Text, weights: TierWeights = PAPER_WEIGHTS) -> float:
    """SynSim: the overlap of dependency relations."""
    return cfilt.syn_sim(_pair(first, second, weights))


def ext_syn_sim(first: Text, second: Text, weights: TierWeights = PAPER_WEIGHTS) -> float:
    """ExtSynSim: SynSim with part credit for words that WordNet relates."""
    return cfilt.ext_syn_sim(_pair(first, second, weights))


def sem_sim(first: UNLGraph, second: UNLGraph, weights: TierWeights = PAPER_WEIGHTS) -> float:
    """SemSim: the overlap of the relations of two graphs, enconverted or not."""
    if not (isinstance(first, UNLGraph) and isinstance(second, UNLGraph)):
        raise TypeError("sem_sim takes two graphs. Enconverter().convert(text) makes one from a text.")
    own, other = GraphView(first), GraphView(second)
    return tiered_overlap(own.relations, other.relations, *own.matches(other), weights)


def inaoe_baseline(first: Text, second: Text) -> float:
    """STS-Baseline: the share of one text's stems that the other has, in the smaller direction."""
    return inaoe.inaoe_baseline(_unparsed_pair(first, second))


def inaoe_occur(first: Text, second: Text, associations: TableSource = None) -> float:
    """STS-Occur: the baseline with part credit for stems that occur together in a corpus."""
    return inaoe.inaoe_occur(_unparsed_pair(first, second, associations))


def inaoe_context(first: Text, second: Text, associations: TableSource = None) -> float:
    """STS-Context: the baseline with part credit for stems that occur in like contexts."""
    return inaoe.inaoe_context(_unparsed_pair(first, second, associations))


def _unparsed_pair(first: Text, second: Text, associations: TableSource = None) -> Pair:
    check_texts(first, second)
    return Pair(
        TextView(first), TextView(second), associations=None if associations is None else open_table(associations)
    )


def _pair(first: Text, second: Text, weights: TierWeights = PAPER_WEIGHTS) -> Pair:
    check_texts(first, second)
    return Pair(*next(view_pairs([(first, second)], Enconverter())), weights)
