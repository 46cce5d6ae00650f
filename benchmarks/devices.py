"""A device that plays as the page does: it deals for itself, and keeps a journal for the server."""

import secrets
import time
from collections.abc import Callable
from itertools import groupby
from typing import Any

from holeinone.club.journal import MOST_ENTRIES, JournalEntry, after_entry
from holeinone.club.record import Record
from holeinone.club.sources import Source
from holeinone.club.stored_game import StoredGame, as_plain
from holeinone.web.routes.device import MOST_STRETCHES


class Device:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.name, self.clock, self.made = secrets.token_urlsafe(12), clock, 0
        self.games: dict[str, Record] = {}
        self.waiting: list[tuple[Record, JournalEntry]] = []  # each with the game before it

    def deal(self, game: str, number: int, source: Source = "any", **details: Any) -> str:
        """Returns the new game's id."""
        key, now = secrets.token_urlsafe(12), self.clock()
        self.games[key] = Record("", key, game, False, number, source, now, now, **details)
        self.enter(key, "open")
        return key

    def enter(self, key: str, *actions: str, **details: Any) -> None:
        for action in actions:
            self.made += 1
            entry = JournalEntry(n=self.made, at=self.clock(), action=action, **details)
            before = self.games[key]
            self.games[key] = after_entry(before, entry, entry.at)
            self.waiting.append((before, entry))

    def delivery(self, most: int = MOST_ENTRIES, **extras: object) -> dict[str, Any]:
        """The oldest entries that are not confirmed, as a request's body."""
        runs = (list(run) for _, run in groupby(self.waiting[:most], lambda step: step[0].id))
        stretches = [
            {"game": as_plain(run[0][0]), "entries": [e.model_dump(mode="json") for _, e in run]}
            for run in runs
        ]
        return {"device": self.name, "stretches": stretches[:MOST_STRETCHES], **extras}

    def confirm(self, receipt: Any) -> None:
        """Takes the server's word for each game that has no more entries waiting."""
        applied = {each["game"]["id"]: each["applied"] for each in receipt["games"]}
        self.waiting = [(game, e) for game, e in self.waiting if e.n > applied.get(game.id, 0)]
        busy = {game.id for game, _ in self.waiting}
        for each in receipt["games"]:
            game = StoredGame(**each["game"])
            if game.id not in busy and not self._has(game):
                self.games[game.id] = game.replayed("")

    def _has(self, game: StoredGame) -> bool:
        """It spares a replay, which would take the processor from the server."""
        ours = self.games.get(game.id)
        if not ours or not game.has_table_of(ours):
            return False
        return (ours.revision, bool(ours.ending)) == (game.revision, bool(game.ending))
