import doctest
import re
from importlib import import_module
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


@pytest.mark.parametrize("package", ["unlgraph", "enconverter", "similarity"])
def test_the_api_page_lists_every_public_name(package):
    section = (ROOT / "docs/api.md").read_text("utf-8").split(f"## `{package}`")[1].split("\n## ")[0]
    names = " ".join(row.split("|")[1] for row in section.splitlines() if row.startswith("| `"))
    assert set(re.findall(r"(?:^| )`(\w+)", names)) == set(import_module(package).__all__)


def test_every_link_leads_to_a_file_and_a_heading():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
            target = page.parent / (path or page.name)
            assert target.exists(), f"{page.name} links to {path}"
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings], page.name
