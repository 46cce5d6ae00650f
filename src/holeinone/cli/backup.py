import os
from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument
from holeinone.cli.serve import Data
from holeinone.club.backup import back_up, dated_name
from holeinone.club.store import default_folder


def backup(
    target: Annotated[
        str,
        Argument(
            metavar="FILE", help="The copy, or a folder (end it with /) to put a dated one in."
        ),
    ] = ".",
    data: Data = None,
) -> None:
    """Copy every player's games to one file. People can go on playing meanwhile."""
    is_folder = target.endswith(("/", os.sep)) or Path(target).is_dir()
    copy = Path(target, dated_name()) if is_folder else Path(target)
    back_up(data or default_folder(), copy)
    print(f"Saved {copy}")
