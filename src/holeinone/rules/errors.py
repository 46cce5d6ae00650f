"""What can be wrong with a board, a move or a choice of game."""

from operator import index
from types import UnionType


class HoleInOneError(ValueError):
    """Bad input. The message names the cause for a person, and `code` for a program."""

    def __init__(self, message: str, code: str = "malformed") -> None:
        super().__init__(message)
        self.code = code


class MalformedInput(HoleInOneError):
    """Text that cannot be read, or a game or deal that does not exist."""


class IllegalMove(HoleInOneError):
    """A well-formed move that the rules forbid here. `code` names the rule that it breaks."""

    def __init__(self, message: str, code: str = "illegal") -> None:
        super().__init__(message, code)


def quoted(text: object) -> str:
    """Someone's text, short and free of control characters, for use in a message."""
    text = str(text)
    return repr(text if len(text) <= 24 else text[:24] + "…")


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def require_type(value: object, kind: type | UnionType, wanted: str) -> None:
    """For what a program hands in. `wanted` says what to give instead."""
    if not isinstance(value, kind):
        raise TypeError(f"{wanted} (got {type(value).__name__})")


def whole_number(value: object, name: str) -> int:
    """A plain `int`, from NumPy's too, whose own print differently and overflow."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} is a whole number (got {type(value).__name__})")
    return index(value)
