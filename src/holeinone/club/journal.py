"""What a device has done, replayed here. The page plays, and this is the referee."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from holeinone.club import copies, tallies
from holeinone.club.errors import NotFound
from holeinone.club.games import Games, dated, save_change
from holeinone.club.receiving import placed
from holeinone.club.record import Line, Record
from holeinone.club.stored_game import Count, StoredGame, Time
from holeinone.club.tables import game_rows, journal_rows
from holeinone.rules.errors import HoleInOneError, MalformedInput

MOST_ENTRIES = 200  # in one request


class JournalEntry(BaseModel):
    n: int = Field(gt=0, lt=2**53, description="Grows with each entry that the device makes.")
    at: Time
    action: str = Field(
        max_length=16,
        description="A card, draw, undo, redo, restart, rewind, give-up, assist, open or clock.",
    )
    elapsed_ms: Count = 0
    today: date | None = Field(default=None, description="The player's own date.")
    moves: Count | None = Field(default=None, description="How many a rewind keeps.")
    assist: Literal["hint", "replay", "repeat"] | None = None

    @property
    def is_play(self) -> bool:
        """Whether it only makes sense at the position where it was made."""
        return self.action not in ("assist", "open", "clock")


class Stretch(BaseModel):
    """Entries in a row about one game."""

    game: StoredGame = Field(description="As it stood on the device before the first of them.")
    entries: Annotated[list[JournalEntry], Field(min_length=1, max_length=MOST_ENTRIES)]


def after_entry(record: Record, entry: JournalEntry, now: float) -> Record:
    """The device is believed about the past, but not about the future."""
    at = min(entry.at, now)
    if entry.action == "assist":
        return record.assisted_by(entry.assist or "hint")
    if entry.action == "clock":
        return record.timed(entry.elapsed_ms, at)
    record = replace(record, opened_at=max(record.opened_at, at))
    if entry.action == "open":
        return record
    record = dated(record, at, entry.today).timed(entry.elapsed_ms, at)
    if entry.action == "give-up":
        return record if record.ending else record.abandoned(at)
    if entry.action == "rewind":
        return record.rewound(entry.moves or 0)
    return record.act(entry.action, at)


class Confirmed(BaseModel):
    game: StoredGame
    applied: int = Field(description="The last of the device's entries that it holds.")


@dataclass(frozen=True)
class Journal:
    """One device's entries. Each takes effect once, however often it is sent."""

    games: Games
    device: str
    # Called for each game that is new here, and raises past a limit.
    admit: Callable[[], None] = field(default=lambda: None)

    def replay(self, stretches: Sequence[Stretch]) -> tuple[dict[str, str], Confirmed | None]:
        """The code of each game that was refused, which holds up no other, and the last saved."""
        last = None
        refused: dict[str, str] = {}
        deleted: dict[str, str] = {}  # a later stretch may yet play on in one
        with self.games.store.transaction() as db:
            now = self.games.clock()
            for stretch in stretches:
                try:
                    if stretch.game.id not in refused:
                        last = self._replay(db, stretch, now) or last
                        deleted.pop(stretch.game.id, None)
                except HoleInOneError as error:
                    refused[stretch.game.id] = error.code
                except NotFound:
                    deleted[stretch.game.id] = "not-found"
        return deleted | refused, last

    def applied(self, db: sqlite3.Connection, game_id: str) -> int:
        """The last of this device's entries that has taken effect in a game."""
        return journal_rows.applied(db, self.games.player, game_id, self.device)

    def _replay(self, db: sqlite3.Connection, stretch: Stretch, now: float) -> Confirmed | None:
        """Writes nothing until every entry has been found legal."""
        player, game_id = self.games.player, stretch.game.id
        if any(first.n >= second.n for first, second in pairwise(stretch.entries)):
            raise MalformedInput("its entries are out of order")
        stored = game_rows.find(db, player, game_id)
        applied = self.applied(db, game_id) if stored else 0
        if not (fresh := [entry for entry in stretch.entries if entry.n > applied]):
            return None
        if not stored:
            self.admit()
        before = stored or _arrival(db, stretch, player, now)
        if _identity(before) != _identity(stretch.game):
            raise MalformedInput("another game has that id")
        if before.started_at is None and any(entry.is_play for entry in fresh):
            before = copies.marked_if_seen(db, before)
        theirs = before if not stored else _device_state(stretch, stored, applied, now)
        after = _played_on(before, theirs, fresh, now)
        if after.ending and after.ending != before.ending:
            after = replace(after, ending=replace(after.ending, arrived_at=now))
        confirmed = Confirmed(game=_as_stored(after), applied=fresh[-1].n)
        if not stored or _stage(after) != _stage(before):
            after = placed(db, replace(after, spare=False))
            confirmed.game.spare = after.spare
        save_change(db, before, after)
        if not stored:
            copies.note_cards_seen(db, after)
            if before.ending:
                tallies.add(db, after)
        if any(entry.assist in ("hint", "replay") for entry in fresh):
            copies.note_help(db, after)
        journal_rows.save(db, player, game_id, self.device, confirmed.applied)
        return confirmed


def _identity(game: Record | StoredGame) -> tuple[object, ...]:
    """What decides which moves are legal."""
    return game.game, game.strict, game.deal, game.given, game.source == "ace"


def _as_stored(record: Record) -> StoredGame:
    """A game that no reply could hold would spoil each of the player's catch-ups."""
    try:
        return StoredGame.of(record)
    except ValidationError:
        raise MalformedInput("it has grown too large") from None


def _believed(game: StoredGame, player: str, now: float) -> Record:
    """A device's game, with no date in the future."""
    record = game.replayed(player)
    ending = record.ending
    return replace(
        record,
        dealt_at=min(record.dealt_at, now),
        opened_at=min(record.opened_at, now),
        started_at=record.started_at and min(record.started_at, now),
        ending=ending and replace(ending, at=min(ending.at, now), arrived_at=now),
    )


def _stage(record: Record) -> tuple[bool, bool]:
    return record.started_at is None, record.ending is None


def _arrival(db: sqlite3.Connection, stretch: Stretch, player: str, now: float) -> Record:
    """A game that was dealt on the device, or that only the device still has."""
    record = _believed(stretch.game, player, now)
    if record.started_at is not None and not any(entry.is_play for entry in stretch.entries):
        raise NotFound("the game was deleted, and has only been looked at since")
    # Moves that this server never saw made are no better than an import's.
    record = replace(record, imported=record.started_at is not None)
    return copies.marked_if_seen(db, record) if record.started_at is None else record


def _device_state(stretch: Stretch, stored: Record, applied: int, now: float) -> Record:
    """The game as the device had it before the entries that are new here."""
    repeated = [entry for entry in stretch.entries if entry.n <= applied]
    if not repeated and stretch.game.has_table_of(stored):
        return stored
    record = _believed(stretch.game, stored.player, now)
    for entry in repeated:
        record = after_entry(record, entry, now)
    return record


def _played_on(ours: Record, theirs: Record, entries: list[JournalEntry], now: float) -> Record:
    """If the game went on elsewhere, the line played last stays on the table. The other is kept,
    and the first ending to arrive is the one that counts."""
    has_parted = ours.table != theirs.table
    if has_parted and not _brings_a_line(ours, theirs, entries):
        # The device's clock is of a position that is no longer on the table.
        has_parted, entries = False, [e.model_copy(update={"elapsed_ms": 0}) for e in entries]
    record = _switched(ours, theirs) if has_parted else ours
    for entry in entries:
        record = after_entry(record, entry, now)
    if has_parted and ours.opened_at > entries[-1].at:
        record = _switched(record, ours)
    return _without_beginnings(record) if has_parted else record


def _brings_a_line(ours: Record, theirs: Record, entries: list[JournalEntry]) -> bool:
    """To give up from a position that the game has left behind takes back no move."""
    plays = {entry.action for entry in entries if entry.is_play}
    if plays == {"give-up"}:
        return not any(line.begins_with(theirs.moves) for line in ours.lines)
    return bool(plays)


def _switched(record: Record, to: Record) -> Record:
    left = record.line
    switched = replace(
        record.moved_on(),
        moves=to.moves,
        undone=to.undone,
        restarted=to.restarted,
        elapsed_ms=to.elapsed_ms,
        started_at=record.started_at or to.started_at,
    ).keeping(left)
    if to.ending and not record.ending:  # this server has been restored from an older backup
        return replace(switched, ending=to.ending, imported=True)
    shows_less = not record.never_shown.issuperset(to.position.view().unseen)
    return switched.assisted_by("repeat") if shows_less else switched


def _without_beginnings(record: Record) -> Record:
    """An unfinished line that another one goes on from is no line of its own."""

    def is_a_beginning(line: Line) -> bool:
        rest = (each for each in record.others if each.moves != line.moves)
        longer = (record.line, *record.attempts[:1], *rest)
        is_unfinished = record.position_after(line.moves).status == "playing"
        return is_unfinished and any(each.begins_with(line.moves) for each in longer)

    return replace(record, others=tuple(line for line in record.others if not is_a_beginning(line)))
