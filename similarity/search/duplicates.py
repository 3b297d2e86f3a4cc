"""Decides, text by text, whether an earlier one that was kept means the same."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from enconverter.jobs import Job
from enconverter.packing import unpack_analysis
from similarity.scorer import Scorer
from similarity.search.nearest import Nearest, Sketch
from similarity.search.store import Digest, Store
from similarity.stored import reading
from similarity.views import TextView

LEAST_COSINE = 0.65
CANDIDATES = 5

_BLOCK = 1024
_BYTES_A_CHARACTER = 150  # of a packed analysis: a comparison takes as long as analysing this share of it

Question = tuple[bytes, list[bytes]]
"""A text and its candidates, packed."""
Answer = list[float | None]
"""For each candidate up to the first equivalent one: None, or that one's equivalence."""


class Merge(NamedTuple):
    kept: Digest
    equivalence: float


class Deduplication:
    """Whether a text is kept depends on all before it. So workers compare a block's likely pairs ahead of time,
    and the decisions, made in order here, are the same for any number of workers.
    """

    def __init__(self, store: Store, scorer: Scorer, candidates: int) -> None:
        self._store, self._candidates = store, candidates
        self._ask = _asker(scorer, store.name)
        self._kept = Nearest[Digest]()

    def run(self, digests: list[Digest], n_jobs: int, progress: Callable[[int], None]) -> dict[Digest, Merge | None]:
        """For each text, where it is merged; None if it is kept."""
        merges = {}
        starts = range(0, len(digests), _BLOCK)
        with Job(self._ask, n_jobs, rounds=len(starts)) as job:
            for block in (digests[start : start + _BLOCK] for start in starts):
                for digest, merge in zip(block, self._decide(block, job), strict=True):
                    merges[digest] = merge
                    progress(1)
        return merges

    def _decide(self, block: list[Digest], job: Job[Question, Answer]) -> Iterator[Merge | None]:
        sketches = list(map(self._store.sketch, block))
        before = list(self._kept.find(sketches, self._candidates, LEAST_COSINE))
        likely = [self._closest(*each) for each in zip(before, self._within(block, sketches), strict=True)]
        kept_here = Nearest[Digest]()
        for digest, sketch, earlier, known in zip(
            block, sketches, before, self._compare_ahead(block, likely, job), strict=True
        ):
            (near,) = kept_here.find([sketch], self._candidates, LEAST_COSINE)
            merge = self._first_equivalent(digest, self._closest(earlier, near), known)
            if merge is None:
                kept_here.add(digest, sketch)
                self._kept.add(digest, sketch)
            yield merge

    def _compare_ahead(
        self, block: list[Digest], likely: list[list[Digest]], job: Job[Question, Answer]
    ) -> list[dict[Digest, float | None]]:
        """For each text, the answers for its likely candidates, as far as the first equivalent one."""
        questions = (self._question(digest, asked) for digest, asked in zip(block, likely, strict=True) if asked)
        answers = job.map(questions, _weight)
        return [dict(zip(asked, next(answers), strict=False)) if asked else {} for asked in likely]

    def _within(self, block: list[Digest], sketches: list[Sketch]) -> Iterator[list[tuple[float, Digest]]]:
        """Each text's nearest earlier ones in the block, as if all were kept."""
        seen = Nearest[Digest]()
        for digest, sketch in zip(block, sketches, strict=True):
            yield from seen.find([sketch], self._candidates, LEAST_COSINE)
            seen.add(digest, sketch)

    def _closest(self, *found: list[tuple[float, Digest]]) -> list[Digest]:
        ranked = sorted((each for some in found for each in some), key=lambda each: -each[0])
        return [digest for _, digest in ranked[: self._candidates]]

    def _question(self, digest: Digest, candidates: list[Digest]) -> Question:
        return self._store.packed(digest), list(map(self._store.packed, candidates))

    def _first_equivalent(
        self, digest: Digest, candidates: list[Digest], known: dict[Digest, float | None]
    ) -> Merge | None:
        for other in candidates:
            equivalence = known[other] if other in known else self._ask([self._question(digest, [other])])[0][0]
            if equivalence is not None:
                return Merge(other, equivalence)
        return None


def _asker(scorer: Scorer, index_name: str) -> Callable[[list[Question]], list[Answer]]:
    def ask(questions: list[Question]) -> list[Answer]:
        @cache
        def view(packed: bytes) -> TextView:
            with reading(index_name, "an index"):
                return TextView(unpack_analysis(packed))

        def answer(text: bytes, candidates: list[bytes]) -> Iterator[float | None]:
            for other in candidates:
                yield (equivalence := scorer.equivalence_if_same(view(text), view(other)))
                if equivalence is not None:
                    return

        return [list(answer(*question)) for question in questions]

    return ask


def _weight(question: Question) -> int:
    text, candidates = question
    return sum(len(text) + len(other) for other in candidates) // (2 * _BYTES_A_CHARACTER)
