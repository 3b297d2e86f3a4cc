"""A fitted model, stored as JSON."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from similarity.associations import Associations, TableSource, open_table
from similarity.guard import GUARD_MEASURES, Guard
from similarity.measures import find_measures, needs_associations
from similarity.predictors import TOP_SCORE, Additive, Predictor
from similarity.stored import PACKAGED, check_format, reading
from similarity.tiers import PAPER_WEIGHTS, TierWeights
from unlgraph import UNLError
from unlgraph.files import StrPath, read_text, replacing

FORMAT, FORMAT_VERSION = "unlgraph-model", 1


@dataclass(frozen=True)
class Model:
    measures: tuple[str, ...]
    predictor: Predictor
    tiers: TierWeights = PAPER_WEIGHTS
    scale: tuple[float, float] = (0.0, TOP_SCORE)
    """The labels that scores of 0 and 5 stand for."""
    associations: Associations | None = None
    """The table that its measures read, if any does."""
    is_fitted: bool = True
    """A fitted model works only with its own table."""
    guard: Guard | None = None

    @property
    def inputs(self) -> tuple[str, ...]:
        """Every measure that it reads."""
        return tuple(dict.fromkeys([*self.measures, *(GUARD_MEASURES if self.guard else ())]))

    @cached_property
    def idle(self) -> frozenset[str]:
        """The measures whose curves are flat, so that their values cannot move a score."""
        if not isinstance(self.predictor, Additive):
            return frozenset()
        flat = (name for name, rises in zip(self.measures, self.predictor.rises, strict=True) if not rises.any())
        return frozenset(flat).difference(GUARD_MEASURES)

    def shares(self, values: Mapping[str, float]) -> dict[str, float]:
        parts = self.predictor.parts(np.array([values[name] for name in self.measures])).tolist()
        if self.predictor.is_additive:
            shares = {"base": self.predictor.base, **dict(zip(self.measures, parts, strict=True))}
        else:
            shares = {self.predictor.kind: self.predictor.base + parts[0]}
        if self.guard:
            for name, points in self.guard.shares(sum(shares.values()), values).items():
                shares[name] = shares.get(name, 0.0) + points
        return shares

    @cached_property
    def reaches(self) -> dict[str, float]:
        """For an additive model: the points between a measure's values of 0 and 1."""
        low, high = (self.predictor.parts(np.full(len(self.measures), value)) for value in (0.0, 1.0))
        return dict(zip(self.measures, (high - low).tolist(), strict=True))

    def to_label(self, score: float) -> float:
        """A score on the scale of the labels that the model learned from."""
        low, high = self.scale
        return low + (high - low) * score / TOP_SCORE

    def save(self, path: StrPath) -> None:
        content = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "measures": self.measures,
            "tiers": self.tiers._asdict(),
            "scale": self.scale,
            "fitted": self.is_fitted,
            "associations": self.associations and _reference(self.associations, Path(path)),
            "guard": self.guard and self.guard._asdict(),
            "predictor": self.predictor.to_dict(),
        }
        with replacing(path) as draft:
            draft.write_text(json.dumps(content) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, name_or_path: StrPath, associations: TableSource = None) -> "Model":
        """`associations` is needed only if the model's table has moved, or to give an unfitted preset another."""
        path = _locate(name_or_path)
        with reading(path, "a model file"):
            content = json.loads(read_text(path))
            check_format(content, FORMAT, FORMAT_VERSION, path)
            model = _from_dict(content)
            if needs_associations(model.measures):
                table = _own_table(content["associations"], path) if associations is None else open_table(associations)
                if model.is_fitted or associations is None:
                    _check_fingerprint(table, content["associations"]["fingerprint"], name_or_path)
                return replace(model, associations=table)
        if associations is not None:
            raise UNLError(f"The model {name_or_path} uses no word associations, so it takes no table.")
        return model


def _locate(name_or_path: StrPath) -> Path:
    packaged = {path.stem: path for path in sorted(PACKAGED.glob("*.json"))}
    if isinstance(name_or_path, str) and name_or_path in packaged:
        return packaged[name_or_path]
    if not Path(name_or_path).exists():
        raise UNLError(f"{name_or_path} is neither a file nor a packaged model ({', '.join(packaged)}).")
    return Path(name_or_path)


def _from_dict(content: dict[str, Any]) -> Model:
    low, high = _finite(content["scale"])
    model = Model(
        tuple(content["measures"]),
        Predictor.from_dict(content["predictor"]),
        TierWeights(*_finite([float(content["tiers"][name]) for name in TierWeights._fields])),
        (low, high),
        is_fitted=bool(content["fitted"]),
        guard=_read_guard(content["guard"]) if content["guard"] else None,
    )
    if tuple(measure.name for measure in find_measures(model.measures)) != model.measures:
        raise ValueError("its list of measures is wrong")
    # A trial run shows arrays of the wrong shape now, and not at the first pair.
    _finite(list(model.shares(dict.fromkeys(model.inputs, 1.0)).values()))
    return model


def _read_guard(content: dict[str, Any]) -> Guard:
    curves = (_finite(content[name]) for name in Guard._fields)
    return Guard(*((x, y) for x, y in curves))


def _finite(numbers: Any) -> Any:
    """As floats in lists. Anything else is a `ValueError`."""
    return np.asarray_chkfinite(numbers, float).tolist()


def _check_fingerprint(table: Associations, expected: str, model_name: StrPath) -> None:
    if table.fingerprint != expected:
        raise UNLError(
            f"The model {model_name} was made with another association table ({expected}) "
            f"than {table.path or 'the one given'} ({table.fingerprint}). "
            "Give it that table, or train a model with this one."
        )


def _reference(table: Associations, model_path: Path) -> dict[str, str | None]:
    """The table's place is relative, so that both files can move together."""
    if table.fingerprint == Associations.load().fingerprint:
        return {"fingerprint": table.fingerprint, "file": None}
    if table.path is None:
        raise UNLError("The model's association table is in no file. Call its save method, then save the model.")
    place = Path(os.path.relpath(table.path, model_path.resolve().parent))
    return {"fingerprint": table.fingerprint, "file": place.as_posix()}


def _own_table(reference: dict[str, Any], model_path: Path) -> Associations:
    if reference["file"] is None:
        return Associations.load()
    place = model_path.resolve().parent / reference["file"]
    if not place.is_file():
        raise UNLError(f"{model_path} needs its association table, which is not at {place}. Use --associations FILE.")
    return Associations.load(place)
