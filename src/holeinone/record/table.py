"""What each step of an attempt's log does to its table. The page's `record/table.js` mirrors it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from holeinone.record.items import MOST_RESTARTS, Attempt, Heading, Line, Table
from holeinone.rules.deals import deck
from holeinone.rules.games import Game, game_named
from holeinone.rules.moves import DRAW
from holeinone.rules.position import Deal, Position

BACK = "back-"


class Step(NamedTuple):
    attempt: Attempt
    action: str
    at: int
    ends: bool
    before: Table
    after: Table

    @property
    def move(self) -> str | None:
        return move_of(self.before, self.action)


def counts(heading: Heading) -> bool:
    """In the statistics."""
    return heading["source"] not in ("ace", "practice")


def rules_of(heading: Heading) -> Game:
    return game_named(heading["game"], heading["strict"], heading["source"] == "ace")


def position_of(heading: Heading, moves: str) -> Position:
    return _position(rules_of(heading), heading["deal"], moves)


@lru_cache(maxsize=8192)
def _position(game: Game, number: int, moves: str) -> Position:
    """Recursive, so that a game in progress costs one move a request."""
    if not moves:
        return Deal(game, deck(number), number).start()
    earlier, _, last = moves.rpartition(" ")
    return _position(game, number, earlier).play(last)


def is_over(heading: Heading, moves: str) -> bool:
    return position_of(heading, moves).status != "playing"


def first_of(moves: str, count: int) -> str:
    return " ".join(moves.split()[:count])


def can_undo(table: Table, given: int) -> bool:
    return len(table["moves"].split()) > given or bool(table["restarted"])


def is_aside(action: str) -> bool:
    """Whether it leaves the cards alone."""
    return action in ("clock", "give-up") or action[0] == "+"


def move_of(table: Table, action: str) -> str | None:
    """The card or draw that an action plays, if it plays one."""
    move = table["undone"].partition(" ")[0] if action == "redo" else action
    return move if move == DRAW or (len(move) == 2 and move[0] != "+") else None


def table_after(table: Table, given: int, action: str, clock: int) -> Table:
    """The action must be one that the table allows."""
    timed: Table = {**table, "elapsed_ms": clock}
    following, _, later = table["undone"].partition(" ")
    if move := move_of(table, action):
        moves = f"{table['moves']} {move}".lstrip()
        return {**timed, "moves": moves, "undone": later if following == move else ""}
    made = len(table["moves"].split())
    if action == "redo":
        return _restarted(timed, given, later)
    if action == "restart" and made > given:
        return _restarted(timed, given, "")
    if action == "undo":
        return _rewound(timed, made - 1) if made > given else _restart_undone(timed)
    return _rewound(timed, int(action.removeprefix(BACK))) if action.startswith(BACK) else timed


def _rewound(table: Table, kept: int) -> Table:
    undone = " ".join([*table["moves"].split()[kept:], *table["undone"].split()])
    return {**table, "moves": first_of(table["moves"], kept), "undone": undone}


def _restarted(table: Table, given: int, undone: str) -> Table:
    swept = [*table["restarted"], Line(moves=table["moves"], elapsed_ms=table["elapsed_ms"])]
    moves = first_of(table["moves"], given)
    return Table(moves=moves, undone=undone, elapsed_ms=0, restarted=swept[-MOST_RESTARTS:])


def _restart_undone(table: Table) -> Table:
    *earlier, line = table["restarted"]
    return {**line, "undone": f"restart {table['undone']}".rstrip(), "restarted": earlier}


def steps_of(attempt: Attempt) -> Iterator[Step]:
    """The log, read without a look at the cards."""
    after = attempt["start"]
    for step in attempt["log"].split():
        action, when, clock, *end = step.split(",")
        before, after = after, table_after(after, attempt["given"], action, int(clock))
        yield Step(attempt, action, attempt["at"] + int(when), bool(end), before, after)
