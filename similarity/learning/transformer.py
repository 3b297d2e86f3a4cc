"""The measures as a scikit-learn transformer."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, TransformerMixin

from enconverter import Enconverter
from similarity.associations import TableSource, open_table
from similarity.batches import check_pairs, map_pairs
from similarity.measures import MEASURES, Measure, find_measures
from similarity.pair import Pair
from similarity.predictors import Numbers
from similarity.tiers import PAPER_WEIGHTS, TierWeights
from similarity.views import TextView


class PairMeasures(TransformerMixin, BaseEstimator):
    """Turns pairs of texts, as a list, an array or a data frame, into one column for each measure.

    `measures` names measures or groups; by default, all. Nothing is learned, so `fit` is optional.
    """

    def __init__(
        self,
        measures: Sequence[str] | None = None,
        *,
        associations: TableSource = None,
        tiers: TierWeights = PAPER_WEIGHTS,
        enconverter: Enconverter | None = None,
        n_jobs: int = 1,
    ) -> None:
        self.measures = measures
        self.associations = associations
        self.tiers = tiers
        self.enconverter = enconverter
        self.n_jobs = n_jobs

    def fit(self, X: Any, y: Any = None) -> "PairMeasures":
        self._chosen()
        return self

    def transform(self, X: Any) -> Numbers:
        measures = self._chosen()
        pairs = list(check_pairs(np.asarray(X) if hasattr(X, "columns") else X, "transform"))
        table = open_table(self.associations) if any(measure.needs_associations for measure in measures) else None
        enconverter = (self.enconverter or Enconverter()) if any(m.needs_analysis for m in measures) else None

        def row(first: TextView, second: TextView) -> list[float]:
            pair = Pair(first, second, self.tiers, table)
            return [measure.compute(pair) for measure in measures]

        return np.array(list(map_pairs(row, pairs, enconverter, self.n_jobs))).reshape(-1, len(measures))

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        return np.array([measure.name for measure in self._chosen()], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        tags.input_tags.string = True
        return tags

    def _chosen(self) -> list[Measure]:
        return find_measures(MEASURES if self.measures is None else self.measures)
