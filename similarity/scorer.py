"""Scores how alike two texts are."""

from collections.abc import Callable, Container, Iterable, Iterator
from typing import TypeVar

from enconverter import Enconverter
from similarity.associations import TableSource
from similarity.batches import Text, TextPair, check_pairs, check_texts, map_pairs
from similarity.comparison import Comparison
from similarity.contributions import itemise
from similarity.explanation import explain
from similarity.measures import find_measures
from similarity.model import Model
from similarity.pair import Pair
from similarity.predictors import TOP_SCORE
from similarity.views import TextView
from unlgraph import UNLError
from unlgraph.files import StrPath

THRESHOLD = 0.5

T = TypeVar("T")


class Scorer:
    """Scores pairs from 0 to 5. Every call takes an `Analysis` in place of a text.

    A pair with no conflict is `equivalent` if its `equivalence` reaches `threshold`.
    """

    def __init__(
        self, model: Model | None = None, *, enconverter: Enconverter | None = None, threshold: float = THRESHOLD
    ) -> None:
        if not isinstance(model, Model | None):
            raise TypeError("Scorer takes a Model. For a name or a file, call Scorer.load(name_or_path).")
        if not 0 <= threshold <= 1:
            raise UNLError(f"The threshold is a probability, from 0 to 1, not {threshold}.")
        self.threshold = threshold
        self.model = model or Model.load("default")
        self.enconverter = enconverter or Enconverter()
        self._measures = find_measures(self.model.inputs)

    @classmethod
    def load(
        cls,
        name_or_path: StrPath,
        *,
        enconverter: Enconverter | None = None,
        associations: TableSource = None,
        threshold: float = THRESHOLD,
    ) -> "Scorer":
        """A packaged model by its name, or a saved one by its path. A model finds its own association table."""
        return cls(Model.load(name_or_path, associations), enconverter=enconverter, threshold=threshold)

    def save(self, path: StrPath) -> None:
        self.model.save(path)

    def score(self, first: Text, second: Text) -> float:
        check_texts(first, second)
        return self.score_many([(first, second)])[0]

    def score_many(self, pairs: Iterable[TextPair], *, n_jobs: int = 1, scheduler: str | None = None) -> list[float]:
        """One score for each pair, in order. Quicker than one call a pair.

        A large job uses up to `n_jobs` processes (-1 is one a core), or the Dask cluster at the address `scheduler`.
        """
        return list(self.iter_score(list(check_pairs(pairs, "score")), n_jobs=n_jobs, scheduler=scheduler))

    def iter_score(
        self, pairs: Iterable[TextPair], *, n_jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[float]:
        """`score_many` for a stream of any length."""
        enconverter = self.enconverter if any(measure.needs_analysis for measure in self._measures) else None
        return map_pairs(self.score_views, check_pairs(pairs, "score"), enconverter, n_jobs, scheduler)

    def compare(self, first: Text, second: Text) -> Comparison:
        """The score with its reasons."""
        check_texts(first, second)
        return self.compare_many([(first, second)])[0]

    def compare_many(
        self, pairs: Iterable[TextPair], *, n_jobs: int = 1, scheduler: str | None = None
    ) -> list[Comparison]:
        return list(self.iter_compare(list(check_pairs(pairs, "compare")), n_jobs=n_jobs, scheduler=scheduler))

    def iter_compare(
        self, pairs: Iterable[TextPair], *, n_jobs: int = 1, scheduler: str | None = None
    ) -> Iterator[Comparison]:
        """`compare_many` for a stream of any length."""
        return self.map_comparisons(lambda comparison: comparison, pairs, n_jobs=n_jobs, scheduler=scheduler)

    def map_comparisons(
        self,
        function: Callable[[Comparison], T],
        pairs: Iterable[TextPair],
        *,
        n_jobs: int = 1,
        scheduler: str | None = None,
    ) -> Iterator[T]:
        """`function` of each comparison. It runs in the workers, which then need not send back both analyses."""
        return map_pairs(
            lambda first, second: function(self.compare_views(first, second)),
            check_pairs(pairs, "compare"),
            self.enconverter,
            n_jobs,
            scheduler,
        )

    def score_views(self, first: TextView, second: TextView) -> float:
        return self._judge(Pair(first, second, self.model.tiers, self.model.associations), self.model.idle)[0]

    def compare_views(self, first: TextView, second: TextView) -> Comparison:
        pair = Pair(first, second, self.model.tiers, self.model.associations)
        score, values, shares = self._judge(pair)
        return explain(pair, score, values, itemise(shares, self.model, pair), self.threshold)

    def equivalence_if_same(self, first: TextView, second: TextView) -> float | None:
        """The verdict alone, which is quicker than a comparison: None for "not equivalent"."""
        pair = Pair(first, second)
        return pair.equivalence if pair.is_equivalent(self.threshold) else None

    def _judge(self, pair: Pair, skipped: Container[str] = ()) -> tuple[float, dict[str, float], dict[str, float]]:
        """The score, the measures by name, and the shares that add up to the score."""
        values = {each.name: 0.0 if each.name in skipped else each.compute(pair) for each in self._measures}
        shares = self.model.shares(values)
        total = sum(shares.values())
        reason, score = fixed_score(pair) or ("clip", min(max(total, 0.0), TOP_SCORE))
        if score != total:
            shares[reason] = score - total
        return score, values, shares


def fixed_score(pair: Pair) -> tuple[str, float] | None:
    """The pairs that no model is asked about, with the reason."""
    if pair.first.text == pair.second.text:
        return "identical", TOP_SCORE
    return ("blank", 0.0) if pair.has_blank else None
