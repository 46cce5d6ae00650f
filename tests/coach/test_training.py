"""The making of a network. All but the samples need the `training` extra."""

import numpy as np
import pytest

from holeinone.coach.network import network_for
from holeinone.rules.games import GAMES
from scripts.train_coach.recipe import RECIPE
from scripts.train_coach.samples import Sampler, Window


@pytest.fixture
def rounds():
    pytest.importorskip("torch", reason="training needs PyTorch: pip install '.[training]'")
    from scripts.train_coach import rounds

    return rounds


def searched(game, network, count=300):
    window = Window(2000)
    Sampler(game, np.random.default_rng(1)).add_searched(window, count, network)
    return window.samples[:count]


def test_every_game_has_a_course():
    assert set(RECIPE) == set(GAMES)


def test_the_network_is_far_nearer_to_its_targets_than_the_rough_values_are():
    samples = searched("golf-wrap", network_for("golf-wrap"))
    strokes = samples["target"][:, 1]
    errors = abs(samples["first_look"][:, 1] - strokes), abs(4 * samples["rough"][:, 1] - strokes)
    assert errors[0].mean() < errors[1].mean() / 3


@pytest.mark.parametrize("game", ["tripeaks", "golf"])
def test_the_trainer_computes_what_the_coach_does_and_learns(rounds, game):
    learner = rounds.Learner(rounds.first_weights(), GAMES[game].wraps)
    samples, errors = searched(game, network_for(game)), []
    for _ in range(30):
        errors.append(abs(learner.judge(samples)[1].detach().numpy() - samples["target"][:, 1]))
        learner.step(samples, 1)
    assert errors[-1].mean() < errors[0].mean() / 2
    samples = searched(game, learner.network)
    odds, strokes = (each.detach() for each in learner.judge(samples))
    assert odds.sigmoid().numpy() == pytest.approx(samples["first_look"][:, 0], abs=0.02)
    assert abs(strokes.numpy() - samples["first_look"][:, 1]).mean() < 0.05


def test_training_goes_on_from_where_it_stopped(rounds, tmp_path, capsys):
    share = 1 / RECIPE["golf-wrap"].rounds
    first = rounds.trained("golf-wrap", tmp_path, share).network
    assert rounds.trained("golf-wrap", tmp_path, share).network.tobytes() == first.tobytes()
    assert rounds.trained("golf-wrap", tmp_path, 2 * share).network.tobytes() != first.tobytes()
    said = [line.partition(",")[0] for line in capsys.readouterr().out.splitlines()]
    assert said == ["golf-wrap: round 1 of 1", "golf-wrap: round 2 of 2"]
