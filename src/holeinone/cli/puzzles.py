from holeinone.cli.options import GameName, Json
from holeinone.cli.output import print_json, print_whole
from holeinone.dealing import puzzles as collection
from holeinone.rules.games import game_named


def puzzles(game: GameName = None, as_json: Json = False) -> None:
    """List the puzzles: positions with one clear answer. Their ratings are estimates."""
    wanted = None if game is None else game_named(game)
    for puzzle in collection.puzzles():
        name = puzzle.deal.game.name
        if wanted not in (None, puzzle.deal.game):
            continue
        if as_json:
            position = {"board": str(puzzle.board), "moves": puzzle.named_moves}
            about = {key: getattr(puzzle, key) for key in ("theme", "rating", "exact")}
            print_json(
                {"id": puzzle.id, "game": name, **position, "answers": puzzle.accepted, **about}
            )
        else:
            proof = "exact" if puzzle.exact else "searched"
            print_whole(
                f"{puzzle.id:<5} {name:<12} {puzzle.theme:<13} about {puzzle.rating:<5} {proof}"
            )
