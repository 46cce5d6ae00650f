"""Reading an export. Nothing is believed until every game in it has been replayed."""

import json
from dataclasses import dataclass, replace
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from holeinone.club import rounds
from holeinone.club.daily import daily_name
from holeinone.club.dates import read_date
from holeinone.club.exporting import FORMAT, VERSION
from holeinone.club.picking import candidates
from holeinone.club.players import read_nickname
from holeinone.club.record import MOST_LINES, RESTART, Ending, Line, Record
from holeinone.club.reviews import Rating
from holeinone.club.sources import DAILY, Source
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.decoding import decode
from holeinone.rules.errors import HoleInOneError, MalformedInput, quoted
from holeinone.rules.moves import split_line
from holeinone.rules.position import Position

MAX_EXPORT_SIZE = 32 * 1024 * 1024
_MOST_VALUES = 2_500_000  # a real file of the largest size has fewer; more would eat memory
_MOST_CANDIDATES = 2000

Time = Annotated[float, Field(gt=0, lt=1e11)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Strokes = Annotated[int, Field(ge=1, le=60)]
Number = Annotated[int, Field(ge=1, le=LAST_DEAL)]
Cost = Annotated[float, Field(gt=-1000, lt=1000)]
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,40}$")]


class _Ending(BaseModel):
    moves: str
    assisted: bool
    elapsed_ms: Count
    at: Time
    abandoned: bool


class _Line(BaseModel):
    moves: str
    elapsed_ms: Count


class _Rating(BaseModel):
    coach: Word
    skill: Cost
    costs: dict[Literal["opening", "hole", "stock", "runs", "blockers"], Cost]


class _Game(BaseModel):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    game: Word
    strict: bool
    deal: Number
    source: Source
    occasion: Annotated[str, Field(pattern=r"^[A-Za-z0-9_./-]{0,80}$")]
    par: Strokes | None
    dealt_at: Time
    opened_at: Time
    started_at: Time
    moves: str
    undone: str
    assists: Annotated[tuple[Word, ...], Field(max_length=16)]
    revision: Annotated[int, Field(ge=0, lt=2**30)]
    undos: Count
    elapsed_ms: Count
    ending: _Ending | None
    rating: _Rating | None
    # Since version 2.
    given: Count = 0
    restarted: Annotated[tuple[_Line, ...], Field(max_length=MOST_LINES)] = ()
    others: Annotated[tuple[_Line, ...], Field(max_length=MOST_LINES)] = ()
    spare: bool = False
    passed: bool = False


class _Hole(BaseModel):
    deal: Number
    par: Strokes
    coach: Strokes | None


class _Round(BaseModel):
    id: str
    holes: Annotated[list[_Hole], Field(max_length=18)]


class _File(BaseModel):
    nickname: str | None
    rounds: Annotated[list[_Round], Field(fail_fast=True)]
    games: Annotated[list[_Game], Field(fail_fast=True)]


@dataclass(frozen=True)
class Export:
    nickname: str
    rounds: list[rounds.Round]
    games: list[tuple[Record, Rating | None]]


def read_export(data: bytes, player: str) -> Export:
    try:
        file = _File.model_validate(_parsed(data))
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(str(p + 1) if isinstance(p, int) else p[:24] for p in first["loc"])
        raise MalformedInput(f"{where}: {first['msg']}", "export-field") from None
    games = []
    for number, game in enumerate(file.games, 1):
        try:
            games.append((_replayed(game, player), _rating(game.rating)))
        except HoleInOneError as error:
            raise MalformedInput(
                f"game {number} (deal {game.deal}): {error}", "export-game"
            ) from None
    return Export(read_nickname(file.nickname or ""), list(map(_round, file.rounds)), games)


def _parsed(data: bytes) -> Any:
    if len(data) > MAX_EXPORT_SIZE or sum(map(data.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise MalformedInput(
            f"the file is too large: the limit is {MAX_EXPORT_SIZE >> 20} MiB", "too-large"
        )
    if not (text := decode(data).strip("\x1a \t\r\n")):
        raise MalformedInput("the file is empty", "export-json")
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedInput(
            f"the file is not whole JSON: line {error.lineno}: {error.msg}", "export-json"
        ) from None
    except (RecursionError, ValueError):
        raise MalformedInput(
            "the file is nested too deeply, or holds too long a number", "export-json"
        ) from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise MalformedInput("the file is not an export from Hole in One", "export-foreign")
    version = content.get("version")
    if not any(version in (known, str(known)) for known in range(1, VERSION + 1)):
        raise MalformedInput(
            f"the file's version is {quoted(str(version))}, not 1 to {VERSION}: upgrade to read it",
            "export-version",
        )
    return content


def _replayed(game: _Game, player: str) -> Record:
    fields = game.model_dump(exclude={"moves", "undone", "ending", "rating", "restarted", "others"})
    start = Record(player=player, imported=True, **fields).position
    position = start.replay(game.moves)
    if game.given > len(position.moves):
        raise MalformedInput("it has fewer moves than its practice position")
    fields.update(
        moves=position.moves,
        undone=_undone(position, game),
        restarted=_lines(start, game.restarted),
        others=_lines(start, game.others),
    )
    record, given = Record(player, imported=True, **fields), position.moves[: game.given]
    if any(line.moves[: game.given] != given for line in record.restarted):
        raise MalformedInput("a line that it restarted from does not begin at its position")
    ending = None
    if game.ending:
        end = position if game.ending.moves == game.moves else start.replay(game.ending.moves)
        if (end.status == "playing") != game.ending.abandoned:
            raise MalformedInput("its moves do not lead to the ending that it claims")
        ending = Ending(**{**dict(game.ending), "moves": end.moves})
    elif position.status != "playing" or _has_finished_line(start, record):
        raise MalformedInput("its moves finish the game, but it has no ending")
    _check_occasion(game)
    return replace(record, ending=ending)


def _has_finished_line(start: Position, record: Record) -> bool:
    lines = (*record.restarted, *record.others)
    return any(start.replay(line.moves).status != "playing" for line in lines)


def _lines(start: Position, lines: tuple[_Line, ...]) -> tuple[Line, ...]:
    return tuple(Line(start.replay(line.moves).moves, line.elapsed_ms) for line in lines)


def _undone(position: Position, game: _Game) -> tuple[str, ...]:
    first, undone = position.deal.start().replay(position.moves[: game.given]), []
    for word in split_line(game.undone):
        position = first if word == RESTART else position.play(word)
        undone.append(word if word == RESTART else position.moves[-1])
    return tuple(undone)


def _rating(rating: _Rating | None) -> Rating | None:
    return Rating(**dict(rating)) if rating else None


def _check_occasion(game: _Game) -> None:
    if game.source in DAILY:
        day = read_date(game.occasion)
        if game.occasion != day.isoformat() or not _stands_for(
            daily_name(game.game, day), game.deal
        ):
            raise MalformedInput(f"it is not the daily deal of {day}")
    if game.source == "round":
        name, _, hole = game.occasion.partition("/")
        holes = map(str, range(1, rounds.read_round_name(name)[1] + 1))
        if hole not in holes or not _stands_for(f"round {name} {hole}", game.deal):
            raise MalformedInput("it is not the deal of that hole of its round")


def _stands_for(name: str, number: int) -> bool:
    return number in islice(candidates(name), _MOST_CANDIDATES)


def _round(course: _Round) -> rounds.Round:
    holes = tuple(rounds.Hole(**dict(hole)) for hole in course.holes)
    named = (_stands_for(f"round {course.id} {at}", h.deal) for at, h in enumerate(holes, 1))
    if len(holes) != rounds.read_round_name(course.id)[1] or not all(named):
        raise MalformedInput(
            f"round {course.id} does not have the deals of that round", "export-game"
        )
    return rounds.Round(course.id, holes)
