"""The analysis board's route, and the solver's run."""

import pytest

from holeinone import advise, deal, solve

pytestmark = pytest.mark.usefixtures("quick")


def seen(position):
    view = position.view()
    return {"game": view.game.name, "tableau": view.tableau, "waste": view.waste}


def test_the_runs_are_the_coachs_and_name_no_unseen_card(home):
    position = deal(1).start().play("3C")
    runs, advice = home.api("analysis", seen(position))["runs"], advise(position.view())
    assert [tuple(run["moves"]) for run in runs] == [run.moves for run in advice.runs]
    assert runs[0]["reason"]["en"] == advice.reason
    assert not {move for run in runs for move in run["moves"]} & set(position.view().unseen)


def test_it_marks_the_live_game_with_those_cards_and_no_other(home):
    table, other = home.dealt(1, "draw"), home.dealt(2, "draw")
    home.api("analysis", seen(deal(1, "tripeaks").start()))
    assert [home.fresh(each)["assisted"] for each in (table, other)] == [True, False]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"waste": ["JD"]}, "JD is there 2 times"),
        ({"waste": []}, "no game has"),
        ({"tableau": ["AS"]}, "35 slots"),
        ({"waste": ["ZZ"]}, "not a card"),
    ],
)
def test_a_table_that_no_game_can_show_is_refused(home, change, cause):
    assert cause in home.api("analysis", seen(deal(1, "golf").start()) | change, 422)["message"]


def test_the_solvers_run_keeps_the_win_and_marks_the_game(home):
    table = home.dealt(1)
    run = home.about(table, "solver-run")["run"]
    start = deal(1, "tripeaks").start()
    assert solve(start.replay(run)).strokes == solve(start).strokes
    assert (bool(run), home.fresh(table)["assisted"]) == (True, True)
