"""An estimate of how hard a puzzle is."""

from math import log2
from random import Random

from holeinone.coach.players import Player
from holeinone.rules.cards import UNSEEN
from holeinone.rules.position import Position
from holeinone.rules.runs import Run, effect_of, first_run, runs_in

_TRIES = 12
_EASIEST, _A_CARD, _A_DOUBLING = 420, 22, 75
# What it adds if that player always misses.
_MISSED_BY = {"random": 300, "longest-run": 330, "strategies": 380}


def share_missed(player: Player, position: Position, answers: tuple[Run, ...]) -> float:
    """Only its first run is looked at, so any order of the unseen cards will do."""
    view = position.view()
    unseen = iter(view.unseen)
    cards = [next(unseen) if card == UNSEEN else card for card in position.deal.cards]
    right = {effect_of(view, answer) for answer in answers}
    seeds = Random(player.seed).sample(range(10**6), _TRIES)
    lines = (Player(player.name, seed, player.without).play_out(view, cards) for seed in seeds)
    return sum(effect_of(view, first_run(view, line)) not in right for line in lines) / _TRIES


def rating_of(position: Position, answers: tuple[Run, ...]) -> int:
    """From the run's length, the number of choices, and which plain players miss it."""
    choices = len(runs_in(position.view())) / len(answers)
    misses = sum(
        points * share_missed(Player(name), position, answers)
        for name, points in _MISSED_BY.items()
    )
    size = _A_CARD * min(map(len, answers)) + _A_DOUBLING * log2(choices)
    return int(round(_EASIEST + size + misses, -1))
