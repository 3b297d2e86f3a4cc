"""Where the training data lies, and the seed of every step."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import nltk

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
