"""A player's nickname, and deleting everything of theirs."""

import sqlite3
import unicodedata

from holeinone.club.errors import Taken
from holeinone.club.games import Games
from holeinone.club.schema import PLAYER_TABLES
from holeinone.rules.errors import MalformedInput

LONGEST_NICKNAME = 24
# Control, format, surrogate and private characters hide things or turn the text about.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def read_nickname(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > LONGEST_NICKNAME:
        raise MalformedInput(f"a nickname has at most {LONGEST_NICKNAME} characters", "nickname")
    hidden = (c for c in name if unicodedata.category(c) in _UNPRINTABLE and c not in _JOINERS)
    if any(hidden) or (name and not name.strip(f" {_JOINERS}{_BLANKS}")):
        raise MalformedInput("a nickname cannot hold invisible characters", "nickname")
    return name


def nickname_of(games: Games) -> str | None:
    with games.store.reading() as db:
        row = db.execute(
            "SELECT nickname FROM nicknames WHERE player = ?", (games.player,)
        ).fetchone()
    return row[0] if row else None


def choose_nickname(games: Games, text: str) -> None:
    """An empty one leaves the leaderboard."""
    name = read_nickname(text)
    with games.store.transaction() as db:
        db.execute("DELETE FROM nicknames WHERE player = ?", (games.player,))
        if name and not add_nickname(db, games, name):
            raise Taken("another player has that nickname")


def add_nickname(db: sqlite3.Connection, games: Games, name: str) -> bool:
    folded = (
        unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, _JOINERS)))
    )
    values = (games.player, name, folded, games.clock())
    return db.execute("INSERT OR IGNORE INTO nicknames VALUES (?, ?, ?, ?)", values).rowcount > 0


def delete_everything(games: Games) -> None:
    with games.store.transaction() as db:
        delete_player(db, games.player)


def delete_player(db: sqlite3.Connection, player: str) -> None:
    for table in PLAYER_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
