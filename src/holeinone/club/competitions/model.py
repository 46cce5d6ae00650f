"""What a competition is made of, and its limits."""

from dataclasses import dataclass
from typing import Literal

from holeinone.club.names import read_name
from holeinone.rules.cards import Card
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game, game_named
from holeinone.rules.moves import Move
from holeinone.rules.position import Deal, Position

HoleCount = Literal[3, 9, 18]

LONGEST_NAME, MOST_ENTRIES, MOST_OPEN, MOST_IN_A_SERIES = 60, 500, 10, 52
LONGEST_DAYS = 31
MOST_HANDICAP = 15.0  # strokes a hole, which is more than random play gives away


@dataclass(frozen=True)
class Competition:
    id: str
    series: str  # the id of its first edition
    edition: int
    name: str
    game: str
    strict: bool
    hole_count: int
    closes_at: float
    organiser: int | None  # an entry's number
    revision: int = 0  # grows whenever its scorecard changes

    @property
    def rules(self) -> Game:
        return game_named(self.game, bool(self.strict))

    def is_closed(self, now: float) -> bool:
        return now >= self.closes_at


@dataclass(frozen=True)
class Hole:
    number: int
    cards: tuple[Card, ...]  # as dealt. They are shuffled for this hole, and have no deal number.
    par: int
    coach: int | None = None  # the coach's strokes, once it has played

    def position(self, rules: Game, moves: tuple[Move, ...]) -> Position:
        return Deal(rules, self.cards).start().replay(moves)


@dataclass(frozen=True)
class Entry:
    number: int
    player: str
    nickname: str
    handicap: float  # in strokes a hole, as it stood on joining
    is_removed: bool = False
    handicap_due_from: float | None = None  # when they joined, until their games are reviewed

    @property
    def is_withdrawn(self) -> bool:
        """Its player deleted everything. The bare entry stays, so that they cannot begin again."""
        return not self.nickname


@dataclass(frozen=True)
class Attempt:
    entry: int
    hole: int
    moves: tuple[Move, ...] = ()
    strokes: int | None = None  # once it is over
    skill: float | None = None  # these two are its review's, once that is made
    luck: float | None = None


def read_title(text: str) -> str:
    if not (name := read_name(text, LONGEST_NAME, "a competition's name", "competition-name")):
        raise MalformedInput("a competition needs a name", "competition-name")
    return name
