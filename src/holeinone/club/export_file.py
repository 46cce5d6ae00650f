"""Reading an export. Nothing is believed until every game in it has been replayed."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from holeinone.club import rounds
from holeinone.club.competitions.keeping import KeptEntry
from holeinone.club.exporting import FORMAT, VERSION
from holeinone.club.names import read_nickname
from holeinone.club.picking import stands_for
from holeinone.club.record import Record
from holeinone.club.rounds import Round
from holeinone.club.stored_game import Number, StoredGame, Strokes, Time, Word
from holeinone.club.tables.review_rows import Rating
from holeinone.rules.decoding import decode
from holeinone.rules.errors import HoleInOneError, MalformedInput, quoted

MAX_EXPORT_SIZE = 32 * 1024 * 1024
_MOST_VALUES = 2_500_000  # a real file of the largest size has fewer; more would eat memory

Cost = Annotated[float, Field(gt=-1000, lt=1000)]

Lesson = Literal["opening", "hole", "stock", "runs", "blockers", "set-up", "last-partner", "twins"]


class _Rating(BaseModel):
    coach: Word
    skill: Cost
    costs: dict[Lesson, Cost]


class _Game(StoredGame):
    started_at: Time
    rating: _Rating | None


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
    competitions: Annotated[list[KeptEntry], Field(fail_fast=True)] = []  # since version 3


@dataclass(frozen=True)
class Export:
    nickname: str = ""
    rounds: list[Round] = field(default_factory=list)
    games: list[tuple[Record, Rating | None]] = field(default_factory=list)
    competitions: list[KeptEntry] = field(default_factory=list)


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
            games.append((game.replayed(player), _rating(game.rating)))
        except HoleInOneError as error:
            raise MalformedInput(
                f"game {number} (deal {game.deal}): {error}", "export-game"
            ) from None
    for number, kept in enumerate(file.competitions, 1):
        try:
            kept.check()
        except HoleInOneError as error:
            raise MalformedInput(f"competition {number}: {error}", "export-game") from None
    nickname, courses = read_nickname(file.nickname or ""), list(map(_round, file.rounds))
    return Export(nickname, courses, games, file.competitions)


def _parsed(data: bytes) -> Any:
    if len(data) > MAX_EXPORT_SIZE or sum(map(data.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise MalformedInput(
            f"the file is too large: import it in parts of up to {MAX_EXPORT_SIZE >> 20} MiB",
            "too-large",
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


def _rating(rating: _Rating | None) -> Rating | None:
    return Rating(**dict(rating)) if rating else None


def _round(course: _Round) -> rounds.Round:
    holes = tuple(rounds.Hole(**dict(hole)) for hole in course.holes)
    named = (stands_for(f"round {course.id} {at}", h.deal) for at, h in enumerate(holes, 1))
    if len(holes) != rounds.read_round_name(course.id)[1] or not all(named):
        raise MalformedInput(
            f"round {course.id} does not have the deals of that round", "export-game"
        )
    return rounds.Round(course.id, holes)
