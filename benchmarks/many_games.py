"""How fast the table and the statistics open with many stored games, against a hundred."""

import tempfile
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import httpx

from benchmarks.processes import server
from benchmarks.running import options, seconds, table
from holeinone import deal
from holeinone.club.export_file import Export
from holeinone.club.games import Games
from holeinone.club.importing import add_export
from holeinone.club.merging import LOCAL_PLAYER
from holeinone.club.record import Ending, Record
from holeinone.club.reviews import Rating
from holeinone.club.store import Store
from holeinone.coach.players import Player
from holeinone.study.simulation import played_by

_REQUESTS = {
    "the table": ("POST", "/api/resume"),
    "a new game": ("POST", "/api/games"),
    "the statistics": ("GET", "/api/statistics"),
    "the history": ("GET", "/api/history"),
}


def _fill(folder: Path, count: int) -> None:
    games: list[tuple[Record, Rating | None]] = []
    for number in range(1, count + 1):
        moves, at = played_by(Player("random"), deal(number)).moves, 1e9 + number
        record = Record(LOCAL_PLAYER, str(number), "hole-in-one", False, number, "any", at, at)
        ended = replace(
            record, par=15, started_at=at, moves=moves, ending=Ending(moves, False, 9, at)
        )
        games.append((ended, Rating("made-up", 1.0, {"runs": 1.0})))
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
        for name, (method, path) in _REQUESTS.items():
            asks = [partial(_ask, client, method, path) for client in clients]
            pairs = [[seconds(ask) for ask in asks] for _ in range(chosen.requests)]
            few, many = (median(side) for side in zip(*pairs, strict=True))
            rows.append((name, f"{few * 1e3:.1f} ms", f"{many * 1e3:.1f} ms", f"{many / few:.2f}"))
    print(table(("median time to open", "100 games", f"{chosen.games:,} games", "ratio"), rows))


def _ask(client: httpx.Client, method: str, path: str) -> None:
    client.request(method, path, json={} if method == "POST" else None).raise_for_status()


if __name__ == "__main__":
    main()
