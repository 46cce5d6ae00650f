"""A sealed hole: one attempt, in which the server turns each card."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from holeinone.club.competitions.model import Attempt, Competition, Hole
from holeinone.club.competitions.organising import entry_in, require_open
from holeinone.club.errors import NotFound, Refused, Stale
from holeinone.club.player import Player
from holeinone.club.tables import competition_rows
from holeinone.rules.errors import IllegalMove
from holeinone.rules.moves import read_move
from holeinone.rules.position import Position

_MOVED_ON = "the hole has moved on from that position"


@dataclass(frozen=True)
class Played:
    """A hole as far as someone has come in it."""

    competition: Competition
    hole: Hole
    position: Position


def own_hole(player: Player, key: str, number: int) -> Played:
    with player.store.reading() as db:
        competition = competition_rows.load(db, key)
        return _played(db, competition, _reached(db, competition, player.id(db), number))


def checked_run(
    player: Player, key: str, number: int, made: int, run: Sequence[str]
) -> Callable[[], Played]:
    """Checks a run that follows the `made` moves. Only its last move may turn up a card.

    Gives the function that stores it, which alone tells what turned up.
    """
    with player.store.reading() as db:
        competition = competition_rows.load(db, key)
        attempt = _reached(db, competition, player.id(db), number)
        before, moves = _played(db, competition, attempt), tuple(map(read_move, run))
    if attempt.moves[made:] == moves and made <= len(attempt.moves):  # it was sent twice
        return lambda: before
    require_open(competition, player.clock())
    if made != len(attempt.moves):
        raise Stale(_MOVED_ON)
    end = _after_run(before.position, moves)
    after = replace(attempt, moves=end.moves, strokes=None if end.legal else end.strokes)

    def store() -> Played:
        with player.store.transaction() as db:
            if not competition_rows.go_on(db, key, attempt, after, player.clock()):
                raise Stale(_MOVED_ON)
            if after.strokes:
                competition_rows.touch(db, key)
        return replace(before, position=end)

    return store


def _after_run(position: Position, moves: tuple[str, ...]) -> Position:
    for count, move in enumerate(moves, 1):
        view = position.view()
        view.require(move)
        # Whether a later move is legal would tell of the card, and a refusal would cost nothing.
        if view.places_turned_by(move) and count < len(moves):
            raise IllegalMove("a run ends with the move that turns up a card", "blind")
        position = position.play(move)
    return position


def anyones_hole(player: Player, key: str, entry: int, number: int) -> Played:
    """Once the competition has closed, for anyone in it."""
    with player.store.reading() as db:
        competition = competition_rows.load(db, key)
        entry_in(db, key, player.id(db))
        if not competition.is_closed(player.clock()):
            raise Refused("the holes are sealed until the competition closes", "still-open")
        is_listed = any(
            e.number == entry and not e.is_removed for e in competition_rows.entries(db, key)
        )
        for attempt in competition_rows.attempts(db, key, entry) if is_listed else ():
            if attempt.hole == number:
                return _played(db, competition, attempt)
    raise NotFound("that hole was not played")


def _reached(db: sqlite3.Connection, competition: Competition, player: str, number: int) -> Attempt:
    """The holes go in order, so nobody sees one before finishing the one before."""
    entry = entry_in(db, competition.id, player)
    attempts = competition_rows.attempts(db, competition.id, entry.number)
    if not 1 <= number <= competition.hole_count:
        raise NotFound("there is no such hole")
    if number > 1 + sum(each.strokes is not None for each in attempts):
        raise Refused("finish the hole before that one first", "out-of-turn")
    return attempts[number - 1] if number <= len(attempts) else Attempt(entry.number, number)


def _played(db: sqlite3.Connection, competition: Competition, attempt: Attempt) -> Played:
    hole = competition_rows.hole(db, competition.id, attempt.hole)
    return Played(competition, hole, hole.position(competition.rules, attempt.moves))
