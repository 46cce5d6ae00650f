from enum import StrEnum
from typing import Annotated

from holeinone.cli.batch import Batch, Done, Files, Jobs, Range, title
from holeinone.cli.options import GameName, Json, Moves, Number, Strict
from holeinone.cli.output import BAD_INPUT, outcome_in_words, print_json, print_whole
from holeinone.cli.parameters import Option
from holeinone.rules.deals import deal
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.rules.moves import DRAW
from holeinone.solver.solving import solve_all

_CHUNK = 480


class Format(StrEnum):
    text = "text"
    bhs = "bhs"


def solve(
    files: Files = None,
    number: Number = None,
    deals: Range = None,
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
    _prune: Annotated[bool, Option("--rank-reach-prune", hidden=True)] = False,
) -> None:
    """Find each deal's best line: the fewest strokes when every card is known."""
    if as_json and style is Format.bhs:
        raise MalformedInput("choose one of --json and --format bhs")
    if queens_on_kings or wrap_ranks:
        game = _golf_variant(game, wrap_ranks)
    batch = Batch(files, number, deals, game, strict)

    def show(done: Done) -> None:
        best = done.result
        if as_json:
            keys = ("winnable", "draws", "left", "strokes", "moves")
            print_json({"deal": done.name, **{key: getattr(best, key) for key in keys}})
        elif style is Format.bhs:
            print_whole(_as_peer(done, batch))
        else:
            verdict = "can be won" if best.winnable else "cannot be won"
            print_whole(f"{title(done.name)}: {verdict}; best {outcome_in_words(best)}")

    batch.run(solve_all, moves, jobs, _CHUNK, show)
    if batch.failed:
        raise SystemExit(BAD_INPUT)


def _golf_variant(game: str | None, wrap_ranks: bool) -> str:
    if game in GAMES and GAMES[game].family != "golf":
        raise MalformedInput(f"--queens-on-kings and --wrap-ranks are for Golf, not for {game}")
    if game is not None and game not in GAMES:
        return game  # refused by name, with the games to choose from
    return "golf-wrap" if wrap_ranks or game == "golf-wrap" else "golf-queens"


def _as_peer(done: Done, batch: Batch) -> str:
    lines = ["Solved!" if done.result.winnable else "Unsolved!"]
    dealt = done.deal or deal(int(done.name), batch.game or DEFAULT_GAME)
    stack_of = {dealt.cards[s]: at for at, line in enumerate(dealt.game.lines) for s in line}
    stock = iter(dealt.stock[done.result.draws - done.result.moves.count(DRAW) :])
    for move in done.result.moves if done.result.winnable else ():
        stack = stack_of.get(move, len(dealt.game.lines))  # the hole card is a stack of its own
        action = (
            "Deal talon" if move == DRAW else f"Move a card from stack {stack} to the foundations"
        )
        card = next(stock) if move == DRAW else move
        lines.append(f"{action}\n\nInfo: Card moved is {card}\n\n\n{'=' * 20}\n")
    if len(batch.names) > 1:
        lines = [f"[= Starting file {done.name} =]", *lines, f"[= END of file {done.name} =]"]
    return "\n".join(lines)
