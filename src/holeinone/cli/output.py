"""Printing for people and for programs."""

import json
import os
import sys
from collections.abc import Mapping

from holeinone.rules.view import View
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


def complain(error: Exception) -> None:
    print(f"holeinone: {error}", file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def outcome_in_words(outcome: Solution) -> str:
    return (
        f"{counted(outcome.strokes, 'stroke')} ({counted(outcome.draws, 'draw')},"
        f" {counted(outcome.left, 'card')} left)\n  {' '.join(outcome.moves)}"
    ).rstrip()


def drawn_table(view: View) -> str:
    """The tableau as it lies, with the waste and the stock under it."""
    rows: dict[int, str] = {}
    for slot, card in zip(view.game.slots, view.tableau, strict=True):
        if card:
            row = slot.row - slot.lifted
            rows[row] = rows.get(row, "").ljust(round(slot.x * 4)) + card
    piles = f"Waste: {view.top or '--'}   Stock: {counted(view.stock_left, 'card')}"
    return "\n".join([*(rows[row] for row in sorted(rows)), "", piles]).lstrip("\n")
