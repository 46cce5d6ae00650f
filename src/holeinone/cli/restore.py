from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument, Option
from holeinone.cli.serve import Data
from holeinone.club import backup
from holeinone.club.store import default_folder


def restore(
    source: Annotated[
        Path, Argument(metavar="FILE", help="A backup, or a folder whose newest one is taken.")
    ],
    data: Data = None,
    keep_open: Annotated[
        bool,
        Option("--keep-open", help="Nobody has played since the backup: close no competition."),
    ] = False,
) -> None:
    """Check a backup and put it in place. What it replaces is kept. Stop the server first."""
    folder = data or default_folder()
    copy = backup.newest_in(source, folder) if source.is_dir() else source
    restored = backup.restore(copy, folder, keep_open)
    print(f"Restored {copy} to {folder}.")
    if restored.kept:
        print(f"What it replaced is in {restored.kept}.")
    for name in restored.closed:
        print(f'Closed the competition "{name}", whose holes may have been shown since the backup.')
