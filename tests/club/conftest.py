import pytest

from holeinone.club.player import Player


@pytest.fixture
def player(store, clock):
    return Player(store, "ada", clock)


@pytest.fixture
def bo(store, clock):
    return Player(store, "bo", clock)
