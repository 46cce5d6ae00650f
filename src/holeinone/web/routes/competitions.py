"""Competitions. Before the close, no reply holds a card that its player has not seen."""

import gzip
from asyncio import to_thread
from functools import lru_cache
from io import BytesIO
from typing import Annotated

import segno
from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel, Field

from holeinone.club.competitions import engine, organising, playing, scoring
from holeinone.club.competitions.model import Competition, HoleCount
from holeinone.club.competitions.playing import Played
from holeinone.club.player import Player
from holeinone.club.store import Store
from holeinone.club.tables import competition_rows
from holeinone.coach.limits import require_coach
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.web.context import Asker, GameName

router = APIRouter(prefix="/competitions")
_LISTED = 50
Text = Annotated[str, Field(max_length=200)]
Time = Annotated[float, Field(gt=0, lt=1e11, description="In seconds since 1970, UTC.")]
Number = Annotated[int, Path(ge=1, lt=2**31)]


class Entering(BaseModel):
    nickname: Text


class NewCompetition(Entering):
    name: Text
    game: GameName = DEFAULT_GAME
    strict: bool = False
    holes: HoleCount = 9
    closes_at: Time


class NextCompetition(BaseModel):
    name: Text | None = None
    closes_at: Time


class Invitation(BaseModel):
    """What anyone with the link is told."""

    id: str
    name: str
    edition: int
    game: str
    strict: bool
    hole_count: int
    closes_at: float
    is_closed: bool
    entry: int | None = Field(description="The player's own, if they have joined.")
    is_removed: bool
    is_withdrawn: bool = Field(description="They deleted their entry, and cannot join again.")
    is_handicap_pending: bool = Field(description="The server is still reviewing their games.")
    is_organiser: bool
    is_copy: bool = Field(description="It was imported, and holds the player's own card alone.")
    finished: int = Field(description="The holes that the player has played to the end.")
    coach: list[int | None] = Field(description="On each of those holes or, once closed, on all.")
    next: str | None = Field(description="For those in it: the next of its series.")


class CommonCard(BaseModel):
    is_closed: bool
    pars: list[int]
    cards: list[scoring.EntryCard]
    withdrawn: int = Field(description="Entries that their players deleted after beginning.")


class Run(BaseModel):
    made: int = Field(
        ge=0, lt=2**31, description="The moves that the server has. If it has others, this is 409."
    )
    moves: list[Annotated[str, Field(max_length=4)]] = Field(min_length=1, max_length=len(DECK))


class SealedHole(BaseModel):
    name: str
    game: str
    strict: bool
    number: int
    hole_count: int
    par: int
    is_closed: bool
    cards: list[str | None] = Field(description="By place; null while a card is sealed.")
    moves: list[str]

    @classmethod
    def of(cls, played: Played, now: float) -> "SealedHole":
        is_closed, hole = played.competition.is_closed(now), played.hole
        sealed = {UNSEEN, *(() if is_closed else played.position.view().unseen)}
        cards = [None if card in sealed else card for card in hole.cards]
        about = {"number": hole.number, "par": hole.par, "is_closed": is_closed, "cards": cards}
        return cls.model_validate(
            vars(played.competition) | about | {"moves": played.position.moves}
        )


def _invitation(player: Player, key: str) -> Invitation:
    with player.store.reading() as db:
        competition, mine = (
            competition_rows.load(db, key),
            competition_rows.entries_of(db, key, player.id(db)),
        )
        entry = mine[0] if mine and not mine[0].is_removed else None
        attempts = competition_rows.attempts(db, key, entry.number) if entry else []
        finished = sum(each.strokes is not None for each in attempts)
        is_closed = competition.is_closed(player.clock())
        holes = competition_rows.holes(db, key)[: None if is_closed else finished] if entry else []
        series = competition_rows.of_series(db, competition.series) if entry and is_closed else []
        own = {
            "is_closed": is_closed,
            "entry": entry and entry.number,
            "is_removed": bool(mine) and not entry,
            "is_withdrawn": bool(mine) and mine[0].is_withdrawn,
            "is_handicap_pending": bool(entry and entry.handicap_due_from),
            "is_organiser": any(each.number == competition.organiser for each in mine),
            "is_copy": competition.organiser is None,
            "finished": finished,
            "coach": [hole.coach for hole in holes],
            "next": next((each.id for each in series if each.edition > competition.edition), None),
        }
    return Invitation.model_validate(vars(competition) | own)


@router.post("/{key}/holes/{number}")
async def play_run(
    key: str, number: Number, run: Run, player: Asker, request: Request
) -> SealedHole:
    """A run, up to the move that turns up a card. It is for good. Sending it again does no harm."""
    state = request.app.state
    # A read waits for nothing, and in a thread it would wait for the GIL at every cell.
    store = playing.checked_run(player, key, number, run.made, run.moves)
    played = await state.writer.run(store)
    if played.position.status != "playing":
        state.reviewer.wake()
    return SealedHole.of(played, player.clock())


@router.get("/{key}/card", response_model=CommonCard)
async def common_card(key: str, player: Asker, request: Request) -> Response:
    """The same for everyone in it. With its ETag, a card that has not changed is 304."""
    with player.store.reading() as db:
        competition = competition_rows.load(db, key)
        organising.entry_in(db, key, player.id(db))
    is_closed = competition.is_closed(player.clock())
    headers = {
        "etag": f'"{competition.revision}.{is_closed}"',
        "cache-control": "private, no-cache",
    }
    if request.headers.get("if-none-match", "").removeprefix("W/") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    plain, packed = _card(player.store, competition, is_closed)
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(plain, 200, headers, "application/json")
    packing = {"content-encoding": "gzip", "vary": "accept-encoding"}
    return Response(packed, 200, headers | packing, "application/json")


@lru_cache(maxsize=16)
def _card(store: Store, competition: Competition, is_closed: bool) -> tuple[bytes, bytes]:
    """Made once for each revision, however many are watching."""
    with store.reading() as db:
        pars = [hole.par for hole in competition_rows.holes(db, competition.id)]
        cards = scoring.cards_of(db, competition, is_closed)
        withdrawn = sum(each.is_withdrawn for each in competition_rows.entries(db, competition.id))
    card = CommonCard(is_closed=is_closed, pars=pars, cards=cards, withdrawn=withdrawn)
    plain = card.model_dump_json().encode()
    return plain, gzip.compress(plain, 6)


@router.get("")
def my_competitions(player: Asker) -> list[Invitation]:
    """The latest to close come first."""
    with player.store.reading() as db:
        mine = competition_rows.of_player(db, player.id(db))[:_LISTED]
    return [_invitation(player, each.id) for each in mine]


@router.post("")
async def start(new: NewCompetition, player: Asker, request: Request) -> Invitation:
    """Whoever starts one is its organiser, and its first entry."""
    rules, nickname = game_named(new.game, new.strict), organising.entrants_nickname(new.nickname)
    require_coach(rules.name)
    plan = await to_thread(organising.planned, player, new.name, rules, new.holes, new.closes_at)
    holes = await request.app.state.dealer.run(engine.sealed_holes, rules, new.holes)
    await to_thread(organising.start, player, plan, holes, nickname)
    request.app.state.reviewer.wake()
    return await to_thread(_invitation, player, plan.id)


@router.get("/{key}")
def invitation(key: str, player: Asker) -> Invitation:
    return _invitation(player, key)


@router.get("/{key}/qr.svg", response_class=Response)
def qr_code(key: str, player: Asker, request: Request) -> Response:
    """Of its link."""
    hosting, image = request.app.state.hosting, BytesIO()
    here = str(request.base_url).rstrip("/")
    is_reachable = request.url.hostname not in ("localhost", "127.0.0.1", "::1")
    site = hosting.public_url or (here if is_reachable else hosting.network_url or here)
    link = f"{site}/?sheet=competition&id={_invitation(player, key).id}"
    segno.make_qr(link).save(image, "svg", scale=5, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/{key}/join")
async def join_competition(
    key: str, entering: Entering, player: Asker, request: Request
) -> Invitation:
    await to_thread(organising.join, player, key, entering.nickname)
    request.app.state.reviewer.wake()
    return await to_thread(_invitation, player, key)


@router.get("/{key}/holes/{number}")
def own_hole(key: str, number: Number, player: Asker) -> SealedHole:
    """Once the holes before it are finished."""
    return SealedHole.of(playing.own_hole(player, key, number), player.clock())


@router.get("/{key}/entries/{entry}/holes/{number}")
def anyones_hole(key: str, entry: Number, number: Number, player: Asker) -> SealedHole:
    """After the close."""
    return SealedHole.of(playing.anyones_hole(player, key, entry, number), player.clock())


@router.post("/{key}/entries/{entry}/remove")
def remove_entry(key: str, entry: Number, player: Asker) -> Invitation:
    organising.remove(player, key, entry)
    return _invitation(player, key)


@router.post("/{key}/close")
def close_early(key: str, player: Asker) -> Invitation:
    organising.close(player, key)
    return _invitation(player, key)


@router.post("/{key}/next")
async def start_next(key: str, new: NextCompetition, player: Asker, request: Request) -> Invitation:
    """With the same game, holes and people."""
    plan = await to_thread(organising.planned_next, player, key, new.name, new.closes_at)
    holes = await request.app.state.dealer.run(engine.sealed_holes, plan.rules, plan.hole_count)
    await to_thread(organising.start_next, player, key, plan, holes)
    request.app.state.reviewer.wake()
    return await to_thread(_invitation, player, plan.id)


@router.get("/{key}/standing")
def series_standing(key: str, player: Asker) -> list[scoring.SeriesPlace]:
    with player.store.reading() as db:
        series = competition_rows.load(db, key).series
        organising.entry_in(db, key, player.id(db))
        return scoring.standing(db, series, player.id(db), player.clock())
