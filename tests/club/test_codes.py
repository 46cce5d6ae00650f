"""What a game's code carries, and what is said of one that cannot be read."""

import pytest

from holeinone import MalformedInput, deal
from holeinone.club import codes


def test_a_code_carries_its_deals_number():
    assert codes.read_code(codes.code_of(deal(77).start())).deal.number == 77


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        (" - ", "not a game's code"),
        ("HN3T!", "not a game's code"),
        ("7" * 101, "not a game's code"),
        ("7" * 100, "has a mistake in it"),
        ("7", "has a mistake in it"),
    ],
    ids=range(5),
)
def test_what_is_no_code_is_told_from_a_slip(code, fault):
    with pytest.raises(MalformedInput, match=fault):
        codes.read_code(code)


@pytest.mark.parametrize(("name", "newer"), [("_FORMAT", 2), ("GAMES", {})])
def test_a_code_of_an_unknown_format_or_game_asks_for_a_newer_release(monkeypatch, name, newer):
    code = codes.code_of(deal(1).start())
    monkeypatch.setattr(codes, name, newer)
    with pytest.raises(MalformedInput, match="from a newer Hole in One"):
        codes.read_code(code)
