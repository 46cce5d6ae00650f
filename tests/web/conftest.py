from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import date
from functools import cache

import pytest
from fastapi.testclient import TestClient

from holeinone import deal, solve
from holeinone.club import rounds
from holeinone.web import access, importer
from holeinone.web.app import create_app
from holeinone.web.hosting import Hosting
from holeinone.web.job_queue import JobQueue

CLUB = "https://golf.example.org"
TODAY = date(2027, 1, 15)  # as the clock starts
DAY_SECONDS = 24 * 60 * 60
ROUND = "tripeaks.9.7"
_laid_out = cache(rounds.lay_out)


class Client(TestClient):
    def api(self, path, body=None, status=200):
        reply = self.request("GET" if body is None else "POST", f"/api/{path}", json=body)
        assert reply.status_code == status, reply.text
        return reply.json()

    def deliver(self, device, *most, **extras):
        device.confirm(receipt := self.api("journal", device.delivery(*most, **extras)))
        return receipt

    def about(self, table, question, status=200, **body):
        return self.api(
            f"games/{table['id']}/{question}", {"revision": table["revision"], **body}, status
        )

    def play(self, table, *actions):
        for action in actions:
            table = self.about(table, "actions", action=action)
        return table

    def played(self, game, number, moves=()):
        return self.play(self.api("games", {"game": game, "deal": number}), *moves)

    def dealt(self, number, *moves, game="tripeaks"):
        """A new game that leaves the others as they are."""
        choice = {"game": game, "deal": number, "keep_unfinished": True}
        return self.play(self.api("games", choice), *moves)

    def daily(self, day=TODAY, today=TODAY):
        return self.api("daily", {"game": "tripeaks", "day": str(day), "today": str(today)})

    def hole(self):
        return self.api("rounds", {"id": ROUND})

    def move(self, table):
        return self.play(table, table["frame"]["legal"][0])

    def finish(self, table, how="won"):
        """Plays an untouched game to its end."""
        return self.play(table, *line_of(table["game"], table["deal"], how))

    def fresh(self, table):
        return self.api(f"games/{table['id']}")

    def rows(self):
        return {row["id"]: row for row in self.api("history")["games"]}

    def become(self, cookie=None):
        """Changes browser, and returns the cookie of the one that was left."""
        left = self.cookies.get(access.COOKIE)
        self.cookies.clear()
        if cookie:
            self.cookies.set(access.COOKIE, cookie, "golf.example.org")
        return left


@cache
def line_of(game, number, how="won"):
    """The best line, or one that only draws for as long as it can."""
    position = deal(number, game).start()
    if how == "won":
        return solve(position).moves
    while position.legal:
        position = position.play("draw" if "draw" in position.legal else position.legal[0])
    return position.moves


@pytest.fixture
def quick(monkeypatch):
    """Imports start no process, a round is laid out once, and nobody is too fast."""
    monkeypatch.setattr(importer, "worker_pool", ThreadPoolExecutor)
    monkeypatch.setattr(importer, "stop_now", ThreadPoolExecutor.shutdown)
    monkeypatch.setattr(rounds, "lay_out", _laid_out)
    monkeypatch.setattr(access.Rate, "allows", lambda *_: True)


@pytest.fixture
def serve(store, clock):
    """Starts the application in this process, with threads for workers."""
    with ExitStack() as stack:

        def start(hosting, url, job_queue=None):
            app = create_app(store, hosting, job_queue or JobQueue(ThreadPoolExecutor), clock)
            return stack.enter_context(Client(app, url))

        yield start


@pytest.fixture
def home(serve):
    return serve(Hosting(), "http://127.0.0.1:8018")


@pytest.fixture
def club(serve):
    return serve(Hosting(public_url=CLUB), CLUB)
