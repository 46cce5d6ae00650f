"""A player's data as files: everything as JSON, and the results as CSV. Both are streamed."""

import csv
import io
import json
from collections.abc import Iterator
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import islice

from holeinone.club import rounds
from holeinone.club.competitions import keeping
from holeinone.club.games import Games
from holeinone.club.players import nickname_of
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.stored_game import as_plain
from holeinone.club.tables import game_queries, review_rows

FORMAT, VERSION = "holeinone", 3
_PAGE = 100
GAMES_A_PART = 3000  # even with every restart and attempt, these are within the limit of an import
_COLUMNS = (
    "started nickname game strict deal source occasion outcome strokes par cards_left longest_run"
    " assisted seconds moves"
)


def _pages(games: Games) -> Iterator[list[Record]]:
    """A short read for each, so that a slow download holds nothing open."""
    last = None
    while page := games.read(game_queries.started_after, last, _PAGE):
        yield page
        last = page[-1]


def as_json(games: Games, part: int | None = None) -> Iterator[str]:
    """Everything or, with a number from 1, one of several parts that are each an export."""
    pages, is_first = _pages(games), part in (None, 1)
    head: dict[str, object] = {
        "format": FORMAT,
        "version": VERSION,
        "nickname": nickname_of(games),
        "rounds": [asdict(course) for course in rounds.recent(games, most=-1)] * is_first,
        "competitions": [each.model_dump() for each in keeping.kept_entries(games)] * is_first,
    }
    if part:
        each = GAMES_A_PART // _PAGE
        head["parts"] = max(1, -(-games.read(game_queries.count_started) // GAMES_A_PART))
        pages = islice(pages, (part - 1) * each, part * each)
    yield json.dumps(head)[:-1] + ', "games": ['
    separator = "\n"
    for page in pages:
        ratings = _ratings(games, page)
        lines = (
            json.dumps({**as_plain(record), "rating": ratings.get(record.id)}) for record in page
        )
        yield separator + ",\n".join(lines)
        separator = ",\n"
    yield "\n]}\n"


def _ratings(games: Games, page: list[Record]) -> dict[str, object]:
    found = games.read(review_rows.ratings_of, [record.id for record in page])
    return {key: asdict(rating) for key, rating in found.items()}


def as_csv(games: Games) -> Iterator[str]:
    nickname = as_text(nickname_of(games) or "")
    # Without the mark, Excel takes UTF-8 for something else.
    yield "\ufeff" + ",".join(_COLUMNS.split()) + "\r\n"
    for page in _pages(games):
        text = io.StringIO()
        csv.writer(text).writerows(_row(record, nickname) for record in page)
        yield text.getvalue()


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell


def _row(record: Record, nickname: str) -> tuple[object, ...]:
    result, state = result_of(record), record.ending or record
    started = datetime.fromtimestamp(record.started_at or 0, UTC).isoformat(timespec="seconds")
    return (
        *(
            started,
            nickname,
            record.game,
            record.strict,
            record.deal,
            record.source,
            record.occasion,
        ),
        *(result.outcome, result.strokes, record.par, result.left, result.longest_run),
        *(result.assisted, round(result.elapsed_ms / 1000, 1), " ".join(state.moves)),
    )
