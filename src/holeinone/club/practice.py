"""Practice positions, from a lesson or a finished game, and a player's progress in the lessons."""

from dataclasses import dataclass, replace

from holeinone.club.errors import NotFound
from holeinone.club.games import Games
from holeinone.club.puzzles import GUIDE, lessons
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.tables import game_queries
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import GAMES

_LESSON = "lesson/"


@dataclass(frozen=True)
class Progress:
    """In one lesson."""

    passed: list[bool]  # by position
    begun: bool
    next: int  # the position to go on from


def start_lesson(games: Games, name: str, place: int, resume: bool = False) -> Record:
    exercise = dict(enumerate(lessons().get(name, []))).get(place)
    if exercise is None:
        raise NotFound("there is no such lesson")
    game, occasion = GAMES[exercise.game], _occasion(name, place)
    waiting = _waiting(games, exercise.deal, occasion) if resume else None
    return waiting or games.start(game, exercise.deal, "practice", None, occasion, exercise.moves)


def start_from(games: Games, game_id: str, attempt: int, made: int, resume: bool = False) -> Record:
    """A new game from the position after `made` moves of a finished one."""
    record, end = games.study(game_id, attempt)
    if made > len(end.moves):
        raise MalformedInput(f"the game has only {len(end.moves)} moves")
    occasion, moves = f"{game_id}/{attempt}/{made}", end.moves[:made]
    waiting = _waiting(games, record.deal, occasion) if resume else None
    return waiting or games.start(
        record.rules, record.deal, "practice", record.par, occasion, moves
    )


def _waiting(games: Games, deal: int, occasion: str) -> Record | None:
    """The latest try at this position, unless it is done with."""
    record = games.read(game_queries.last_practice, deal, occasion)
    if record and record.position.status == "playing" and not record.passed:
        return games.reopen(record.id)
    return None


def mark_passed(games: Games, game_id: str) -> None:
    games.change(game_id, lambda record: replace(record, passed=True))


def progress(games: Games) -> dict[str, Progress]:
    tried = games.read(game_queries.practice_begun, _LESSON)
    begun = {record.occasion for record in tried}
    passed = {record.occasion for record in tried if _is_passed(record)}
    found = {}
    for name, exercises in lessons().items():
        occasions = [_occasion(name, place) for place in range(len(exercises))]
        marks = [occasion in passed for occasion in occasions]
        onward = marks.index(False) if False in marks else 0
        found[name] = Progress(marks, not begun.isdisjoint(occasions), onward)
    return found


def _is_passed(record: Record) -> bool:
    """The guided game is passed by winning it, at any attempt."""
    if record.occasion != _occasion(GUIDE, 0):
        return record.passed
    return any(result_of(record, at).outcome == "won" for at in range(len(record.attempts)))


def _occasion(name: str, place: int) -> str:
    return f"{_LESSON}{name}/{place}"
