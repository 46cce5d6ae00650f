from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

import pytest
from fastapi.testclient import TestClient

from holeinone import deal, solve
from holeinone.web import access, worker
from holeinone.web.app import create_app
from holeinone.web.hosting import Hosting
from tests.club.device import Device

CLUB = "https://golf.example.org"
DAY_SECONDS = 24 * 60 * 60


def drawn(number=1):
    """A delivery of one game, with one move."""
    device = Device()
    device.enter(device.deal("golf", number), "draw")
    return device.delivery()


class Client(TestClient):
    def api(self, path, body=None, status=200, **how):
        reply = self.request("GET" if body is None else "POST", f"/api/{path}", json=body, **how)
        assert reply.status_code == status, reply.text
        return reply.json()

    def deals(self):
        return sorted(item["deal"] for item in self.api("export.json")["items"])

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
    """Workers are threads, and nobody is too fast."""
    monkeypatch.setattr(worker, "worker_pool", lambda size, _: ThreadPoolExecutor(size))
    monkeypatch.setattr(worker, "stop_now", ThreadPoolExecutor.shutdown)
    monkeypatch.setattr(access.RateLimiter, "allows", lambda *_: True)


@pytest.fixture
def serve(store, clock):
    """Starts the application in this process."""
    with ExitStack() as stack:

        def start(hosting, url):
            return stack.enter_context(Client(create_app(store, hosting, clock), url))

        yield start


@pytest.fixture
def home(serve):
    return serve(Hosting(), "http://127.0.0.1:8018")


@pytest.fixture
def club(serve):
    return serve(Hosting(public_url=CLUB), CLUB)
