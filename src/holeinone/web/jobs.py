"""Jobs for the queue that belong to no other module."""

from holeinone.club.picking import dealt, par_of
from holeinone.coach.advice import Advice, advise, analyse
from holeinone.review.steps import Decision, judge, runs_of
from holeinone.rules.games import DEFAULT_GAME, GAMES, Game
from holeinone.rules.moves import DRAW
from holeinone.rules.position import Position
from holeinone.solver.solving import solve


def warm_par() -> None:
    par_of(GAMES[DEFAULT_GAME], 1)


def warm_solver() -> None:
    for name in ("tripeaks", "golf"):  # one of each number of chains
        solve(dealt(GAMES[name], 1))


def warm_coach() -> None:
    analyse(dealt(GAMES["golf"], 1).start().view())


def warm_review() -> None:
    start = dealt(GAMES["tripeaks"], 1).start()
    judge(start, start.play(DRAW))


WARM_UPS = (warm_par, warm_solver, warm_coach, warm_review)


def coachs_game(game: Game, number: int) -> tuple[Position, dict[int, Advice]]:
    """The end of the coach's game, and its advice by the count of moves made before."""
    return coachs_line(dealt(game, number).start())


def coachs_line(position: Position) -> tuple[Position, dict[int, Advice]]:
    advice = {}
    while position.status == "playing":
        advice[len(position.moves)] = hint = advise(position.view())
        position = position.replay(hint.run)
    return position, advice


def first_decision(position: Position, since: int) -> Decision | None:
    return judge(*runs_of(position, since)[0], exacting=True).decision
