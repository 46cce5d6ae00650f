from dataclasses import replace
from datetime import date
from itertools import islice

import pytest

from holeinone import MalformedInput, deal, solve
from holeinone.club import merging
from holeinone.club.errors import Taken
from holeinone.club.leaderboard import leaderboard, standing
from holeinone.dealing.named import candidates, daily_deal, daily_name
from holeinone.record.export_file import export_text
from tests.club.playing import DAY, Phone, imported
from tests.helpers import wander

TODAY, GAME = date(2027, 1, 15), "tripeaks"


@pytest.fixture(scope="module")
def number():
    return daily_deal(GAME, TODAY)


def on_the_day(player, number, line=None, source="daily"):
    """The best line unless one is given. The server has not heard of it."""
    phone, moves = Phone(player), line or solve(deal(number, GAME)).moves
    phone.played(number, " ".join(moves), GAME, source=source, occasion=str(TODAY))
    player.choose_nickname(player.key)
    return phone


def board(player):
    return [(e.place, e.nickname, e.won, e.is_you) for e in leaderboard(player, GAME, TODAY)]


def test_it_has_the_best_hundred_and_the_player(player, number):
    items = on_the_day(player, number).items.values()
    for name in map(str, range(101)):
        (phone := Phone(other := replace(player, key=name))).keep(items)
        phone.sync()
        other.choose_nickname(name)
    on_the_day(player, number, wander(deal(number, GAME).start(), 1).moves).sync()
    assert [entry[0] for entry in board(player)] == [1] * 100 + [102]
    assert board(player)[-1] == (102, "ada", False, True)
    assert standing(player, GAME, TODAY).entrants == 102


@pytest.mark.parametrize(
    "absence",
    [None, "unplayed", "late", "imported", "assisted", "unfinished", "arrived-late", "no-nickname"],
)
def test_a_player_is_told_what_keeps_them_off(player, clock, number, absence):
    line = ["draw"] if absence == "unfinished" else None
    phone = on_the_day(player, number, line, "past-daily" if absence == "late" else "daily")
    if absence == "assisted":
        about = {"game": GAME, "deal": number, "of": None, "what": "hint"}
        phone.keep([{"kind": "help", "id": "h", "at": 1, **about}])
    if absence == "imported":
        phone.imported = set(phone.items)
    if absence == "no-nickname":
        player.choose_nickname("")
    clock.now += DAY * (absence == "arrived-late")
    if absence != "unplayed":
        phone.sync()
    found = standing(player, GAME, TODAY)
    assert (found.absence, found.place) == (absence, None if absence else 1)


def test_an_import_gets_no_place_by_being_sent_again_and_costs_none_in_a_merge(player, bo, number):
    phone = on_the_day(player, number).sync()
    imported(bo, "".join(export_text(phone.items.values(), {"nickname": "bo"})).encode())
    (tablet := Phone(bo)).keep(phone.items.values())
    tablet.sync()
    assert board(bo) == [(1, "ada", True, False)]
    merging.join(player, bo)
    assert board(bo) == [(1, "bo", True, True)]


def test_a_later_candidate_for_the_day_is_not_its_deal(player, bo, number):
    some = list(islice(candidates(daily_name(GAME, TODAY)), 30))
    on_the_day(player, number).sync()
    on_the_day(bo, some[some.index(number) + 1]).sync()
    assert board(bo) == [(1, "ada", True, False)]


@pytest.mark.parametrize("name", ["x" * 25, "\u202eevil", "a\0b", "\u3164", "\ufe0f"])
def test_a_nickname_that_hides_or_sprawls_is_refused(player, name):
    with pytest.raises(MalformedInput):
        player.choose_nickname(name)


def test_a_nickname_that_looks_like_anothers_is_refused(player, bo):
    player.choose_nickname("x" * 24)
    bo.choose_nickname("Bo")
    with pytest.raises(Taken):
        bo.choose_nickname("Ｘ" * 24)
    player.choose_nickname("Ada")
    with pytest.raises(Taken):
        bo.choose_nickname("Ada\u034f")
    assert bo.nickname() == "Bo"
