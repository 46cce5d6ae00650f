"""Perfect play's share of wins. Openings take too long here, so the deals have a short table."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import pandas as pd
import pytest

from holeinone import Deal, deal, perfect, simulate
from holeinone.rules.position import Position
from holeinone.study import perfect_play
from holeinone.study.perfect_play import shortfall
from holeinone.study.without_luck import coachs_strides, result_of, until_exact

SAMPLES = Path(__file__).with_name("samples")
PERFECT = ("census", "--deals", "1-4", "--game", "golf-wrap", "--perfect", "--one-in", 2)


@pytest.fixture
def short_tables(monkeypatch):
    """Every deal starts with all but two columns played."""
    whole = Deal.start

    def start(dealt):
        view = whole(dealt).view()
        tableau = tuple(card if slot % 7 < 2 else None for slot, card in enumerate(view.tableau))
        gone = tuple(card for card in view.tableau if card not in tableau)
        return Position(dealt, (), replace(view, tableau=tableau, waste=(*gone, *view.waste)))

    monkeypatch.setattr(Deal, "start", start)
    monkeypatch.setattr(perfect_play, "STOCK_ORDERS", 3)


def test_without_its_luck_an_exact_game_is_worth_its_opening(short_tables):
    for number in (1, 2):
        dealt = deal(number, "golf-wrap")
        strides = list(coachs_strides(dealt.start()))
        chance = result_of(strides).win
        assert strides[-1].after.moves == simulate(dealt, "coach").moves
        assert chance == pytest.approx(perfect(dealt.start().view()).value, abs=0.01)


@pytest.mark.parametrize("game", ["golf-wrap", "tripeaks"])
def test_results_without_luck_vary_far_less_on_one_tableau(game):
    whole, plain, luckless = deal(3, game), [], []
    opened = whole.start().replay(["draw"] * 4)
    for turn in range(1, 7):
        known = len(whole.cards) - opened.view().stock_left
        rest = Random(turn).sample(whole.cards[known:], len(whole.cards) - known)
        start = Deal(whole.game, (*whole.cards[:known], *rest)).start().replay(opened.moves)
        strides = list(coachs_strides(start, share_of_effort=0.1))
        plain.append(strides[-1].after.strokes)
        luckless.append(result_of(strides).strokes)
        assert result_of(until_exact(iter(strides))).strokes == pytest.approx(luckless[-1], abs=0.1)
    assert stdev(luckless) < stdev(plain) / 2


def test_a_loss_is_what_the_chosen_moves_give_away(short_tables, monkeypatch):
    dealt = deal(2, "golf-wrap")
    best = perfect(dealt.start().view()).value
    assert shortfall(dealt) == (pytest.approx(best, abs=1e-5), pytest.approx(0, abs=0.01))
    views = [view for view, _ in perfect_play.choices_in_reshuffled_games(dealt)]
    drawing = [(view, view.legal[-1]) for view in views]
    monkeypatch.setattr(perfect_play, "choices_in_reshuffled_games", lambda *_: drawing)
    lost = sum(each.value - each.moves.get("draw", each.value) for each in map(perfect, views)) / 3
    assert shortfall(dealt).loss == pytest.approx(lost, abs=0.01)
    assert lost > 0.1


@pytest.mark.parametrize("style", ["parquet", "csv"])
def test_a_census_adds_the_loss_to_the_coachs_wins_and_resumes(short_tables, cli, tmp_path, style):
    command = (*PERFECT, "--out", tmp_path, "--format", style, "--jobs", 1, "--json")
    (summary,) = cli(*command).rows
    files = sorted(tmp_path.glob("part-*"))
    rows = pd.concat(map(pd.read_csv, files)) if style == "csv" else pd.read_parquet(tmp_path)
    assert list(rows.deal[rows.loss.notna()]) == list(rows.deal[rows.perfect.notna()]) == [1, 3]
    expected = fmean(rows.player_chance) + rows.loss.mean()
    assert summary["perfect"]["wins"]["value"] == pytest.approx(expected)
    files[0].unlink()
    written = files[1].stat().st_mtime_ns
    assert cli(*command).rows == [summary]
    assert files[1].stat().st_mtime_ns == written


def test_a_census_that_cannot_be_done_is_refused_before_it_makes_a_folder(cli, tmp_path):
    for flags, cause in (
        (("--game", "tripeaks"), "too large"),
        (("--player", "random"), "--player"),
    ):
        refused = cli(*PERFECT, *flags, "--out", tmp_path / "new")
        assert (refused.status, cause in refused.err) == (2, True)
    assert not (tmp_path / "new").exists()


def test_a_folder_of_version_2_opens(cli, tmp_path):
    folder = shutil.copytree(SAMPLES / "census-2", tmp_path / "census")
    stored = json.loads((folder / "_summary.json").read_text())
    assert cli(*PERFECT, "--out", folder, "--format", "csv", "--json").rows == [stored]


def test_the_first_coachs_folder_opens_but_no_other_coach_goes_on_with_it(cli, tmp_path):
    folder = shutil.copytree(SAMPLES / "census-1", tmp_path / "census")
    command = ("census", "--deals", "1-25", "--game", "tripeaks", "--player", "coach", "--jobs", 1)
    command += ("--out", folder, "--format", "csv", "--json")
    stored = {file.name: file.read_bytes() for file in folder.iterdir()}
    assert cli(*command).status == 0
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == stored

    sorted(folder.glob("part-*"))[-1].unlink()
    refused = cli(*command)
    assert (refused.status, "begun by coach 1, and the coach is now" in refused.err) == (2, True)
