"""Every command under Typer, which gives the help and says what is wrong with a command line."""

import inspect
from enum import StrEnum
from functools import partial, wraps
from importlib.metadata import version
from typing import Annotated, Any

import typer

from holeinone.cli.commands import COMMANDS, Command, command_named
from holeinone.cli.parameters import Option, Parameter
from holeinone.rules.errors import quoted


def _for_typer(command: Command) -> Command:
    @wraps(command)
    def run(**arguments: object) -> None:
        command(**arguments)

    signature = inspect.signature(command)
    parameters = [
        each.replace(annotation=_translated(each.annotation))
        for each in signature.parameters.values()
    ]
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    run.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return run


def _translated(annotation: Any) -> Any:
    ours = getattr(annotation, "__metadata__", (None,))[0]
    if not isinstance(ours, Parameter):
        return annotation
    theirs: Any = typer.Option if isinstance(ours, Option) else typer.Argument
    kind, settings = annotation.__origin__, dict(ours.settings)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        settings = {"parser": partial(_choice, kind), "metavar": "|".join(kind), **settings}
    return Annotated[kind, theirs(*ours.flags, **settings)]


def _choice(kind: type[StrEnum], word: str) -> StrEnum:
    if word not in list(kind):
        raise typer.BadParameter(f"{quoted(word)} is not one of {', '.join(kind)}")
    return kind(word)


app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for name in COMMANDS:
    app.command()(_for_typer(command_named(name)))


@app.callback(invoke_without_command=True)
def _start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Hole in One, Golf and TriPeaks solitaire. With no command, serves the game and opens it."""
    if show_version:
        print(f"holeinone {version('holeinone')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        command_named("serve")()
