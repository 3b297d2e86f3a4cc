"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

if TYPE_CHECKING:
    from similarity import Scorer


class ParserName(StrEnum):
    spacy = "spacy"
    stanza = "stanza"


Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
Output = Annotated[Path | None, Option("--output", "-o", help="Write to this file in place of standard output.")]
ModelName = Annotated[str, Option("--model", help="The name of a packaged model, or a model file.")]
ParserChoice = Annotated[ParserName, Option("--parser", help="The dependency parser.")]
TableFile = Annotated[
    Path | None, Option("--associations", help="An association table, in place of the model's own or the packaged one.")
]
Threshold = Annotated[float, Option(min=0, max=1, help="The least equivalence for the verdict 'equivalent'.")]
Columns = Annotated[
    str,
    Option(
        metavar="FIRST,SECOND[,LABEL]",
        help="The columns to read, by heading or number, where the file does not make them clear.",
        show_default=False,
    ),
]


def load_scorer(model: str, parser: ParserName, associations: Path | None, threshold: float) -> "Scorer":
    from enconverter import Enconverter
    from similarity import Scorer

    return Scorer.load(model, enconverter=Enconverter(parser.value), associations=associations, threshold=threshold)


def split_list(listing: str) -> list[str]:
    return [part.strip() for part in listing.split(",")] if listing else []
