from holeinone.cli.options import File, GameName, Json, Number, Pysol, Strict, chosen_deal
from holeinone.cli.output import print_json


def deal(
    file: File = None,
    number: Number = None,
    pysol: Pysol = None,
    game: GameName = None,
    strict: Strict = False,
    as_json: Json = False,
) -> None:
    """Print a deal's board."""
    chosen = chosen_deal(file, number, pysol, game, strict)
    if as_json:
        print_json(
            {"deal": file or number or pysol, "game": chosen.game.name, "board": str(chosen)}
        )
    else:
        print(chosen)
