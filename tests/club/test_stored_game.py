"""Nothing in an export's or a device's game is believed until it is checked."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from holeinone import MalformedInput
from holeinone.club.record import Line
from holeinone.club.stored_game import StoredGame, as_plain
from tests.club.playing import LOSS, WIN, acted, record

HOLE = {"game": "golf", "source": "round", "deal": 776952238185}
DAILY = {"game": "golf", "source": "daily", "deal": 763512300269}
WON = acted(WIN)


@pytest.mark.parametrize(
    "game",
    [
        record(),
        record(par=1, deal=999_999_999_999),
        acted("AS draw restart 4C undo undo"),
        acted(f"{LOSS} restart {WIN} undo"),
        acted("AS").abandoned(5),
        acted("draw restart undo", record(source="practice", moves=("AS",), given=1)),
        record(source="practice", moves=("AS",), given=1, passed=True),
        record(**HOLE, occasion="golf.9.7/1", spare=True),
        record(**HOLE | {"deal": 582766673270}, occasion="golf.9.7/9"),
        record(**DAILY, occasion="2027-01-15"),
    ],
    ids=range(10),
)
def test_a_game_comes_back_as_it_was(game):
    stored = StoredGame.of(game)
    assert stored.replayed("ada") == replace(game, imported=True)
    assert stored.has_table_of(game)
    assert not stored.has_table_of(replace(game, undone=("draw",)))


def test_a_game_of_the_first_version_has_nothing_that_came_later():
    later = ("given", "restarted", "others", "spare", "passed")
    plain = {name: value for name, value in as_plain(WON).items() if name not in later}
    assert StoredGame.model_validate(plain) == StoredGame.of(WON)


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (replace(WON, ending=None), "has no ending"),
        (replace(acted("AS"), others=(WON.line,)), "has no ending"),
        (replace(WON, ending=replace(WON.ending, abandoned=True)), "ending that it claims"),
        (replace(WON, ending=replace(WON.ending, moves=("AS",))), "ending that it claims"),
        (record(given=1), "fewer moves than"),
        (replace(acted("AS"), given=1, restarted=(Line(("4C",), 0),)), "does not begin at"),
        (record(moves=("AS",)), "never begun"),
        (record(moves=("AS",), given=1), "never begun"),
        (record(ending=WON.ending), "never begun"),
        (record(others=(Line(("AS",), 0),)), "never begun"),
        (record(**DAILY, occasion="2027-01-16"), "not the daily deal of 2027-01-16"),
        (record(**DAILY, occasion="2027-1-15"), "not the daily deal of 2027-01-15"),
        (record(**HOLE, occasion="golf.9.7/2"), "not the deal of that hole"),
        (record(**HOLE, occasion="golf.9.7/0"), "not the deal of that hole"),
    ],
    ids=range(14),
)
def test_a_game_that_cannot_have_been_played_is_refused(game, fault):
    with pytest.raises(MalformedInput, match=fault):
        StoredGame.of(game).replayed("ada")


@pytest.mark.parametrize(
    "change",
    [{"par": 0}, {"deal": 0}, {"dealt_at": 0}, {"undos": -1}, {"revision": -1}, {"id": "a/b"}],
)
def test_a_value_out_of_range_is_refused(change):
    with pytest.raises(ValidationError):
        StoredGame.of(record(**change))
