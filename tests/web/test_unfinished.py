"""A game is given up only when the player says so, and a restart can be taken back."""

from datetime import timedelta

import pytest

from holeinone.club.puzzles import aces
from holeinone.club.record import MOST_LINES
from tests.web.conftest import TODAY, line_of

pytestmark = pytest.mark.usefixtures("quick")
LINE = line_of("tripeaks", 1)


def test_todays_daily_deal_waits_while_yesterdays_is_played(home):
    table = home.daily()
    line = line_of("tripeaks", table["deal"])
    table = home.play(table, *line[:3])
    home.play(home.daily(TODAY - timedelta(1)), "draw")
    assert home.daily() == table
    home.play(table, *line[3:])
    calendar = home.api(f"daily?game=tripeaks&today={TODAY}")
    assert (calendar["days"][str(TODAY)]["result"]["outcome"], calendar["streak"]) == ("won", 1)


def test_a_friends_link_costs_nothing_and_the_game_is_won_in_its_own_tab(home):
    table = home.dealt(1, *LINE[:8])
    home.play(home.api("resume", {"game": "tripeaks", "deal": 2}), "draw")
    assert home.api("resume", {"game": "tripeaks", "deal": 1}) == table
    home.play(table, *LINE[8:])
    assert home.rows()[table["id"]]["result"]["outcome"] == "won"
    sums = home.api("statistics?game=tripeaks")["unassisted"]
    assert (sums["played"], sums["won"]) == (1, 1)


def test_a_lesson_an_ace_and_practice_leave_the_game_in_progress_alone(home):
    older = home.finish(home.dealt(2, game="hole-in-one"), "lost")
    table = home.dealt(1, "AS", "draw", game="hole-in-one")
    home.play(home.about(older, "practice", moves=2), "draw")
    home.move(home.api("lessons/first-game/0", {}))
    assert home.api("resume", {}) == table
    home.move(home.api(f"aces/{next(iter(aces()))}", {}))
    assert home.fresh(table) == table


def test_unfinished_games_wait_in_a_short_list_and_the_statistics_say_how_many(home):
    tables = [home.dealt(number, "draw") for number in range(1, 8)]
    home.dealt(8)
    home.play(home.api("lessons/stock/0", {}), "draw")
    golf = home.dealt(1, "draw", game="golf")
    home.api(f"games/{tables[0]['id']}/open", {})
    waiting, statistics = home.api("unfinished"), home.api("statistics?game=tripeaks")
    latest = [tables[0], golf, *tables[:2:-1]]
    assert [each["id"] for each in waiting["games"]] == [each["id"] for each in latest]
    assert (waiting["count"], statistics["unfinished"]) == (8, 7)
    assert statistics["unassisted"]["played"] == 0
    assert home.api("statistics?game=tripeaks&strict=true")["unfinished"] == 0


def test_giving_up_is_one_loss_of_a_game_under_way_as_the_player_saw_it(home):
    untouched = home.dealt(1)
    assert home.about(untouched, "give-up", 422)["code"] == "not-under-way"
    table = home.play(untouched, "draw")
    assert home.about(untouched, "give-up", 409)["code"] == "stale"
    assert home.about(table, "give-up")["result"]["outcome"] == "abandoned"
    home.about(table, "give-up", 422)
    statistics = home.api("statistics?game=tripeaks")
    assert (statistics["unassisted"]["played"], statistics["unfinished"]) == (1, 0)


def test_a_restart_is_undone_and_redone_with_its_clock(home, clock):
    table = home.dealt(1, *LINE[:5])
    clock.now += 60
    restarted = home.about(table, "actions", action="restart", elapsed_ms=42_000)
    assert (restarted["frame"]["played"], restarted["elapsed_ms"]) == (0, 0)
    assert (restarted["can_undo"], restarted["can_restart"]) == (True, False)
    back = home.about(restarted, "actions", action="undo", elapsed_ms=900)
    assert (back["frame"], back["elapsed_ms"], back["can_redo"]) == (table["frame"], 42_000, True)
    again = home.play(back, "redo")
    assert (again["frame"], again["elapsed_ms"]) == (restarted["frame"], 0)
    assert home.play(again, "undo")["elapsed_ms"] == 42_000


def test_several_restarts_are_undone_and_redone_in_their_order(home):
    tables = [home.dealt(1)]
    for action in (*LINE[:2], "restart", "draw", "restart", LINE[0]):
        tables.append(home.play(tables[-1], action))
    table = tables[-1]
    for action, expected in (("undo", tables[-2::-1]), ("redo", tables[1:])):
        for earlier in expected:
            table = home.play(table, action)
            assert table["frame"] == earlier["frame"]
        assert not table[f"can_{action}"]


def test_only_the_latest_restarts_can_be_undone(home):
    table = home.dealt(1, *LINE[:2], "restart", *["draw", "restart"] * MOST_LINES)
    table = home.play(table, *["undo"] * (2 * MOST_LINES - 1))
    assert table["frame"]["last_move"] == "draw"
    assert not home.play(table, "undo")["can_undo"]


def test_a_restart_that_is_undone_at_once_costs_nothing(home):
    restarted = home.dealt(1, *LINE[:5], "restart")
    assert restarted["assisted"]
    result = home.play(restarted, "undo", *LINE[5:])["result"]
    assert (result["outcome"], result["assisted"]) == ("won", False)


def test_a_move_after_a_restart_leaves_the_game_assisted(home):
    # In Golf a card from the tableau turns nothing up, so undoing it is free.
    card = line_of("golf", 2)[0]
    assert not home.dealt(2, card, "undo", game="golf")["assisted"]
    home.api("player/delete", {})
    table = home.dealt(2, "draw", "restart", card, "undo", "undo", game="golf")
    assert (table["frame"]["last_move"], table["assisted"]) == ("draw", True)
