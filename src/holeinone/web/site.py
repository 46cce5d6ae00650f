"""The game as static files, which any file server can serve."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from holeinone.club import picking
from holeinone.club.daily import dailies_with_par
from holeinone.rules.errors import HoleInOneError
from holeinone.rules.games import GAMES, Game
from holeinone.web.page_files import page_files

# It lists what was written, so that writing again touches nothing else.
MARKER = ".holeinone-site"
DAYS_BEHIND, DAYS_AHEAD = 31, 3 * 366
PICKS = 120  # for each game and rule, beside those that ship with the package
_DAYS_AT_ONCE = 100

Advance = Callable[[int], None]
Mapper = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # as `map`, in order


def deals_to_find() -> int:
    return len(GAMES) * (DAYS_BEHIND + DAYS_AHEAD) + len(picking.graded_rules()) * PICKS


def write_site(folder: Path, today: date, advance: Advance, each: Mapper = map) -> date:
    """Returns the last day that has a daily deal."""
    try:
        earlier = _written_before(folder)
        (folder / MARKER).open("a").close()  # an unwritable place is refused before the long work
        days = [today + timedelta(step) for step in range(-DAYS_BEHIND, DAYS_AHEAD)]
        dailies, picks = _dailies(days, each, advance), _picks(each, advance)
        # Without this file, GitHub Pages runs the site through Jekyll.
        _replace(folder, earlier, {".nojekyll": b"", **page_files(picks, dailies)})
    except OSError as error:
        raise HoleInOneError(
            f"cannot write {error.filename or folder}: {error.strerror}"
        ) from error
    return days[-1]


def _written_before(folder: Path) -> list[str]:
    if (folder / MARKER).is_file():
        names = (folder / MARKER).read_text(encoding="utf-8", errors="replace").splitlines()
        return [name for name in names if folder.resolve() in (folder / name).resolve().parents]
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise HoleInOneError(
            f"{folder} was not made by this command and was left as it is: name a new folder"
        )
    folder.mkdir(parents=True, exist_ok=True)
    return []


def _dailies(days: list[date], each: Mapper, advance: Advance) -> dict[str, bytes]:
    parts = [days[first : first + _DAYS_AT_ONCE] for first in range(0, len(days), _DAYS_AT_ONCE)]
    wanted = [(game, part) for game in GAMES for part in parts]
    deals: dict[str, list[tuple[int, int]]] = {game: [] for game in GAMES}
    for (game, _), found in zip(wanted, each(_some_dailies, wanted), strict=True):
        deals[game] += found
        advance(len(found))
    dump = partial(json.dumps, separators=(",", ":"))
    return {
        f"daily/{game}.json": dump({"first": days[0].isoformat(), "deals": found}).encode()
        for game, found in deals.items()
    }


def _some_dailies(wanted: tuple[str, list[date]]) -> list[tuple[int, int]]:
    return dailies_with_par(*wanted)


def _picks(each: Mapper, advance: Advance) -> dict[str, list[picking.Pick]]:
    games, picks = picking.graded_rules(), {}
    for game, found in zip(games, each(partial(_some_picks, PICKS), games), strict=True):
        picks[game.label] = found
        advance(len(found))
    return picks


def _some_picks(count: int, game: Game) -> list[picking.Pick]:
    source, numbers = picking.candidates(f"site {game.label}"), list[int]()
    while len(numbers) < count:
        numbers += picking.winnable_among(game, list(islice(source, count)))
    return picking.graded(game, numbers[:count])


def _replace(folder: Path, earlier: list[str], files: dict[str, bytes]) -> None:
    """The page comes last and the old files go after it, so a run cut short does no harm."""
    marker = folder / MARKER
    marker.write_text("\n".join(dict.fromkeys([*earlier, *files])), encoding="utf-8")
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in sorted(set(earlier) - set(files)):
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # stops at the first folder that still holds something
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    marker.write_text("\n".join(files), encoding="utf-8")
