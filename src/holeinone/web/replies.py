"""What the page is told. A card is named only if the player's view holds it."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from holeinone.club.codes import code_of
from holeinone.club.record import Record
from holeinone.club.results import Result, customary_score, result_of
from holeinone.club.rounds import read_hole, read_round_name
from holeinone.club.sources import DAILY, GRADES, KNOWN_WINNABLE, Grade, Terms
from holeinone.coach.limits import has_coach
from holeinone.coach.reasons.reason import Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.rules import games
from holeinone.rules.cards import RANKS
from holeinone.rules.moves import DRAW
from holeinone.rules.position import Position
from holeinone.rules.view import Status


class Sentence(BaseModel):
    en: str
    nb: str


def in_both(say: Callable[[str], str]) -> Sentence:
    return Sentence(en=say("en"), nb=say("nb"))


def told(reason: Reason) -> Sentence:
    return in_both(partial(sentence, reason))


class Game(BaseModel):
    """A game's data, from which the page lays out its table and plays."""

    name: str
    family: str
    slots: list[games.Slot]
    hole: int | None
    stock_size: int
    waste_starts_empty: bool
    follows: list[int] = Field(description="By rank on the waste: the ranks that fit, as bits.")
    scores_runs: bool = Field(description="Whether the customary score is for runs and peaks.")
    in_codes: int = Field(description="Its number in a game's code.")
    coached: bool = Field(description="Whether the coach has been trained for it.")

    @classmethod
    def of(cls, game: games.Game) -> "Game":
        return cls(
            name=game.name,
            family=game.family,
            slots=list(game.slots),
            hole=game.hole,
            stock_size=game.stock_size,
            waste_starts_empty=game.waste_starts_empty,
            follows=list(game.follows),
            scores_runs=game.scores_runs,
            in_codes=game.number,
            coached=has_coach(game.name),
        )


class Frame(BaseModel):
    """A view, laid out by place: where each of the 52 cards was dealt."""

    cards: list[str | None]
    waste: list[int]
    free: list[int]
    legal: list[str]
    refusals: dict[str, str]
    status: Status
    stock_left: int
    left: int
    strokes: int
    run: int
    unseen: list[int]  # a count for each rank, ace first
    played: int
    last_move: str | None
    customary_score: int

    @classmethod
    def of(cls, position: Position) -> "Frame":
        view = position.view()
        unseen = set(view.unseen)
        cards = [None if card in unseen else card for card in position.deal.cards]
        places = {card: place for place, card in enumerate(cards)}
        ranks = Counter(card[0] for card in unseen)
        return cls(
            cards=cards,
            waste=[places[card] for card in view.waste],
            free=[places[card] for card in view.free],
            legal=list(view.legal),
            refusals={move: code for move in (*view.free, DRAW) if (code := view.refusal(move))},
            status=view.status,
            stock_left=view.stock_left,
            left=view.left,
            strokes=view.strokes,
            run=view.run,
            unseen=[ranks[rank] for rank in RANKS],
            played=len(position.moves),
            last_move=position.moves[-1] if position.moves else None,
            customary_score=customary_score(position),
        )


class Occasion(BaseModel):
    """Why a deal was played."""

    kind: Literal["deal", "daily", "hole", "ace", "practice"] = "deal"
    grade: Grade | None = None
    day: date | None = None
    late: bool = Field(default=False, description="A daily deal that was begun after its day.")
    round: str | None = None
    hole: int | None = None
    holes: int | None = None
    spare: bool = Field(default=False, description="Another game holds this day or hole.")

    @classmethod
    def of(cls, record: Record) -> "Occasion":
        source, spare = record.source, record.spare
        if source in DAILY:
            day = date.fromisoformat(record.occasion)
            return cls(kind="daily", day=day, late=source != "daily", spare=spare)
        if source == "round":
            name, hole = read_hole(record.occasion)
            return cls(
                kind="hole", round=name, hole=hole, holes=read_round_name(name)[1], spare=spare
            )
        if source == "ace" or source == "practice":
            return cls(kind=source)
        return cls(grade=next((grade for grade in GRADES if grade == source), None))


class GameSummary(BaseModel):
    """A stored game, and what it counts for."""

    id: str
    revision: int
    game: str
    strict: bool
    deal: int
    source: str
    par: int | None
    started_at: float | None
    played_as: Occasion
    terms: Terms
    result: Result = Field(description="Of the attempt that counts.")
    other_attempts: list[Result] = Field(description="Attempts 1, 2 and so on.")
    can_give_up: bool

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(**cls._values(record))

    @classmethod
    def _values(cls, record: Record) -> dict[str, Any]:
        return {
            **vars(record),
            "played_as": Occasion.of(record),
            "terms": record.terms,
            "result": result_of(record),
            "other_attempts": [result_of(record, at) for at in range(1, len(record.attempts))],
            "can_give_up": record.can_give_up,
        }


class GameState(GameSummary):
    """A stored game as it stands."""

    occasion: str
    known_winnable: bool
    frame: Frame
    given: int = Field(description="Moves that came with the position, and cannot be undone.")
    can_undo: bool
    can_redo: bool
    can_restart: bool
    assisted: bool
    ended: bool = Field(description="At least once: what is played now no longer counts.")
    attempt: int | None = Field(description="The attempt that stops at this position, if any.")
    elapsed_ms: int

    @classmethod
    def _values(cls, record: Record) -> dict[str, Any]:
        stops = [line.moves for line in record.attempts] if record.ending else []
        return {
            **super()._values(record),
            "known_winnable": record.source in KNOWN_WINNABLE,
            "frame": Frame.of(record.position),
            "can_undo": record.can_undo,
            "can_redo": bool(record.undone),
            "can_restart": record.can_restart,
            "assisted": record.assisted,
            "ended": record.ending is not None,
            "attempt": stops.index(record.moves) if record.moves in stops else None,
        }


class Replay(BaseModel):
    """A line of play, with a frame before the first move and after each."""

    game: str
    strict: bool
    deal: int | None
    code: str
    frames: list[Frame]
    captions: dict[int, Sentence]  # by the frame where each begins

    @classmethod
    def of(cls, end: Position, captions: dict[int, Sentence] | None = None) -> "Replay":
        return cls(
            game=end.deal.game.name,
            strict=end.deal.game.strict,
            deal=end.deal.number,
            code=code_of(end),
            frames=[Frame.of(position) for position in end.history()],
            captions=captions or {},
        )
