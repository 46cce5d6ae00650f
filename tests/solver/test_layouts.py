"""A game is data: a layout that nobody has seen is played rightly, or refused clearly."""

import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import Deal, HoleInOneError, perfect, simulate, solve
from holeinone.coach import limits
from holeinone.rules.cards import DECK
from holeinone.rules.games import GAMES, Game, Slot
from tests.coach.recursion import by_recursion
from tests.helpers import ROOT, seeds, wander
from tests.solver.naive import assert_replays, naive_strokes

SOURCE = ROOT / "src/holeinone"
FOLLOWS = sorted({game.follows for game in GAMES.values()})


def columns(width, height, name="made-up"):
    count = width * height
    slots = (Slot(s % width, s // width, (s + width,) * (s + width < count)) for s in range(count))
    lines = tuple(tuple(range(x, count, width)) for x in range(width))
    return Game(name, name, tuple(slots), GAMES["golf-wrap"].follows, lines, 31, "made up")


def shuffled(game, seed):
    return Deal(game, tuple(random.Random(seed).sample(DECK, len(DECK))))


@st.composite
def layouts(draw, most=52):
    """Mostly columns, with some cards under several others, and some on several."""
    count, width = draw(st.integers(1, most)), draw(st.integers(1, 12))
    chance, slots = random.Random(draw(seeds)), []
    for place in range(count):
        later = range(place + 1, count)
        covers = {place + width, *chance.sample(later, min(len(later), chance.random() < 0.2))}
        covers = tuple(sorted(covers & set(later)))
        slots.append(
            Slot(place % width, place // width, covers, bool(covers) and chance.random() < 0.2)
        )
    rules = {
        "waste_starts_empty": count == len(DECK) or draw(st.booleans()),
        "strict": draw(st.booleans()),
    }
    follows, lines = draw(st.sampled_from(FOLLOWS)), (tuple(range(count)),)
    return Game("made-up", "made-up", tuple(slots), follows, lines, 31, "made up", **rules)


@settings(max_examples=120)
@given(game=layouts(), seed=seeds)
def test_any_layout_is_solved_rightly_or_refused(game, seed):
    start = shuffled(game, seed).start()
    history = list(wander(start, seed).history())
    position = next((p for p in history if p.left + p.view().stock_left <= 18), history[-1])
    try:
        best = solve(position)
    except HoleInOneError as error:
        assert "the solver takes at most" in str(error)
        return
    assert best.strokes == naive_strokes(position)
    assert_replays(position, best)
    assert simulate(start.deal, "strategies").status != "playing"


@settings(max_examples=40)
@given(game=layouts(most=40), seed=seeds)
def test_any_layout_is_valued_rightly_or_refused(game, seed):
    views = [each.view() for each in wander(shuffled(game, seed).start(), seed).history()][:-1]
    for view in [view for view in views if len(view.unseen) <= 4 and view.left <= 9 and view.top][
        :1
    ]:
        try:
            found = perfect(view, "strokes").moves
        except HoleInOneError as error:
            assert "takes at most" in str(error)
            return
        expected = {move: strokes for move, (_, strokes) in by_recursion(view, 0, 1).items()}
        assert found == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("width", "height"), [(3, 9), (1, 30), (2, 21)])
def test_long_columns_and_an_empty_stock(width, height):
    game = columns(width, height)
    for seed in range(3):
        dealt = shuffled(game, seed)
        assert len(dealt.tableau + dealt.waste + dealt.stock) == len(DECK)
        best = solve(dealt)
        assert best.strokes == naive_strokes(dealt.start())
        assert_replays(dealt.start(), best)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"slots": (Slot(0, 0),) * 52}, "one deck cannot be dealt"),
        ({"slots": (Slot(0, 0, (0,)),) * 4}, "before the slots that cover it"),
        ({"slots": (Slot(0, 0, face_down=True),) * 4}, "nothing covers it"),
        ({"lines": ((0, 1),)}, "each slot once"),
        ({"number": 32}, "numbers below 32"),
    ],
)
def test_an_entry_that_cannot_be_played_is_refused(change, cause):
    with pytest.raises(HoleInOneError, match=cause):
        replace(columns(2, 2), **change)


def test_each_entry_has_a_number_of_its_own_and_those_released_stay():
    released = ["hole-in-one", "hole-in-one-deep", "golf", "golf-queens", "golf-wrap", "tripeaks"]
    assert [GAMES[name].number for name in released] == list(range(6))
    assert len({game.number for game in GAMES.values()}) == len(GAMES)
    for game in GAMES.values():
        limits.require_room_for_a_network(game)


def test_no_kernel_reads_the_list_of_games():
    kernels = (*(SOURCE / "coach").rglob("*.py"), *(SOURCE / "solver").rglob("*.py"))
    assert len(kernels) > 30
    assert [file.name for file in kernels if re.search(r"\bGAMES\b", file.read_text("utf-8"))] == []
