"""A researcher's own player, and what a notebook meets."""

import multiprocessing
import threading
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from holeinone import (
    GAMES,
    IllegalMove,
    MalformedInput,
    View,
    advise,
    compare,
    deal,
    par,
    perfect,
    read_board,
    review,
    simulate,
    solve,
    solve_all,
)
from holeinone.native import compiling
from holeinone.native.entries import thread_record
from holeinone.solver import entries
from holeinone.study.tally import paired_difference
from tests.helpers import json_lines, reshuffled, run, wander

START = deal(1).start()


def first_legal(view):
    assert type(view) is View
    return view.legal[0]


def test_a_function_plays_and_an_illegal_move_is_placed():
    end = simulate(deal(5, "golf"), first_legal)
    assert all(p.legal[0] == move for p, move in zip(end.history(), end.moves, strict=False))
    assert end.status != "playing"
    with pytest.raises(
        IllegalMove, match="deal 1 of hole-in-one, move 2: the player chose 'AS', but"
    ):
        simulate(deal(1), lambda view: "AS")
    with pytest.raises(IllegalMove, match=r"deal 1 of hole-in-one, move 1: .*NoneType"):
        simulate(deal(1), lambda view: None)


def test_a_module_plays_from_the_command_line_in_every_job(tmp_path):
    (tmp_path / "mine.py").write_text("last = lambda v: v.legal[-1]\ndef bad(v):\n    1 / 0\n")
    batch = ("simulate", "--game", "golf", "--deals", "1-20", "--json", "--player")
    rows = json_lines(run(*batch, "mine:last", "--jobs", 2, cwd=tmp_path).stdout)
    ends = [simulate(deal(n, "golf"), lambda view: view.legal[-1]) for n in range(1, 21)]
    assert [row["moves"] for row in rows] == [list(end.moves) for end in ends]
    failed = run(*batch, "mine:bad", cwd=tmp_path)
    assert (failed.returncode, len(failed.stderr.splitlines())) == (2, 1)
    assert "deal 1 of golf, move 1: mine:bad failed: ZeroDivisionError" in failed.stderr
    assert "mine.py, line 3" in failed.stderr


def test_two_players_are_compared_deal_by_deal():
    deals = [deal(number) for number in range(1, 61)]
    found = compare("strategies", first_legal, iter(deals))
    gaps = [simulate(d, "strategies").strokes - simulate(d, first_legal).strokes for d in deals]
    value, low, high = found.strokes_difference
    assert (value, high - low) == pytest.approx(
        (np.mean(gaps), 2 * 1.96 * np.std(gaps, ddof=1) / 60**0.5), abs=1e-3
    )
    assert found.wins_difference.value == pytest.approx(found.wins[0].value - found.wins[1].value)
    assert "first_legal" in str(found)
    assert paired_difference(0, 0, 50).high > 0.01


def test_printing_draws_the_table_and_hides_the_unseen_cards():
    for position in (wander(deal(3, game).start(), 1, 5) for game in GAMES):
        view, picture = position.view(), position._repr_svg_()
        for shown in (str(position), repr(position), repr(view), picture):
            assert not [card for card in view.unseen if card in shown]
        assert all(card in str(position) for card in filter(None, view.tableau))
        assert picture == reshuffled(position, 1)._repr_svg_() == view._repr_svg_()
        faces = [each.text for each in ElementTree.fromstring(picture) if each.text]
        assert len(faces) == 3 + sum(card not in (None, "??") for card in view.tableau)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it_and_its_rewards_are_the_strokes(game):
    env = gymnasium.make("holeinone.gym:HoleInOne-v0", game=game)
    check_env(env.unwrapped)
    seen, info = env.reset(options={"deal": 4})
    position, total, is_over = deal(4, game).start(), 0, False
    assert env.step(int(np.argmin(info["action_mask"])))[1:3] == (-1, False)
    while not is_over:
        moves = [*position.view().tableau, "draw"]
        assert [moves[at] for at in np.flatnonzero(seen["action_mask"])] == list(position.legal)
        assert info["view"] == position.view()
        action = int(np.argmax(info["action_mask"]))
        seen, reward, is_over, _, info = env.step(action)
        position, total = position.play(moves[action]), total + reward
    assert (position.status != "playing", total) == (True, -position.strokes)


def test_a_numpy_integer_is_the_same_seed():
    end = simulate(deal(np.int64(2), "tripeaks"), "random", seed=np.int64(7))
    assert end == simulate(deal(2, "tripeaks"), "random", seed=7) != simulate(end.deal, "random")
    view = end.undo().undo().view()
    assert advise(view, seed=np.int64(7)) == advise(view, seed=7)
    assert review(end, seed=np.uint8(7)) == review(end, seed=7)


@pytest.mark.parametrize(
    ("call", "remedy"),
    [
        (lambda: solve(1), r"such as deal\(1\) \(got int\)"),
        (lambda: solve(START.view()), "Deal or a Position"),
        (lambda: solve_all(deal(1)), "list of deals"),
        (lambda: par(START), r"start\(\).view\(\)"),
        (lambda: advise(START), r"position.view\(\)"),
        (lambda: perfect(deal(1)), r"position.view\(\)"),
        (lambda: review(deal(1)), "Position at the end"),
        (lambda: simulate(1, "random"), "takes a Deal"),
        (lambda: simulate(deal(1), 3), "a name, or a function"),
        (lambda: simulate(deal(1), "random", seed=0.5), "whole number"),
        (lambda: compare("random", "coach", range(9)), "takes deals"),
        (lambda: read_board(None), "text, bytes or a Path"),
        (lambda: deal("1"), "whole number"),
        (lambda: deal(1, 2), "by its name"),
        (lambda: START.play(1), "card's name"),
        (lambda: START.replay(None), "list of moves"),
    ],
)
def test_a_wrong_type_is_told_what_to_pass(call, remedy):
    with pytest.raises(TypeError, match=remedy):
        call()


def test_what_plainly_means_one_thing_is_taken(tmp_path):
    (tmp_path / "board").write_text(str(deal(1)))
    assert read_board(tmp_path / "board") == deal(1)
    assert simulate(deal(1), "strategies", without="hole") == simulate(
        deal(1), "strategies", without=["hole"]
    )
    with pytest.raises(MalformedInput, match="play has begun"):
        par(START.play("AS").view())


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_fork_while_another_thread_solves_or_loads_a_kernel():
    dealt, is_held, is_done = deal(1, "golf"), threading.Event(), threading.Event()
    expected = solve(dealt)

    def in_mid_sweep():
        thread_record(entries.SOLVER)["words"][:1000] = -1
        with compiling._lock:
            is_held.set()
            is_done.wait(0.2)
        is_done.wait()

    threading.Thread(target=in_mid_sweep).start()
    is_held.wait()
    try:
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply_async(solve_afresh, (dealt,)).get(60) == expected
    finally:
        is_done.set()


def solve_afresh(dealt):
    entries.solve_decks._entries.clear()
    return solve(dealt)


@pytest.mark.parametrize("edited", ["mine.py", "helping.py", "weights.txt"])
def test_a_census_refuses_its_folder_once_the_player_has_changed(tmp_path, edited):
    (tmp_path / "mine.py").write_text("from helping import AT\nchoose = lambda v: v.legal[AT]\n")
    loading = "import numpy\nAT = int(numpy.loadtxt('weights.txt').max())\n"
    (tmp_path / "helping.py").write_text(f"{loading}print('loaded', file=open('log', 'a'))\n")
    (tmp_path / "weights.txt").write_text("-1\n")
    command = ("census", "--deals", "1-3", "--game", "tripeaks", "--format", "csv", "--jobs", 1)
    command += ("--player", "mine:choose", "--out", "out")
    assert [run(*command, cwd=tmp_path).returncode for _ in range(2)] == [0, 0]
    (tmp_path / edited).write_text(f"{(tmp_path / edited).read_text()}0\n")
    refused = run(*command, cwd=tmp_path)
    assert refused.returncode == 2
    assert "the code or data of mine:choose has changed" in refused.stderr
