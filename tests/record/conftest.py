from concurrent.futures import ThreadPoolExecutor

import pytest

from holeinone.web import access, worker
from tests.record.devices import Club, Device, browsers


@pytest.fixture(scope="module")
def node():
    with browsers() as started:
        yield started


@pytest.fixture
def world(node):
    node.start_afresh()
    return node


@pytest.fixture
def phone(world):
    return Device(world)


@pytest.fixture
def laptop(world):
    return Device(world)


@pytest.fixture
def club(world, tmp_path, monkeypatch):
    """Its imports start no process, and nobody is too fast for it."""
    monkeypatch.setattr(worker, "worker_pool", lambda *_: ThreadPoolExecutor(1))
    monkeypatch.setattr(worker, "stop_now", ThreadPoolExecutor.shutdown)
    monkeypatch.setattr(access.RateLimiter, "allows", lambda *_: True)
    started = Club(world, tmp_path)
    yield started
    started.stop()
