"""Reviews, practice and lessons."""

from asyncio import to_thread
from itertools import takewhile
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from holeinone.club import practice, puzzles, reviews
from holeinone.club.errors import NotFound
from holeinone.coach.reasons.reason import Reason
from holeinone.review.account import Review, has_outdated_reasons, review_on, with_new_reasons
from holeinone.review.luck import Turn
from holeinone.review.steps import Decision, Label, runs_of
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME
from holeinone.web import jobs
from holeinone.web.context import AtPosition, Attempt, Count, MyGames, MyOrders
from holeinone.web.replies import GameState, Replay, Sentence, in_both, told
from holeinone.web.routes.advice import coached

router = APIRouter()
_STEPS_AT_ONCE = 5
Resume = Annotated[bool, Query(description="Takes up an unfinished try at the position, if any.")]


class Judged(BaseModel):
    move: int
    played: list[str]
    best: list[str]
    cost: float
    win_cost: float
    label: Label
    strategy: str | None
    lesson: str | None
    reason: Sentence | None

    @classmethod
    def of(cls, decision: Decision) -> "Judged":
        reason = told(decision.why) if isinstance(decision.why, Reason) else None
        about = {"strategy": decision.strategy, "lesson": decision.lesson, "reason": reason}
        return cls.model_validate(vars(decision) | about)


class Point(BaseModel):
    start: int
    expected_strokes: float
    win_chance: float


class Account(BaseModel):
    """Until it is `complete`, the lists cover the game's first part and there is no summary."""

    complete: bool
    strokes: int
    expected_strokes: float
    skill: float
    luck: float
    residual: float | None
    summary: Sentence | None
    lost_at: int | None
    points: list[Point]
    decisions: list[Judged]
    turns: list[Turn]

    @classmethod
    def of(cls, review: Review, is_played_out: bool) -> "Account":
        is_whole = review.complete and is_played_out
        return cls(
            complete=review.complete,
            strokes=review.strokes,
            expected_strokes=review.expected_strokes,
            skill=review.skill,
            luck=review.luck,
            residual=review.residual if is_whole else None,
            summary=in_both(review.summary) if is_whole else None,
            lost_at=review.lost_at,
            points=[Point.model_validate(vars(step)) for step in review.steps],
            decisions=[Judged.of(decision) for decision in review.decisions],
            turns=list(review.turns),
        )


class Branch(BaseModel):
    moves: Count


class RunPlayed(AtPosition):
    since: Count


class Verdict(AtPosition):
    finished: bool  # a run is judged once it has reached a draw, a turned card or the end
    as_good: bool = False
    decision: Judged | None = None


class Guidance(AtPosition):
    followed: int  # how many of the player's moves were the guide's
    move: str | None


@router.get("/games/{game_id}/replay")
def replay(game_id: str, games: MyGames, attempt: Attempt = 0) -> Replay:
    """An attempt to its end or, if the game has not ended, as far as it has come."""
    record = games.get(game_id)
    return Replay.of(games.study(game_id, attempt)[1] if record.ending else record.so_far(attempt))


@router.post("/games/{game_id}/review")
async def review(game_id: str, games: MyGames, orders: MyOrders, attempt: Attempt = 0) -> Account:
    """Each call takes the stored review further, until it is complete."""
    record, end = await to_thread(games.study, game_id, attempt)
    found = await to_thread(reviews.stored, games, coached(record), end.moves)
    if not (found and found.complete):
        found = await orders.soon(review_on, end, found, _STEPS_AT_ONCE)
        await to_thread(reviews.keep, games, record, end.moves, found)
    if has_outdated_reasons(found):
        found = await orders.soon(with_new_reasons, end, found)
    return Account.of(found, end.status != "playing")


@router.post("/games/{game_id}/practice")
def practise(
    game_id: str, branch: Branch, games: MyGames, attempt: Attempt = 0, resume: Resume = False
) -> GameState:
    """A new game from a position of a finished one, outside the statistics."""
    coached(games.get(game_id))
    return GameState.of(practice.start_from(games, game_id, attempt, branch.moves, resume))


@router.post("/games/{game_id}/verdict")
async def verdict(game_id: str, run: RunPlayed, games: MyGames, orders: MyOrders) -> Verdict:
    """In practice: whether the run played after `since` moves is as good as the coach's."""
    record = await to_thread(games.at, game_id, run.revision)
    if record.source != "practice":
        raise MalformedInput("only a practice game gets verdicts")
    if run.since >= len(record.moves) or not runs_of(record.position, run.since):
        return Verdict(revision=run.revision, finished=False)
    found = await orders.now(jobs.first_decision, record.position, run.since)
    await to_thread(games.note_help, record)
    as_good = found is None or found.is_as_good
    if as_good and run.since == record.given:
        await to_thread(practice.mark_passed, games, game_id)
    decision = Judged.of(found) if found else None
    return Verdict(revision=run.revision, finished=True, as_good=as_good, decision=decision)


@router.get("/lessons")
async def lessons() -> dict[str, int]:
    """How many positions each lesson has."""
    return {name: len(found) for name, found in puzzles.lessons().items()}


@router.get("/progress")
def progress(games: MyGames) -> dict[str, practice.Progress]:
    """How far the player has come in each lesson."""
    return practice.progress(games)


@router.post("/lessons/{name}/{place}")
def start_lesson(name: str, place: int, games: MyGames, resume: Resume = False) -> GameState:
    return GameState.of(practice.start_lesson(games, name, place, resume))


@router.get("/games/{game_id}/guide")
def guide(game_id: str, games: MyGames) -> Guidance:
    """The guided first game, a move at a time, since its whole line would tell of the stock."""
    record, (lesson,) = games.get(game_id), puzzles.lessons()[puzzles.GUIDE]
    if (record.source, record.game, record.deal) != ("practice", DEFAULT_GAME, lesson.deal):
        raise NotFound("this is not the guided game")
    games.note_help(record)
    pairs = zip(record.moves, lesson.answer, strict=False)
    followed = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    onward = lesson.answer[followed:] if followed == len(record.moves) else ()
    return Guidance(revision=record.revision, followed=followed, move=next(iter(onward), None))
