"""`unl compare`, `unl score` and `unl evaluate`."""

from collections.abc import Iterator, Sequence
from itertools import tee
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from typer import Argument, Option

from unlapp.options import (
    THRESHOLD,
    Columns,
    Gold,
    Jobs,
    Json,
    ModelName,
    Output,
    ParserChoice,
    ParserName,
    Scheduler,
    Sheet,
    TableFile,
    Threshold,
    load_scorer,
    read_labelled,
    split_list,
)
from unlapp.output import aligned, check_destination, emit, interval, json_line
from unlapp.reports import describe, explained_columns
from unlgraph import UNLError
from unlgraph.files import display_name

if TYPE_CHECKING:
    from similarity import Evaluation, PairFile, Scorer, VerdictEvaluation


class _Checked(NamedTuple):
    file: str
    figures: "Evaluation | VerdictEvaluation"
    outputs: list[float]
    """The scores or, for labels of 0 and 1, the equivalences."""
    labels: Sequence[float]


def compare(
    first: Annotated[str, Argument(help="One text.")],
    second: Annotated[str, Argument(help="The other text.")],
    points: Annotated[bool, Option("--points", help="List what earned and lost the score's points.")] = False,
    model: ModelName = "default",
    threshold: Threshold = THRESHOLD,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score two texts from 0 to 5, say whether they mean the same, and show where they differ.

    With -o, a name that ends in .html gives a page, and .svg or .png a picture.
    """
    from similarity.comparison import SAVED_AS

    check_destination(output, model, associations)
    comparison = load_scorer(model, parser, associations, threshold).compare(first, second)
    if as_json or (output and output.suffix.lower() == ".json"):
        emit([json_line(comparison.to_dict())], output)
    elif output and output.suffix.lower() in SAVED_AS:
        comparison.save(output)
    else:
        emit(describe(comparison, points), output)


def score(
    file: Annotated[Path, Argument(help="TSV, CSV, JSON Lines or xlsx with two texts a row; - for standard input.")],
    explain: Annotated[
        bool, Option("--explain", help="Add the verdict, coverage, conflicts and unmatched words.")
    ] = False,
    columns: Columns = "",
    sheet: Sheet = None,
    model: ModelName = "default",
    threshold: Threshold = THRESHOLD,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
    scheduler: Scheduler = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score every pair of a file, and write its rows again with the scores.

    With -o, the name's ending picks the format: .csv, .tsv, .jsonl or .xlsx.
    """
    from enconverter.progress import tracked
    from similarity import TableWriter, open_pairs
    from similarity.predictors import TOP_SCORE

    check_destination(output, file, model, associations)
    with open_pairs(file, columns=split_list(columns), sheet=sheet) as table:
        writer = TableWriter(table, output, as_json=as_json)
        total = writer.check()
        rows, ahead = tee(table)
        pairs = (row.pair for row in ahead)
        scorer = load_scorer(model, parser, associations, threshold)
        added: Iterator[Sequence[Any]]
        if explain:
            names, explained = explained_columns(writer.format)
            added = scorer.map_comparisons(explained, pairs, n_jobs=jobs, scheduler=scheduler)
        else:
            names, added = ["score"], zip(scorer.iter_score(pairs, n_jobs=jobs, scheduler=scheduler))
        if scorer.model.scale != (0, TOP_SCORE):
            names, added = _with_labels(names, added, scorer)
        writer.write(names, zip(rows, tracked(added, f"Scoring {display_name(file.name)}", total), strict=True))


def _with_labels(
    names: list[str], rows: Iterator[Sequence[Any]], scorer: "Scorer"
) -> tuple[list[str], Iterator[Sequence[Any]]]:
    """After each score, the same on the scale of the labels that the model learned from."""
    return [names[0], "label", *names[1:]], ((score, scorer.model.to_label(score), *rest) for score, *rest in rows)


def evaluate(
    files: Annotated[list[Path], Argument(help="Files of pairs with a numeric label each.")],
    plot: Annotated[Path | None, Option(help="Draw the scores against the labels, to this .svg or .png file.")] = None,
    columns: Columns = "",
    gold: Gold = None,
    sheet: Sheet = None,
    model: ModelName = "default",
    threshold: Threshold = THRESHOLD,
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
    scheduler: Scheduler = None,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Check scores against graded labels (Pearson, Spearman), or verdicts against labels of 0 and 1 (AUC, accuracy)."""
    from similarity import plot_scores
    from unlgraph.drawing.rendering import format_by_extension

    if plot:
        format_by_extension(plot)
    for path in (plot, output):
        check_destination(path, *files, *(gold or []), model, associations)
    tables = zip(files, read_labelled(files, gold, columns, sheet), strict=True)
    scorer = load_scorer(model, parser, associations, threshold)
    results = [_evaluate(table, scorer, file, n_jobs=jobs, scheduler=scheduler) for file, table in tables]
    if as_json:
        emit((json_line({"file": each.file, **each.figures.to_dict()}) for each in results), output)
    else:
        emit([_figure_tables(results)], output)
    if plot:
        plot_scores({each.file: (each.outputs, each.labels) for each in results}, plot)


def _figure_tables(results: list[_Checked]) -> str:
    from similarity import Evaluation

    graded = [["file", "pairs", "Pearson [95%]", "Spearman [95%]"]]
    binary = [["file", "pairs", "AUC [95%]", "accuracy [95%]", "wrongly same", "wrongly different"]]
    for file, result, *_ in results:
        if isinstance(result, Evaluation):
            graded.append([file, str(result.pairs), interval(result.pearson), interval(result.spearman)])
        else:
            errors = (f"{result.wrongly_same:.1%}", f"{result.wrongly_different:.1%}")
            binary.append([file, str(result.pairs), interval(result.auc), interval(result.accuracy), *errors])
    return "\n\n".join("\n".join(aligned(rows)) for rows in (graded, binary) if rows[1:])


def _evaluate(table: "PairFile", scorer: "Scorer", file: Path, **workers: Any) -> _Checked:
    import similarity
    from enconverter.progress import tracked
    from similarity.evaluation import are_binary

    is_binary = are_binary(table.labels)
    results: Iterator[Any] = (
        scorer.map_comparisons(attrgetter("equivalence", "equivalent"), table.pairs, **workers)
        if is_binary
        else scorer.iter_score(table.pairs, **workers)
    )
    found = list(tracked(results, f"Scoring {display_name(file.name)}", len(table.pairs)))
    try:
        if not is_binary:
            return _Checked(str(file), similarity.evaluate(found, table.labels), found, table.labels)
        chances, verdicts = [chance for chance, _ in found], [verdict for _, verdict in found]
        return _Checked(str(file), similarity.evaluate_verdicts(chances, verdicts, table.labels), chances, table.labels)
    except UNLError as error:
        raise UNLError(f"{file}: {error}") from error
