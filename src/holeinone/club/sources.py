"""How a game's deal was chosen, and what follows from that."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeAlias, get_args

from holeinone.coach.limits import has_coach

Grade: TypeAlias = Literal["easy", "medium", "hard"]
Kind: TypeAlias = Literal["any", "winnable", "easy", "medium", "hard"]
Source: TypeAlias = Literal[
    "any", "winnable", "easy", "medium", "hard", "number",
    "daily", "past-daily", "round", "ace", "practice",
]  # fmt: skip

GRADES: tuple[Grade, ...] = get_args(Grade)
FREE_PLAY = (*get_args(Kind), "number")
DAILY = ("daily", "past-daily")  # begun on its own day, or later
PLAYED_ONCE = (*DAILY, "round")  # one game holds each day and each hole
KNOWN_WINNABLE = ("winnable", *GRADES, *DAILY, "round", "ace")


@dataclass(frozen=True)
class Terms:
    """What a game allows."""

    counts: bool  # in the statistics
    coached: bool  # by hints and a review
    puzzle: bool  # every tableau card is face up, and only a hole in one is a win


@cache
def terms_of(source: Source, game: str) -> Terms:
    is_ace = source == "ace"
    coached = not is_ace and has_coach(game)
    return Terms(counts=source not in ("ace", "practice"), coached=coached, puzzle=is_ace)
