"""Taking in a game from an export or from another player, without losing one that is here."""

import sqlite3
from dataclasses import replace

from holeinone.club import copies
from holeinone.club.record import Record
from holeinone.club.sources import PLAYED_ONCE
from holeinone.club.tables import game_rows


def receive(db: sqlite3.Connection, theirs: Record) -> bool:
    """Stores a game for its `player`. Returns whether it brought anything new."""
    ours = game_rows.find(db, theirs.player, theirs.id)
    record = _combined(ours, theirs) if ours else theirs
    if not (record.ending or ours):
        record = copies.marked_if_seen(db, record)
    if (record := placed(db, record)) == ours:
        return False
    game_rows.save(db, record)
    if record.was_helped:
        copies.note_help(db, record)
    copies.note_cards_seen(db, record)
    return True


def _combined(ours: Record, theirs: Record) -> Record:
    """Two states of one game. A result that is here stands, and the other's lines are kept."""
    if (ours.rules, ours.deal) != (theirs.rules, theirs.deal):
        return ours
    is_further = theirs.ending is not None or theirs.revision > ours.revision
    kept, other = (theirs, ours) if is_further and not ours.ending else (ours, theirs)
    record = kept.assisted_by(*other.assists)
    if other.ending:
        record = record.ended(other.ending)  # it may have solved a puzzle
    for line in other.attempts:
        # A line that a restart swept away is known too, but an end must be there to review.
        known = record.attempts if other.ending else record.lines
        if not any(each.begins_with(line.moves) for each in known):
            record = record.keeping(line)
    if not record.ending and not other.never_shown.issuperset(kept.never_shown):
        record = record.assisted_by("repeat")
    # A page that shows our state must learn that the position has changed.
    revision = ours.revision if kept is ours else max(theirs.revision, ours.revision + 1)
    return replace(
        record,
        revision=revision,
        imported=kept.imported and (other.imported or _claim(kept) != _claim(other)),
        spare=ours.spare and theirs.spare,
        passed=ours.passed or theirs.passed,
    )


def _claim(record: Record) -> tuple[object, ...]:
    """What a leaderboard would believe. A state that was played here can vouch for it."""
    return record.source, record.occasion, record.started_at, record.ending or record.moves


def placed(db: sqlite3.Connection, record: Record) -> Record:
    """One game holds a day or a hole: the one that has come furthest or, in a tie, came first."""
    if record.source not in PLAYED_ONCE:
        return record
    holder = game_rows.holder(db, record)
    if holder is None or holder.id == record.id:
        return record
    if record.spare or _progress(record) <= _progress(holder):
        return replace(record, spare=True)
    game_rows.save(db, replace(holder, spare=True))
    return record


def _progress(record: Record) -> tuple[bool, bool, bool]:
    ending = record.ending
    return bool(ending and not ending.abandoned), bool(ending), record.started_at is not None
