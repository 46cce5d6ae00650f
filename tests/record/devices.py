"""Devices that run the page's own record, storage and sync in Node, and a club for them."""

import json
import os
import subprocess
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from itertools import count
from pathlib import Path

from fastapi.testclient import TestClient

from holeinone import deal
from holeinone.club.backup import back_up, restore
from holeinone.club.store import Store
from holeinone.dealing.named import candidates, daily_name
from holeinone.record.checking import checked
from holeinone.record.games import games_of
from holeinone.record.items import shelf_of
from holeinone.rules.games import GAMES
from holeinone.web.app import close_workers, create_app
from holeinone.web.hosting import Hosting
from holeinone.web.page_files import game_data

SAMPLES = Path(__file__).with_name("samples")
NOON = 1_800_014_400_000  # on 15 January 2027, in milliseconds
MINUTE, DAY = 60_000, 86_400_000
TODAY = date(2027, 1, 15)
CLUB = "https://golf.example.org"
# Two ends of Hole in One's deal 1.
WIN = (
    "AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S"
    " draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD"
).split()
LOSS = ("3C" + " draw" * 21 + " 5C 4D 3H 4H").split()


class RefusedError(Exception):
    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code = code


class Browsers:
    """One process for every device. `now` is the true time, which each command moves on."""

    def __init__(self, node):
        self.node, self.now, self.names = node, NOON, count()
        self.tell({"games": list(map(game_data, GAMES.values()))})

    def tell(self, message):
        print(json.dumps(message), file=self.node.stdin, flush=True)

    def start_afresh(self):
        self.now = NOON
        self.tell({})

    def hear(self):
        return json.loads(self.node.stdout.readline())


@contextmanager
def browsers():
    script = Path(__file__).with_name("browser.js")
    command = ["node", "--experimental-vm-modules", "--no-warnings", script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        command, **pipes, encoding="utf-8", env=os.environ | {"TZ": "UTC"}
    ) as node:
        yield Browsers(node)


class Device:
    """Without a club it has a static site. `skew` is how fast its clock is."""

    def __init__(self, world, club=None, skew=0):
        self.world, self.club, self.skew, self.name = world, club, skew, next(world.names)
        self.mishaps, self.cookies = iter(()), None

    def do(self, does, *given, is_killed_after=False):
        world = self.world
        world.now += 1000
        command = {"name": self.name, "does": does, "given": given, "now": world.now + self.skew}
        world.tell(command | {"isSite": not self.club, "isKilledAfter": is_killed_after})
        while request := (reply := world.hear()).get("request"):
            world.tell(self.club.answer(self, next(self.mishaps, None), **request))
        if "code" in reply:
            assert reply["code"] != "crash", reply["message"]
            raise RefusedError(**reply)
        return reply["answer"]

    def reload(self):
        self.do("code", is_killed_after=True)

    def act(self, key, *actions, pace=10, **how):
        """Gives the code of each action that was refused."""
        refusals = self.do("act", key, actions, pace, **how)
        self.world.now += pace * len(actions)
        return refusals

    def play(self, *actions, game="hole-in-one", deal=1, source="number", pace=10, **details):
        key = self.do("startGame", {"game": game, "deal": deal, "source": source, **details})
        assert self.act(key, *actions, pace=pace) == []
        return key

    def game(self, key):
        self.check_agreement()
        return self.do("game", key)

    def items(self):
        return {item["id"]: item for item in self.do("items")}

    def statistics(self, game="hole-in-one"):
        return self.do("total", "statistics", {"game": game, "strict": False})

    def take_file(self, content):
        data = content.encode() if isinstance(content, str) else content
        return self.do("importFile", data.decode("latin-1"))

    def take_from(self, *others):
        for other in others:
            self.take_file(other.do("exportFile"))

    def check_agreement(self):
        """The server would take every item, and make of each game what the page does."""
        items = list(self.items().values())
        assert list(map(checked, items)) == items
        ours = {game.id: game for game in games_among(items) if game.started_at is not None}
        theirs = {s["id"]: s for s in self.do("summaries") if s["started_at"] is not None}
        assert ours.keys() == theirs.keys()
        for key, game in ours.items():
            page = theirs[key] | {"spare": theirs[key]["played_as"]["spare"]}
            same = ("source", "par", "started_at", "spare", "known_winnable")
            assert [getattr(game, name) for name in same] == [page[name] for name in same]
            assert (asdict(game.result), list(game.assists)) == (page["result"], page["assists"])
            assert (game.ending and game.ending.at) == page["ended_at"]


class Club:
    """The real server, in this process."""

    def __init__(self, world, folder):
        self.world, self.folder, self.backups = world, folder, []
        self.start()

    def start(self):
        self.store = Store(self.folder / "data")
        self.app = create_app(self.store, Hosting(public_url=CLUB), lambda: self.world.now / 1000)
        self.client = TestClient(self.app, CLUB)

    def stop(self):
        close_workers(self.app)
        self.store.close()

    def back_up(self):
        self.backups.append(self.folder / f"{len(self.backups)}.sqlite3")
        back_up(self.folder / "data", self.backups[-1])
        return self.backups[-1]

    def restore(self, backup):
        self.stop()
        restore(backup, self.folder / "data")
        self.start()

    def answer(self, device, mishap, path, headers, body=None):
        if mishap == "request lost":
            return {}
        self.client.cookies = device.cookies
        reply = self.client.request("POST" if body else "GET", path, content=body, headers=headers)
        if mishap == "reply lost":
            return {}
        device.cookies = self.client.cookies
        return {"status": reply.status_code, "text": reply.text}

    def ask(self, device, path, content=None):
        headers = {
            "authorization": f"Bearer {device.do('code')}",
            "content-type": "application/json",
        }
        reply = self.answer(device, None, f"api/{path}", headers, content)
        assert reply["status"] == 200, reply["text"]
        return json.loads(reply["text"])

    def items(self, device):
        return {item["id"]: item for item in self.ask(device, "export.json")["items"]}


def games_among(items):
    shelves = defaultdict(list)
    for item in items:
        shelves[shelf_of(item)].append(item)
    return [game for shelf in shelves.values() for game in games_of(shelf)]


def drawn_out(game, number):
    """A line that draws for as long as it can."""
    position = deal(number, game).start()
    while legal := position.legal:
        position = position.play("draw" if "draw" in legal else legal[0])
    return position.moves


def daily(day, game="golf"):
    """The details of a day's game, and a line that ends it. No solver says that it can be won."""
    number = next(candidates(daily_name(game, day)))
    details = {"game": game, "deal": number, "source": "daily", "occasion": str(day)}
    return details, drawn_out(game, number)
