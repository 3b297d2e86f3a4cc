"""Where the training data lies, and how results are saved."""

import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import nltk
import numpy as np
from numpy.typing import NDArray

from unlgraph.files import replacing

SEED = 2013


@dataclass(frozen=True)
class Sources:
    """`data` holds `annotated/` and `pairs/`; `nltk_data` holds `corpora/`."""

    data: Path
    nltk_data: Path

    @cached_property
    def corpora(self) -> Any:
        nltk.data.path.insert(0, str(self.nltk_data))
        return nltk.corpus


def save_arrays(path: Path, **arrays: NDArray[Any]) -> None:
    """Like `numpy.savez_compressed` but with no time stamps, so equal arrays give an equal file."""
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, array in arrays.items():
            member = zipfile.ZipInfo(f"{name}.npy")
            member.compress_type = zipfile.ZIP_DEFLATED
            with archive.open(member, "w") as file:
                np.save(file, array, allow_pickle=False)
