"""`unl compare`, `unl score` and `unl evaluate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from unlapp.options import (
    Columns,
    Json,
    ModelName,
    Output,
    ParserChoice,
    ParserName,
    TableFile,
    load_scorer,
    split_list,
)
from unlapp.output import aligned, cell, emit, interval, json_line

if TYPE_CHECKING:
    from similarity import Comparison, PairFile, Scorer


def compare(
    first: Annotated[str, Argument(help="One text.")],
    second: Annotated[str, Argument(help="The other text.")],
    model: ModelName = "default",
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score two texts from 0 to 5, and show where the score comes from."""
    comparison = load_scorer(model, parser, associations).compare(first, second)
    emit([json_line(comparison.to_dict())] if as_json else _describe(comparison), output)


def _describe(comparison: "Comparison") -> list[str]:
    rows = [
        (name, f"{comparison.measures[name]:.2f}" if name in comparison.measures else "", f"{points:+.2f}")
        for name, points in comparison.contributions.items()
    ]
    return [f"Score {comparison.score:.2f} of 5: {comparison.band}", "", *aligned([("", "value", "points"), *rows])]


def score(
    file: Annotated[Path, Argument(help="TSV, CSV or JSON Lines with two texts a row; - for standard input.")],
    columns: Columns = "",
    model: ModelName = "default",
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Score every pair of a file."""
    from similarity import read_pairs

    table = read_pairs(file, columns=split_list(columns))
    emit(_scored_rows(table, load_scorer(model, parser, associations), file, as_json), output)


def _scored_rows(table: "PairFile", scorer: "Scorer", file: Path, as_json: bool) -> Iterator[str]:
    scores = _scores(table, scorer, file)
    if not as_json:
        yield "score\tsentence1\tsentence2"
    for line, (first, second), value in zip(table.lines, table.pairs, scores, strict=True):
        if as_json:
            yield json_line({"line": line, "sentence1": first, "sentence2": second, "score": value})
        else:
            yield f"{value:.3f}\t{cell(first)}\t{cell(second)}"


def _scores(table: "PairFile", scorer: "Scorer", file: Path) -> list[float]:
    from enconverter.progress import progress_bar

    scores = []
    with progress_bar(f"Scoring {file.name}", len(table.pairs)) as advance:
        for value in scorer.iter_score(table.pairs):
            scores.append(value)
            advance(1)
    return scores


def evaluate(
    files: Annotated[list[Path], Argument(help="Files of pairs with a numeric label each.")],
    columns: Columns = "",
    model: ModelName = "default",
    associations: TableFile = None,
    parser: ParserChoice = ParserName.spacy,
    as_json: Json = False,
    output: Output = None,
) -> None:
    """Correlate scores with the labels of each file: Pearson and Spearman, with 95% bootstrap intervals."""
    from similarity import read_pairs

    tables = [(file, read_pairs(file, labelled=True, columns=split_list(columns))) for file in files]
    emit(_evaluation_lines(tables, load_scorer(model, parser, associations), as_json), output)


def _evaluation_lines(tables: list[tuple[Path, "PairFile"]], scorer: "Scorer", as_json: bool) -> Iterator[str]:
    import similarity
    from unlgraph import UNLError

    rows = [("file", "pairs", "Pearson [95%]", "Spearman [95%]")]
    for file, table in tables:
        scores = _scores(table, scorer, file)
        try:
            result = similarity.evaluate(scores, table.labels)
        except UNLError as error:
            raise UNLError(f"{file}: {error}") from error
        rows.append((str(file), str(result.pairs), interval(result.pearson), interval(result.spearman)))
        if as_json:
            yield json_line({"file": str(file), **result.to_dict()})
    if not as_json:
        yield from aligned(rows)
