from enum import StrEnum
from typing import Annotated

from holeinone.cli.options import Json, NamingMoves, OneDeal
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.cli.parameters import Option
from holeinone.cli.progress import progress_of_unknown_size
from holeinone.coach import perfect as exact

_SHOWN_AS_NONE = 0.0005


class Goal(StrEnum):
    wins = "wins"
    strokes = "strokes"


def perfect(
    source: OneDeal,
    moves: NamingMoves = "",
    goal: Annotated[
        Goal, Option(help="Play for the most wins, or the fewest strokes.")
    ] = Goal.wins,
    limit: Annotated[
        float, Option(metavar="PAIRS", help="The largest position to take on, such as 4e11.")
    ] = exact.LIMIT,
    as_json: Json = False,
) -> None:
    """Find each move's exact worth to a perfect player who sees no hidden card."""
    view = source.deal().start().replay(moves).view()
    with progress_of_unknown_size("tables") as show:
        found = exact.perfect(view, goal.value, limit=limit, progress=show)
    if as_json:
        print_json({**vars(found), **rules_as_json(view.game)})
        return
    heading, style = ("chance of winning", ".1%") if goal is Goal.wins else ("strokes", ".2f")
    print(rules_in_words(view.game), view, "", f"move  {heading}, with perfect play", sep="\n")
    for move, worth in found.moves.items():
        print(f"{move:4}  {worth:6{style}}")
    if goal is Goal.wins and found.value < _SHOWN_AS_NONE:
        print("No move has a real chance of winning. To tell them apart, use --goal strokes.")
