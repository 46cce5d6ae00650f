"""One player's games: dealing, resuming and playing. Every change is committed as it returns."""

import secrets
import sqlite3
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Concatenate, ParamSpec, TypeVar

from holeinone.club import copies, tallies
from holeinone.club.dates import is_past
from holeinone.club.errors import Stale
from holeinone.club.record import Record
from holeinone.club.sources import FREE_PLAY, PLAYED_ONCE, Source
from holeinone.club.store import Store
from holeinone.club.tables import game_queries, game_rows
from holeinone.rules.deals import check_deal_number
from holeinone.rules.games import Game
from holeinone.rules.moves import Move
from holeinone.rules.position import Position
from holeinone.rules.view import View

Given = ParamSpec("Given")
Found = TypeVar("Found")


@dataclass(frozen=True)
class Games:
    store: Store
    player: str
    clock: Callable[[], float] = time.time

    def get(self, game_id: str) -> Record:
        return self.read(game_rows.load, game_id)

    def at(self, game_id: str, revision: int) -> Record:
        return unmoved(self.get(game_id), revision)

    def read(
        self,
        query: Callable[Concatenate[sqlite3.Connection, str, Given], Found],
        *args: Given.args,
        **kwargs: Given.kwargs,
    ) -> Found:
        """The answer to one question about this player's rows."""
        with self.store.reading() as db:
            return query(db, self.player, *args, **kwargs)

    def resume(
        self, game: str | None, deal: int | None = None, strict: bool = False
    ) -> Record | None:
        """The game last opened, of this type or of any, unless another deal is asked for."""
        record = self.read(game_queries.last_opened, game)
        if record and (not deal or (deal, strict) == (record.deal, record.strict)):
            return self.reopen(record.id) if game else record
        return None

    def resume_deal(self, game: Game, number: int) -> Record | None:
        """The game that is under way on this very deal, so that a link makes no copy of it."""
        found = self.read(game_queries.unended_of_deal, number)
        same = (each for each in found if each.rules == game and each.terms.counts)
        return next((self.reopen(each.id) for each in same), None)

    def reopen(self, game_id: str) -> Record:
        return self.change(game_id, lambda record: replace(record, opened_at=self.clock()))

    def start(
        self,
        game: Game,
        number: int,
        source: Source,
        par: int | None = None,
        occasion: str = "",
        moves: tuple[Move, ...] = (),
        gives_up: bool = False,
    ) -> Record:
        """A new game or, for a day or a hole that has its game already, that one.

        With `gives_up`, the games of this type that are under way in free play are given up.
        """
        new = self._new(game, check_deal_number(number), source)
        new = replace(new, occasion=occasion, par=par, moves=moves, given=len(moves))
        with self.store.transaction() as db:
            if source in PLAYED_ONCE and (earlier := game_rows.holder(db, new)):
                begun_as = source if earlier.started_at is None else earlier.source
                return game_rows.save(
                    db, replace(earlier, opened_at=new.opened_at, source=begun_as)
                )
            if gives_up:
                self._give_up_free_play(db, new)
            copies.note_cards_seen(db, new)
            return game_rows.save(db, copies.marked_if_seen(db, new))

    def _new(self, game: Game, number: int, source: Source) -> Record:
        now, names = self.clock(), (self.player, secrets.token_urlsafe(12), game.name, game.strict)
        return Record(*names, number, source, now, now)

    def _give_up_free_play(self, db: sqlite3.Connection, new: Record) -> None:
        for record in game_queries.unended_of_game(db, self.player, new.game):
            if record.can_give_up and record.source in FREE_PLAY:
                game_rows.save(db, record.abandoned(new.dealt_at))
                tallies.catch_up(db, self.player)

    def give_up(self, game_id: str, revision: int) -> Record:
        return self.change(game_id, lambda now: unmoved(now, revision).abandoned(self.clock()))

    def has_seen(self, number: int) -> bool:
        return self.read(game_queries.has_deal, number)

    def act(
        self,
        game_id: str,
        revision: int,
        action: str,
        elapsed_ms: int = 0,
        today: date | None = None,
    ) -> Record:
        def acted(record: Record) -> Record:
            now = self.clock()
            timed = dated(unmoved(record, revision), now, today).timed(elapsed_ms, now)
            return replace(timed.act(action, now), opened_at=now)

        return self.change(game_id, acted)

    def keep_time(self, game_id: str, revision: int, elapsed_ms: int) -> Record:
        return self.change(
            game_id, lambda record: unmoved(record, revision).timed(elapsed_ms, self.clock())
        )

    def assist(self, game_id: str, revision: int, assist: str) -> Record:
        with self.store.transaction() as db:
            record = unmoved(game_rows.load(db, self.player, game_id), revision)
            copies.note_help(db, record)
            return game_rows.save(db, record.assisted_by(assist))

    def note_help(self, record: Record) -> None:
        with self.store.transaction() as db:
            copies.note_help(db, record)

    def note_analysis(self, view: View) -> None:
        with self.store.reading() as db:
            helped = copies.showing(db, self.player, view)
        for record in helped:
            self.change(record.id, lambda now: now if now.ending else now.assisted_by("hint"))

    def study(self, game_id: str, attempt: int = 0) -> tuple[Record, Position]:
        """A game with a result, and an attempt's end, for a look that helps with its copies."""
        with self.store.transaction() as db:
            record = game_rows.load(db, self.player, game_id)
            end = record.end_of(attempt)
            copies.note_help(db, record)
        return record, end

    def spoiled_by(self, shown: Position) -> list[Record]:
        with self.store.reading() as db:
            return copies.spoiled_by(db, self.player, shown)

    def watch(self, shown: Position) -> None:
        """Someone's line of play helps with this player's games of its deal, now or later."""
        game, number = shown.deal.game, shown.deal.number or 0
        with self.store.transaction() as db:
            copies.note_replay(db, self.player, shown)
            if shown.moves and not copies.is_remembered(db, self.player, game, number):
                game_rows.save(db, self._new(game, number, "practice").assisted_by("replay"))

    def change(self, game_id: str, update: Callable[[Record], Record]) -> Record:
        with self.store.transaction() as db:
            before = game_rows.load(db, self.player, game_id)
            after = update(before)
            if before.started_at is None and after.started_at is not None:
                after = copies.marked_if_seen(db, after)  # it may have been played elsewhere since
            return save_change(db, before, after)


def save_change(db: sqlite3.Connection, before: Record, after: Record) -> Record:
    """Saves a game, and what follows from the change for its copies and the statistics."""
    game_rows.save(db, after)
    if after.revision != before.revision:
        copies.note_cards_seen(db, after)
    if before.ending and before.par != after.par:
        tallies.start_over(db, after.player)
    elif after.ending and not before.ending:
        tallies.add(db, after)
    return after


def unmoved(record: Record, revision: int) -> Record:
    if record.revision != revision:
        raise Stale("the game has moved on from that position")
    return record


def dated(record: Record, now: float, today: date | None) -> Record:
    """A daily deal that lay untouched until its day was over is begun late."""
    if record.source != "daily" or record.started_at is not None:
        return record
    day = date.fromisoformat(record.occasion)
    is_late = is_past(day, now) or (today is not None and today > day)
    return replace(record, source="past-daily") if is_late else record
