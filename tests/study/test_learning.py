"""What a researcher builds on: many games at once, a view's successors, and exact labels."""

import gymnasium
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import (
    GAMES,
    IllegalMove,
    MalformedInput,
    compare,
    deal,
    perfect,
    perfect_values,
    rank,
    simulate,
    solve,
)
from holeinone.dealing.puzzles import as_seen
from tests.helpers import seeds, wander

NAME = "holeinone.gym:HoleInOne-v0"


def assert_alike(ours, theirs):
    (seen, *outcomes, info), (their_seen, *their_outcomes, their_info) = ours, theirs
    assert {k: (v.dtype, v.tolist()) for k, v in seen.items()} == {
        k: (v.dtype, v.tolist()) for k, v in their_seen.items()
    }
    assert [each.tolist() for each in outcomes] == [each.tolist() for each in their_outcomes]
    assert all(np.array_equal(value, their_info[key]) for key, value in info.items())


@settings(max_examples=25)
@given(
    st.sampled_from(GAMES), st.booleans(), st.sampled_from(["wins", "strokes"]), seeds, st.data()
)
def test_the_vector_environment_is_the_single_one_many_times(game, strict, goal, seed, data):
    rules = {"game": game, "strict": strict, "goal": goal}
    modes = ("vector_entry_point", "sync")
    quick, plain = (gymnasium.make_vec(NAME, 3, mode, **rules) for mode in modes)
    position, chance = (
        wander(deal(7, game, strict=strict).start(), seed, 9),
        np.random.default_rng(seed),
    )
    starts = [None, {"deal": 5}, {"position": position}, {"board": str(as_seen(position))}]
    illegal = data.draw(st.sampled_from([0, 0.1, 0.97]))
    for how in ({"seed": seed, "options": data.draw(st.sampled_from(starts))}, {}):
        assert_alike(ours := quick.reset(**how), plain.reset(**how))
        for _ in range(230 if how else 5):
            mask = ours[0]["action_mask"] | (chance.random((3, 1)) < illegal)
            actions = (mask * chance.random(mask.shape)).argmax(axis=1)
            assert_alike(ours := quick.step(actions), plain.step(actions))
            assert ours[0] in quick.observation_space


def test_it_goes_on_alike_when_its_shuffled_decks_run_out():
    quick, plain = (gymnasium.make_vec(NAME, 2, mode) for mode in ("vector_entry_point", "sync"))
    for seed in (1, *[None] * 70):
        assert_alike(quick.reset(seed=seed), plain.reset(seed=seed))
    with pytest.raises(IllegalMove, match="2 numbers from 0 to 31"):
        quick.step(np.array([0, 32]))


def test_an_episode_starts_from_a_position_or_a_board_of_its_own_game():
    env, position = gymnasium.make(NAME, game="golf"), deal(1, "golf").start().play("draw")
    assert env.reset(options={"position": position})[1]["view"] == position.view()
    assert env.reset(options={"board": str(deal(1, "golf"))})[1]["view"] == position.undo().view()
    with pytest.raises(MalformedInput, match="of tripeaks, not of golf"):
        env.reset(options={"position": deal(1, "tripeaks").start()})


def test_a_view_tells_what_covers_what_and_what_follows():
    end = simulate(deal(1, "tripeaks"), "random")
    for before, after in zip(end.history(), list(end.history())[1:], strict=False):
        view, move = before.view(), after.moves[-1]
        turned = end.deal.turned_up(view, move)
        assert (view.turns_up(move), view.play(move, *turned)) == (len(turned), after.view())
        bare = zip(view.tableau, view.covered_by, strict=True)
        assert tuple(card for card, covers in bare if card and not covers) == view.free
    start = end.deal.start().view()
    for wrong in ((), (start.top,), start.unseen[:2]):
        with pytest.raises(MalformedInput, match="turns up 1 of the unseen"):
            start.play("draw", *wrong)
    with pytest.raises(IllegalMove):
        start.play(start.unseen[0])
    assert list(map(rank, ["AS", "10h", "KD"])) == [1, 10, 13]


@pytest.mark.parametrize(("game", "made"), [("golf", 22), ("tripeaks", 34)])
@pytest.mark.parametrize("goal", ["wins", "strokes"])
def test_one_sweep_gives_what_perfect_gives_for_each_position(game, made, goal):
    views = [each.view() for each in simulate(deal(2, game), "strategies").history()][made:-1]
    env, found = gymnasium.make(NAME, game=game), perfect_values(views[0], views, goal)
    for at, view in enumerate(views):
        worth = perfect(view, goal).moves
        wanted = [worth.get(move, np.nan) for move in (*view.tableau, "draw")]
        assert found["values"][at] == pytest.approx(wanted, abs=0.004, nan_ok=True)
    sample = perfect_values(views[0], 50, goal)
    assert all(
        {k: sample[k][at] for k in env.observation_space} in env.observation_space
        for at in range(50)
    )
    assert np.array_equal(np.isnan(sample["values"]), sample["action_mask"] == 0)
    with pytest.raises(MalformedInput, match="can follow"):
        perfect_values(views[1], views[:1])


def test_a_comparison_has_a_row_for_each_deal_and_takes_the_solver():
    deals = [deal(number, "golf") for number in range(1, 6)]
    assert compare("solver", "random", iter(deals)).rows == tuple(
        (each.number, best.winnable, best.strokes, end.status == "won", end.strokes)
        for each in deals
        for best, end in [(solve(each), simulate(each, "random"))]
    )
