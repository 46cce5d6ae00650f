"""Lessons, practice and aces keep their place."""

import pytest

from holeinone.club.puzzles import GUIDE, aces, lessons
from tests.web.conftest import line_of

pytestmark = pytest.mark.usefixtures("quick")
ACE = next(iter(aces()))
EXERCISE = lessons()["stock"][0]


@pytest.mark.parametrize("kind", ["lesson", "practice"])
def test_undo_rewind_and_restart_stop_at_the_given_position(home, kind):
    if kind == "lesson":
        start, given = home.api("lessons/stock/0", {}), len(EXERCISE.moves)
    else:
        start, given = home.about(home.finish(home.dealt(1)), "practice", moves=7), 7
    assert (start["given"], start["can_undo"], start["can_restart"]) == (given, False, False)
    assert home.about(start, "actions", 422, action="undo")["code"] == "nothing-to-undo"
    assert home.play(start, "restart") == start
    table = home.play(start, "draw", "draw")
    assert home.about(table, "rewind", 422, moves=given - 1)["code"] == "nothing-to-undo"
    table = home.about(table, "rewind", moves=given)
    assert (table["frame"], table["can_undo"]) == (start["frame"], False)
    table = home.play(table, "draw", "restart")
    assert table["frame"] == start["frame"]
    assert home.play(table, "undo")["frame"]["played"] == given + 1


def answer(home, place, *moves):
    table = home.api(f"lessons/stock/{place}?resume=true", {})
    table = home.play(table, *(moves or lessons()["stock"][place].answer))
    home.about(table, "verdict", since=table["given"])
    return table


def test_a_lessons_progress_is_stored_resumed_exported_and_imported(club):
    assert club.api("progress")["stock"] == {"passed": [False] * 7, "begun": False, "next": 0}
    passed, wrong = answer(club, 0), answer(club, 1, "draw")
    answer(club, 2)
    progress, file = club.api("progress"), club.api("export.json")
    assert progress["stock"] == {
        "passed": [True, False, True, *[False] * 4],
        "begun": True,
        "next": 1,
    }
    assert not progress["hole"]["begun"]
    for _ in ("here", "after the import"):
        assert club.api("progress") == progress
        assert club.api("lessons/stock/1?resume=true", {}) == wrong
        assert club.api("lessons/stock/0?resume=true", {})["id"] != passed["id"]
        assert club.rows() == {}
        club.become()
        club.api("import", file)


@pytest.mark.parametrize("name", ["twins", "golf", "tripeaks"])
def test_a_wrong_answer_gets_a_reason_against_the_run_that_was_played(home, name):
    table = home.api(f"lessons/{name}/0", {})
    assert table["game"] == lessons()[name][0].game
    tempting = home.about(table, "hint")["against"]
    verdict = home.about(home.play(table, *tempting), "verdict", since=table["given"])
    played = verdict["decision"]["played"]
    assert (verdict["as_good"], tempting[-len(played) :]) == (False, played)
    assert ": " in verdict["decision"]["reason"]["nb"]


def test_a_good_run_later_in_the_game_does_not_pass_the_position(home):
    table = home.play(home.api("lessons/stock/0", {}), *EXERCISE.answer)
    since = table["frame"]["played"]
    table = home.play(table, *home.about(table, "hint")["run"])
    assert home.about(table, "verdict", since=since)["as_good"]
    assert not home.api("progress")["stock"]["passed"][0]


def test_the_guided_game_is_resumed_after_a_loss_is_undone_and_passed_by_a_win(home):
    table = home.finish(home.api(f"lessons/{GUIDE}/0", {}), "lost")
    assert (table["result"]["outcome"], home.api("progress")[GUIDE]["passed"]) == ("lost", [False])
    table = home.play(table, "restart")
    assert home.api(f"lessons/{GUIDE}/0?resume=true", {}) == table
    home.play(table, *lessons()[GUIDE][0].answer)
    assert home.api("progress")[GUIDE]["passed"] == [True]


def test_practice_is_resumed_at_its_own_position_only(home):
    game = home.finish(home.dealt(1))
    table = home.play(home.about(game, "practice", moves=7), "draw")
    assert home.about(game, "practice?resume=true", moves=8)["id"] != table["id"]
    assert home.about(game, "practice?resume=true", moves=7) == table


def test_a_half_played_ace_is_resumed_and_leaves_no_stray_row(home):
    line = line_of("hole-in-one", ACE)
    table = home.play(home.api(f"aces/{ACE}", {}), *line[:9])
    assert home.api(f"aces/{ACE}", {}) == table
    assert [(e["begun"], e["solved"]) for e in home.api("aces")[:2]] == [
        (True, False),
        (False, False),
    ]
    home.play(table, *line[9:])
    home.api(f"aces/{ACE}", {})
    assert [row["result"]["outcome"] for row in home.rows().values()] == ["won"]


def test_an_ace_cleared_in_two_strokes_is_not_won_until_it_is_done_in_one(home):
    line = line_of("hole-in-one", ACE)
    table = home.play(home.api(f"aces/{ACE}", {}), *line[:-1], "draw")
    while legal := table["frame"]["legal"]:
        table = home.play(table, line[-1] if line[-1] in legal else "draw")
    assert (table["result"]["left"], table["result"]["outcome"]) == (0, "lost")
    assert (home.api("history?outcome=won")["games"], home.api("aces")[0]["solved"]) == ([], False)
    solved = home.play(table, "restart", *line)
    assert (solved["result"]["outcome"], home.api("aces")[0]["solved"]) == ("won", True)
    assert [each["strokes"] for each in solved["other_attempts"]] == [table["result"]["strokes"]]
