"""The page's engine against the package's: its answers, its time and its memory. Needs Node."""

import random
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any, TypeVar

from benchmarks.common import machine, options, resumable, table
from holeinone import GAMES, advise, deal, par, simulate, solve
from holeinone.dealing.named import daily_deal, daily_name
from holeinone.reviewing.steps import judge, runs_of
from holeinone.rules.position import Position
from tests.page.engine import page_engine, played, rule_of, seen

Answer = TypeVar("Answer")
Think = Any
_FIRST_DAY = date(2027, 1, 1)
_WARMING = 3
_CHECKS = ("best line", "par", "daily", "label", "hint's run", "figures")
_TIMED = ("solve", "hint", "review")
# Half of the last digit that a player is shown.
_HALF_A_POINT, _HALF_A_TENTH = 0.005, 0.05


def _timed(work: Callable[[], Answer]) -> tuple[Answer, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def _run(game: str, number: int) -> tuple[Position, Position]:
    """One run of a good player's game. Every fourth deal is strict."""
    end = simulate(deal(number, game, strict=number % 4 == 0), "strategies")
    return random.Random(number).choice(runs_of(end))


def _judging(before: Position, after: Position) -> dict[str, object]:
    view, shown = before.view(), after.view()
    turned = [card for card in (*shown.tableau, *shown.waste) if card in view.unseen]
    start = len(before.moves)
    return {**seen(view), "start": start, "played": after.moves[start:], "turned": turned}


def _measure(think: Think, game: str, number: int) -> dict[str, Any]:
    before, after = _run(game, number)
    day, found, seconds = _FIRST_DAY + timedelta(number), {}, {}
    # Both sides have the game's tableaus listed by the time that they solve.
    daily = think("namedDeal", {"game": game, "name": daily_name(game, day)})["deal"]
    found["daily"] = daily == daily_deal(game, day)
    (best, ours), line = _timed(partial(solve, before)), think("solve", played(before))
    seconds["solve"] = ours, think.seconds
    found["best line"] = (line["moves"], line["strokes"]) == (list(best.moves), best.strokes)
    its_par = think("par", {**rule_of(before.deal.game), "deal": number})
    found["par"] = its_par == par(before.deal.start().view())
    (advice, ours), hint = (
        _timed(partial(advise, before.view())),
        think("advise", seen(before.view())),
    )
    seconds["hint"], found["hint's run"] = (ours, think.seconds), hint["run"] == list(advice.run)
    (step, ours), its = (
        _timed(partial(judge, before, after)),
        think("judge", _judging(before, after)),
    )
    seconds["review"] = ours, think.seconds
    found["label"] = (its["decision"] or {}).get("label") == (step.decision and step.decision.label)
    found["figures"] = all(
        abs(page["win_chance"] - package.win_chance) < _HALF_A_POINT
        and abs(page["expected_strokes"] - package.expected_strokes) < _HALF_A_TENTH
        for page, package in ((hint, advice), (its, step))
    )
    return {**found, **seconds}


def _row(game: str, found: list[dict[str, Any]]) -> list[object]:
    totals = (map(sum, zip(*(each[job] for each in found), strict=True)) for job in _TIMED)
    ratios = [f"{theirs / ours:.1f}" for ours, theirs in totals]
    return [
        f"`{game}`",
        len(found),
        *(sum(not each[c] for each in found) for c in _CHECKS),
        *ratios,
    ]


def main() -> None:
    chosen = options(__doc__, games=tuple(GAMES), module="simd.wasm", positions=1000)
    rows = []
    with page_engine(chosen.module) as think:
        for game in chosen.games:
            for number in range(1, _WARMING + 1):  # both sides compile
                _measure(think, game, number)
            file = chosen.results / f"engine-{game}-{chosen.module}.jsonl"
            found = resumable(file, partial(_measure, think, game), range(1, chosen.positions + 1))
            rows.append(_row(game, found))
    print(
        f"Answers that differ, and the page's processor time over the package's, on {machine()}.\n"
    )
    print(table(("game", "positions", *_CHECKS, *_TIMED), rows))
    print(f"Its WebAssembly memory is {think.memory / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
