"""Ways to run `unl`: in this process, which is quick, or in one of its own."""

import subprocess
import sys

from typer.testing import CliRunner

from unlapp.cli import app


def invoke(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin, catch_exceptions=False)


def unl(*arguments, stdin=None):
    """What a command prints. It must succeed."""
    result = invoke(*arguments, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def command_line(*arguments):
    return [sys.executable, "-m", "unlapp", *map(str, arguments)]


def unl_process(*arguments, **options):
    return subprocess.run(command_line(*arguments), capture_output=True, text=True, **options)
