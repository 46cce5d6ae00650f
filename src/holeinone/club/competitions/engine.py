"""All that a server asks of the native engine. These run in worker processes, and only they
import it, so a server without competitions loads and compiles nothing."""

import secrets

import holeinone
from holeinone.club.competitions.model import Hole
from holeinone.rules.cards import DECK
from holeinone.rules.games import Game
from holeinone.rules.position import Deal, Position

_AT_ONCE = 24


def sealed_holes(rules: Game, count: int) -> list[Hole]:
    """Winnable deals from the system's secret randomness, so no number can be searched for."""
    shuffle, found = secrets.SystemRandom().sample, list[Deal]()
    while len(found) < count:
        deals = [Deal(rules, tuple(shuffle(DECK, len(DECK)))) for _ in range(_AT_ONCE)]
        solved = zip(deals, holeinone.solve_all(deals), strict=True)
        found += [each for each, best in solved if best.winnable]
    numbered = enumerate(found[:count], 1)
    return [Hole(at, each.cards, holeinone.par(each.start().view())) for at, each in numbered]


def coachs_strokes(position: Position) -> int:
    while position.status == "playing":
        position = position.replay(holeinone.advise(position.view()).run)
    return position.strokes


def skill_and_luck(end: Position) -> tuple[float, float]:
    """Of a hole, which was picked as winnable."""
    found = holeinone.review(end, winnable=True)
    return found.skill, found.luck


def skill(end: Position) -> float:
    """Of a player's own game. That its deal was picked as winnable is only their device's word."""
    return holeinone.review(end).skill
