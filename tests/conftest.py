import os
from pathlib import Path

import pytest
from hypothesis import settings

from enconverter import Enconverter
from similarity import Scorer

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def enconverter():
    return Enconverter()


@pytest.fixture(scope="session")
def convert(enconverter):
    return enconverter.convert


@pytest.fixture(scope="session")
def scorer():
    return Scorer()


@pytest.fixture(scope="session")
def data():
    if "UNLGRAPH_DATA" not in os.environ:
        pytest.skip("needs the labelled data sets: set UNLGRAPH_DATA to their folder")
    return Path(os.environ["UNLGRAPH_DATA"])


@pytest.fixture
def saved(tmp_path):
    """Writes a file, and gives its path."""

    def save(content, **options):
        (tmp_path / "pairs.txt").write_text(content, **{"encoding": "utf-8", **options})
        return tmp_path / "pairs.txt"

    return save
