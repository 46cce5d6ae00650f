"""The coach and the solver at the table. An answer names the position that it is for."""

from asyncio import to_thread
from functools import partial

from fastapi import APIRouter

from holeinone.club.record import Record
from holeinone.coach.advice import RankedRun, advise
from holeinone.coach.limits import require_coach
from holeinone.coach.reasons.nudges import nudge
from holeinone.review.steps import runs_of
from holeinone.rules.errors import IllegalMove
from holeinone.solver.solving import last_winnable, solve
from holeinone.web import jobs
from holeinone.web.context import AtPosition, MyGames, MyOrders
from holeinone.web.replies import Replay, Sentence, in_both, told

router = APIRouter(prefix="/games/{game_id}")


class Hint(AtPosition):
    run: list[str]
    win_chance: float
    expected_strokes: float
    reason: Sentence
    strategy: str | None
    exact: bool  # the run is the best there is, and the figures are no estimates
    nudge: Sentence | None  # what to think about, unless there is no choice
    runs: list[RankedRun]
    against: list[str] | None


class SolversRun(AtPosition):
    run: list[str]  # empty if the game is over


class Outlook(AtPosition):
    """In an ace puzzle, only a hole in one counts as a win."""

    winnable: bool
    back_to: int | None  # the most moves to keep and still be able to win
    next_card: str | None  # in an ace puzzle, where every card is in sight


def coached(record: Record) -> Record:
    if record.terms.puzzle:
        raise IllegalMove("the coach does not play ace puzzles", "puzzle")
    require_coach(record.game)
    return record


@router.post("/hint")
async def hint(game_id: str, at: AtPosition, games: MyGames, orders: MyOrders) -> Hint:
    """The coach's advice, which marks the game as assisted."""
    record = coached(await to_thread(games.at, game_id, at.revision))
    advice = await orders.now(advise, record.position.view())
    await to_thread(games.assist, game_id, at.revision, "hint")
    return Hint(
        revision=at.revision,
        run=list(advice.run),
        win_chance=advice.win_chance,
        expected_strokes=advice.expected_strokes,
        reason=told(advice.why),
        strategy=advice.strategy,
        exact=advice.exact,
        nudge=None if advice.against is None else in_both(partial(nudge, advice.why)),
        runs=list(advice.runs),
        against=list(advice.against) if advice.against else None,
    )


@router.post("/outlook")
async def outlook(game_id: str, at: AtPosition, games: MyGames, orders: MyOrders) -> Outlook:
    """Whether the game can still be won. This sees every card, and marks the game as assisted."""
    record = await to_thread(games.at, game_id, at.revision)
    is_puzzle = record.terms.puzzle
    last = await orders.now(last_winnable, record.position, 1 if is_puzzle else None)
    winnable = last == len(record.moves)
    line = (await orders.now(solve, record.position)).moves if is_puzzle and winnable else ()
    await to_thread(games.assist, game_id, at.revision, "solver")
    return Outlook(
        revision=at.revision,
        winnable=winnable,
        back_to=None if winnable else last,
        next_card=line[0] if line else None,
    )


@router.post("/solver-run")
async def solver_run(game_id: str, at: AtPosition, games: MyGames, orders: MyOrders) -> SolversRun:
    """The first run of the best line. This sees every card, and marks the game as assisted."""
    position = (await to_thread(games.at, game_id, at.revision)).position
    made, end = len(position.moves), position.replay((await orders.now(solve, position)).moves)
    await to_thread(games.assist, game_id, at.revision, "solver")
    first = next((after for _, after in runs_of(end, made)), end)
    return SolversRun(revision=at.revision, run=list(first.moves[made:]))


@router.get("/best-line")
async def best_line(game_id: str, games: MyGames, orders: MyOrders) -> Replay:
    """Only once the game is over."""
    _, end = await to_thread(games.study, game_id)
    start = end.deal.start()
    return Replay.of(start.replay((await orders.now(solve, start)).moves))


@router.post("/coach-line")
async def coach_line(game_id: str, at: AtPosition, games: MyGames, orders: MyOrders) -> Replay:
    """The coach plays the deal from the start. Before the end, this marks the game as assisted."""
    record = coached(await to_thread(games.at, game_id, at.revision))
    end, advice = await orders.soon(jobs.coachs_game, record.rules, record.deal)
    await to_thread(games.assist, game_id, at.revision, "coach")
    return Replay.of(end, {made: told(each.why) for made, each in advice.items()})
