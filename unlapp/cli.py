"""The `unl` command. Commands import the library when they run, so that `--help` is instant."""

import gc
import io
import logging
import signal
import sys
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated

import typer

from unlapp import (
    association_commands,
    graph_commands,
    pair_commands,
    search_commands,
    serve_command,
    training_commands,
)
from unlgraph import UNLError
from unlgraph.collector import settle_collector
from unlgraph.escaping import visible

_SIGNAL_STATUS = 128

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    graph_commands.graph,
    graph_commands.convert,
    pair_commands.compare,
    pair_commands.score,
    pair_commands.evaluate,
    search_commands.search,
    search_commands.index,
    search_commands.dedupe,
    training_commands.train,
    training_commands.measures,
    association_commands.associations,
    association_commands.associates,
    serve_command.serve,
    graph_commands.download,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"unlgraph {version('unlgraph')}", flush=True)
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Turn English into UNL meaning graphs, and score how alike two texts are."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    settle_collector()
    # Leave as on Ctrl-C, so that workers stop and draft files go.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(_SIGNAL_STATUS + number))
    # Dask would log a traceback for a lost scheduler, which the command reports itself.
    logging.getLogger("distributed.client").disabled = True
    try:
        app(prog_name="unl")
    except UNLError as error:
        sys.exit(f"unl: {visible(str(error))}")
    except OSError as error:  # such as a full disk behind standard output, or no room for another process
        with suppress(OSError):
            sys.stdout.close()  # or the interpreter would try once more to write what is left
        sys.exit(f"unl: {visible(str(error))}")
    finally:
        gc.freeze()  # or the interpreter would search the models for garbage once more as it exits
