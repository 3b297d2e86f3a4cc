"""`unl associations` and `unl associates`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from unlapp.options import Json, Output, TableFile, file_output
from unlapp.output import aligned, check_destination, emit, json_line
from unlgraph import UNLError


class Weighting(StrEnum):
    ppmi = "ppmi"
    count_ = "count"


class Association(StrEnum):
    context = "context"
    occur = "occur"


def associations(
    corpus: Annotated[list[Path], Argument(help="Text files or folders, one document a line; - for standard input.")],
    output: Annotated[Path, file_output("table")],
    window: Annotated[int, Option(min=3, help="Words in a window, the middle one among them.")] = 15,
    size: Annotated[int, Option(min=0, help="How many stems of middling frequency to keep.")] = 20_000,
    common: Annotated[int, Option(min=0, help="How many of the most frequent stems are kept too.")] = 5000,
    vocabulary: Annotated[
        list[Path] | None, Option(metavar="FILE", help="A text file whose words are kept too.")
    ] = None,
    stemming: Annotated[bool, Option(help="Count stems, or words as written.")] = True,
    min_count: Annotated[int, Option(min=1, help="Forget two stems that meet less often.")] = 1,
    dimensions: Annotated[int, Option(min=1, help="How many frequent stems describe a context.")] = 2000,
    weighting: Annotated[
        Weighting, Option(help="Describe a context by positive PMI or by raw counts.")
    ] = Weighting.ppmi,
    as_json: Json = False,
) -> None:
    """Count which words go together in a raw corpus, for `unl train` and the INAOE presets."""
    from enconverter.progress import progress_bar
    from similarity import Associations
    from similarity.associations.corpus import corpus_files, file_pieces

    files = corpus_files(corpus)
    check_destination(output, *files, *(vocabulary or ()))
    total = sum(file.stat().st_size for file in files) if all(file.is_file() for file in files) else None
    with progress_bar("Counting", total) as advance:
        table = Associations.from_files(
            files,
            vocabulary=file_pieces(vocabulary or (), None),
            progress=advance,
            window=window,
            size=size,
            common=common,
            stemming=stemming,
            min_count=min_count,
            dimensions=dimensions,
            weighting=weighting.value,
        )
        table.save(output)
    facts = {"words": table.counts.tokens, "stems": len(table), "fingerprint": table.fingerprint}
    summary = "Wrote {file}: {stems:,} stems from {words:,} words, fingerprint {fingerprint}."
    emit([json_line(facts) if as_json else summary.format(file=output, **facts)], None)


def associates(
    word: Annotated[str, Argument(help="One English word.")],
    by: Annotated[
        Association, Option(help="Words in like contexts, or words that occur with it.")
    ] = Association.context,
    count: Annotated[int, Option("--count", "-n", min=1, help="How many to list.")] = 10,
    associations: TableFile = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """List the words that go most with a word, by an association table."""
    from similarity import Associations

    check_destination(output, associations)
    nearest = Associations.load(associations).nearest(word, count, by.value)
    if not nearest:
        raise UNLError(f"{word!r} has no associates in this table.")
    if as_json:
        emit((json_line({"word": other, by.value: value}) for other, value in nearest), output)
    else:
        emit(aligned([(other, f"{value:.3f}") for other, value in nearest]), output)
