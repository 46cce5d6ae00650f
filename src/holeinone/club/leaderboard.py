"""A club's leaderboard for a daily deal, and why a player is not on it."""

import sqlite3
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from itertools import islice

from holeinone.club.player import Player
from holeinone.club.tables import item_rows, player_rows
from holeinone.dealing.named import candidates, daily_name
from holeinone.record.eligibility import Absence, Arrival, holder, why_absent
from holeinone.record.games import PlayedGame, games_of

_BOARD_SIZE, _MOST_CANDIDATES = 100, 2000


@dataclass(frozen=True)
class Entry:
    place: int
    nickname: str
    strokes: int
    won: bool
    is_you: bool


@dataclass(frozen=True)
class Standing:
    place: int | None
    entrants: int
    absence: Absence | None  # why the player has no place


def leaderboard(player: Player, game: str, day: date) -> list[Entry]:
    """The top of the ranking, and the player wherever they stand."""
    entries = enumerate(_ranking(player, game, day)[0])
    return [entry for at, entry in entries if at < _BOARD_SIZE or entry.is_you]


def standing(player: Player, game: str, day: date) -> Standing:
    entries, absence = _ranking(player, game, day)
    place = next((entry.place for entry in entries if entry.is_you), None)
    return Standing(place, len(entries), None if place else (absence or "no-nickname"))


def _ranking(player: Player, game: str, day: date) -> tuple[list[Entry], Absence | None]:
    """Everyone with a nickname and a game that counts, and what keeps this player's off."""
    with player.store.reading() as db:
        you, held = player.id(db), _games_of_day(db, game, day)
        scores = sorted(
            (played.result.strokes, played.started_at, nickname, not played.result.left, owner)
            for owner, (played, absence) in held.items()
            if not absence and played.result.strokes
            if (nickname := player_rows.nickname(db, owner))
        )
    strokes = [score[0] for score in scores]
    entries = [
        Entry(strokes.index(count) + 1, nickname, count, won, owner == you)
        for count, _, nickname, won, owner in scores
    ]
    return entries, held[you][1] if you in held else "unplayed"


def _games_of_day(
    db: sqlite3.Connection, game: str, day: date
) -> dict[str, tuple[PlayedGame, Absence | None]]:
    """By player. The day's deal is its first candidate that can be won. The server runs no solver
    for that, but once someone has won a candidate, it knows that no later one is the day's."""
    players: dict[int, list[str]] = defaultdict(list)
    for owner, deal in item_rows.deals_of_day(db, game, day.isoformat()):
        players[deal].append(owner)
    held: dict[str, tuple[PlayedGame, Absence | None]] = {}
    for deal in islice(candidates(daily_name(game, day)), _MOST_CANDIDATES):
        for owner in players.pop(deal, ()):
            copies = item_rows.shelf(db, owner, deal)
            if played := holder(games_of([copy.item for copy in copies]), game, day):
                arrivals = {c.item["id"]: Arrival(c.arrived_at, c.imported) for c in copies}
                held.setdefault(owner, (played, why_absent(played, arrivals)))
        if not players or any(played.result.outcome == "won" for played, _ in held.values()):
            break
    return held
