"""Makes `web/static/lessons.json`: positions where one idea clearly decides, by the coach."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from itertools import count, pairwise

from holeinone import Position, advise, deal, solve
from holeinone.coach.reasons.reason import Reason, Weighed, reason_for
from holeinone.coach.thinking import Thinker
from holeinone.reviewing.steps import Decision, judge
from holeinone.rules.cards import RANK_OF, UNSEEN
from holeinone.rules.games import DEFAULT_GAME
from holeinone.rules.moves import DRAW
from holeinone.rules.runs import Run, runs_in
from holeinone.rules.view import View, without
from holeinone.web.page_files import STATIC

FILE = STATIC / "lessons.json"
GUIDE = "first-game"

_FIRST_DEAL = 4_000_001
_FEWEST_LEFT = 6

Task = Callable[[View, list[Run], Reason], list[Run]]


@dataclass(frozen=True)
class Exercise:
    """A position. Progress is kept by its lesson and `id`, so an id is never used again."""

    id: int
    game: str
    deal: int
    moves: str
    answer: str
    tempting: str = ""

    @property
    def position(self) -> Position:
        return deal(self.deal, self.game).start().replay(self.moves)


@dataclass(frozen=True)
class Lesson:
    """`task` gives the runs that do as the message `lesson.NAME` says: none, if it is untrue."""

    name: str
    task: Task
    lengths: range  # of the answer, in cards
    least_cost: float  # of the tempting run, in strokes
    size: int = 4
    game: str = DEFAULT_GAME


def _most(runs: list[Run], measure: Callable[[Run], tuple[int, ...]]) -> list[Run]:
    most = max(map(measure, runs), default=None)
    return [run for run in runs if measure(run) == most]


def _cards(run: Run) -> tuple[int]:
    return (sum(move != DRAW for move in run),)


def _own(why: Reason) -> Run:
    return (*why.shared, *why.run)


def _turns_back(run: Run) -> bool:
    return any(first[0] == third[0] for first, third in zip(run, run[2:], strict=False))


def _longest(_: View, runs: list[Run], __: Reason) -> list[Run]:
    return [run for run in _most(runs, _cards) if run[-1] == DRAW]


def _longest_turning(view: View, runs: list[Run], why: Reason) -> list[Run]:
    return _longest(view, runs, why) if _turns_back(_own(why)) and why.fact == "length" else []


def _digging(view: View, runs: list[Run], _: Reason) -> list[Run]:
    def depth(run: Run) -> tuple[int, ...]:
        return -(without(view, run).occupied & view.game.above[0]).bit_count(), *_cards(run)

    return _most(runs, depth)


def _playing_on(view: View, runs: list[Run], why: Reason) -> list[Run]:
    return _longest(view, runs, why) if why.choice == "play" else []


def _stopping(_: View, __: list[Run], why: Reason) -> list[Run]:
    return [_own(why)] if why.choice == "stop" else []


def _setting_up(view: View, runs: list[Run], why: Reason) -> list[Run]:
    is_shorter = len(why.run) < len(why.rival) and why.run[-1] == DRAW
    return [_own(why)] if is_shorter and not without(view, _own(why)).playable else []


def _sparing(_: View, runs: list[Run], why: Reason) -> list[Run]:
    """Every card that the needy ones could go on."""
    follows, rank = why.view.game.follows, RANK_OF[why.needy[0]]
    spared = [card for card in why.rival if card not in why.run and card != DRAW]
    ranks = {card[0] for card in spared if follows[RANK_OF[card]] >> rank & 1}
    sparing = [run for run in runs if not any(m[0] in ranks for m in run)]
    return _most(sparing, _cards) if ranks else []


def _of_twins(view: View, runs: list[Run], why: Reason) -> list[Run]:
    onward = [run for run in runs if run[0] == why.run[0]]
    return _most(onward, _cards) if not why.shared else []


def _without_jacks(_: View, runs: list[Run], __: Reason) -> list[Run]:
    return _most([run for run in runs if not any(move[0] == "J" for move in run)], _cards)


def _turning_most(view: View, runs: list[Run], why: Reason) -> list[Run]:
    def turned(run: Run) -> tuple[int]:
        return (without(view, run).free.count(UNSEEN),)

    return _most(runs, turned) if why.fact in ("turns", "turnsmore") else []


LESSONS = [
    Lesson("opening", _longest, range(5, 15), 0.35),
    Lesson("hole", _digging, range(1, 5), 0.5),
    Lesson("stock", _playing_on, range(3, 7), 1.2),
    Lesson("stock", _stopping, range(4), 1.0, size=3),
    Lesson("runs", _longest_turning, range(5, 9), 1.0),
    Lesson("blockers", _stopping, range(4), 0.6),
    Lesson("set-up", _setting_up, range(1, 5), 1.0),
    Lesson("last-partner", _sparing, range(1, 7), 0.5),
    Lesson("twins", _of_twins, range(1, 4), 1.0),
    Lesson("golf", _without_jacks, range(5), 1.0, game="golf"),
    Lesson("tripeaks", _turning_most, range(1, 5), 0.6, game="tripeaks"),
]


def _slip(position: Position, run: Run) -> Decision | None:
    """As the page judges it."""
    decision = judge(position, position.replay(run), exacting=True).decision
    return None if decision is None or decision.is_as_good else decision


def _without_facts(view: View, answer: Run, runs: list[Run]) -> list[Run]:
    """Those against which a quick look finds no fact. Judging every run would take minutes."""
    thinker = Thinker(view)
    best, *others = (Weighed(r, *thinker.weigh(thinker.stop_of(r), 1)) for r in (answer, *runs))
    return [run.moves for run in others if reason_for(view, best, run).fact in (None, "none")]


def _is_taught(lesson: Lesson, why: Reason | None) -> bool:
    return why is not None and why.lesson == lesson.name and not why.is_general


def fault_of(lesson: Lesson, position: Position, answer: Run, tempting: Run) -> str | None:
    """Why a position will not do for a lesson, if it will not."""
    view, slip = position.view(), _slip(position, tempting)
    if not (slip and slip.why and slip.cost >= lesson.least_cost and _is_taught(lesson, slip.why)):
        return "the tempting run is not refused with the lesson's own reason"
    runs = runs_in(view)
    obedient = lesson.task(view, runs, slip.why)
    if _cards(answer)[0] not in lesson.lengths or set(answer) not in map(set, obedient):
        return "the answer does not do as the task says"
    if any(_slip(position, run) for run in {answer, *obedient}):
        return "a run that does as the task says is refused"
    slips = filter(None, (_slip(position, run) for run in _without_facts(view, answer, runs)))
    if any(each.why is None or each.why.fact in (None, "none") for each in slips):
        return "a wrong run gets no reason"
    return None


def _solved(lessons: list[Lesson], position: Position) -> tuple[Run, Run, Lesson | None]:
    """The coach's run, the one that tempts, and the lesson that they teach, if any."""
    view = position.view()
    if not view.playable:
        return (DRAW,), (), None
    advice = advise(view)
    answer, tempting = advice.run, advice.against or ()
    for lesson in lessons:
        is_apt = _is_taught(lesson, advice.why) and _cards(answer)[0] in lesson.lengths
        is_apt = is_apt and set(answer) in map(set, lesson.task(view, runs_in(view), advice.why))
        if is_apt and not fault_of(lesson, position, answer, tempting):
            return answer, tempting, lesson
    return answer, tempting, None


def _positions(lessons: list[Lesson], number: int) -> Iterator[tuple[Position, Run, Run, Lesson]]:
    """Those of the coach's own game on this deal that teach one of these lessons."""
    position = deal(number, lessons[0].game).start()
    while position.status == "playing" and position.left >= _FEWEST_LEFT:
        answer, tempting, lesson = _solved(lessons, position)
        if lesson:
            yield position, answer, tempting, lesson
        if all(each.name == "opening" for each in lessons):
            return
        position = position.replay(answer)


def stored() -> dict[str, list[Exercise]]:
    entries = json.loads(FILE.read_bytes())
    return {name: [Exercise(**entry) for entry in some] for name, some in entries.items()}


def _exercises(old: dict[str, list[Exercise]]) -> dict[Lesson, list[Exercise]]:
    """A position that still holds keeps its id, and a new one takes the next that is free."""
    found: dict[Lesson, list[Exercise]] = {lesson: [] for lesson in LESSONS}
    ids = {name: count(max(each.id for each in some) + 1) for name, some in old.items()}

    def wanted() -> list[Lesson]:
        return [lesson for lesson in LESSONS if len(found[lesson]) < lesson.size]

    def keep(id: int, position: Position, answer: Run, tempting: Run, lesson: Lesson) -> None:
        texts = map(" ".join, (position.moves, answer, tempting))
        found[lesson].append(Exercise(id, lesson.game, position.deal.number or 0, *texts))
        print(lesson.name, found[lesson][-1], flush=True)

    for name, each in ((name, each) for name, some in old.items() for each in some):
        answer, tempting, lesson = _solved(
            [one for one in wanted() if one.name == name], each.position
        )
        if lesson:
            keep(each.id, each.position, answer, tempting, lesson)
    used = {each.deal for some in old.values() for each in some}
    numbers = (number for number in count(_FIRST_DEAL) if number not in used)
    while lessons := wanted():
        alike = [lesson for lesson in lessons if lesson.game == lessons[0].game]
        if new := next(_positions(alike, next(numbers)), None):
            keep(next(ids.setdefault(new[-1].name, count())), *new)
    return found


def _first_game() -> Exercise:
    """A short game that shows every rule, and draws only when stuck."""
    for number in count(_FIRST_DEAL):
        line = solve(deal(number, strict=True).start()).moves
        early = line[: line.index(DRAW)] if DRAW in line else ()
        wraps = [{a[0], b[0]} == {"K", "A"} for a, b in pairwise(early)]
        is_plain_at_first = 5 <= len(early) <= 8 and not any(wraps[:2])
        if line.count(DRAW) in (2, 3) and is_plain_at_first and any(wraps) and _turns_back(early):
            return Exercise(0, DEFAULT_GAME, number, "", " ".join(line))
    raise AssertionError


def main() -> None:
    old = stored()
    every = {GUIDE: old.pop(GUIDE, None) or [_first_game()]}
    for lesson, some in _exercises(old).items():
        every.setdefault(lesson.name, []).extend(some)
    entries = {name: list(map(asdict, some)) for name, some in every.items()}
    FILE.write_text(json.dumps(entries, indent=1) + "\n")


if __name__ == "__main__":
    main()
