"""Who is asking."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass

from holeinone.club.errors import Taken
from holeinone.club.names import read_nickname
from holeinone.club.store import Store
from holeinone.club.tables import player_rows

LOCAL = "local"  # the one player of a server that is not a club's


@dataclass(frozen=True)
class Player:
    store: Store
    key: str  # the digest of their private code
    clock: Callable[[], float] = time.time

    def id(self, db: sqlite3.Connection) -> str:
        """Asked afresh in each transaction, so that a merge leaves no write behind."""
        return player_rows.merged_into(db, self.key) or self.key

    def nickname(self) -> str | None:
        with self.store.reading() as db:
            return player_rows.nickname(db, self.id(db))

    def choose_nickname(self, text: str) -> None:
        """An empty one leaves the leaderboard."""
        name = read_nickname(text)
        with self.store.transaction() as db:
            player_rows.delete_nickname(db, self.id(db))
            if name and not player_rows.add_nickname(db, self.id(db), name, self.clock()):
                raise Taken("another player has that nickname")
