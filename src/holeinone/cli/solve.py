from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from holeinone.cli.batch import Batch, Done, Jobs, ManyDeals
from holeinone.cli.options import Json, Moves
from holeinone.cli.output import BAD_INPUT, outcome_in_words, print_json, print_whole
from holeinone.cli.parameters import Option
from holeinone.cli.peer_format import PeerFormat
from holeinone.rules.deals import deal
from holeinone.rules.errors import HoleInOneError, MalformedInput
from holeinone.rules.games import game_named
from holeinone.solver.solving import solve_all

_CHUNK, _PEERS_UNSOLVED = 480, 255


class Format(StrEnum):
    text = "text"
    bhs = "bhs"


def solve(
    source: ManyDeals,
    moves: Moves = "",
    jobs: Jobs = 1,
    as_json: Json = False,
    style: Annotated[
        Format, Option("--format", help="bhs prints moves as black-hole-solver does.")
    ] = Format.text,
    queens_on_kings: Annotated[bool | None, Option(help="Golf, as golf-queens.")] = None,
    wrap_ranks: Annotated[bool | None, Option(help="Golf, as golf-wrap.")] = None,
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
    _prune: Annotated[bool, Option("--rank-reach-prune", help=None)] = False,
    _most_iterations: Annotated[int, Option("--max-iters", help=None)] = 0,
    _iterations_shown: Annotated[int, Option("--iters-display-step", help=None)] = 0,
) -> None:
    """Find each deal's best line: the fewest strokes when every card is known."""
    is_as_peer = style is Format.bhs or shows_boards or shows_most_played
    if as_json and is_as_peer:
        raise MalformedInput("choose one of --json and --format bhs")
    if (queens_on_kings, wrap_ranks) != (None, None):
        source = source._replace(game=_golf_variant(source, queens_on_kings, wrap_ranks))
    batch = Batch(source)
    peer = PeerFormat(quiet, shows_boards, shows_most_played)
    verdicts = Counter[bool]()

    def show(done: Done) -> None:
        best = done.result
        verdicts[best.winnable] += 1
        if as_json:
            keys = ("winnable", "draws", "left", "strokes", "moves")
            print_json(done.as_json() | {key: getattr(best, key) for key in keys})
        elif is_as_peer:
            dealt = done.deal or deal(int(done.name), done.game.name, strict=source.strict)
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
    if is_as_peer and verdicts == {False: 1}:
        raise SystemExit(_PEERS_UNSOLVED)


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


def _golf_variant(source: ManyDeals, queens: bool | None, wraps: bool | None) -> str:
    """The flags may add to what --game allows. One that contradicts it is refused."""
    named = game_named("golf" if source.game is None else source.game)
    if named.family != "golf":
        raise MalformedInput(f"the flags on queens and wrapping are for Golf, not for {named.name}")
    does_wrap = bool(wraps or named.wraps)
    has_queens = bool(queens or does_wrap or named.follows[-1])
    if (wraps is False and does_wrap) or (queens is False and has_queens):
        flag = "--no-wrap-ranks" if wraps is False and does_wrap else "--no-queens-on-kings"
        raise MalformedInput(f"{flag} contradicts {'--wrap-ranks' if wraps else named.name}")
    is_pysols = source.pysol and source.game is None and queens is None
    return "golf-wrap" if does_wrap else "golf-queens" if has_queens or is_pysols else "golf"
