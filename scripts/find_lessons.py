"""Makes `club/data/lessons.json`: positions where one strategy clearly decides, by the coach."""

import json
from collections.abc import Iterator
from itertools import count, islice, pairwise

from holeinone import Position, advise, deal, simulate, solve
from holeinone.club.picking import DATA
from holeinone.club.puzzles import Exercise, lessons
from holeinone.coach.players import STRATEGIES
from holeinone.coach.reasons import why_better
from holeinone.coach.thinking import Thinker
from holeinone.review.steps import judge, runs_of
from holeinone.rules.moves import DRAW, Move

_FIRST_DEAL = 4_000_001
_CLEAR = {"opening": 0.8, "hole": 0.5, "stock": 1.2, "runs": 1.0, "blockers": 0.6}  # strokes
_LENGTHS = {"opening": (5, 9), "hole": (1, 4), "stock": (3, 6), "runs": (5, 8), "blockers": (0, 3)}


def _turns_back(run: tuple[Move, ...]) -> bool:
    return any(first[0] == third[0] for first, third in zip(run, run[2:], strict=False))


def deciding_strategy(position: Position) -> str | None:
    """The coach's reason, if every run that starts otherwise is clearly worse."""
    view = position.view()
    thinker = Thinker(view)
    best = thinker.runs()[0]
    rival = thinker.next_best(best.moves[0]) if best.moves else None
    if not rival or rival.value.strokes - best.value.strokes < 0.3:
        return None
    strategy = why_better(view, best.moves, rival.moves).strategy
    if strategy is None or not _LENGTHS[strategy][0] <= len(best.cards) <= _LENGTHS[strategy][1]:
        return None
    hint = advise(view)
    if (hint.strategy, hint.run) != (strategy, best.moves) or not _teaches(hint.why.code, hint.run):
        return None
    decision = judge(position, position.replay(rival.moves)).decision
    is_clear = decision and decision.cost >= _CLEAR[strategy] and not decision.is_as_good
    return strategy if is_clear else None


def _teaches(code: str, run: tuple[Move, ...]) -> bool:
    """Whether the lesson's own words are true of this answer."""
    if code.startswith("runs"):
        return code != "runs.later" and _turns_back(run) and run[-1] == DRAW
    if code.startswith("blockers"):
        return code in ("blockers.keep", "blockers.draw") and run[-1] == DRAW
    return code.startswith("hole") or (code != "stock.fits" and run[-1] == DRAW)


def _entry(position: Position, answer: tuple[Move, ...]) -> dict[str, object]:
    return {
        "deal": position.deal.number,
        "moves": " ".join(position.moves),
        "answer": " ".join(answer),
    }


def _still_teaching(name: str, exercise: Exercise) -> dict[str, object] | None:
    position = deal(exercise.deal).start().replay(exercise.moves)
    holds = deciding_strategy(position) == name and advise(position.view()).run == exercise.answer
    return _entry(position, exercise.answer) if holds else None


def _exercises() -> dict[str, list[dict[str, object] | None]]:
    """A position that still holds keeps its place, since players' progress is kept by place."""
    found = {name: [_still_teaching(name, each) for each in lessons()[name]] for name in STRATEGIES}
    used = {each.deal for name in STRATEGIES for each in lessons()[name]}
    numbers = (number for number in count(_FIRST_DEAL) if number not in used)
    while wanted := {name for name in STRATEGIES if None in found[name]}:
        runs = runs_of(simulate(deal(next(numbers)), "strategies"))
        first = 0 if "opening" in wanted else 1
        for position, _ in runs[first : 1 if wanted == {"opening"} else None]:
            strategy = deciding_strategy(position) if position.left >= 8 else None
            if strategy in wanted:
                places = found[strategy]
                places[places.index(None)] = _entry(position, advise(position.view()).run)
                break
    return found


def _first_games() -> Iterator[dict[str, object]]:
    """Short games that show every rule, and draw only when stuck."""
    for number in count(_FIRST_DEAL):
        start = deal(number, strict=True).start()
        line = solve(start).moves
        early = line[: line.index(DRAW)] if DRAW in line else ()
        wraps = [{a[0], b[0]} == {"K", "A"} for a, b in pairwise(early)]
        is_plain_at_first = 5 <= len(early) <= 8 and not any(wraps[:2])
        if line.count(DRAW) in (2, 3) and is_plain_at_first and any(wraps) and _turns_back(early):
            yield _entry(start, line)


if __name__ == "__main__":
    found = {"first-game": list(islice(_first_games(), 1)), **_exercises()}
    (DATA / "lessons.json").write_text(json.dumps(found, indent=1) + "\n")
