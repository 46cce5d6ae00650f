"""An entry's handicap: what decisions cost in its player's last games, by the server's review."""

import sqlite3
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean

from holeinone.club.competitions.model import MOST_HANDICAP, Entry
from holeinone.club.tables import item_rows
from holeinone.record.eligibility import may_rate
from holeinone.record.games import games_of
from holeinone.rules.deals import deal
from holeinone.rules.games import Game
from holeinone.rules.position import Position

_GAMES, _GAMES_FOR_THE_MOST, _MOST_DEALS_READ = 20, 5, 500


def handicap_of(skills: Sequence[float]) -> float:
    """A game or two, thrown on purpose, must not be worth the full handicap."""
    most = MOST_HANDICAP * min(1, len(skills) / _GAMES_FOR_THE_MOST)
    return round(min(max(0.0, fmean(skills or [0.0])), most), 1)


def games_to_review(db: sqlite3.Connection, entry: Entry, rules: Game) -> dict[str, Position]:
    """The ends of the last unassisted games that had arrived on joining, each by a name."""

    def ends() -> Iterator[Position]:
        for number in item_rows.deals(db, entry.player, rules.name)[:_MOST_DEALS_READ]:
            shelf = item_rows.shelf(db, entry.player, number)
            known = [c.item for c in shelf if c.arrived_at <= (entry.handicap_due_from or 0)]
            for game in games_of(known):
                if game.rules == rules and may_rate(game):
                    start = deal(number, rules.name, strict=rules.strict).start()
                    yield start.replay(game.moves)

    return {
        f"{rules.label} {end.deal.number} {' '.join(end.moves)}": end
        for end in islice(ends(), _GAMES)
    }
