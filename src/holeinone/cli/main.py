"""The `holeinone` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

from typer import Context, Exit, Option, Typer

from holeinone.cli.aces import aces
from holeinone.cli.backup import backup
from holeinone.cli.census import census
from holeinone.cli.daily import daily
from holeinone.cli.deal import deal
from holeinone.cli.hint import hint
from holeinone.cli.output import BAD_INPUT, complain
from holeinone.cli.replay import replay
from holeinone.cli.review import review
from holeinone.cli.serve import serve
from holeinone.cli.simulate import simulate
from holeinone.cli.site import site
from holeinone.cli.solve import solve
from holeinone.club.errors import StoreError
from holeinone.rules.errors import HoleInOneError

app = Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
_COMMANDS = (serve, site, deal, replay, solve, hint, simulate, review, daily, aces, census, backup)
for command in _COMMANDS:
    app.command()(command)


@app.callback(invoke_without_command=True)
def _start(
    context: Context,
    show_version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Hole in One, Golf and TriPeaks solitaire. With no command, serves the game and opens it."""
    if show_version:
        print(f"holeinone {version('holeinone')}")
        raise Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path may not fit the terminal
    try:
        app(prog_name="holeinone")
    except (HoleInOneError, StoreError) as error:
        complain(error)
        sys.exit(BAD_INPUT)
