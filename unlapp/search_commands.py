"""`unl search`, `unl index` and `unl dedupe`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from unlapp.options import (
    CANDIDATES,
    THRESHOLD,
    Column,
    Jobs,
    Json,
    ModelName,
    Output,
    ParserChoice,
    ParserName,
    Sheet,
    TableFile,
    Threshold,
    file_output,
    load_scorer,
)
from unlapp.output import check_destination, emit
from unlapp.reports import describe_hits, explained_columns
from unlgraph.files import is_standard_stream

if TYPE_CHECKING:
    from similarity import Index, Scorer
    from similarity.tables import TextRow

TextFile = Annotated[Path, Argument(help="One text a line, or TSV, CSV, JSON Lines or xlsx; - for standard input.")]


def search(
    query: Annotated[str, Argument(help="The text to look for.")],
    file: Annotated[Path, Argument(help="One text a line, a table, or a file that `unl index` wrote.")],
    limit: Annotated[int, Option("--limit", "-n", min=1, help="How many hits to show.")] = 10,
    column: Column = None,
    sheet: Sheet = None,
    model: ModelName = "default",
    threshold: Threshold = THRESHOLD,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """List the texts of a file that are most like the query, each with its verdict and conflicts.

    With -o or --json, write their rows as a table.
    """
    import similarity
    from enconverter.progress import tracked
    from similarity.search.store import is_index_file
    from similarity.tables import Row, Table

    check_destination(output, file, model, associations)
    is_saved = is_index_file(file)
    if is_saved and (column or sheet):
        raise BadParameter(f"{file} is an index, which has no columns or sheets.")
    scorer = load_scorer(model, parser, associations, threshold)
    with Table.of(["text"]) if is_saved else similarity.open_texts(file, column=column, sheet=sheet) as table:
        writer = similarity.TableWriter(table, output, as_json=as_json)
        if is_saved:
            with closing(similarity.Index.load(file, scorer)) as saved:
                hits = [(hit.key, Row(0, [hit.text]), hit.comparison) for hit in saved.query(query, limit)]
        else:
            rows = tracked(table, "Searching", writer.check())
            best = similarity.scan(query, rows, limit, text_of=attrgetter("text"), scorer=scorer)
            hits = [(row.line, row, comparison) for row, comparison in best]
    place = "key" if is_saved else "line"
    if output or as_json:
        names, explained = explained_columns(writer.format)
        writer.write([place, *names], ((row, [key, *explained(comparison)]) for key, row, comparison in hits))
    else:
        emit(describe_hits([(key, comparison) for key, _, comparison in hits], place), None)


def index(
    file: TextFile,
    output: Annotated[Path, file_output("index")],
    column: Column = None,
    sheet: Sheet = None,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
) -> None:
    """Analyse the texts of a file once, so that `unl search` need not. Each one's key is its line number."""
    from similarity import open_texts

    check_destination(output, file)
    with open_texts(file, column=column, sheet=sheet) as table:
        rows = list(table)
    with _indexed(rows, load_scorer("default", parser, None, THRESHOLD), jobs) as filled:
        filled.save(output)
    emit([f"Wrote {output}: {len(rows):,} texts."], None)


def dedupe(
    file: TextFile,
    drop: Annotated[bool, Option("--drop", help="Leave the duplicates out, and add no columns.")] = False,
    candidates: Annotated[
        int, Option(min=1, help="How many of its nearest texts each one is compared with.")
    ] = CANDIDATES,
    column: Column = None,
    sheet: Sheet = None,
    threshold: Threshold = THRESHOLD,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Write the rows of a file again, marking each one that means the same as an earlier row which is kept."""
    from enconverter.progress import progress_bar
    from similarity import TableWriter, open_texts

    check_destination(output, file)
    with open_texts(file, column=column, sheet=sheet) as table:
        writer = TableWriter(table, output, as_json=as_json)
        writer.check()
        rows = list(table)
    scorer = load_scorer("default", parser, None, threshold)
    with _indexed(rows, scorer, jobs) as filled, progress_bar("Comparing", len(rows)) as advance:
        duplicates = {each.key: each for each in filled.duplicates(candidates, n_jobs=jobs, progress=advance)}
    if drop:
        writer.write([], ((row, []) for row in rows if row.line not in duplicates))
    else:
        texts: dict[object, str] = {row.line: row.text for row in rows}
        marks = {key: [kept, texts[kept], equivalence] for key, kept, equivalence in duplicates.values()}
        marked = ((row, [row.line, *marks.get(row.line, [None] * 3)]) for row in rows)
        writer.write(["line", "duplicate_of", "kept_text", "equivalence"], marked)
    if output and not is_standard_stream(output):
        emit([f"Wrote {output}. Rows kept: {len(rows) - len(duplicates):,}. Duplicates: {len(duplicates):,}."], None)


@contextmanager
def _indexed(rows: list["TextRow"], scorer: "Scorer", jobs: int) -> Iterator["Index"]:
    from enconverter.progress import progress_bar
    from similarity import Index

    with closing(Index(scorer)) as filled:
        with progress_bar("Analysing", len(rows)) as advance:
            filled.add_many([row.text for row in rows], [row.line for row in rows], n_jobs=jobs, progress=advance)
        yield filled
