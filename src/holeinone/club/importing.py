"""Adding a checked export to a player's data, all or nothing."""

import sqlite3

from holeinone.club import rows, tallies
from holeinone.club.export_file import Export
from holeinone.club.games import Games
from holeinone.club.players import add_nickname
from holeinone.club.receiving import receive
from holeinone.club.record import Record
from holeinone.club.reviews import SAVE_RATING, is_rated, rating_row
from holeinone.club.rounds import holes_text


def add_export(games: Games, export: Export) -> int:
    """Returns how many games were new, or had come further than ours."""
    added = 0
    with games.store.transaction() as db:
        for record, rating in export.games:
            if receive(db, record):
                added += 1
                if rating and is_rated(record) and _has_its_result(db, record):
                    db.execute(SAVE_RATING, rating_row(record, rating))
        for course in reversed(export.rounds):
            values = (games.player, course.id, games.clock(), holes_text(course.holes))
            db.execute("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?)", values)
        if export.nickname and export.games:
            add_nickname(db, games, export.nickname)
        if added:
            tallies.start_over(db, games.player)
    return added


def _has_its_result(db: sqlite3.Connection, record: Record) -> bool:
    return rows.load(db, record.player, record.id).ending == record.ending
