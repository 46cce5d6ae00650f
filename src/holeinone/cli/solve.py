from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from holeinone.cli.batch import Batch, Done, Files, Jobs, Range
from holeinone.cli.options import GameName, Json, Moves, Number, Pysol, Strict
from holeinone.cli.output import BAD_INPUT, outcome_in_words, print_json, print_whole
from holeinone.cli.parameters import Option
from holeinone.cli.peer_format import PeerFormat
from holeinone.rules.deals import deal
from holeinone.rules.errors import HoleInOneError, MalformedInput
from holeinone.rules.games import GAMES
from holeinone.solver.solving import solve_all

_CHUNK = 480


class Format(StrEnum):
    text = "text"
    bhs = "bhs"


def solve(
    files: Files = None,
    number: Number = None,
    deals: Range = None,
    pysol: Pysol = None,
    moves: Moves = "",
    game: GameName = None,
    strict: Strict = False,
    jobs: Jobs = 1,
    as_json: Json = False,
    style: Annotated[
        Format, Option("--format", help="bhs prints moves as black-hole-solver does.")
    ] = Format.text,
    queens_on_kings: Annotated[bool, Option(help="With Golf: the game golf-queens.")] = False,
    wrap_ranks: Annotated[bool, Option(help="With Golf: the game golf-wrap.")] = False,
    output: Annotated[
        str | None, Option("--output", metavar="FILE", help="Write the results to this file.")
    ] = None,
    quiet: Annotated[bool, Option("--quiet", help="Leave out the moves, except in JSON.")] = False,
    shows_boards: Annotated[
        bool, Option("--display-boards", help="As bhs, with the board after each move.")
    ] = False,
    shows_most_played: Annotated[
        bool, Option("--show-max-num-played-cards", help="As bhs, with the line's length.")
    ] = False,
    _prune: Annotated[bool, Option("--rank-reach-prune", hidden=True)] = False,
    _most_iterations: Annotated[int, Option("--max-iters", hidden=True)] = 0,
    _iterations_shown: Annotated[int, Option("--iters-display-step", hidden=True)] = 0,
) -> None:
    """Find each deal's best line: the fewest strokes when every card is known."""
    is_as_peer = style is Format.bhs or shows_boards or shows_most_played
    if as_json and is_as_peer:
        raise MalformedInput("choose one of --json and --format bhs")
    if queens_on_kings or wrap_ranks:
        game = _golf_variant(game, wrap_ranks)
    batch = Batch(files, number, deals, pysol, game, strict)
    peer = PeerFormat(quiet, shows_boards, shows_most_played)

    def show(done: Done) -> None:
        best = done.result
        if as_json:
            keys = ("winnable", "draws", "left", "strokes", "moves")
            print_json(done.as_json() | {key: getattr(best, key) for key in keys})
        elif is_as_peer:
            dealt = done.deal or deal(int(done.name), done.game.name, strict=strict)
            text = peer.text(dealt.start().replay(moves), best)
            name = f"{done.name}:{done.line}" if done.line else done.name
            marked = f"[= Starting file {name} =]\n{text}\n[= END of file {name} =]"
            print_whole(marked if batch.size > 1 or done.line else text)
        else:
            batch.name_the_rules(done)
            verdict = "can be won" if best.winnable else "cannot be won"
            outcome = outcome_in_words(best)
            outcome = outcome.splitlines()[0] if quiet else outcome
            print_whole(f"{done.title}: {verdict}; best {outcome}")

    with _writing_to(output, batch.files):
        batch.run(solve_all, moves, jobs, _CHUNK, show)
    if batch.failed:
        raise SystemExit(BAD_INPUT)


@contextmanager
def _writing_to(output: str | None, boards: list[str]) -> Iterator[None]:
    if output in (None, "-"):
        yield
        return
    path = Path(str(output))
    if any(path.resolve() == Path(board).resolve() for board in boards):
        raise MalformedInput(f"--output would overwrite the board {output}: name another file")
    try:
        with (
            path.open("w", encoding="utf-8", errors="backslashreplace") as file,
            redirect_stdout(file),
        ):
            yield
    except OSError as error:
        raise HoleInOneError(f"cannot write to {output}: {error.strerror}") from None


def _golf_variant(game: str | None, wrap_ranks: bool) -> str:
    if game in GAMES and GAMES[game].family != "golf":
        raise MalformedInput(f"--queens-on-kings and --wrap-ranks are for Golf, not for {game}")
    if game is not None and game not in GAMES:
        return game  # refused by name, with the games to choose from
    return "golf-wrap" if wrap_ranks or game == "golf-wrap" else "golf-queens"
