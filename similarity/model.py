"""A fitted model: one rising curve for each measure, stored as JSON."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from similarity.measures import find_measures
from unlgraph import UNLError
from unlgraph.files import StrPath, read_text, replacing

PACKAGED = Path(__file__).parent / "data"
FORMAT, FORMAT_VERSION = "unlgraph-model", 1
_KNOTS = 6


@dataclass(frozen=True)
class Model:
    """The score is the base plus what each measure earns, so it explains itself exactly."""

    base: float
    curves: dict[str, tuple[list[float], list[float]]]
    """For each measure, the corners of a line from its value to its points."""

    def shares(self, values: Mapping[str, float]) -> dict[str, float]:
        earned = {name: float(np.interp(values[name], *curve)) for name, curve in self.curves.items()}
        return {"base": self.base, **earned}

    @classmethod
    def fit(cls, names: list[str], table: NDArray[Any], scores: NDArray[Any]) -> "Model":
        """Least squares over ramps between each measure's quantiles, with no ramp going down."""
        from sklearn.linear_model import Ridge

        knots = [np.unique(np.quantile(column, np.linspace(0, 1, _KNOTS))) for column in table.T]
        ramps = [
            ((column[:, None] - at[:-1]) / np.diff(at)).clip(0, 1) for column, at in zip(table.T, knots, strict=True)
        ]
        ridge = Ridge(positive=True, tol=1e-8).fit(np.hstack(ramps), scores)
        rises = np.split(ridge.coef_, np.cumsum([len(at) - 1 for at in knots])[:-1])
        curves = {
            name: (at.round(6).tolist(), np.cumsum([0, *rise]).round(6).tolist())
            for name, at, rise in zip(names, knots, rises, strict=True)
        }
        return cls(round(float(ridge.intercept_), 6), curves)

    def save(self, path: StrPath) -> None:
        content = {"format": FORMAT, "version": FORMAT_VERSION, "base": self.base, "curves": self.curves}
        with replacing(path) as draft:
            draft.write_text(json.dumps(content) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, name_or_path: StrPath) -> "Model":
        packaged = {path.stem: path for path in sorted(PACKAGED.glob("*.json"))}
        path = packaged.get(name_or_path, Path(name_or_path)) if isinstance(name_or_path, str) else Path(name_or_path)
        if not path.exists():
            raise UNLError(f"{name_or_path} is neither a file nor a packaged model ({', '.join(packaged)}).")
        try:
            content = json.loads(read_text(path))
            if (content["format"], content["version"]) != (FORMAT, FORMAT_VERSION):
                raise UNLError(f"{path} is not an {FORMAT} file of version {FORMAT_VERSION}.")
            model = cls(float(content["base"]), {n: (x, y) for n, (x, y) in content["curves"].items()})
            for curve in model.curves.values():
                np.asarray_chkfinite(curve, float)
            np.asarray_chkfinite(list(model.shares(dict.fromkeys(model.curves, 0.0)).values()))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise UNLError(f"{path} is damaged or is not a model file: {error!r}.") from error
        find_measures(model.curves)
        return model
