"""Scores how alike two texts are."""

from collections.abc import Iterable, Iterator

from enconverter import Analysis, Enconverter
from enconverter.text import check_text
from similarity.batches import Text, TextPair, check_pairs, view_pairs
from similarity.comparison import Comparison
from similarity.measures import find_measures
from similarity.model import Model
from similarity.views import Pair, TextView
from unlgraph.files import StrPath

TOP_SCORE = 5.0


class Scorer:
    """Scores pairs from 0 to 5. Every call takes an `Analysis` in place of a text."""

    def __init__(self, model: Model | None = None, *, enconverter: Enconverter | None = None) -> None:
        if not isinstance(model, Model | None):
            raise TypeError("Scorer takes a Model. For a name or a file, call Scorer.load(name_or_path).")
        self.model = model or Model.load("default")
        self.enconverter = enconverter or Enconverter()
        self._measures = find_measures(self.model.curves)

    @classmethod
    def load(cls, name_or_path: StrPath, *, enconverter: Enconverter | None = None) -> "Scorer":
        """A packaged model by its name, or a saved one by its path."""
        return cls(Model.load(name_or_path), enconverter=enconverter)

    def save(self, path: StrPath) -> None:
        self.model.save(path)

    def score(self, first: Text, second: Text) -> float:
        return self.compare(first, second).score

    def score_many(self, pairs: Iterable[TextPair]) -> list[float]:
        """One score for each pair, in order. Far quicker than one call a pair."""
        return [comparison.score for comparison in self._compare(check_pairs(pairs, "score"))]

    def compare(self, first: Text, second: Text) -> Comparison:
        """The score with its reasons."""
        check_text(first, "The first text", Analysis)
        check_text(second, "The second text", Analysis)
        return next(self._compare([(first, second)]))

    def compare_many(self, pairs: Iterable[TextPair]) -> list[Comparison]:
        return list(self.iter_compare(pairs))

    def iter_compare(self, pairs: Iterable[TextPair]) -> Iterator[Comparison]:
        """`compare_many`, yielding each result as soon as its batch is done."""
        return self._compare(check_pairs(pairs, "compare"))

    def _compare(self, pairs: list[TextPair]) -> Iterator[Comparison]:
        return (self._judge(first, second) for first, second in view_pairs(pairs, self.enconverter))

    def _judge(self, first: TextView, second: TextView) -> Comparison:
        # In a fixed order, so that swapping the texts cannot change even the rounding.
        pair = Pair(first, second) if first.text <= second.text else Pair(second, first)
        values = {measure.name: measure.compute(pair) for measure in self._measures}
        shares = self.model.shares(values)
        total = sum(shares.values())
        if first.text == second.text:
            reason, score = "identical", TOP_SCORE
        elif not (first.text and second.text):
            reason, score = "blank", 0.0
        else:
            reason, score = "clip", min(max(total, 0.0), TOP_SCORE)
        if score != total:
            shares[reason] = score - total
        return Comparison(score, values, shares, first.analysis, second.analysis)
