"""A fair player plays a deal. The deal stays here, and the player is handed views."""

from holeinone.coach.players import Player
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Deal, Position
from holeinone.rules.view import View
from holeinone.solver.solving import Solution, outcome_of


def played_by(player: Player, deal: Deal) -> Solution:
    start = deal.start()
    if player.name == "coach":
        return outcome_of(start, _coachs_line(start, player.seed))
    return outcome_of(start, player.play_out(start.view(), deal.cards))


def _coachs_line(position: Position, seed: int) -> tuple[Move, ...]:
    from holeinone.coach.thinking import Thinker

    while position.status == "playing":
        view = position.view()
        position = position.replay(_forced_run(view) or Thinker(view, seed).best().moves)
    return position.moves


def _forced_run(view: View) -> list[Move]:
    """The only run there is, or nothing. It spares the coach a sweep."""
    run: list[Move] = []
    while len(view.legal) == 1:
        run += view.legal
        if run[-1] == DRAW or view.turned_by(run[-1]):
            return run
        view = view.after(run[-1])
    return [] if view.legal else run


def simulate(deal: Deal, player: str, *, seed: int = 0, without: tuple[str, ...] = ()) -> Position:
    """The final position when `random`, `longest-run`, `strategies` or `coach` plays the deal."""
    return deal.start().replay(played_by(Player(player, seed, tuple(without)), deal).moves)
