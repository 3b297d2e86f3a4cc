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
from similarity.measures import find_measures
from similarity.predictors import TOP_SCORE, Predictor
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

    def shares(self, values: Mapping[str, float]) -> dict[str, float]:
        parts = self.predictor.parts(np.array([values[name] for name in self.measures])).tolist()
        if self.predictor.is_additive:
            shares = {"base": self.predictor.base, **dict(zip(self.measures, parts, strict=True))}
        else:
            shares = {self.predictor.kind: self.predictor.base + parts[0]}
        for name, points in self.guard.shares(sum(shares.values()), values).items() if self.guard else ():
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
        packaged = {path.stem: path for path in sorted(PACKAGED.glob("*.json"))}
        path = packaged.get(name_or_path, Path(name_or_path)) if isinstance(name_or_path, str) else Path(name_or_path)
        if not path.exists():
            raise UNLError(f"{name_or_path} is neither a file nor a packaged model ({', '.join(packaged)}).")
        with reading(path, "a model file"):
            content = json.loads(read_text(path))
            check_format(content, FORMAT, FORMAT_VERSION, path)
            model = _from_dict(content)
            if not any(measure.needs_associations for measure in find_measures(model.measures)):
                if associations is not None:
                    raise UNLError(f"The model {name_or_path} uses no word associations, so it takes no table.")
                return model
            reference = content["associations"]
            table = _own_table(reference, path) if associations is None else open_table(associations)
            if table.fingerprint != reference["fingerprint"] and (model.is_fitted or associations is None):
                raise UNLError(
                    f"The model {name_or_path} was made with another association table ({reference['fingerprint']}) "
                    f"than {table.path or 'the one given'} ({table.fingerprint}). "
                    "Give it that table, or train a model with this one."
                )
        return replace(model, associations=table)


def _from_dict(content: dict[str, Any]) -> Model:
    low, high = np.asarray_chkfinite(content["scale"], float).tolist()
    tiers = TierWeights(**{name: float(content["tiers"][name]) for name in TierWeights._fields})
    predictor = Predictor.from_dict(content["predictor"])
    curves = content["guard"] and [
        np.asarray_chkfinite(content["guard"][name], float).tolist() for name in Guard._fields
    ]
    guard = Guard(*((x, y) for x, y in curves)) if curves else None
    model = Model(
        tuple(content["measures"]), predictor, tiers, (low, high), is_fitted=bool(content["fitted"]), guard=guard
    )
    if tuple(measure.name for measure in find_measures(model.measures)) != model.measures:
        raise ValueError("its list of measures is wrong")
    np.asarray_chkfinite([*tiers, *model.shares(dict.fromkeys(model.inputs, 1.0)).values()], float)
    return model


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
