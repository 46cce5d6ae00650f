from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated

from holeinone.cli.parameters import Argument
from holeinone.cli.progress import progress
from holeinone.native.workers import core_count
from holeinone.study.batches import in_order


def site(
    folder: Annotated[
        Path, Argument(metavar="DIR", help="A new folder, or one that this command has made.")
    ],
) -> None:
    """Write the game as static files, which any file server can serve."""
    # Pydantic is slow to import, and most commands do not need it.
    from holeinone.web.site import deals_to_find, write_site

    with progress(deals_to_find(), prints=False) as advance:
        last_day = write_site(folder, date.today(), advance, partial(in_order, jobs=core_count()))
    print(f"Wrote the game to {folder}, with daily deals up to {last_day}.")
    print("Publish that folder on any static host.")
