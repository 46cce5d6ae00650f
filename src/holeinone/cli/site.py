from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument


def site(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A new folder, or one that this command has made.")
    ],
) -> None:
    """Write the game as static files, which any file server can serve."""
    from holeinone.web.site import write_site

    write_site(folder)
    print(f"Wrote the game to {folder}. Publish that folder on any static host.")
