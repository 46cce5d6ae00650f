"""A run is the moves up to the next draw, card turned up, or the game's end."""

from typing import TypeAlias

from holeinone.rules.cards import UNSEEN
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

Run: TypeAlias = tuple[Move, ...]


def ends_run(view: View, move: Move) -> bool:
    return move == DRAW or bool(view.turned_by(move)) or view.after(move).status != "playing"


def effect_of(view: View, run: Run) -> tuple[int, str]:
    """The slots left, and the rank that play goes on from. Runs that share it are one."""
    after = without(view, run)
    is_over = run[-1] != DRAW and UNSEEN not in after.free and after.status != "playing"
    return after.occupied, "" if is_over else run[-1][0]


def runs_in(view: View) -> list[Run]:
    """One order of each."""
    found: dict[object, Run] = {}
    tried = set()

    def go_on(run: Run, now: View) -> None:
        for move in now.legal:
            effect = effect_of(view, (*run, move))
            if ends_run(now, move):
                found.setdefault(effect, (*run, move))
            elif effect not in tried:
                tried.add(effect)
                go_on((*run, move), now.after(move))

    go_on((), view)
    return list(found.values())


def first_run(view: View, line: Run) -> Run:
    """Of a line that goes on to the game's end."""
    for made, move in enumerate(line, 1):
        if ends_run(view, move):
            return line[:made]
        view = view.after(move)
    return line
