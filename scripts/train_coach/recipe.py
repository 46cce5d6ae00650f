"""How long each game's network is trained, on what, and from which other's."""

from typing import NamedTuple


class Course(NamedTuple):
    """Each round makes new samples, and then takes steps on a batch of recent ones."""

    after: str | None  # the game whose network it starts from
    rounds: int
    swept: int  # samples with exact targets
    searched: int  # and with the search's
    steps: int
    deals: int = 60  # to calibrate on, and half as many under the strict rule


RECIPE = {
    "hole-in-one": Course(None, 1400, 5000, 2000, 30),
    "hole-in-one-deep": Course("hole-in-one", 310, 4000, 2400, 26),
    "golf-wrap": Course(None, 440, 3500, 2400, 28),
    "golf": Course("golf-wrap", 470, 3500, 2400, 28),
    "golf-queens": Course("golf", 190, 3500, 2400, 28),
    "tripeaks": Course("golf-wrap", 850, 0, 7000, 20, 120),
    "tripeaks-open": Course("tripeaks", 200, 0, 7000, 20),
}
