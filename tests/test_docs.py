import doctest
from pathlib import Path

import pytest

from similarity import MEASURES

ROOT = Path(__file__).parent.parent
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if ">>> " in page.read_text("utf-8")]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page):
    known = set(MEASURES)
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    for name in MEASURES.keys() - known:
        del MEASURES[name]
    assert result.attempted and not result.failed
