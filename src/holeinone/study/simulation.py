"""A fair player plays a deal. The deal stays here, and the player is handed views."""

from collections.abc import Iterable
from typing import TypeAlias

from holeinone.coach.players import Player
from holeinone.rules.errors import require_type, whole_number
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Deal, Position
from holeinone.rules.view import View
from holeinone.solver.solving import Solution, outcome_of
from holeinone.study.own_players import Choose, NamedFunction, line_of

AnyPlayer: TypeAlias = Player | Choose


def player_named(name: str, seed: int, without: Iterable[str]) -> AnyPlayer:
    """As a command line names one: one of ours, or `module:function`."""
    return chosen_player(NamedFunction(name) if ":" in name else name, seed, without)


def played_by(player: AnyPlayer, deal: Deal) -> Solution:
    deal.require_every_card("a simulation")
    start = deal.start()
    if not isinstance(player, Player):
        return outcome_of(start, line_of(player, start))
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


def simulate(
    deal: Deal, player: str | Choose, *, seed: int = 0, without: str | Iterable[str] = ()
) -> Position:
    """The final position when a player plays the deal.

    It is `random`, `longest-run`, `strategies`, `coach`, or any function from a view to a move.
    """
    require_type(deal, Deal, "simulate takes a Deal, such as deal(1)")
    return deal.start().replay(played_by(chosen_player(player, seed, without), deal).moves)


def chosen_player(player: str | Choose, seed: int, without: str | Iterable[str] = ()) -> AnyPlayer:
    left_out = (without,) if isinstance(without, str) else tuple(without)
    if callable(player):
        Player("random", 0, left_out)  # refuses, since only `strategies` can leave one out
        return player
    require_type(player, str, "a player is a name, or a function from a view to a move")
    return Player(player, whole_number(seed, "a seed"), left_out)
