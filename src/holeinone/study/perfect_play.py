"""How often perfect fair play wins: the coach's wins, plus the chance that it gives away.

Any game is a sample of the first. Only the second needs a sweep, and it varies little.
"""

import random
from dataclasses import dataclass, field
from typing import NamedTuple

from holeinone.coach.players import Player
from holeinone.rules.moves import Move
from holeinone.rules.position import Deal
from holeinone.rules.view import View
from holeinone.study.simulation import played_by
from holeinone.study.tally import Estimate, Moments, sum_of

STOCK_ORDERS = 10  # games for each sweep, which covers every order of the stock

Choice = tuple[View, Move]


class Shortfall(NamedTuple):
    perfect: float  # the opening's exact chance of winning
    loss: float  # the mean chance that the coach gives away in a game


def choices_in_reshuffled_games(deal: Deal, seed: int = 0) -> list[Choice]:
    """Every move that the coach chooses, on this tableau with each of `STOCK_ORDERS` stocks."""
    chance, dealt = random.Random(str(deal.start().view().tableau)), len(deal.stock)
    choices = []
    for _ in range(STOCK_ORDERS):
        # `random()` is the one method whose sequence Python promises to keep.
        stock = sorted(deal.stock, key=lambda _: chance.random())
        other = Deal(deal.game, (*deal.cards[:-dealt], *stock))
        end = other.start().replay(played_by(Player("coach", seed), other).moves)
        made = zip(end.history(), end.moves, strict=False)
        choices += [(before.view(), move) for before, move in made if len(before.legal) > 1]
    return choices


def shortfall(deal: Deal, seed: int = 0) -> Shortfall:
    from holeinone.coach.exact.goals import WINS
    from holeinone.coach.exact.sweeping import Sweep

    opening, choices = deal.start().view(), choices_in_reshuffled_games(deal, seed)
    views = [view for view, _ in choices]
    first, *worth = Sweep(opening).moves_at([opening, *views], WINS)
    made = zip(worth, choices, strict=True)
    loss = sum(max(each.values()) - each[move] for each, (_, move) in made)
    return Shortfall(max(first.values()), loss / STOCK_ORDERS)


@dataclass
class PerfectTally:
    chances: Moments = field(default_factory=Moments)
    losses: Moments = field(default_factory=Moments)

    def add(self, chance: float, loss: float | None) -> None:
        self.chances.add(chance)
        if loss is not None:
            self.losses.add(loss)

    @property
    def wins(self) -> Estimate:
        return sum_of(self.chances.mean, self.losses.mean)

    def as_json(self) -> dict[str, object]:
        means = {"wins": self.wins, "coach": self.chances.mean, "loss": self.losses.mean}
        counts = {"deals": self.chances.count, "swept": self.losses.count}
        return {**counts, **{name: mean._asdict() for name, mean in means.items()}}

    def in_words(self) -> str:
        wins, loss = self.wins, self.losses.mean
        return (
            f"wins {wins.value:.2%} ({wins.low:.2%} to {wins.high:.2%}); the coach gives away"
            f" {100 * loss.value:.2f} ± {100 * (loss.high - loss.value):.2f} points a game,"
            f" on {self.losses.count:,} of the deals; 95% intervals"
        )
