"""Kills the server at random moments during play. Every move must be there afterwards, once."""

import json
import random
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import httpx

from benchmarks.common import options
from holeinone.club.store import FILE_NAME
from holeinone.rules.deals import LAST_DEAL
from tests.club.device import Device
from tests.processes import server

_TABLES = ("hole-in-one", "golf", "tripeaks")


def _client(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, trust_env=False, timeout=60)


class Player:
    """One of a player's devices. It outlives each server, and knows what each has confirmed."""

    def __init__(self, game: str) -> None:
        self.game, self.chance, self.device = game, random.Random(game), Device()
        self.current = ""
        self.confirmed: dict[str, str] = {}  # the log of each of its own attempts
        self.moves = self.resent = 0

    def _act(self) -> None:
        device = self.device
        if not self.current or not device.position(self.current).legal:
            self.current = device.deal(self.game, self.chance.randint(1, LAST_DEAL))
            self.confirmed[self.current] = ""
        position = device.position(self.current)
        takes_back = position.moves and self.chance.random() < 0.1
        device.enter(self.current, "undo" if takes_back else position.legal[0])
        self.moves += 1

    def _deliver(self, client: httpx.Client) -> bool:
        delivery = self.device.delivery()
        receipt = client.post("/api/sync", json=delivery).raise_for_status().json()
        if receipt["refused"] or receipt["resend"]:
            sys.exit(f"the server refused an item, or has forgotten one: {receipt['refused']}")
        self.confirmed |= {item["id"]: item["log"] for item in delivery["items"]}
        return bool(self.device.confirm(delivery, receipt))

    def play_until_killed(self, url: str) -> None:
        """What the last server did not confirm goes again, together with the next few moves."""
        self.resent += len(self.device.unsent)
        with suppress(httpx.TransportError), _client(url) as client:
            while True:
                for _ in range(self.chance.randint(1, 3)):
                    self._act()
                self._deliver(client)

    def send_the_rest(self, url: str) -> None:
        with _client(url) as client:
            while self._deliver(client):
                pass


def _kill(
    process: "subprocess.Popen[str]", players: list[Player], moves: int, delay: float
) -> None:
    """A little after so many moves, so that it comes during play on a busy machine too."""
    due = moves + sum(player.moves for player in players)
    while sum(player.moves for player in players) < due and process.poll() is None:
        time.sleep(0.002)
    time.sleep(delay)
    process.kill()


def _check(data: Path, players: list[Player]) -> int:
    """Returns how many moves are stored. It reads only, so the next server does the recovering."""
    with closing(sqlite3.connect(f"{(data / FILE_NAME).as_uri()}?mode=ro", uri=True)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            sys.exit("the database is damaged")
        stored = {
            key: json.loads(body)["log"] for key, body in db.execute("SELECT id, body FROM items")
        }
    for player in players:
        for key, confirmed in player.confirmed.items():
            if not player.device.items[key]["log"].startswith(stored.get(key, "")):
                sys.exit(f"game {key} is not what its moves make of it, once each")
            if not stored.get(key, "").startswith(confirmed):
                sys.exit(f"a confirmed move of game {key} was lost")
    return sum(len(log.split()) for log in stored.values())


def main() -> None:
    chosen, chance = options(__doc__, kills=100), random.Random(18)
    players = [Player(game) for game in _TABLES]
    with tempfile.TemporaryDirectory() as data, ThreadPoolExecutor() as threads:
        for _ in range(chosen.kills):
            with server(Path(data)) as (url, process):
                httpx.get(f"{url}/health", trust_env=False, timeout=60)
                moment = chance.randint(1, 100), chance.uniform(0, 0.02)
                threading.Thread(
                    target=_kill, args=(process, players, *moment), daemon=True
                ).start()
                list(threads.map(partial(Player.play_until_killed, url=url), players))
            _check(Path(data), players)
        with server(Path(data)) as (url, _):
            for player in players * 2:
                player.send_the_rest(url)
            count = _check(Path(data), players)
    if count != sum(player.moves for player in players):
        sys.exit("the server does not have every move")
    if any(player.device.items != players[0].device.items for player in players):
        sys.exit("the devices do not have one record")
    print(
        f"{chosen.kills} kills, {count:,} confirmed moves, none lost, none applied twice, and the"
        f" database whole. {sum(player.resent for player in players):,} items were sent again."
    )


if __name__ == "__main__":
    main()
