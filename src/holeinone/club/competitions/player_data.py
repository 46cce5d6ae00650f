"""A player's part in competitions as their own data: exported, imported, merged and deleted."""

import secrets
import sqlite3
from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from holeinone.club.competitions import model
from holeinone.club.competitions.model import Attempt, Competition, Entry, Hole, HoleCount
from holeinone.club.names import read_nickname
from holeinone.club.player import Player
from holeinone.club.store import Store
from holeinone.club.tables import competition_rows
from holeinone.coach.limits import require_coach
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game, game_named
from holeinone.rules.position import Position
from holeinone.rules.seen import checked_deal

_UNPLAYED_LIFETIME = 7 * 24 * 60 * 60
_COPY_MARK = "."  # an imported copy's id is its original's, this, and something random
Strokes = Annotated[int, Field(ge=1, le=60)]
Line = Annotated[str, Field(max_length=len("draw ") * len(DECK))]


class KeptHole(BaseModel):
    par: Strokes
    coach: Strokes | None
    cards: Line  # as dealt, with `??` for each that is still sealed
    moves: Line

    def position(self, rules: Game) -> Position:
        cards = [None if card == UNSEEN else card for card in self.cards.split()]
        if len(cards) != len(DECK):
            raise MalformedInput(f"a hole has {len(DECK)} cards, not {len(cards)}")
        return checked_deal(rules, cards, []).start().replay(self.moves)


class KeptEntry(BaseModel):
    """As an export has it: the holes that the player began, and nothing of anyone else's."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
    name: str
    edition: Annotated[int, Field(ge=1, le=model.MOST_IN_A_SERIES)] = 1
    game: str
    strict: bool
    hole_count: HoleCount
    closes_at: Annotated[float, Field(gt=0, lt=1e11)]
    nickname: str
    handicap: Annotated[float, Field(ge=0, le=model.MOST_HANDICAP)]
    holes: Annotated[list[KeptHole], Field(max_length=18)]


def read_kept(entry: object) -> KeptEntry:
    """From an export. Each of its holes is replayed."""
    try:
        kept = KeptEntry.model_validate(entry)
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(str(part)[:24] for part in first["loc"])
        raise MalformedInput(f"{where}: {first['msg']}", "export-field") from None
    model.read_title(kept.name)
    if not read_nickname(kept.nickname):
        raise MalformedInput("an entry needs a nickname", "nickname")
    require_coach(game_named(kept.game).name)
    ends = [hole.position(game_named(kept.game, kept.strict)) for hole in kept.holes]
    if len(ends) > kept.hole_count or any(end.status == "playing" for end in ends[:-1]):
        raise MalformedInput("its holes were not played in order")
    return kept


def kept_entries(player: Player) -> list[KeptEntry]:
    with player.store.reading() as db:
        return [
            _kept(db, competition, entry, competition.is_closed(player.clock()))
            for competition in competition_rows.of_player(db, player.id(db))
            for entry in competition_rows.entries_of(db, competition.id, player.id(db))
            if not entry.is_withdrawn
        ]


def _kept(
    db: sqlite3.Connection, competition: Competition, entry: Entry, is_closed: bool
) -> KeptEntry:
    holes = []
    for attempt in competition_rows.attempts(db, competition.id, entry.number):
        hole = competition_rows.hole(db, competition.id, attempt.hole)
        sealed = () if is_closed else hole.position(competition.rules, attempt.moves).view().unseen
        cards = " ".join(UNSEEN if card in sealed else card for card in hole.cards)
        coach = hole.coach if is_closed or attempt.strokes else None
        holes.append(
            KeptHole(par=hole.par, coach=coach, cards=cards, moves=" ".join(attempt.moves))
        )
    about = {"nickname": entry.nickname, "handicap": entry.handicap, "holes": holes}
    original = competition.id.partition(_COPY_MARK)[0]
    return KeptEntry.model_validate(vars(competition) | about | {"id": original})


def add_copy(db: sqlite3.Connection, player: Player, kept: KeptEntry) -> None:
    """An import makes a closed copy for this player alone, and never enters a real competition."""
    own = competition_rows.entries_of(db, kept.id, player.id(db))
    if not kept.holes or any(not each.is_withdrawn for each in own):
        return
    key, nickname = kept.id + _COPY_MARK + secrets.token_hex(8), read_nickname(kept.nickname)
    rules = game_named(kept.game, kept.strict)
    ends = [hole.position(rules) for hole in kept.holes]
    # Of two exports, the later one stands.
    for copy, earlier in competition_rows.entries_among(db, kept.id + _COPY_MARK, player.id(db)):
        if earlier.nickname == nickname:
            attempts = competition_rows.attempts(db, copy, earlier.number)
            if sum(len(each.moves) for each in attempts) >= sum(len(end.moves) for end in ends):
                return
            competition_rows.delete(db, copy)
    name, closes_at = model.read_title(kept.name), min(kept.closes_at, player.clock())
    facts = (name, kept.game, kept.strict, kept.hole_count, closes_at)
    competition_rows.save(db, Competition(key, key, kept.edition, *facts, organiser=None))
    competition_rows.save_entry(db, key, Entry(1, player.id(db), nickname, kept.handicap))
    for number, (hole, end) in enumerate(zip(kept.holes, ends, strict=True), 1):
        competition_rows.add_holes(db, key, [Hole(number, end.deal.cards, hole.par, hole.coach)])
        strokes = None if end.status == "playing" else end.strokes
        competition_rows.save_attempt(db, key, Attempt(1, number, end.moves, strokes))


def delete_entries(db: sqlite3.Connection, player: str, now: float) -> None:
    """Whoever joined next becomes the organiser. A competition with nobody left goes too."""
    for competition in competition_rows.of_player(db, player):
        for entry in competition_rows.entries_of(db, competition.id, player):
            has_begun = competition_rows.attempts(db, competition.id, entry.number)
            competition_rows.delete_entry(db, competition.id, entry.number)
            if (has_begun or entry.is_removed) and not competition.is_closed(now):
                withdrawn = Entry(entry.number, player, "", 0, is_removed=True)
                competition_rows.save_entry(db, competition.id, withdrawn)
        left = competition_rows.entries(db, competition.id)
        playing = [each.number for each in left if not each.is_removed]
        if all(each.is_withdrawn for each in left):
            competition_rows.delete(db, competition.id)
        elif competition.organiser not in playing:
            touched = competition_rows.load(db, competition.id)
            competition_rows.save(db, replace(touched, organiser=min(playing, default=None)))


def forget_unplayed(store: Store, now: float) -> None:
    with store.transaction() as db:
        for key in competition_rows.unplayed(db, now - _UNPLAYED_LIFETIME):
            competition_rows.delete(db, key)
