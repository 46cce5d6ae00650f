"""Finding past games, and those that wait."""

from itertools import islice

from holeinone.club import rows
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import Outcome, result_of


def find(
    games: Games, game: str | None, deal: int | None, outcome: Outcome | None, span: range
) -> list[Record]:
    """Games with at least one move, the latest first. Practice is left out."""
    wanted = {column: value for column, value in (("game", game), ("deal", deal)) if value}
    conditions = [*(f"{column} = ?" for column in wanted), "source != 'practice'"]
    query = f"{' AND '.join(conditions)} AND started_at > 0 ORDER BY started_at DESC, id"
    with games.store.reading() as db:
        found = rows.each(db, games.player, query, *wanted.values())
        fitting = (each for each in found if outcome in (None, result_of(each).outcome))
        return list(islice(fitting, span.start, span.stop))


def unfinished(games: Games) -> list[Record]:
    """The games that wait for the player, and will count. The one last opened comes first."""
    found = games.where("ending IS NULL AND +started_at IS NOT NULL ORDER BY +opened_at DESC")
    return [record for record in found if record.terms.counts]


def count_played(games: Games) -> int:
    query = "SELECT count(*) FROM games WHERE player = ? AND started_at AND source != 'practice'"
    with games.store.reading() as db:
        return int(db.execute(query, (games.player,)).fetchone()[0])
