from holeinone.cli.options import Json, OneDeal
from holeinone.cli.output import print_json


def deal(
    source: OneDeal,
    as_json: Json = False,
) -> None:
    """Print a deal's board."""
    chosen = source.deal()
    if as_json:
        print_json(
            {
                "deal": source.file or source.number or source.pysol,
                "game": chosen.game.name,
                "board": str(chosen),
            }
        )
    else:
        print(chosen)
