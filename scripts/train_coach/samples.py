"""Which positions a network learns from: shuffled decks, played on as the coach would meet them."""

from math import isqrt

import numpy as np

from holeinone.coach.network import Network
from holeinone.coach.packed_view import (
    packed_view_of,
)
from holeinone.coach.rough import MOST_DRAWS
from holeinone.native.arrays import Records
from holeinone.native.memory import new_record
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.rules.position import Deal
from scripts.train_coach.lines import (
    BENCH,
    SAMPLE,
    START,
    begin_search,
    look_along,
    plan_sweep,
    play_on,
    sweep_along,
)

_STRICT_SHARE = 0.15
_LONG_LINE = 12  # where there are no rough values to outrun
_EFFORTS = (1e6, 2e6, 4e6, 4e6, 8e6, 8e6, 24e6)  # of a sweep, in cells
_LEAST_EFFORT = 10**7  # the coach sweeps what is smaller, and so searches from none of it
_SWEPT_LINES = 150
_PLAIN_SHARE, _FACE_UP_SHARE = 0.25, 0.4
_FIRST_RUN_SHARE = 0.02  # of games: its rough sweep is slow
_PLAIN_NOISE = 2.0  # in strokes
_SPARE = 1 << 16  # samples, since a round runs over


class Window:
    """The latest samples."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.made = capacity, 0
        self.samples = np.zeros(capacity + _SPARE, SAMPLE)

    @property
    def room(self) -> Records:
        return self.samples[self.made % self.capacity :]

    def pick(self, dice: np.random.Generator, count: int, latest: int) -> Records:
        back = dice.integers(max(1, min(self.made, self.capacity, latest)), size=count)
        return self.samples.take((self.made - 1 - back) % self.capacity)


class Sampler:
    """Plays shuffled decks, never numbered deals."""

    def __init__(self, game: str, dice: np.random.Generator) -> None:
        self._game, self._dice, self._bench = game, dice, new_record(BENCH)
        self._start = self._bench["views"][START]

    def add_swept(self, window: Window, count: int, network: Network) -> None:
        """Samples with exact targets, from where plain play has brought a sweep within reach."""
        goal, bench, dice = window.made + count, self._bench, self._dice
        while window.made < goal:
            effort, shortest = int(dice.choice(_EFFORTS)), self._deal() * dice.uniform(0.3, 0.75)
            has_hidden = bool(self._start["hidden"])
            while self._play_on(network, _PLAIN_NOISE) and self._start["stock"] >= shortest:
                if not plan_sweep(bench, effort):
                    continue
                # A face-down card makes a sweep larger, so few of those that fit have one.
                if self._start["hidden"] or not has_hidden or dice.random() < _FACE_UP_SHARE:
                    begin_search(bench)
                    lines = dice.random((_SWEPT_LINES, MOST_DRAWS + 1, 3))
                    window.made += sweep_along(bench, network, lines, window.room)
                break

    def add_searched(self, window: Window, count: int, network: Network) -> None:
        """Samples from along a game. A network seeks out what it overrates, so it plays most."""
        goal, bench, dice = window.made + count, self._bench, self._dice
        while window.made < goal:
            self._deal()
            noise = _PLAIN_NOISE * (dice.random() < _PLAIN_SHARE)
            goes_on = dice.random() < _FIRST_RUN_SHARE or self._play_on(network, _PLAIN_NOISE)
            while goes_on:
                # A large rough sweep is slow, so it serves more lines.
                tables = begin_search(bench)
                lines, length = (2 + isqrt(tables) // 7, MOST_DRAWS) if tables else (1, _LONG_LINE)
                rolled = dice.random((lines, length, 3))
                window.made += look_along(bench, network, rolled, window.room)
                goes_on = not (tables and plan_sweep(bench, _LEAST_EFFORT)) and all(
                    self._play_on(network, noise) for _ in range(dice.integers(length) + 1)
                )

    def _deal(self) -> int:
        """Returns the length of the stock."""
        rules = game_named(self._game, self._dice.random() < _STRICT_SHARE)
        cards = tuple(self._dice.permutation(DECK).tolist())
        self._bench["views"][START] = packed_view_of(Deal(rules, cards).start().view())
        return rules.stock_size

    def _play_on(self, network: Network, noise: float) -> bool:
        return play_on(self._bench, network, noise, self._dice.random(2))
