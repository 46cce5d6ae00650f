"""Printing for people and for programs."""

import json
import os
import sys
from collections.abc import Mapping

from holeinone.rules.games import Game
from holeinone.solver.solving import Solution

BAD_INPUT = 2


def print_json(values: Mapping[str, object]) -> None:
    print_whole(json.dumps(values))


def print_whole(text: str) -> None:
    """In one piece, so that Ctrl-C leaves whole lines."""
    sys.stdout.write(f"{text}\n")


def drop_output() -> None:
    """Once its reader has left, so that the last flush does not fail too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(error: Exception | str) -> None:
    print(f"holeinone: {error}", file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def outcome_in_words(outcome: Solution) -> str:
    return (
        f"{counted(outcome.strokes, 'stroke')} ({counted(outcome.draws, 'draw')},"
        f" {counted(outcome.left, 'card')} left)\n  {' '.join(outcome.moves)}"
    ).rstrip()


def rules_as_json(game: Game) -> dict[str, object]:
    return {"game": game.name, "strict": game.strict}


def rules_in_words(game: Game) -> str:
    return f"Rules: {game.described}"
