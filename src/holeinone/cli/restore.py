from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument
from holeinone.cli.serve import Data
from holeinone.club import backup
from holeinone.club.store import default_folder


def restore(
    source: Annotated[
        Path, Argument(metavar="FILE", help="A backup, or a folder whose newest one is taken.")
    ],
    data: Data = None,
) -> None:
    """Check a backup and put it in place. What it replaces is kept. Stop the server first."""
    copy, folder = backup.newest_in(source) if source.is_dir() else source, data or default_folder()
    kept = backup.restore(copy, folder)
    print(f"Restored {copy} to {folder}." + f" What it replaced is in {kept}." * bool(kept))
