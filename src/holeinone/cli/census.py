import sys
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from holeinone.cli.batch import JOBS, read_range
from holeinone.cli.options import GameName, Json, Seed, Strict, Without
from holeinone.cli.output import print_json
from holeinone.cli.parameters import Option
from holeinone.cli.progress import progress
from holeinone.coach.exact.size import pairs
from holeinone.coach.perfect import LIMIT
from holeinone.coach.players import PLAYERS
from holeinone.native.workers import core_count
from holeinone.rules.deals import deal
from holeinone.rules.errors import HoleInOneError, MalformedInput
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.position import Deal
from holeinone.study.batches import in_order
from holeinone.study.census import Census, Runner
from holeinone.study.census_folder import CensusFolder, Settings
from holeinone.study.cluster import on_cluster
from holeinone.study.own_players import NamedFunction
from holeinone.study.simulation import player_named


class Format(StrEnum):
    parquet = "parquet"
    csv = "csv"


def census(
    deals: Annotated[str, Option(metavar="A-B", help="Numbered deals A to B.")],
    out: Annotated[Path, Option(metavar="DIR", help="The same command resumes in this folder.")],
    game: GameName = None,
    strict: Strict = False,
    style: Annotated[Format, Option("--format", help="Default: parquet.")] = Format.parquet,
    player: Annotated[
        str | None,
        Option(metavar="P", help=f"Also have one play: {', '.join(PLAYERS)}, or module:function."),
    ] = None,
    without: Without = None,
    seed: Seed = 0,
    perfect: Annotated[
        bool,
        Option("--perfect", help="Also find how often perfect fair play wins. The coach plays."),
    ] = False,
    one_in: Annotated[
        int,
        Option(
            metavar="N",
            within=range(1, 10**9),
            help="With --perfect: sweep one opening in so many.",
        ),
    ] = 25,
    jobs: Annotated[
        int | None, Option(metavar="N", within=JOBS, help="Default: every core.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on this Dask scheduler.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Solve a range of deals into DIR/part-*, with a summary."""
    numbers, rules = read_range(deals), game_named(DEFAULT_GAME if game is None else game, strict)
    left_out = tuple(without or ())
    if perfect:
        _check_perfect(player, deal(numbers[0], rules.name, strict=strict))
        player = "coach"
    # A player that does not exist is refused before a folder is made.
    named = player_named("random" if player is None else player, seed, left_out)
    code = named.code_digest if isinstance(named, NamedFunction) else None
    ends = (numbers[0], numbers[-1])
    # An interval needs two swept deals.
    swept = max(1, min(one_in, len(numbers) // 2)) if perfect else None
    settings = Settings(*ends, rules.name, strict, style.value, player, left_out, seed, swept)
    runner: Runner = partial(in_order, jobs=jobs or core_count())
    if scheduler:
        runner = partial(on_cluster, scheduler)
    try:
        counted = Census(CensusFolder(out, settings, code))
        with progress(len(numbers), counted.count, prints=False) as advance:
            counted.complete(runner, advance, is_remote=bool(scheduler))
    except OSError as error:
        raise HoleInOneError(f"cannot write to {out}: {error.strerror or error}") from None
    if other := counted.folder.other_player:
        print(f"{out} was played by {other}.", file=sys.stderr)
    if as_json:
        print_json(counted.summary())
        return
    for name, tally in counted.tallies.items():
        print(f"{'Best lines' if name == 'best' else player}: {tally.in_words()}")
    if perfect:
        print(f"Perfect fair play: {counted.perfect.in_words()}")


def _check_perfect(player: str | None, first: Deal) -> None:
    if player not in (None, "coach"):
        raise MalformedInput("--perfect measures the coach: leave out --player")
    if pairs(first.start().view()) > LIMIT:
        raise MalformedInput(
            f"--perfect sweeps whole openings, and those of {first.game.name} are too large:"
            " choose a Golf game with --game"
        )
