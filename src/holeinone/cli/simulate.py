from collections.abc import Sequence
from functools import partial
from typing import Annotated

from holeinone.cli.batch import Batch, Done, Jobs, ManyDeals
from holeinone.cli.options import Json, Seed, Without
from holeinone.cli.output import BAD_INPUT, outcome_in_words, print_json
from holeinone.cli.parameters import Option
from holeinone.coach.players import PLAYERS
from holeinone.rules.position import Position
from holeinone.solver.solving import Solution
from holeinone.study.simulation import AnyPlayer, played_by, player_named
from holeinone.study.tally import Tally


def simulate(
    name: Annotated[
        str, Option("--player", metavar="P", help=f"{', '.join(PLAYERS)}, or module:function.")
    ],
    source: ManyDeals,
    without: Without = None,
    seed: Seed = 0,
    jobs: Jobs = 1,
    as_json: Json = False,
) -> None:
    """Have a fair player play each deal."""
    player, tally = player_named(name, seed, without or ()), Tally()
    batch = Batch(source)

    def show(done: Done) -> None:
        played = done.result
        tally.add(played.draws, played.left)
        if as_json:
            keys = ("draws", "left", "strokes", "moves")
            figures = {key: getattr(played, key) for key in keys}
            print_json({**done.as_json(), "won": played.winnable, **figures})
        else:
            verdict = "won" if played.winnable else "lost"
            batch.name_the_rules(done)
            print(f"{done.title}: {verdict}; {outcome_in_words(played)}")

    batch.run(
        partial(_play_all, player),
        "",
        jobs,
        400 if name in PLAYERS and name != "coach" else 8,
        show,
    )
    if tally.count > 1 and not as_json:
        print(f"{name}: {tally.in_words()}")
    if batch.failed:
        raise SystemExit(BAD_INPUT)


def _play_all(player: AnyPlayer, starts: Sequence[Position]) -> list[Solution]:
    return [played_by(player, start.deal) for start in starts]
