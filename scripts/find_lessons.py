"""Makes `club/data/lessons.json`: positions where one idea clearly decides, by the coach."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice, pairwise

from holeinone import Advice, Position, advise, deal, solve
from holeinone.club.picking import DATA
from holeinone.club.puzzles import GUIDE, Exercise, lessons
from holeinone.coach.thinking import Hint
from holeinone.review.steps import judge
from holeinone.rules.games import DEFAULT_GAME
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

_FIRST_DEAL = 4_000_001
_FEWEST_LEFT = 6


@dataclass(frozen=True)
class Lesson:
    """`teaches` says whether the lesson's own words are true of a position and its answer."""

    teaches: Callable[[View, Advice], object]
    lengths: range  # of the answer, in cards
    least_cost: float  # of the tempting run, in strokes
    places: range = range(4)
    game: str = DEFAULT_GAME
    is_opening: bool = False


def _first_fact(advice: Advice) -> str:
    return advice.why.facts[0].kind if advice.why.facts else ""


def _turns_back(run: tuple[Move, ...]) -> bool:
    return any(first[0] == third[0] for first, third in zip(run, run[2:], strict=False))


def _is_longest(_: View, advice: Advice) -> bool:
    return advice.run[-1] == DRAW and len(advice.run) > len(advice.against or ())


def _opens_longest(view: View, advice: Advice) -> bool:
    if view.waste or not _is_longest(view, advice):
        return False
    other = next(run for run in Hint(view).whole_runs() if run[0] != advice.move)
    return len(other) < len(advice.run) - 1


def _stops_early(view: View, advice: Advice) -> bool:
    return advice.run[-1] == DRAW and bool(without(view, advice.run).playable)


def _digs(view: View, advice: Advice) -> bool:
    over = view.game.above[0]
    after, other = (
        without(view, run).occupied & over for run in (advice.run, advice.against or ())
    )
    return view.tableau[0] == "??" and after.bit_count() < other.bit_count()


def _keeps_a_partner(view: View, advice: Advice) -> bool:
    reasons = (advice.why, advice.why.stopping)
    kinds = {fact.kind for why in reasons if why for fact in why.facts}
    return _stops_early(view, advice) and bool(kinds & {"kept", "stranded"})


def _sets_up(view: View, advice: Advice) -> bool:
    is_shorter = advice.why.concession and advice.why.concession.kind == "longer"
    return bool(is_shorter) and _first_fact(advice) in ("next", "ready") and advice.run[-1] == DRAW


def _picks_a_twin(view: View, advice: Advice) -> bool:
    why = advice.why
    is_twin = why.rival and why.run[0][0] == why.rival[0][0] and not why.shared
    return bool(is_twin and why.facts) and len(why.run) == len(why.rival) and not why.stopping


def _saves_a_last_partner(view: View, advice: Advice) -> bool:
    why = advice.why
    if not why.facts or DRAW in (why.run[0], why.rival[0]) or why.stopping:
        return False
    fact = why.facts[0]
    return fact.kind == "stranded" or (fact.kind == "kept" and fact.ours <= len(fact.needy) + 2)


def _spares_a_jack(view: View, advice: Advice) -> bool:
    facts = advice.why.facts
    return _first_fact(advice) in ("kept", "stranded") and facts[0].needy[0][0] == "Q"


def _turns_more(view: View, advice: Advice) -> bool:
    return _first_fact(advice) == "turns" and advice.why.rival != (DRAW,)


def _plays_on(view: View, advice: Advice) -> bool:
    return advice.run[-1] == DRAW and not _stops_early(view, advice)


# A lesson's positions may be of several kinds.
LESSONS: dict[str, list[Lesson]] = {
    "opening": [Lesson(_opens_longest, range(5, 15), 0.4, is_opening=True)],
    "hole": [Lesson(_digs, range(1, 5), 0.5)],
    "stock": [
        Lesson(_plays_on, range(3, 7), 1.2),
        Lesson(lambda _, a: a.why.draws_early and a.why.facts, range(4), 1.0, range(4, 7)),
    ],
    "runs": [Lesson(lambda v, a: _is_longest(v, a) and _turns_back(a.run), range(5, 9), 1.0)],
    "blockers": [Lesson(_keeps_a_partner, range(4), 0.6)],
    "set-up": [Lesson(_sets_up, range(1, 5), 1.0)],
    "last-partner": [Lesson(_saves_a_last_partner, range(7), 0.5)],
    "twins": [Lesson(_picks_a_twin, range(1, 4), 1.0)],
    "golf": [Lesson(_spares_a_jack, range(5), 1.0, game="golf")],
    "tripeaks": [Lesson(_turns_more, range(1, 5), 0.6, game="tripeaks")],
}


def answer_to(lesson: Lesson, position: Position) -> tuple[Move, ...] | None:
    """The coach's run, if it teaches this, passes the verdict, and the tempting run does not."""
    view = position.view()
    advice = advise(view)
    cards = [move for move in advice.run if move != DRAW]
    if not (advice.against and len(cards) in lesson.lengths and lesson.teaches(view, advice)):
        return None
    right, wrong = (
        judge(position, position.replay(r)).decision for r in (advice.run, advice.against)
    )
    is_clear = wrong and wrong.cost >= lesson.least_cost and not wrong.is_as_good
    return advice.run if is_clear and (right is None or right.is_as_good) else None


def position_of(exercise: Exercise) -> Position:
    return deal(exercise.deal, exercise.game).start().replay(exercise.moves)


def _exercise(position: Position, answer: tuple[Move, ...]) -> Exercise:
    return Exercise(position.deal.number or 0, position.moves, answer, position.deal.game.name)


def _exercises() -> dict[str, list[Exercise]]:
    """A position that still holds keeps its place, since players' progress is kept by place."""
    kinds = {(n, at): each for n, some in LESSONS.items() for each in some for at in each.places}
    stored = {(n, at): each for n, some in lessons().items() for at, each in enumerate(some)}
    found = {
        place: exercise
        for place, exercise in stored.items()
        if place in kinds and answer_to(kinds[place], position_of(exercise)) == exercise.answer
    }
    used = {exercise.deal for exercise in stored.values()}
    numbers = (number for number in count(_FIRST_DEAL) if number not in used)
    while wanted := {place: kind for place, kind in kinds.items() if place not in found}:
        game, number = next(iter(wanted.values())).game, next(numbers)
        found |= _one_from(
            {p: kind for p, kind in wanted.items() if kind.game == game}, game, number
        )
    return {name: [found[place] for place in kinds if place[0] == name] for name in LESSONS}


def _one_from(
    wanted: dict[tuple[str, int], Lesson], game: str, number: int
) -> dict[tuple[str, int], Exercise]:
    """A position of the coach's own game on this deal, if any fills a place."""
    position = deal(number, game).start()
    while position.status == "playing" and position.left >= _FEWEST_LEFT:
        view = position.view()
        advice = advise(view)
        for place, lesson in wanted.items():
            is_apt = advice.against and lesson.teaches(view, advice)
            if is_apt and (answer := answer_to(lesson, position)):
                return {place: _exercise(position, answer)}
        if all(lesson.is_opening for lesson in wanted.values()):
            break
        position = position.replay(advice.run)
    return {}


def _first_games() -> Iterator[Exercise]:
    """Short games that show every rule, and draw only when stuck."""
    for number in count(_FIRST_DEAL):
        start = deal(number, strict=True).start()
        line = solve(start).moves
        early = line[: line.index(DRAW)] if DRAW in line else ()
        wraps = [{a[0], b[0]} == {"K", "A"} for a, b in pairwise(early)]
        is_plain_at_first = 5 <= len(early) <= 8 and not any(wraps[:2])
        if line.count(DRAW) in (2, 3) and is_plain_at_first and any(wraps) and _turns_back(early):
            yield _exercise(start, line)


def _entry(exercise: Exercise) -> dict[str, object]:
    moves, answer = " ".join(exercise.moves), " ".join(exercise.answer)
    return {"game": exercise.game, "deal": exercise.deal, "moves": moves, "answer": answer}


if __name__ == "__main__":
    every = {GUIDE: list(islice(_first_games(), 1)), **_exercises()}
    entries = {name: list(map(_entry, found)) for name, found in every.items()}
    (DATA / "lessons.json").write_text(json.dumps(entries, indent=1) + "\n")
