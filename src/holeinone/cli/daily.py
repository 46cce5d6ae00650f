from datetime import date
from typing import Annotated

from holeinone.cli.options import GameName, Json
from holeinone.cli.output import print_json
from holeinone.cli.parameters import Option
from holeinone.dealing.named import daily_deal, read_date
from holeinone.rules.games import DEFAULT_GAME


def daily(
    game: GameName = None,
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="Default: today, here.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Name the daily deal."""
    name = DEFAULT_GAME if game is None else game
    chosen = date.today() if day is None else read_date(day)
    number = daily_deal(name, chosen)
    if as_json:
        print_json({"date": chosen.isoformat(), "game": name, "deal": number})
    else:
        print(f"The daily deal of {name} on {chosen} is {number}")
