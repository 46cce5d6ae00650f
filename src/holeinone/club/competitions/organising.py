"""Starting a competition, joining it, and what its organiser can do."""

import secrets
import sqlite3
from dataclasses import replace

from holeinone.club import reviews, tallies
from holeinone.club.competitions import model
from holeinone.club.competitions.model import Competition, Entry, Hole
from holeinone.club.errors import NotFound, Refused, Taken
from holeinone.club.games import Games
from holeinone.club.names import folded, read_nickname
from holeinone.club.tables import competition_rows
from holeinone.coach.players import par
from holeinone.rules.cards import DECK
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game
from holeinone.rules.position import Deal
from holeinone.solver.solving import solve_all

_DAY, _AT_ONCE = 24 * 60 * 60, 24


def sealed_holes(rules: Game, count: int) -> list[Hole]:
    """Winnable deals from the system's secret randomness, so no number can be searched for."""
    shuffle, found = secrets.SystemRandom().sample, list[Deal]()
    while len(found) < count:
        deals = [Deal(rules, tuple(shuffle(DECK, len(DECK)))) for _ in range(_AT_ONCE)]
        found += [each for each, best in zip(deals, solve_all(deals), strict=True) if best.winnable]
    numbered = enumerate(found[:count], 1)
    return [Hole(number, each.cards, par(each.start().view())) for number, each in numbered]


def planned(games: Games, name: str, rules: Game, holes: int, closes_at: float) -> Competition:
    """A new competition, once it is checked that this player may start it."""
    if not 0 < closes_at - games.clock() <= model.LONGEST_DAYS * _DAY:
        limit = f"a competition closes within {model.LONGEST_DAYS} days from now"
        raise MalformedInput(limit, "closing-time")
    with games.store.reading() as db:
        _require_room_for_another(db, games)
    key, title = secrets.token_hex(10), model.read_title(name)
    return Competition(key, key, 1, title, rules.name, rules.strict, holes, closes_at, organiser=1)


def start(games: Games, competition: Competition, holes: list[Hole], nickname: str) -> None:
    with games.store.transaction() as db:
        _add(db, games, competition, holes)
        _enter(db, competition, games.player, nickname)


def planned_next(games: Games, key: str, name: str | None, closes_at: float) -> Competition:
    with games.store.reading() as db:
        last = _to_follow(db, games, key)
    new = planned(games, name or last.name, last.rules, last.hole_count, closes_at)
    return replace(new, series=last.series, edition=last.edition + 1, organiser=last.organiser)


def start_next(games: Games, key: str, competition: Competition, holes: list[Hole]) -> None:
    """With the same people, each with the handicap that they have now."""
    with games.store.reading() as db:
        now = {
            e.player: _handicap(db, e.player, competition)
            for e in competition_rows.entries(db, key)
        }
    with games.store.transaction() as db:
        _to_follow(db, games, key)
        _add(db, games, competition, holes)
        earlier = (each for each in competition_rows.entries(db, key) if not each.is_removed)
        for entry in sorted(earlier, key=lambda each: each.number != competition.organiser):
            if entry.player in now:  # once for each player, even if they had two entries
                competition_rows.save_entry(
                    db, competition.id, replace(entry, handicap=now.pop(entry.player))
                )


def _to_follow(db: sqlite3.Connection, games: Games, key: str) -> Competition:
    last = _organised(db, games, key)
    if not last.is_closed(games.clock()):
        raise Refused("the next competition can start once this one has closed", "still-open")
    if competition_rows.of_series(db, last.series)[-1].id != key:
        raise Refused("the next competition has been started already", "has-next")
    if last.edition >= model.MOST_IN_A_SERIES:
        raise Refused(f"a series has at most {model.MOST_IN_A_SERIES} competitions", "series-full")
    return last


def _add(db: sqlite3.Connection, games: Games, competition: Competition, holes: list[Hole]) -> None:
    _require_room_for_another(db, games)
    competition_rows.save(db, competition)
    competition_rows.add_holes(db, competition.id, holes)


def _require_room_for_another(db: sqlite3.Connection, games: Games) -> None:
    now = games.clock()
    still_open = (
        each for each in competition_rows.of_player(db, games.player) if not each.is_closed(now)
    )
    if sum(is_organiser(db, each, games.player) for each in still_open) >= model.MOST_OPEN:
        limit = f"a player runs at most {model.MOST_OPEN} competitions at once"
        raise Refused(limit, "too-many-competitions")


def join(games: Games, key: str, nickname: str) -> None:
    """Joining again changes nothing, so a request can be repeated."""
    with games.store.transaction() as db:
        competition = competition_rows.load(db, key)
        if competition_rows.entries_of(db, key, games.player):
            entry_in(db, key, games.player)
            return
        require_open(competition, games.clock())
        _enter(db, competition, games.player, nickname)


def entrants_nickname(text: str) -> str:
    if not (nickname := read_nickname(text)):
        raise MalformedInput("an entry needs a nickname", "nickname")
    return nickname


def _enter(db: sqlite3.Connection, competition: Competition, player: str, text: str) -> None:
    nickname, others = entrants_nickname(text), competition_rows.entries(db, competition.id)
    playing = [each for each in others if not each.is_removed]
    if len(playing) >= model.MOST_ENTRIES:
        raise Refused(f"a competition has at most {model.MOST_ENTRIES} entries", "full")
    if folded(nickname) in (folded(each.nickname) for each in playing):
        raise Taken("another player in this competition has that nickname")
    number = 1 + max((each.number for each in others), default=0)
    entry = Entry(number, player, nickname, _handicap(db, player, competition))
    competition_rows.save_entry(db, competition.id, entry)


def _handicap(db: sqlite3.Connection, player: str, competition: Competition) -> float:
    now = reviews.handicap(db, player, tallies.key(competition.rules.label, assisted=False))
    return round(min(max(0.0, now), model.MOST_HANDICAP), 1)


def close(games: Games, key: str) -> None:
    with games.store.transaction() as db:
        competition = _organised(db, games, key)
        competition_rows.save(
            db, replace(competition, closes_at=min(competition.closes_at, games.clock()))
        )


def remove(games: Games, key: str, number: int) -> None:
    """The entry stays stored, so that its player cannot begin again and can still export it."""
    with games.store.transaction() as db:
        if number == _organised(db, games, key).organiser:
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


def _organised(db: sqlite3.Connection, games: Games, key: str) -> Competition:
    if not is_organiser(db, competition := competition_rows.load(db, key), games.player):
        raise Refused("only the organiser can do that", "not-organiser")
    return competition


def entry_in(db: sqlite3.Connection, key: str, player: str) -> Entry:
    mine = competition_rows.entries_of(db, key, player)
    if not mine:
        raise Refused("only those who have joined the competition can do that", "not-entered")
    if mine[0].is_removed:
        raise Refused("the organiser has removed your entry", "removed")
    return mine[0]


def require_open(competition: Competition, now: float) -> None:
    if competition.is_closed(now):
        raise Refused("the competition has closed", "closed")
