from datetime import datetime
from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument
from holeinone.cli.serve import Data
from holeinone.club.backup import back_up
from holeinone.club.store import default_folder


def backup(
    target: Annotated[
        Path, Argument(metavar="[FILE]", help="The copy, or a folder to put a dated one in.")
    ] = Path(),
    data: Data = None,
) -> None:
    """Copy every player's games to one file. People can go on playing meanwhile."""
    if target.is_dir():
        target /= f"holeinone-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    back_up(data or default_folder(), target)
    print(f"Saved {target}")
