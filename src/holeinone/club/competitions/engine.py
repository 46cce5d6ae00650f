"""All that a server asks of the native engine. These run in worker processes, and the kernels
load on first use, so a server without competitions compiles nothing."""

import secrets

from holeinone.club.competitions.model import Hole
from holeinone.coach.advice import advise
from holeinone.dealing.picking import par
from holeinone.reviewing.account import review
from holeinone.rules.cards import DECK
from holeinone.rules.games import Game
from holeinone.rules.position import Deal, Position
from holeinone.solver.solving import solve_all

_AT_ONCE = 24


def sealed_holes(rules: Game, count: int) -> list[Hole]:
    """Winnable deals from the system's secret randomness, so no number can be searched for."""
    shuffle, found = secrets.SystemRandom().sample, list[Deal]()
    while len(found) < count:
        deals = [Deal(rules, tuple(shuffle(DECK, len(DECK)))) for _ in range(_AT_ONCE)]
        solved = zip(deals, solve_all(deals), strict=True)
        found += [each for each, best in solved if best.winnable]
    numbered = enumerate(found[:count], 1)
    return [Hole(at, each.cards, par(each.start().view())) for at, each in numbered]


def coachs_strokes(position: Position) -> int:
    while position.status == "playing":
        position = position.replay(advise(position.view()).run)
    return position.strokes


def skill_and_luck(end: Position) -> tuple[float, float]:
    """Of a hole, which was picked as winnable."""
    found = review(end, winnable=True)
    return found.skill, found.luck


def skill(end: Position) -> float:
    """Of a player's own game. That its deal was picked as winnable is only their device's word."""
    return review(end).skill
