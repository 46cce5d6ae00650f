"""A player of one's own: any function from a view to a move."""

import pickle
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any

from holeinone.rules.errors import HoleInOneError, IllegalMove, MalformedInput, quoted
from holeinone.rules.moves import Move
from holeinone.rules.position import Position
from holeinone.rules.view import View
from holeinone.study.player_files import digest_of, import_noting_reads

Choose = Callable[[View], Move]


def line_of(choose: Choose, position: Position) -> tuple[Move, ...]:
    """The function is handed views, and never the position."""
    while position.status == "playing":
        try:
            move = choose(position.view())
        except HoleInOneError as error:
            error.args = (f"{_where(position)}: {error}",)
            raise
        except Exception as error:
            error.add_note(f"The player was at {_where(position)}.")
            raise
        try:
            position = position.play(move)
        except (HoleInOneError, TypeError) as error:
            fault = f"the player chose {quoted(move)}, but {error}"
            legal = f"the legal moves are {' '.join(position.legal)}"
            code = getattr(error, "code", "illegal")
            raise IllegalMove(f"{_where(position)}: {fault}; {legal}", code) from None
    return position.moves


def _where(position: Position) -> str:
    deal = f"deal {position.deal.number}" if position.deal.number else "a board"
    return f"{deal} of {position.deal.game.name}, move {len(position.moves) + 1}"


@dataclass(frozen=True)
class NamedFunction:
    """`module:function`, as a command line names one. Each process imports it for itself."""

    name: str
    packed: bytes | None = None

    def __post_init__(self) -> None:
        _function(self.name, self.packed)

    def __call__(self, view: View) -> Move:
        choose = _function(self.name, self.packed)
        try:
            return choose(view)
        except Exception as error:
            raise HoleInOneError(f"{self.name} failed: {_in_brief(error)}", "player") from error

    @property
    def code_digest(self) -> str:
        return digest_of(self.name.partition(":")[0].partition(".")[0])

    def for_other_machines(self) -> "NamedFunction":
        """With its module's code inside, since they may not have the file."""
        import cloudpickle

        module = sys.modules[self.name.partition(":")[0]]
        cloudpickle.register_pickle_by_value(module)
        try:
            return NamedFunction(self.name, cloudpickle.dumps(_function(self.name, None)))
        except (pickle.PicklingError, TypeError):  # then the workers must have it installed
            return self
        finally:
            cloudpickle.unregister_pickle_by_value(module)


@cache
def _function(name: str, packed: bytes | None) -> Choose:
    found: Any = pickle.loads(packed) if packed else _imported(name)
    if not callable(found):
        raise MalformedInput(f"{name} is not a function")
    choose: Choose = found
    return choose


def _imported(name: str) -> object:
    module, _, attributes = name.partition(":")
    is_name = all(part.isidentifier() for part in f"{module}.{attributes}".split("."))
    if not is_name or module.endswith(".py"):
        remedy = "for the function choose in mine.py, write mine:choose"
        raise MalformedInput(f"{quoted(name)} names no player: {remedy}")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return reduce(getattr, attributes.split("."), import_noting_reads(module))
    except Exception as error:
        raise MalformedInput(f"cannot load {name}: {_in_brief(error)}") from error


def _in_brief(error: Exception) -> str:
    last = traceback.extract_tb(error.__traceback__)[-1]
    is_theirs = last.filename != __file__ and not last.filename.startswith("<")
    return f"{type(error).__name__}: {error}" + (
        f" ({last.filename}, line {last.lineno})" if is_theirs else ""
    )
