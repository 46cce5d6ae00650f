"""What the coach's kernels have room for. A game past a limit is refused before they see it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from holeinone.rules.cards import RANKS
from holeinone.rules.chains import chains_of
from holeinone.rules.errors import HoleInOneError
from holeinone.rules.games import Game

WEIGHTS = Path(__file__).with_name("weights")

# These set the shape of every network, so raising one means training them all again.
MOST_SLOTS, MOST_STOCK, MOST_FREE = 35, 23, 10
MOST_FACE_DOWN = 18  # and they are among the first so many slots
MOST_TURNED = 2  # by one card
MOST_FEATURES = 400
MOST_TABLES = 4**10  # in a rough sweep


def has_coach(game: str) -> bool:
    return (WEIGHTS / f"{game}.npz").exists()


def require_coach(game: str) -> None:
    if not has_coach(game):
        raise HoleInOneError(f"the coach has not been trained for {game}", "no-coach")


def lies_in_columns(game: Game) -> bool:
    """Apart from a face-down hole card, no card lies on or under more than one other."""
    shown = [slot for at, slot in enumerate(game.slots) if at != game.hole or not slot.face_down]
    covers = [cover for slot in shown for cover in slot.covered_by]
    return all(len(slot.covered_by) <= 1 for slot in shown) and len(covers) == len(set(covers))


@cache
def require_room_to_sweep(game: Game) -> None:
    _refuse(game, "an exact sweep", _sweeps_limits(game))


@cache
def require_room_for_a_network(game: Game) -> None:
    require_room_to_sweep(game)
    _refuse(game, "the coach", _networks_limits(game))


def _refuse(game: Game, who: str, limits: Iterator[tuple[int, int, str]]) -> None:
    for count, most, what in limits:
        if count > most:
            message = f"{game.name} has {count} {what}, and {who} takes at most {most}"
            raise HoleInOneError(message, "too-large")


def _sweeps_limits(game: Game) -> Iterator[tuple[int, int, str]]:
    yield len(game.slots), MOST_SLOTS, "slots"
    yield len(chains_of(game.covers)), MOST_FREE, "chains of cards"


def _networks_limits(game: Game) -> Iterator[tuple[int, int, str]]:
    face_down = [place for place, slot in enumerate(game.slots) if slot.face_down]
    covers = [cover for place in face_down for cover in game.slots[place].covered_by]
    yield game.stock_size, MOST_STOCK, "cards in its stock"
    yield max(face_down, default=-1) + 1, MOST_FACE_DOWN, "slots up to its last face-down one"
    yield max(map(covers.count, covers), default=0), MOST_TURNED, "face-down cards under one card"
    yield _most_features(game), MOST_FEATURES, "features in a position"
    if lies_in_columns(game):
        tables = 1
        for chain in chains_of(game.covers):
            tables *= 1 + len(set(chain) - {game.hole})
        yield tables, MOST_TABLES, "tables of its columns"


def _most_features(game: Game) -> int:
    """As `features.list_features` adds them, with every card face up."""
    for_ranks = len(RANKS) * (10 + 2 * lies_in_columns(game))
    shown = [place for place in range(len(game.slots)) if place != game.hole]
    pairs = sum(game.above[place].bit_count() for place in shown)
    besides = sum(len(s.covered_by) * (len(s.covered_by) - 1) for s in game.slots if not s.lifted)
    return for_ranks + 2 * len(game.slots) + 2 * pairs + besides + 10
