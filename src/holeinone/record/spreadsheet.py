"""A game as a row of the CSV export. Columns are only ever added, at the end."""

from datetime import UTC, datetime, timedelta

from holeinone.record.games import PlayedGame

COLUMNS = (
    *("started", "nickname", "game", "strict", "deal", "source", "occasion", "outcome", "strokes"),
    *("par", "cards_left", "longest_run", "assisted", "seconds", "moves", "skill", "luck"),
)


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell


def row_of(game: PlayedGame, nickname: str) -> tuple[object, ...]:
    # Windows has no timestamps as late as a wrong clock's.
    started = datetime.fromtimestamp(0, UTC) + timedelta(seconds=game.started_at or 0)
    result, rating = game.result, game.rating
    skill, luck = (rating["skill"], rating.get("luck")) if rating else (None, None)
    return (
        *(started.isoformat(timespec="seconds"), as_text(nickname), game.game, game.strict),
        *(game.deal, game.source, as_text(game.occasion), result.outcome, result.strokes, game.par),
        *(result.left, result.longest_run, result.assisted, round(result.elapsed_ms / 1000, 1)),
        " ".join(game.moves),
        *(None if strokes is None else round(strokes, 2) + 0.0 for strokes in (skill, luck)),
    )
