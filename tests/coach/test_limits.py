"""A game that the coach's kernels have no room for is refused with the limit that it passes."""

from dataclasses import replace

import pytest

from holeinone import HoleInOneError
from holeinone.coach import limits
from holeinone.rules.games import GAMES, Slot

GOLF = GAMES["golf"]


def laid_out(*covers, down=(), count=35):
    """The first slots lie under those given. The rest make columns, seven abreast."""
    above = [*covers, *([place + 7] * (place + 7 < count) for place in range(len(covers), count))]
    slots = tuple(Slot(at % 7, at // 7, tuple(over), at in down) for at, over in enumerate(above))
    return replace(GOLF, name="new", slots=slots, lines=(tuple(range(count)),))


def test_columns_are_told_from_other_layouts():
    in_columns = {name for name, game in GAMES.items() if limits.lies_in_columns(game)}
    assert in_columns == {name for name, game in GAMES.items() if game.family != "tripeaks"}
    assert not limits.lies_in_columns(laid_out([8]))  # one card on two
    assert not limits.lies_in_columns(laid_out([7, 8], []))  # two cards on one


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (laid_out(count=27), "24 cards in its stock, and the coach takes at most 23"),
        (laid_out(down=[18]), "19 slots up to its last face-down one, and the coach takes at most"),
        (laid_out([9], [9], [9], down=[0, 1, 2]), "3 face-down cards under one card"),
        (laid_out([], [], [], []), "11 chains of cards, and an exact sweep takes at most 10"),
    ],
    ids=range(4),
)
def test_a_layout_past_a_limit_is_refused(game, fault):
    with pytest.raises(HoleInOneError, match=fault):
        limits.require_room_for_a_network(game)


@pytest.mark.parametrize(
    ("limit", "need", "what"),
    [("MOST_TABLES", 6**7, "tables of its columns"), ("MOST_FEATURES", 376, "features")],
)
def test_a_game_is_refused_just_past_the_room_that_it_needs(monkeypatch, limit, need, what):
    monkeypatch.setattr(limits, limit, need)
    limits.require_room_for_a_network(replace(GOLF, name=f"fits {limit}"))
    monkeypatch.setattr(limits, limit, need - 1)
    with pytest.raises(HoleInOneError, match=f"has {need} {what}"):
        limits.require_room_for_a_network(replace(GOLF, name=f"passes {limit}"))
