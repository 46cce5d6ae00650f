"""Exact values, held to a plain recursion over views."""

import os
import random
import re
import shutil
import signal
import subprocess
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import GAMES, HoleInOneError, IllegalMove, advise, deal, perfect, simulate
from holeinone.coach.exact import rows
from holeinone.coach.exact.goals import WINS
from holeinone.coach.exact.size import pairs
from holeinone.coach.exact.sweeping import Sweep
from holeinone.coach.values import STROKE_COST
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.games import game_named
from holeinone.rules.view import View
from tests.coach.perfect_peer import peers_worth
from tests.coach.recursion import by_recursion
from tests.helpers import reshuffled, shared
from tests.processes import COMMAND, started


def late_view(game, strict, seed, left, stock):
    """Any cards in any shape of table, with few enough ranks that runs are common."""
    rules, chance = game_named(game, strict), random.Random(seed)
    occupied = rules.full
    while occupied.bit_count() > left:
        free = [
            s for s, covers in enumerate(rules.covers) if occupied & (covers | 1 << s) == 1 << s
        ]
        occupied ^= 1 << chance.choice(free)
    low = 4 * chance.randrange(13)
    cards = chance.sample((DECK * 2)[low : low + 24], 24)
    tableau = [
        None
        if not occupied >> s & 1
        else UNSEEN
        if slot.face_down and covers & occupied
        else cards.pop()
        for s, (slot, covers) in enumerate(zip(rules.slots, rules.covers, strict=True))
    ]
    top, *unseen = cards[: 1 + stock + tableau.count(UNSEEN)]
    waste = (*(card for card in DECK if card not in {top, *unseen, *tableau}), top)
    return View(rules, tuple(tableau), waste, rules.stock_size - stock)


late_views = st.builds(
    late_view,
    st.sampled_from(GAMES),
    st.booleans(),
    st.integers(0, 10**6),
    st.integers(1, 8),
    st.integers(0, 4),
).filter(lambda view: view.legal and len(view.unseen) <= 6)


def middle(game, number, most_pairs, strict=False):
    history = simulate(deal(number, game, strict=strict), "strategies").history()
    return next(each for each in history if pairs(each.view()) <= most_pairs)


@settings(max_examples=150)
@given(late_views)
def test_every_move_is_worth_what_a_plain_recursion_says(view):
    wins, strokes = perfect(view), perfect(view, "strokes")
    by_wins, by_strokes = by_recursion(view, 1, 0), by_recursion(view, 0, 1)
    assert wins.moves == pytest.approx({m: w for m, (w, _) in by_wins.items()}, abs=5e-4)
    assert strokes.moves == pytest.approx({m: s for m, (_, s) in by_strokes.items()}, abs=1e-3)
    assert (wins.value, strokes.value) == (max(wins.moves.values()), min(strokes.moves.values()))


@settings(max_examples=100)
@given(late_views)
def test_where_the_coach_says_exact_it_plays_best_and_its_figures_are_true(view):
    advice, worth = advise(view), by_recursion(view, 1, STROKE_COST)
    utility = {move: win / STROKE_COST - strokes for move, (win, strokes) in worth.items()}
    assert advice.exact
    assert utility[advice.move] == pytest.approx(max(utility.values()), abs=0.005)
    assert advice.win_chance == pytest.approx(worth[advice.move][0], abs=1e-4)
    assert advice.expected_strokes == pytest.approx(worth[advice.move][1], abs=2e-3)


@pytest.mark.parametrize("game", ["golf-wrap", "hole-in-one", "tripeaks"])
def test_one_sweep_values_later_views_as_their_own_sweeps_do(game):
    start = middle(game, 4, 3e7)
    end = simulate(start.deal, "strategies")
    views = [each.view() for each in list(end.history())[len(start.moves) : -1]]
    for view, worth in zip(views, Sweep(views[0]).moves_at(views, WINS), strict=True):
        assert worth == pytest.approx(perfect(view).moves, abs=1e-3)


@pytest.mark.skipif(not shutil.which("g++"), reason="g++ is not installed")
def test_middle_games_agree_with_an_outside_sweep(tmp_path):
    peer, source = tmp_path / "perfect", shared("tools") / "perfect.cpp"
    subprocess.run(["g++", "-O1", "-std=c++20", source, "-o", peer], check=True)
    for number, game in enumerate(("golf", "golf-queens", "golf-wrap", "golf-wrap"), 1):
        view = middle(game, number, 4e6, strict=number == 4).view()
        to_come = {m: 1 + view.draws - s for m, s in perfect(view, "strokes").moves.items()}
        assert perfect(view).moves == pytest.approx(peers_worth(peer, view, 1, 0), abs=1e-3)
        assert to_come == pytest.approx(peers_worth(peer, view, 0, 1), abs=1e-3)


def test_rows_that_wait_in_a_file_give_the_same_values(monkeypatch, tmp_path):
    view = middle("golf-wrap", 2, 5e7).view()
    expected = perfect(view, "strokes")
    monkeypatch.setattr(rows, "MOST_BYTES", 2_000_000)
    with patch.object(rows.Rows, "_move", autospec=True, side_effect=rows.Rows._move) as move:
        assert perfect(view, "strokes") == expected
    assert any(len(call.args[2]) for call in move.call_args_list)
    monkeypatch.setattr(rows.tempfile, "tempdir", str(tmp_path / "absent"))
    with pytest.raises(HoleInOneError, match=r"needs a temporary file of 0\.\d GB"):
        perfect(view)


def test_the_command_cannot_peek_and_takes_a_real_deck(cli, tmp_path):
    position = middle("hole-in-one-deep", 3, 1e7)
    flags = ("--game", "hole-in-one-deep", "--moves", " ".join(position.moves), "--json")
    (tmp_path / "twin").write_text(str(reshuffled(position, 1).deal))
    for goal in ("wins", "strokes"):
        found = perfect(position.view(), goal)
        expected = [{"goal": goal, "value": found.value, "moves": found.moves}]
        expected[0] |= {"game": "hole-in-one-deep", "strict": False}
        assert cli("perfect", "--deal", 3, "--goal", goal, *flags).rows == expected
        assert cli("perfect", tmp_path / "twin", "--goal", goal, *flags).rows == expected
    golf = deal(1, "golf")
    (tmp_path / "real").write_text(str(replace(golf, cards=(*golf.cards[:36], *[UNSEEN] * 16))))
    named = " ".join(f"draw={card}" for card in golf.stock[:13])
    (printed,) = cli(
        "perfect", tmp_path / "real", "--moves", named, "--goal=strokes", "--json"
    ).rows
    assert printed["moves"] == perfect(golf.start().replay(["draw"] * 13).view(), "strokes").moves


def test_a_position_out_of_reach_is_refused_with_its_size(cli):
    assert pairs(deal(1, "golf").start().view()) == 6**7 * 4800
    for game in ("hole-in-one", "tripeaks"):
        refused = cli("perfect", "--deal", 1, "--game", game)
        assert refused.status == 2
        assert re.search(r"too large: it has [\d.e]+ pairs", refused.err)
    view = middle("golf", 1, 1e6).view()
    with pytest.raises(HoleInOneError, match="over the limit of 1e3: play on first"):
        perfect(view, limit=1000)
    assert perfect(view, limit=pairs(view)) == perfect(view)


def test_a_lost_position_points_to_the_other_goal(cli):
    command = ("perfect", "--deal", 3, "--game", "golf", "--moves", "draw " * 14)
    assert "use --goal strokes" in cli(*command).out
    assert "--goal" not in cli(*command, "--goal", "strokes").out


def test_bad_requests_are_refused():
    with pytest.raises(TypeError, match=r"position\.view\(\)"):
        perfect(deal(1, "golf").start())
    with pytest.raises(HoleInOneError, match="choose wins or strokes"):
        perfect(deal(1, "golf").start().view(), "points")
    with pytest.raises(IllegalMove, match="over"):
        perfect(simulate(deal(1, "golf"), "random").view())


def test_progress_is_shown_to_the_end():
    shown = []
    perfect(middle("golf-wrap", 2, 5e7).view(), progress=lambda *work: shown.append(work))
    assert len(shown) > 1
    assert shown == sorted(shown)
    assert shown[-1][0] == shown[-1][1]


@pytest.mark.skipif(os.name == "nt", reason="needs a terminal of its own")
def test_long_work_shows_a_bar_and_stops_on_ctrl_c():
    ours, theirs = os.openpty()
    command = (*COMMAND, "perfect", "--deal", "4", "--game", "golf-wrap")
    with started(*command, stdout=subprocess.PIPE, stderr=theirs) as process:
        shown = b""
        while b"tables" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stdout.read()) == (130, "")
