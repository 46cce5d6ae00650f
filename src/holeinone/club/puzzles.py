"""The aces and the lessons that ship with the game. Scripts of the project find them."""

import json
from dataclasses import dataclass
from functools import cache

from holeinone.club.errors import NotFound
from holeinone.club.games import Games
from holeinone.club.picking import DATA
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.sources import GRADES, Grade
from holeinone.club.tables import game_queries
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.rules.moves import Move

GUIDE = "first-game"


@dataclass(frozen=True)
class Exercise:
    """A position, and the run that the coach plays there."""

    deal: int
    moves: tuple[Move, ...]
    answer: tuple[Move, ...]
    game: str = DEFAULT_GAME


@cache
def aces() -> dict[int, Grade]:
    """Deals of Hole in One that can be cleared in one stroke, the easiest first."""
    stored = json.loads((DATA / "aces.json").read_text())
    return {number: grade for grade in GRADES for number in stored[grade]}


def solved_aces(games: Games) -> set[int]:
    ended = games.read(game_queries.aces_ended)
    return {record.deal for record in ended if result_of(record).outcome == "won"}


def begun_aces(games: Games) -> set[int]:
    return {record.deal for record in games.read(game_queries.aces_begun)}


def open_ace(games: Games, number: int) -> Record:
    """The puzzle as it was left, unless it was left at an end."""
    if number not in aces():
        raise NotFound("there is no such puzzle")
    for record in games.read(game_queries.tries_at_ace, number):
        if record.position.status == "playing":
            return games.reopen(record.id)
    return games.start(GAMES[DEFAULT_GAME], number, "ace", par=1)


@cache
def lessons() -> dict[str, list[Exercise]]:
    """By name. Under `GUIDE` is a whole game, whose answer is the guide's line."""
    stored = json.loads((DATA / "lessons.json").read_text())
    return {
        name: [
            Exercise(e["deal"], tuple(e["moves"].split()), tuple(e["answer"].split()), e["game"])
            for e in found
        ]
        for name, found in stored.items()
    }
