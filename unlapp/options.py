"""Options that several commands share."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import BadParameter, Option

from unlgraph.escaping import visible
from unlgraph.files import is_standard_stream

if TYPE_CHECKING:
    from similarity import PairFile, Scorer


class ParserName(StrEnum):
    spacy = "spacy"
    stanza = "stanza"


def _checked_jobs(jobs: int) -> int:
    if jobs < 1 and jobs != -1:
        raise BadParameter("Give 1 or more, or -1 for one a core.")
    return jobs


def file_output(what: str) -> Any:
    """The -o of a command that makes a file for other commands to open."""

    def checked(path: Path) -> Path:
        if is_standard_stream(path):
            raise BadParameter(f"The {what} cannot go to standard output. Name a file.")
        return path

    return Option("--output", "-o", callback=checked, help=f"The {what} file to write.")


# The library's defaults, which --help shows without the wait of importing it.
THRESHOLD, CANDIDATES = 0.5, 5

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Output = Annotated[Path | None, Option("--output", "-o", help="Write to this file in place of standard output.")]
ModelName = Annotated[str, Option("--model", help="The name of a packaged model, or a model file.")]
ParserChoice = Annotated[ParserName, Option("--parser", help="The dependency parser.")]
TableFile = Annotated[
    Path | None, Option("--associations", help="An association table, in place of the model's own or the packaged one.")
]
Threshold = Annotated[
    float, Option(min=0, max=1, help="The least probability of the same meaning that counts as 'equivalent'.")
]
Jobs = Annotated[
    int,
    Option("--jobs", "-j", callback=_checked_jobs, help="The most processes for a large job; -1 is one a core."),
]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="Run on this Dask cluster, as in tcp://host:8786.")]
Columns = Annotated[
    str,
    Option(
        metavar="FIRST,SECOND[,LABEL]",
        help="The columns to read, by heading or number, where the file does not make them clear.",
        show_default=False,
    ),
]
Column = Annotated[
    str | None, Option(metavar="NAME", help="The column of texts, by heading or number, where it is not clear.")
]
Sheet = Annotated[str | None, Option(metavar="NAME", help="The sheet of an xlsx workbook, by name or number.")]
Gold = Annotated[
    list[Path] | None, Option(metavar="FILE", help="The labels, one a line. Give it once for each file of pairs.")
]


def load_scorer(model: str, parser: ParserName, associations: Path | None, threshold: float) -> "Scorer":
    from enconverter import Enconverter
    from similarity import Scorer

    return Scorer.load(model, enconverter=Enconverter(parser.value), associations=associations, threshold=threshold)


def read_labelled(files: list[Path], gold: list[Path] | None, columns: str, sheet: str | None) -> list["PairFile"]:
    from similarity import read_pairs

    if gold and len(gold) != len(files):
        raise BadParameter(f"Give it once for each file of pairs: {len(files)}, not {len(gold)}.", param_hint="--gold")
    tables = []
    for index, file in enumerate(files):
        labels = gold[index] if gold else None
        table = read_pairs(file, labelled=True, columns=split_list(columns), gold=labels, sheet=sheet)
        if table.unscored:
            note = f"{file}: left out {table.unscored:,} of its pairs, for which {labels} has a blank line."
            print(f"unl: {visible(note)}", file=sys.stderr)
        tables.append(table)
    return tables


def split_list(listing: str) -> list[str]:
    return [part.strip() for part in listing.split(",")] if listing else []
