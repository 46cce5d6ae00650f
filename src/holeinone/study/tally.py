"""Results counted up, and their 95% intervals. Its size does not grow with the deals."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import NamedTuple

from holeinone.rules.strokes import strokes_for

_Z = 1.959964


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def share(hits: int, count: int) -> Estimate:
    """With Wilson's interval, which holds near 0 and 1 too."""
    value, pull = hits / count, _Z**2 / count
    centre = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(
        value, max(0.0, min(value, centre - reach)), min(1.0, max(value, centre + reach))
    )


def paired_difference(only_first: int, only_second: int, count: int) -> Estimate:
    """Of two shares of the same cases. Half a case is added to each kind, as Agresti and Min do,
    so that two that never differed in a small sample still have an interval."""
    one, other, total = only_first + 0.5, only_second + 0.5, count + 2
    centre = (one - other) / total
    reach = _Z * math.sqrt(one + other - (one - other) ** 2 / total) / total
    value = (only_first - only_second) / count
    low, high = max(-1.0, centre - reach), min(1.0, centre + reach)
    return Estimate(value, min(value, low), max(value, high))


def mean(values: Sequence[float]) -> Estimate:
    return _around(fmean(values), stdev(values), len(values))


@dataclass
class Moments:
    """A mean that is added to as values come."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value**2

    @property
    def mean(self) -> Estimate:
        value = self.total / self.count
        spread = max(0.0, self.squares - self.total * value) / max(1, self.count - 1)
        return _around(value, math.sqrt(spread), self.count)


def sum_of(one: Estimate, other: Estimate) -> Estimate:
    """Of two independent means."""
    value, reach = (
        one.value + other.value,
        math.hypot(one.high - one.value, other.high - other.value),
    )
    return Estimate(value, value - reach, value + reach)


def _around(value: float, deviation: float, count: int) -> Estimate:
    reach = _Z * deviation / math.sqrt(count)
    return Estimate(value, value - reach, value + reach)


@dataclass
class Tally:
    won: int = 0
    by_strokes: Counter[int] = field(default_factory=Counter)

    def add(self, draws: int, left: int) -> None:
        self.won += left == 0
        self.by_strokes[strokes_for(draws, left)] += 1

    @property
    def count(self) -> int:
        return self.by_strokes.total()

    @property
    def wins(self) -> Estimate:
        return share(self.won, self.count)

    @property
    def strokes(self) -> Estimate:
        count, counts = self.count, self.by_strokes.items()
        value = sum(strokes * times for strokes, times in counts) / count
        squares = sum((strokes - value) ** 2 * times for strokes, times in counts)
        return _around(value, math.sqrt(squares / max(1, count - 1)), count)

    def as_json(self) -> dict[str, object]:
        return {
            "deals": self.count,
            "won": self.won,
            "wins": self.wins._asdict(),
            "strokes": self.strokes._asdict(),
            "by_strokes": {str(strokes): n for strokes, n in sorted(self.by_strokes.items())},
        }

    def in_words(self) -> str:
        wins, strokes = self.wins, self.strokes
        return (
            f"won {self.won:,} of {self.count:,}, {wins.value:.2%}"
            f" ({wins.low:.2%} to {wins.high:.2%});"
            f" mean strokes {strokes.value:.2f} ({strokes.low:.2f} to {strokes.high:.2f});"
            " 95% intervals"
        )
