"""Makes `club/data/dailies.json`: some years of daily deals, with their par."""

import json
from datetime import date, timedelta

from holeinone.club.daily import SHIPPED, dailies_with_par
from holeinone.native.workers import core_count, worker_pool
from holeinone.rules.games import GAMES

_FIRST, _END = date(2026, 11, 1), date(2030, 7, 1)


def _line(game: str) -> str:
    days = [_FIRST + timedelta(step) for step in range((_END - _FIRST).days)]
    return f'"{game}":{json.dumps(dailies_with_par(game, days), separators=(",", ":"))}'


if __name__ == "__main__":
    with worker_pool(core_count()) as pool:
        lines = ",\n".join(pool.map(_line, GAMES))
    SHIPPED.write_text(f'{{"first":"{_FIRST}","deals":{{\n{lines}\n}}}}\n')
