"""Starting a competition, joining it, and what its organiser can do."""

import secrets
import sqlite3
from dataclasses import replace

from holeinone.club.competitions import model
from holeinone.club.competitions.model import Competition, Entry, Hole
from holeinone.club.errors import NotFound, Refused, Taken
from holeinone.club.names import folded, read_nickname
from holeinone.club.player import Player
from holeinone.club.tables import competition_rows, item_rows
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game

_DAY = 24 * 60 * 60


def planned(player: Player, name: str, rules: Game, holes: int, closes_at: float) -> Competition:
    """A new competition, once it is checked that this player may start it."""
    if not 0 < closes_at - player.clock() <= model.LONGEST_DAYS * _DAY:
        limit = f"a competition closes within {model.LONGEST_DAYS} days from now"
        raise MalformedInput(limit, "closing-time")
    with player.store.reading() as db:
        _require_room_for_another(db, player)
    key, title = secrets.token_hex(10), model.read_title(name)
    return Competition(key, key, 1, title, rules.name, rules.strict, holes, closes_at, organiser=1)


def start(player: Player, competition: Competition, holes: list[Hole], nickname: str) -> None:
    with player.store.transaction() as db:
        _add(db, player, competition, holes)
        _enter(db, competition, player, nickname)


def planned_next(player: Player, key: str, name: str | None, closes_at: float) -> Competition:
    with player.store.reading() as db:
        last = _to_follow(db, player, key)
    new = planned(player, name or last.name, last.rules, last.hole_count, closes_at)
    return replace(new, series=last.series, edition=last.edition + 1, organiser=last.organiser)


def start_next(player: Player, key: str, competition: Competition, holes: list[Hole]) -> None:
    """With the same people, each with the handicap that they have now."""
    with player.store.transaction() as db:
        _to_follow(db, player, key)
        _add(db, player, competition, holes)
        earlier = (each for each in competition_rows.entries(db, key) if not each.is_removed)
        entered = set[str]()
        for entry in sorted(earlier, key=lambda each: each.number != competition.organiser):
            if entry.player not in entered:  # once for each player, even if they had two entries
                entered.add(entry.player)
                _save_new(db, competition, entry, player.clock())


def _to_follow(db: sqlite3.Connection, player: Player, key: str) -> Competition:
    last = _organised(db, player, key)
    if not last.is_closed(player.clock()):
        raise Refused("the next competition can start once this one has closed", "still-open")
    if competition_rows.of_series(db, last.series)[-1].id != key:
        raise Refused("the next competition has been started already", "has-next")
    if last.edition >= model.MOST_IN_A_SERIES:
        raise Refused(f"a series has at most {model.MOST_IN_A_SERIES} competitions", "series-full")
    return last


def _add(
    db: sqlite3.Connection, player: Player, competition: Competition, holes: list[Hole]
) -> None:
    _require_room_for_another(db, player)
    competition_rows.save(db, competition)
    competition_rows.add_holes(db, competition.id, holes)


def _require_room_for_another(db: sqlite3.Connection, player: Player) -> None:
    now = player.clock()
    still_open = (
        each for each in competition_rows.of_player(db, player.id(db)) if not each.is_closed(now)
    )
    if sum(is_organiser(db, each, player.id(db)) for each in still_open) >= model.MOST_OPEN:
        limit = f"a player runs at most {model.MOST_OPEN} competitions at once"
        raise Refused(limit, "too-many-competitions")


def join(player: Player, key: str, nickname: str) -> None:
    """Joining again changes nothing, so a request can be repeated."""
    with player.store.transaction() as db:
        competition = competition_rows.load(db, key)
        if competition_rows.entries_of(db, key, player.id(db)):
            entry_in(db, key, player.id(db))
            return
        require_open(competition, player.clock())
        _enter(db, competition, player, nickname)


def entrants_nickname(text: str) -> str:
    if not (nickname := read_nickname(text)):
        raise MalformedInput("an entry needs a nickname", "nickname")
    return nickname


def _enter(db: sqlite3.Connection, competition: Competition, player: Player, text: str) -> None:
    nickname, others = entrants_nickname(text), competition_rows.entries(db, competition.id)
    playing = [each for each in others if not each.is_removed]
    if len(playing) >= model.MOST_ENTRIES:
        raise Refused(f"a competition has at most {model.MOST_ENTRIES} entries", "full")
    if folded(nickname) in (folded(each.nickname) for each in playing):
        raise Taken("another player in this competition has that nickname")
    number = 1 + max((each.number for each in others), default=0)
    _save_new(db, competition, Entry(number, player.id(db), nickname, 0), player.clock())


def _save_new(db: sqlite3.Connection, competition: Competition, entry: Entry, now: float) -> None:
    """Its handicap is worked out in the background, from the games that are here now."""
    due_from = now if item_rows.has_played(db, entry.player, competition.game) else None
    new = replace(entry, handicap=0, handicap_due_from=due_from)
    competition_rows.save_entry(db, competition.id, new)


def close(player: Player, key: str) -> None:
    with player.store.transaction() as db:
        competition = _organised(db, player, key)
        competition_rows.save(
            db, replace(competition, closes_at=min(competition.closes_at, player.clock()))
        )


def remove(player: Player, key: str, number: int) -> None:
    """The entry stays stored, so that its player cannot begin again and can still export it."""
    with player.store.transaction() as db:
        if number == _organised(db, player, key).organiser:
            raise Refused("the organiser's own entry cannot be removed", "own-entry")
        entry = next(
            (each for each in competition_rows.entries(db, key) if each.number == number), None
        )
        if entry is None:
            raise NotFound("there is no such entry")
        competition_rows.save_entry(db, key, replace(entry, is_removed=True))


def is_organiser(db: sqlite3.Connection, competition: Competition, player: str) -> bool:
    mine = competition_rows.entries_of(db, competition.id, player)
    return any(each.number == competition.organiser for each in mine)


def _organised(db: sqlite3.Connection, player: Player, key: str) -> Competition:
    if not is_organiser(db, competition := competition_rows.load(db, key), player.id(db)):
        raise Refused("only the organiser can do that", "not-organiser")
    return competition


def entry_in(db: sqlite3.Connection, key: str, player: str) -> Entry:
    mine = competition_rows.entries_of(db, key, player)
    if not mine:
        raise Refused("only those who have joined the competition can do that", "not-entered")
    if mine[0].is_withdrawn:
        raise Refused("you deleted your entry, and there is no second attempt", "withdrawn")
    if mine[0].is_removed:
        raise Refused("the organiser has removed your entry", "removed")
    return mine[0]


def require_open(competition: Competition, now: float) -> None:
    if competition.is_closed(now):
        raise Refused("the competition has closed", "closed")
