from dataclasses import replace
from types import SimpleNamespace

from holeinone import deal
from holeinone.club.competitions import organising, playing
from holeinone.club.competitions.model import Hole
from holeinone.club.record import Record
from holeinone.club.tables import game_rows
from holeinone.rules.games import game_named

# Two ends of Hole in One's deal 1, and a puzzle's answer.
WIN = (
    "AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S"
    " draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD"
)
LOSS = "3C" + " draw" * 21 + " 5C 4D 3H 4H"
ACE = SimpleNamespace(
    deal=250968,
    line=(
        "3H 4S 3S 2D 3D 4D 3C 4C 5D 6C 7S 6D 5C 6H 7H 8D 9S 8C 9C TS JH QH KH AD KD AC KS QC JD TH"
        " 9H"
    ),
)
DAY = 24 * 60 * 60
HOLES = [Hole(number, deal(1).cards, 15, 12) for number in (1, 2, 3)]


def record(**details):
    """Of deal 1, untouched, and not stored."""
    return replace(Record("ada", "game", "hole-in-one", False, 1, "number", 1000, 1000), **details)


def acted(actions, game=None, now=1001):
    game = game or record()
    for action in actions.split():
        game = game.act(action, now)
    return game


def play(games, record, *actions):
    for action in actions:
        record = games.act(record.id, record.revision, action, record.elapsed_ms + 500)
    return record


def played(games, game, number, moves, source="number", **details):
    return play(games, games.start(game_named(game), number, source, **details), *moves)


def rows_where(games, condition):
    return games.read(lambda db, player: list(game_rows.select(db, player, condition)))


def started(games):
    """The id of a new competition of three holes."""
    competition = organising.planned(
        games, "Cup", game_named("hole-in-one"), 3, games.clock() + DAY
    )
    organising.start(games, competition, HOLES, "Ada")
    return competition.id


def played_hole(games, key, hole, line=WIN):
    for made, move in enumerate(line.split()):
        playing.checked_run(games, key, hole, made, [move])()


def rows(games, query, *values):
    with games.store.reading() as db:
        return query(db, *values)
