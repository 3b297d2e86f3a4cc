"""Lists the first names that the Names Corpus has for one gender only."""

from enconverter.pronouns import FIRST_NAMES_FILE
from training.sources import Sources
from unlgraph.files import replacing


def build(sources: Sources) -> None:
    male, female = (
        {name.strip().lower() for name in sources.corpora.names.words(file) if name.strip().isalpha()}
        for file in ("male.txt", "female.txt")
    )
    lines = [f"{name} {'he' if name in male else 'she'}\n" for name in sorted(male ^ female)]
    with replacing(FIRST_NAMES_FILE) as draft:
        draft.write_text("".join(lines), encoding="utf-8")
