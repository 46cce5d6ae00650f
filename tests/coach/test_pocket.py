"""The page's coach, which is the package's kernel as WebAssembly, run here in Node."""

import gzip

import pytest

from benchmarks.pocket_coach import pocket_coach, verdict
from holeinone import Deal, advise, deal, simulate
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from scripts.build_coach import FOLDER, MODULES, stale_files
from tests.helpers import every_rule


@pytest.fixture(scope="module")
def coaches():
    first, second = MODULES
    with pocket_coach(first) as simd, pocket_coach(second) as scalar:
        yield simd, scalar


def assert_agree(coaches, view):
    advice = advise(view)
    for coach in coaches:
        found = coach(view)
        assert verdict(view, advice.run, tuple(found["run"])) != "different"
        assert found["exact"] == advice.exact
        assert found["win_chance"] == pytest.approx(advice.win_chance, abs=0.005)
        assert found["expected_strokes"] == pytest.approx(advice.expected_strokes, abs=0.08)
        assert {run["moves"][0] for run in found["runs"]} == set(view.legal)


@every_rule
def test_both_modules_advise_as_the_package_does(coaches, game, strict):
    history = list(simulate(deal(5 + strict, game, strict=strict), "strategies").history())
    for place in (0, len(history) // 2, -8, -2):
        assert_agree(coaches, history[place].view())


def test_a_sorted_deck_with_too_many_runs_to_list(coaches):
    assert_agree(coaches, Deal(game_named("hole-in-one"), DECK).start().view())


def test_a_worse_run_does_not_count_as_a_tie():
    view = deal(3, "golf").start().view()
    assert verdict(view, advise(view).run, ("draw",)) == "different"


def test_the_files_are_fresh():
    assert not stale_files(), "run python -m scripts.build_coach"


def test_the_files_are_small():
    assert sum(len(gzip.compress(file.read_bytes())) for file in FOLDER.iterdir()) < 500_000
