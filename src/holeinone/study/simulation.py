"""A fair player plays a deal. The deal stays here, and the player is handed views."""

from holeinone.coach.players import Player
from holeinone.rules.moves import Move
from holeinone.rules.position import Deal, Position
from holeinone.solver.solving import Solution, outcome_of


def played_by(player: Player, deal: Deal) -> Solution:
    start = deal.start()
    if player.name == "coach":
        return outcome_of(start, _coachs_line(start, player.seed))
    return outcome_of(start, player.play_out(start.view(), deal.cards))


def _coachs_line(position: Position, seed: int) -> tuple[Move, ...]:
    from holeinone.coach.thinking import Thinker

    while position.status == "playing":
        is_forced = len(position.legal) == 1
        moves = position.legal if is_forced else Thinker(position.view(), seed).best().moves
        position = position.replay(moves)
    return position.moves


def simulate(deal: Deal, player: str, *, seed: int = 0, without: tuple[str, ...] = ()) -> Position:
    """The final position when `random`, `longest-run`, `strategies` or `coach` plays the deal."""
    return deal.start().replay(played_by(Player(player, seed, tuple(without)), deal).moves)
