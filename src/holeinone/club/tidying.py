"""What the club clears away by itself."""

from holeinone.club import rows
from holeinone.club.competitions import keeping
from holeinone.club.store import Store

UNTOUCHED_LIFETIME = 24 * 60 * 60
_CLOCK_SLACK = 60


def tidy(store: Store, now: float) -> None:
    forget_untouched(store, now)
    keeping.forget_unplayed(store, now)
    _mend_dates(store, now)


def _mend_dates(store: Store, now: float) -> None:
    """An earlier release imported dates that are still to come, and those take over resume."""
    query = "SELECT player, id FROM games WHERE imported AND opened_at > ?"
    with store.reading() as db:
        ahead = db.execute(query, (now + _CLOCK_SLACK,)).fetchall()
    for player, key in ahead:
        with store.turn() as db:
            values = (rows.before_the_last_opened(db, player, now), player, key)
            db.execute("UPDATE games SET opened_at = ? WHERE player = ? AND id = ?", values)


def forget_untouched(store: Store, now: float) -> None:
    """A deal that was only looked at is not kept, and nor is a visitor who never played."""
    has_played = "EXISTS (SELECT 1 FROM games WHERE games.player = it.player AND started_at)"
    with store.transaction() as db:
        for statement in (
            # One that the player had help with stays, or a later game of it would be unassisted.
            "DELETE FROM games AS it WHERE started_at IS NULL AND opened_at < ?"
            f" AND (assists IN ('', 'repeat') OR NOT {has_played})",
            f"DELETE FROM rounds AS it WHERE opened_at < ? AND NOT {has_played}",
            f"DELETE FROM nicknames AS it WHERE chosen_at < ? AND NOT {has_played}",
        ):
            db.execute(statement, (now - UNTOUCHED_LIFETIME,))
        db.execute(
            "DELETE FROM journals AS it WHERE NOT EXISTS"
            " (SELECT 1 FROM games WHERE games.player = it.player AND id = game_id)"
        )
