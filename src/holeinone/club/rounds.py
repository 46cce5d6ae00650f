"""A round: nine or eighteen winnable deals that its name alone decides."""

import json
import re
import secrets
from dataclasses import astuple, dataclass, replace

from holeinone.club.errors import NotFound
from holeinone.club.games import Games
from holeinone.club.picking import first_winnable, par_of
from holeinone.club.record import Record
from holeinone.club.tables import game_queries, round_rows
from holeinone.rules.errors import MalformedInput, quoted
from holeinone.rules.games import Game, game_named

_NAME = re.compile(r"([a-z-]{1,32})(\.strict)?\.(9|18)\.([1-9][0-9]{0,11})")
_LISTED = 20


@dataclass(frozen=True)
class Hole:
    deal: int
    par: int
    coach: int | None = None  # the coach's strokes, once someone has needed them


@dataclass(frozen=True)
class Round:
    id: str  # such as golf.strict.9.12345: the game, the rule, the holes and a seed
    holes: tuple[Hole, ...]

    @property
    def rules(self) -> Game:
        return read_round_name(self.id)[0]

    def occasion(self, hole: int) -> str:
        return f"{self.id}/{hole + 1}"


def new_round_name(game: Game, holes: int) -> str:
    return f"{game.label}.{holes}.{1 + secrets.randbelow(10**9)}"


def read_round_name(name: str) -> tuple[Game, int]:
    if not (found := _NAME.fullmatch(name)):
        raise MalformedInput(f"{quoted(name)} does not name a round")
    return game_named(found[1], bool(found[2])), int(found[3])


def read_hole(occasion: str) -> tuple[str, int]:
    """The round's name, and the hole's number from 1."""
    name, _, hole = occasion.partition("/")
    return name, int(hole)


def round_deals(name: str) -> list[int]:
    game, holes = read_round_name(name)
    return first_winnable(game, [f"round {name} {hole}" for hole in range(1, holes + 1)])


def lay_out(name: str) -> Round:
    game, _ = read_round_name(name)
    return Round(name, tuple(Hole(number, par_of(game, number)) for number in round_deals(name)))


def holes_text(holes: tuple[Hole, ...]) -> str:
    return json.dumps([astuple(hole) for hole in holes])


def save(games: Games, course: Round) -> Round:
    with games.store.transaction() as db:
        round_rows.save(db, games.player, course.id, games.clock(), holes_text(course.holes))
    return course


def update(games: Games, course: Round) -> None:
    with games.store.transaction() as db:
        round_rows.set_holes(db, games.player, course.id, holes_text(course.holes))


def recent(games: Games, name: str | None = None, most: int = _LISTED) -> list[Round]:
    found = games.read(round_rows.latest, name, most)
    return [Round(key, tuple(Hole(*hole) for hole in json.loads(holes))) for key, holes in found]


def load(games: Games, name: str) -> Round:
    for course in recent(games, name):
        return course
    raise NotFound("there is no such round")


def with_coach(course: Round, hole: int, strokes: int) -> Round:
    holes = list(course.holes)
    holes[hole] = replace(holes[hole], coach=strokes)
    return replace(course, holes=tuple(holes))


def games_of(games: Games, course: Round) -> list[Record | None]:
    """By hole."""
    found = {each.occasion: each for each in games.read(game_queries.of_round, course.id)}
    return [found.get(course.occasion(hole)) for hole in range(len(course.holes))]


def play_on(games: Games, course: Round) -> Record:
    """The first hole that has not been played to its end; after the last, the last."""
    records = games_of(games, course)
    unplayed = (at for at, record in enumerate(records) if not (record and record.ending))
    at = next(unplayed, len(records) - 1)
    hole = course.holes[at]
    return games.start(course.rules, hole.deal, "round", hole.par, course.occasion(at))
