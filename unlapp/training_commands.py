"""`unl train` and `unl measures`."""

from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, BadParameter, Option

from unlapp.options import (
    Columns,
    Gold,
    Jobs,
    Json,
    Output,
    ParserChoice,
    ParserName,
    Scheduler,
    Sheet,
    TableFile,
    file_output,
    read_labelled,
    split_list,
)
from unlapp.output import aligned, check_destination, emit, interval, json_line

if TYPE_CHECKING:
    from similarity import Training

_SHOWN_MEASURES = 5


class Learner(StrEnum):
    additive = "additive"
    linear = "linear"
    log_linear = "log-linear"
    gaussian_process = "gaussian-process"
    perceptron = "perceptron"


def train(
    files: Annotated[list[Path], Argument(help="Files of pairs with a numeric label each.")],
    output: Annotated[Path, file_output("model")],
    recipe: Annotated[str, Option(help="Start from this model's recipe: default, cfilt, inaoe or unl.")] = "default",
    measures: Annotated[str, Option(metavar="NAME,...", help="Measures or groups, from `unl measures`.")] = "",
    learner: Annotated[Learner | None, Option(help="The learner, in place of the recipe's.")] = None,
    select: Annotated[int | None, Option(min=1, help="Keep this many measures, by information gain.")] = None,
    tune_tiers: Annotated[
        bool, Option("--tune-tiers", help="Fit the credits that the CFILT measures give a partial match.")
    ] = False,
    ridge: Annotated[float | None, Option(min=0, help="Shrink linear weights; 0.002 is mild.")] = None,
    nonnegative: Annotated[
        bool | None, Option("--nonnegative/--free", help="Bar or allow negative linear weights.")
    ] = None,
    offsets: Annotated[bool | None, Option(help="Allow for files whose labels run high or low as a whole.")] = None,
    guard: Annotated[bool | None, Option(help="Cap the score on a conflict, and raise it for a paraphrase.")] = None,
    scale: Annotated[str, Option(metavar="LOW,HIGH", help='The labels for "unrelated" and "the same".')] = "",
    folds: Annotated[int, Option(min=2, help="Folds of cross-validation.")] = 5,
    associations: TableFile = None,
    columns: Columns = "",
    gold: Gold = None,
    sheet: Sheet = None,
    parser: ParserChoice = ParserName.spacy,
    jobs: Jobs = -1,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Fit a model to labelled pairs, and show its cross-validated figures beside the default model's.

    Options that are left out take the recipe's values.
    """
    import similarity
    from enconverter import Enconverter
    from enconverter.progress import progress_bar
    from similarity.learning.scales import shared_scale
    from similarity.recipes import find_recipe

    changes: dict[str, Any] = {
        "measures": split_list(measures) or None,
        "learner": learner and learner.value,
        "select": select,
        "tune_tiers": tune_tiers,
        "ridge": ridge,
        "nonnegative": nonnegative,
        "offsets": offsets,
        "guard": guard,
    }
    chosen = replace(find_recipe(recipe), **{name: value for name, value in changes.items() if value is not None})
    stated_scale = _parse_scale(scale)
    check_destination(output, *files, *(gold or []), associations)
    tables = dict(zip(map(str, files), read_labelled(files, gold, columns, sheet), strict=True))
    pairs = [pair for table in tables.values() for pair in table.pairs]
    with progress_bar("Measuring", len(pairs)) as advance:
        training = similarity.train(
            pairs,
            [label for table in tables.values() for label in table.labels],
            chosen,
            scale=shared_scale(tables, stated_scale),
            folds=folds,
            sources=[name for name, table in tables.items() for _ in table.pairs],
            associations=associations,
            enconverter=Enconverter(parser.value),
            progress=advance,
            n_jobs=jobs,
            scheduler=scheduler,
        )
    training.scorer.save(output)
    emit([json_line(training.to_dict())] if as_json else _report(training, output), None)


def _parse_scale(scale: str) -> tuple[float, float] | None:
    if not scale:
        return None
    try:
        low, high = map(float, split_list(scale))
    except ValueError:
        raise BadParameter("Give two numbers, as in 1,5.", param_hint="--scale") from None
    return low, high


def _report(training: "Training", output: Path) -> list[str]:
    model = training.scorer.model
    results = {f"this model, {training.folds} folds": training.cross_validated, "the default model": training.default}
    rows = [(name, interval(result.pearson), interval(result.spearman)) for name, result in results.items()]
    best = list(training.information_gain.items())[:_SHOWN_MEASURES]
    return [
        f"Wrote {output}: {model.predictor.kind}, {len(model.measures)} measures, {training.default.pairs:,} pairs.",
        "Labels from {:g} to {:g} are scores from 0 to 5.".format(*model.scale),
        "",
        *aligned([("", "Pearson [95%]", "Spearman [95%]"), *rows]),
        "",
        "Highest information gain, in bits: " + ", ".join(f"{name} {gain:.2f}" for name, gain in best),
    ]


def measures(as_json: Json = False, output: Output = None) -> None:
    """List every measure, by group."""
    from similarity import MEASURES

    rows = sorted((each.group, each.name, each.description) for each in MEASURES.values())
    if as_json:
        emit((json_line({"group": group, "name": name, "description": text}) for group, name, text in rows), output)
    else:
        emit((f"{group:12} {name:24} {text}" for group, name, text in rows), output)
