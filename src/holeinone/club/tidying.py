"""What the club clears away by itself."""

from holeinone.club.competitions import keeping
from holeinone.club.store import Store
from holeinone.club.tables import game_rows, player_rows

UNTOUCHED_LIFETIME = 24 * 60 * 60
_CLOCK_SLACK = 60


def tidy(store: Store, now: float) -> None:
    forget_untouched(store, now)
    keeping.forget_unplayed(store, now)
    _mend_dates(store, now)


def _mend_dates(store: Store, now: float) -> None:
    """An earlier release imported dates that are still to come, and those take over resume."""
    with store.reading() as db:
        ahead = game_rows.imported_and_opened_after(db, now + _CLOCK_SLACK)
    for player, key in ahead:
        with store.turn() as db:
            game_rows.set_opened_at(
                db, player, key, game_rows.before_the_last_opened(db, player, now)
            )


def forget_untouched(store: Store, now: float) -> None:
    """A deal that was only looked at is not kept, and nor is a visitor who never played."""
    with store.transaction() as db:
        player_rows.delete_untouched(db, now - UNTOUCHED_LIFETIME)
