"""A game as an export and a device hold it. Nothing in one is believed until it is replayed."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Self

from pydantic import BaseModel, Field

from holeinone.club.daily import daily_name
from holeinone.club.dates import read_date
from holeinone.club.picking import stands_for
from holeinone.club.record import MOST_LINES, RESTART, Ending, Line, Record
from holeinone.club.rounds import read_round_name
from holeinone.club.sources import DAILY, Source
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.errors import MalformedInput
from holeinone.rules.moves import split_line
from holeinone.rules.position import Position

Time = Annotated[float, Field(gt=0, lt=1e11)]
Count = Annotated[int, Field(ge=0, lt=2**31)]
Strokes = Annotated[int, Field(ge=1, le=60)]
Number = Annotated[int, Field(ge=1, le=LAST_DEAL)]
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,40}$")]
GameId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]


class StoredEnding(BaseModel):
    moves: str
    assisted: bool
    elapsed_ms: Count
    at: Time
    abandoned: bool
    arrived_at: Time | None = None


class StoredLine(BaseModel):
    moves: str
    elapsed_ms: Count


class StoredGame(BaseModel):
    id: GameId
    game: Word
    strict: bool
    deal: Number
    source: Source
    occasion: Annotated[str, Field(pattern=r"^[A-Za-z0-9_./-]{0,80}$")]
    par: Strokes | None
    dealt_at: Time
    opened_at: Time
    started_at: Time | None
    moves: str
    undone: str
    assists: Annotated[tuple[Word, ...], Field(max_length=16)]
    revision: Annotated[int, Field(ge=0, lt=2**30)]
    undos: Count
    elapsed_ms: Count
    ending: StoredEnding | None
    # Version 1 of the export has none of these.
    given: Count = 0
    restarted: Annotated[tuple[StoredLine, ...], Field(max_length=MOST_LINES)] = ()
    others: Annotated[tuple[StoredLine, ...], Field(max_length=MOST_LINES)] = ()
    spare: bool = False
    passed: bool = False

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls.model_validate(as_plain(record))

    def has_table_of(self, record: Record) -> bool:
        """A quick test, which replays nothing."""
        restarted = tuple(tuple(line.moves.split()) for line in self.restarted)
        return (tuple(self.moves.split()), tuple(self.undone.split()), restarted) == record.table

    def day(self) -> date:
        return read_date(self.occasion)

    def replayed(self, player: str) -> Record:
        lines = {"moves", "undone", "ending", "restarted", "others"}
        fields = self.model_dump(include=set(_FIELDS - lines))
        start = (dealt := Record(player=player, imported=True, **fields)).position
        position = start.replay(self.moves)
        record = replace(
            dealt,
            moves=position.moves,
            undone=self._undone(position),
            restarted=_lines(start, self.restarted),
            others=_lines(start, self.others),
            ending=self._ending(position),
        )
        _check_beginning(record)
        self._check_occasion()
        return record

    def _undone(self, position: Position) -> tuple[str, ...]:
        first, undone = position.deal.start().replay(position.moves[: self.given]), []
        for word in split_line(self.undone):
            position = first if word == RESTART else position.play(word)
            undone.append(word if word == RESTART else position.moves[-1])
        return tuple(undone)

    def _ending(self, position: Position) -> Ending | None:
        start, ending = position.deal.start(), self.ending
        if not ending:
            others = (start.replay(line.moves) for line in (*self.restarted, *self.others))
            if any(end.status != "playing" for end in (position, *others)):
                raise MalformedInput("its moves finish the game, but it has no ending")
            return None
        end = position if ending.moves == self.moves else start.replay(ending.moves)
        if (end.status == "playing") != ending.abandoned:
            raise MalformedInput("its moves do not lead to the ending that it claims")
        return Ending(**{**dict(ending), "moves": end.moves})

    def _check_occasion(self) -> None:
        if self.source in DAILY:
            day = self.day()
            is_it = stands_for(daily_name(self.game, day), self.deal)
            if self.occasion != day.isoformat() or not is_it:
                raise MalformedInput(f"it is not the daily deal of {day}")
        if self.source == "round":
            name, _, hole = self.occasion.partition("/")
            holes = map(str, range(1, read_round_name(name)[1] + 1))
            if hole not in holes or not stands_for(f"round {name} {hole}", self.deal):
                raise MalformedInput("it is not the deal of that hole of its round")


_FIELDS = frozenset(StoredGame.model_fields)


def _lines(start: Position, lines: tuple[StoredLine, ...]) -> tuple[Line, ...]:
    return tuple(Line(start.replay(line.moves).moves, line.elapsed_ms) for line in lines)


def _check_beginning(record: Record) -> None:
    given = record.moves[: record.given]
    if record.given > len(record.moves):
        raise MalformedInput("it has fewer moves than its practice position")
    if any(line.moves[: record.given] != given for line in record.restarted):
        raise MalformedInput("a line that it restarted from does not begin at its position")
    is_played = record.can_undo or record.ending or record.others or (given and record.terms.counts)
    if record.started_at is None and is_played:
        raise MalformedInput("it has moves, but was never begun")


def as_plain(record: Record) -> dict[str, object]:
    def plain(lines: tuple[Line, ...]) -> list[dict[str, object]]:
        return [{"moves": " ".join(moves), "elapsed_ms": elapsed_ms} for moves, elapsed_ms in lines]

    ending = record.ending
    return {
        **{name: value for name, value in vars(record).items() if name in _FIELDS},
        "moves": " ".join(record.moves),
        "undone": " ".join(record.undone),
        "restarted": plain(record.restarted),
        "others": plain(record.others),
        "ending": ending and {**vars(ending), "moves": " ".join(ending.moves)},
    }
