"""How fast the page's requests are answered with many stored games, against a hundred."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks.devices import Device
from benchmarks.processes import server
from benchmarks.running import options, seconds, table
from holeinone import deal
from holeinone.club.export_file import Export
from holeinone.club.games import Games
from holeinone.club.importing import add_export
from holeinone.club.merging import LOCAL_PLAYER
from holeinone.club.picking import any_number
from holeinone.club.record import Ending, Record
from holeinone.club.store import Store
from holeinone.club.tables.review_rows import Rating
from holeinone.coach.players import Player
from holeinone.study.simulation import played_by


def _catch_up(client: httpx.Client) -> Callable[[], object]:
    return partial(_ask, client, "/api/journal", Device().delivery(catch_up=True))


def _delivery(client: httpx.Client) -> Callable[[], object]:
    """A new game, a move and an ending, which is all that a delivery can have to store."""
    device = Device()
    key = device.deal("hole-in-one", any_number())
    device.enter(key, device.games[key].position.legal[0], "give-up")
    return partial(_ask, client, "/api/journal", device.delivery())


def _ask(client: httpx.Client, path: str, body: object = None) -> None:
    reply = client.request("POST" if body else "GET", path, json=body).raise_for_status()
    if body and (refused := reply.json()["refused"]):
        sys.exit(f"the server refused a game: {refused}")


# Each prepares a request before it is timed. The delivery is last, since it adds games.
_REQUESTS: dict[str, Callable[[httpx.Client], Callable[[], object]]] = {
    "the catch-up": _catch_up,
    "the statistics": lambda client: partial(_ask, client, "/api/statistics"),
    "the history": lambda client: partial(_ask, client, "/api/history"),
    "a delivery": _delivery,
}


def made_up_game(number: int) -> tuple[Record, Rating]:
    moves, at = played_by(Player("random"), deal(number)).moves, 1e9 + number
    record = Record(LOCAL_PLAYER, str(number), "hole-in-one", False, number, "any", at, at)
    ended = replace(record, par=15, started_at=at, moves=moves, ending=Ending(moves, False, 9, at))
    return ended, Rating("made-up", 1.0, {"runs": 1.0})


def _fill(folder: Path, count: int) -> None:
    games: list[tuple[Record, Rating | None]] = list(map(made_up_game, range(1, count + 1)))
    with closing(Store(folder)) as store:
        add_export(Games(store, LOCAL_PLAYER), Export("", [], games))


def main() -> None:
    chosen = options(__doc__, games=10_000, requests=200)
    rows = []
    with ExitStack() as stack:
        clients = []
        for count in (100, chosen.games):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            _fill(folder, count)
            url, _ = stack.enter_context(server(folder))
            clients.append(stack.enter_context(httpx.Client(base_url=url, trust_env=False)))
        for name, prepared in _REQUESTS.items():
            pairs = [
                [seconds(prepared(client)) for client in clients] for _ in range(chosen.requests)
            ]
            few, many = (median(side) for side in zip(*pairs, strict=True))
            rows.append((name, f"{few * 1e3:.1f} ms", f"{many * 1e3:.1f} ms", f"{many / few:.2f}"))
    print(table(("median time", "100 games", f"{chosen.games:,} games", "ratio"), rows))


if __name__ == "__main__":
    main()
