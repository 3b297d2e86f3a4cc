"""`unl compare`, `unl score` and `unl evaluate`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option

from unlapp.options import (
    Columns,
    Json,
    ModelName,
    Output,
    ParserChoice,
    ParserName,
    TableFile,
    Threshold,
    load_scorer,
    split_list,
)
from unlapp.output import aligned, cell, emit, interval, json_line
from unlapp.reports import EXPLAIN_COLUMNS, describe, explanation_cells
from unlgraph.files import check_output

if TYPE_CHECKING:
    from similarity import Comparison, Evaluation, PairFile, Scorer, VerdictEvaluation

T = TypeVar("T")


def compare(
    first: Annotated[str, Argument(help="One text.")],
    second: Annotated[str, Argument(help="The other text.")],
    points: Annotated[bool, Option("--points", help="List what earned and lost the score's points.")] = False,
    model: ModelName = "default",
    threshold: Threshold = 0.5,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score two texts from 0 to 5, say whether they mean the same, and show where they differ.

    With -o, a name that ends in .html gives a page, and .svg or .png a picture.
    """
    from similarity.comparison import SAVED_AS

    comparison = load_scorer(model, parser, associations, threshold).compare(first, second)
    if as_json or (output and output.suffix.lower() == ".json"):
        emit([json_line(comparison.to_dict())], output)
    elif output and output.suffix.lower() in SAVED_AS:
        comparison.save(output)
    else:
        emit(describe(comparison, points), output)


def score(
    file: Annotated[Path, Argument(help="TSV, CSV or JSON Lines with two texts a row; - for standard input.")],
    explain: Annotated[
        bool, Option("--explain", help="Add the verdict, coverage, conflicts and unmatched words.")
    ] = False,
    columns: Columns = "",
    model: ModelName = "default",
    threshold: Threshold = 0.5,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score every pair of a file."""
    from similarity import read_pairs

    if output:
        check_output(output, [file])
    table = read_pairs(file, columns=split_list(columns))
    emit(_scored_rows(table, load_scorer(model, parser, associations, threshold), file, explain, as_json), output)


def _scored_rows(table: "PairFile", scorer: "Scorer", file: Path, explain: bool, as_json: bool) -> Iterator[str]:
    if not as_json:
        yield "\t".join(["score", "sentence1", "sentence2", *(EXPLAIN_COLUMNS if explain else ())])
    results: Iterable[Comparison | float] = (
        scorer.iter_compare(table.pairs) if explain else scorer.iter_score(table.pairs)
    )
    for line, (first, second), result in zip(table.lines, table.pairs, _tracked(results, table, file), strict=True):
        if as_json:
            found = {"score": result} if isinstance(result, float) else result.summary()
            yield json_line({"line": line, "sentence1": first, "sentence2": second, **found})
        else:
            value, more = (result, []) if isinstance(result, float) else (result.score, explanation_cells(result))
            yield "\t".join([f"{value:.3f}", *map(cell, [first, second, *more])])


def _tracked(results: Iterable[T], table: "PairFile", file: Path) -> Iterator[T]:
    from enconverter.progress import progress_bar

    with progress_bar(f"Scoring {file.name}", len(table.pairs)) as advance:
        for result in results:
            yield result
            advance(1)


def evaluate(
    files: Annotated[list[Path], Argument(help="Files of pairs with a numeric label each.")],
    plot: Annotated[Path | None, Option(help="Draw the scores against the labels, to this .svg or .png file.")] = None,
    columns: Columns = "",
    model: ModelName = "default",
    threshold: Threshold = 0.5,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Check scores against graded labels (Pearson, Spearman), or verdicts against labels of 0 and 1 (AUC, accuracy)."""
    from similarity import plot_scores, read_pairs
    from similarity.pictures import check_plot_path

    if plot:
        check_plot_path(plot)
    for path in filter(None, [plot, output]):
        check_output(path, files)
    tables = [(file, read_pairs(file, labelled=True, columns=split_list(columns))) for file in files]
    scorer = load_scorer(model, parser, associations, threshold)
    results = [(str(file), *_evaluate(table, scorer, file), table.labels) for file, table in tables]
    emit(_evaluation_lines([result[:2] for result in results], as_json), output)
    if plot:
        plot_scores({name: (scores, labels) for name, _, scores, labels in results}, plot)


def _evaluation_lines(results: list[tuple[str, "Evaluation | VerdictEvaluation"]], as_json: bool) -> Iterator[str]:
    from similarity import Evaluation

    graded = [["file", "pairs", "Pearson [95%]", "Spearman [95%]"]]
    binary = [["file", "pairs", "AUC [95%]", "accuracy [95%]", "wrongly same", "wrongly different"]]
    for file, result in results:
        if as_json:
            yield json_line({"file": file, **result.to_dict()})
        elif isinstance(result, Evaluation):
            graded.append([file, str(result.pairs), interval(result.pearson), interval(result.spearman)])
        else:
            errors = (f"{result.wrongly_same:.1%}", f"{result.wrongly_different:.1%}")
            binary.append([file, str(result.pairs), interval(result.auc), interval(result.accuracy), *errors])
    if not as_json:
        yield "\n\n".join("\n".join(aligned(rows)) for rows in (graded, binary) if rows[1:])


def _evaluate(table: "PairFile", scorer: "Scorer", file: Path) -> tuple["Evaluation | VerdictEvaluation", list[float]]:
    """With the scores or, for labels of 0 and 1, the equivalences."""
    import similarity
    from similarity.evaluation import are_binary
    from unlgraph import UNLError

    try:
        if not are_binary(table.labels):
            scores = list(_tracked(scorer.iter_score(table.pairs), table, file))
            return similarity.evaluate(scores, table.labels), scores
        found = [
            (each.equivalence, each.equivalent) for each in _tracked(scorer.iter_compare(table.pairs), table, file)
        ]
        chances = [chance for chance, _ in found]
        return similarity.evaluate_verdicts(chances, [verdict for _, verdict in found], table.labels), chances
    except UNLError as error:
        raise UNLError(f"{file}: {error}") from error
