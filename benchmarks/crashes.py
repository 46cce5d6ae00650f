"""Kills the server at random moments during play. Every move must be there afterwards, once."""

import os
import random
import sqlite3
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import httpx

from benchmarks.devices import Device
from benchmarks.processes import server
from benchmarks.running import options
from holeinone.club.store import FILE_NAME
from holeinone.rules.deals import LAST_DEAL

# Python warns of the semaphores that it tidies away after each kill.
_QUIET = {**os.environ, "PYTHONWARNINGS": "ignore:resource_tracker"}
_TABLES = ("hole-in-one", "golf", "tripeaks")


class Player:
    """A device that outlives each server, and knows how its games stood after every entry."""

    def __init__(self, game: str) -> None:
        self.game, self.chance, self.device = game, random.Random(game), Device()
        self.current = ""
        self.states: dict[str, dict[int, tuple[str, int]]] = {}  # moves and revision, by entry
        self.confirmed: dict[str, int] = {}  # each game's last entry
        self.resent = 0

    def _act(self) -> None:
        device = self.device
        record = device.games.get(self.current)
        if not record or record.ending:
            self.current = device.deal(self.game, self.chance.randint(1, LAST_DEAL))
        elif record.can_undo and self.chance.random() < 0.1:
            device.enter(self.current, "undo")
        else:
            device.enter(self.current, record.position.legal[0])
        record = device.games[self.current]
        self.states.setdefault(record.id, {})[device.made] = " ".join(record.moves), record.revision

    def _deliver(self, client: httpx.Client) -> None:
        receipt = client.post("/api/journal", json=self.device.delivery()).raise_for_status().json()
        if receipt["refused"]:
            sys.exit(f"the server refused a game: {receipt['refused']}")
        self.confirmed |= {each["game"]["id"]: each["applied"] for each in receipt["games"]}
        self.device.confirm(receipt)

    def play_until_killed(self, url: str) -> None:
        """What the last server did not confirm goes again, together with the next few moves."""
        self.resent += len(self.device.waiting)
        with suppress(httpx.TransportError), httpx.Client(base_url=url, trust_env=False) as client:
            while True:
                for _ in range(self.chance.randint(1, 3)):
                    self._act()
                self._deliver(client)

    def send_the_rest(self, url: str) -> None:
        self.resent += len(self.device.waiting)
        with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
            while self.device.waiting:
                self._deliver(client)


def _check(data: Path, players: list[Player]) -> None:
    """Reads only, so that the next server does the recovering."""
    query = (
        "SELECT id, applied, moves, revision FROM games"
        " LEFT JOIN journals ON (journals.player, game_id) = (games.player, id)"
    )
    with closing(sqlite3.connect(f"{(data / FILE_NAME).as_uri()}?mode=ro", uri=True)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            sys.exit("the database is damaged")
        stored = {game: (applied, tuple(state)) for game, applied, *state in db.execute(query)}
    for player in players:
        for game, states in player.states.items():
            applied, state = stored.get(game, (0, None))
            if state != states.get(applied):
                sys.exit(f"game {game} is not what its entries make of it, once each")
            if applied < player.confirmed.get(game, 0):
                sys.exit(f"a confirmed move of game {game} was lost")


def main() -> None:
    chosen, chance = options(__doc__, kills=100), random.Random(18)
    players = [Player(game) for game in _TABLES]
    with tempfile.TemporaryDirectory() as data, ThreadPoolExecutor() as threads:
        for _ in range(chosen.kills):
            with server(Path(data), env=_QUIET) as (url, process):
                httpx.get(f"{url}/health", trust_env=False, timeout=60)
                threading.Timer(chance.uniform(0.05, 0.6), process.kill).start()
                list(threads.map(partial(Player.play_until_killed, url=url), players))
            _check(Path(data), players)
        with server(Path(data), env=_QUIET) as (url, _):
            for player in players:
                player.send_the_rest(url)
            _check(Path(data), players)
    count = sum(player.device.made - len(player.states) for player in players)
    resent = sum(player.resent for player in players)
    print(
        f"{chosen.kills} kills, {count:,} confirmed moves, none lost, none applied twice,"
        f" and the database whole. {resent:,} entries were sent again."
    )


if __name__ == "__main__":
    main()
