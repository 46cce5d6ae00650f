"""The page's engine, which is the package's kernels as WebAssembly, run here in Node."""

import json
import sys
from datetime import date

import pytest

from holeinone import Deal, advise, deal, par, read_board, simulate, solve
from holeinone.dealing import picking
from holeinone.dealing.named import daily_deal, daily_name
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.solver.solving import last_winnable
from scripts.build_engine import FOLDER, MODULES, stale_files
from tests.helpers import every_rule
from tests.page.engine import page_engine, played, rule_of, seen, verdict


@pytest.fixture(scope="module", params=MODULES)
def think(request):
    with page_engine(request.param) as engine:
        yield engine


def assert_advises_alike(think, view):
    advice, found = advise(view), think("advise", seen(view))
    assert verdict(view, advice.run, tuple(found["run"])) != "different"
    assert found["exact"] == advice.exact
    assert found["win_chance"] == pytest.approx(advice.win_chance, abs=0.005)
    assert found["expected_strokes"] == pytest.approx(advice.expected_strokes, abs=0.05)
    assert {run["moves"][0] for run in found["runs"]} == set(view.legal)


def assert_solves_alike(think, position):
    best = solve(position)
    expected = {"moves": list(best.moves), "strokes": best.strokes, "winnable": best.winnable}
    assert think("solve", played(position)) == expected


@every_rule
def test_it_advises_and_solves_as_the_package_does(think, game, strict):
    """In turn, since the two share their memory."""
    end = simulate(deal(5 + strict, game, strict=strict), "strategies")
    history = list(end.history())
    for place in (len(history) // 3 * strict, -8, -2):
        assert_advises_alike(think, history[place].view())
        assert_solves_alike(think, history[place])
    assert think("lastWinnable", played(end)) == last_winnable(end)


def test_a_sorted_deck_with_too_many_runs_to_list(think):
    start = Deal(game_named("hole-in-one"), DECK).start()
    assert_advises_alike(think, start.view())
    assert_solves_alike(think, start)


def test_it_solves_a_board_that_is_under_way(think):
    board = "Stock: 5C KD 9H\nWaste: 2S\n4D 3C\n8S 6H\nQC\n"
    assert_solves_alike(think, read_board(board, "golf").start().play("3C"))


@every_rule
def test_it_deals_as_the_package_does(think, game, strict):
    rules, grade = game_named(game, strict), picking.GRADES[len(game) % 3]
    pick = think("pick", {**rule_of(rules), "grade": grade})
    dealt = picking.dealt(rules, pick["deal"])
    assert (solve(dealt).winnable, par(dealt.start().view())) == (True, pick["par"])
    assert picking.grade_of(rules, pick["deal"]) == pick["grade"] == grade
    assert think("par", {**rule_of(rules), "deal": 11}) == picking.par_of(rules, 11)
    if not strict:
        day = date(2031, 2, 3)
        found = think("namedDeal", {"game": game, "name": daily_name(game, day)})
        assert found["deal"] == daily_deal(game, day)


def test_its_memory_is_under_130_megabytes(think):
    think("solve", played(deal(1).start()))
    assert 0 < think.memory < 130e6


def test_a_worse_run_does_not_count_as_a_tie():
    view = deal(3, "golf").start().view()
    assert verdict(view, advise(view).run, ("draw",)) == "different"


def test_the_files_are_fresh():
    built_with = json.loads((FOLDER / "layout.json").read_bytes())["python"]
    if built_with != sys.implementation.cache_tag:
        pytest.skip(f"the digest is of the kernels' bytecode in {built_with}")
    assert not stale_files(), "run python -m scripts.build_engine"
