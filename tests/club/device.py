"""A device that plays as the page does: it holds its own record, and syncs it with a server."""

import json
import random
import secrets
import time
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from holeinone.club.sync import MOST_DELIVERED
from holeinone.record import table as tables
from holeinone.record.export_file import export_text
from holeinone.record.items import Table, supersedes
from holeinone.rules.games import DEFAULT_GAME
from holeinone.rules.position import Position

_THINKING_MS = 500


class Device:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock, self.closed = clock, list[str]()
        self._empty()

    def _empty(self) -> None:
        self.generation, self.cursor = secrets.token_urlsafe(12), None
        self.items: dict[str, Any] = {}
        self.unsent: dict[str, None] = {}  # ids, in order
        self.imported: set[str] = set()
        self._tables: dict[str, Table] = {}

    def keep(self, items: Iterable[Any], imported: bool = False) -> None:
        for item in items:
            if supersedes(item, self.items.get(item["id"])):
                self.items[item["id"]], self.unsent[item["id"]] = item, None
                if imported:
                    self.imported.add(item["id"])

    def deal(self, game: str, number: int, source: str = "number", **details: Any) -> str:
        """Returns the new game's id."""
        key, start = (
            secrets.token_urlsafe(12),
            Table(moves="", undone="", elapsed_ms=0, restarted=[]),
        )
        self._tables[key] = start
        self.items[key] = {
            **{"kind": "attempt", "id": key, "at": self._now(), "game": game, "deal": number},
            **{"of": key, "strict": False, "source": source, "occasion": "", "par": None},
            **{"given": 0, "known_winnable": False, "start": start, "log": "", **details},
        }
        return key

    def enter(self, key: str, *actions: str) -> str:
        for action in actions:
            attempt, before = self.items[key], self._tables[key]
            clock = before["elapsed_ms"] + _THINKING_MS
            after = self._tables[key] = tables.table_after(before, attempt["given"], action, clock)
            ends = tables.move_of(before, action) and tables.is_over(attempt, after["moves"])
            step = f"{action},{self._now() - attempt['at']},{clock}{',end' if ends else ''}"
            self.keep([{**attempt, "log": f"{attempt['log']} {step}".lstrip()}])
        return key

    def play_out(self, key: str, chance: random.Random) -> str:
        while legal := self.position(key).legal:
            self.enter(key, chance.choice(legal[:2]))
        return key

    def position(self, key: str) -> Position:
        return tables.position_of(self.items[key], self._tables[key]["moves"])

    def _now(self) -> int:
        return round(self.clock() * 1000)

    def delivery(self) -> dict[str, Any]:
        """The oldest items that are not confirmed, as a request's body."""
        some = [self.items[key] for key in islice(self.unsent, MOST_DELIVERED)]
        return {
            **{"generation": self.generation, "closed": self.closed, "cursor": self.cursor},
            "items": [item for item in some if item["id"] not in self.imported],
            "imported": [item for item in some if item["id"] in self.imported],
        }

    def confirm(self, delivery: Any, receipt: Any) -> bool:
        """Returns whether there is more to send or to fetch."""
        self.closed = receipt["closed"]
        if self.generation in self.closed:
            self._empty()
            return True
        if receipt["resend"]:
            self.unsent = dict.fromkeys(
                key for key, item in self.items.items() if item.get("log") != ""
            )
        self.keep(receipt["items"])
        for item in (*delivery["items"], *delivery["imported"], *receipt["items"]):
            if self.items[item["id"]] == item:
                self.unsent.pop(item["id"], None)
        self.cursor = receipt["cursor"]
        return bool(receipt["more"] or self.unsent)


def export_of(size: int) -> bytes:
    """As many games as fit."""
    device, chance, room = Device(), random.Random(0), size - len("".join(export_text([], {})))
    while True:
        key = device.play_out(device.deal(DEFAULT_GAME, len(device.items) + 1), chance)
        if (room := room - len(json.dumps(device.items[key], separators=(",", ":"))) - 2) < 0:
            return "".join(export_text(list(device.items.values())[:-1], {})).encode()
