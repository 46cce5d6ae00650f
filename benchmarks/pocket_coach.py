"""The WebAssembly coach against the package's: its runs, its odds and its time. Needs Node."""

import json
import random
import shutil
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.running import machine, options, resumable, table
from holeinone import GAMES, Advice, advise, deal, simulate
from holeinone.coach.contest import HINT_EFFORT
from holeinone.coach.thinking import Thinker
from holeinone.coach.values import are_equal
from holeinone.rules.moves import Move
from holeinone.rules.view import View
from scripts.build_coach import MODULES
from scripts.environment import PROGRAMS

Coach = Callable[[View], dict[str, Any]]

_VERDICTS = ("same", "tied", "different")
_WARMING_HINTS = 5


@contextmanager
def pocket_coach(module: str) -> Iterator[Coach]:
    command = [shutil.which("node") or PROGRAMS / "node", Path(__file__).with_suffix(".js"), module]
    pipe = subprocess.PIPE
    with subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, text=True) as node:
        yield partial(_ask, node)


def _ask(node: Any, view: View) -> dict[str, Any]:
    seen = {"tableau": view.tableau, "waste": view.waste, "draws": view.draws}
    question = {"game": view.game.name, "strict": view.game.strict, "view": seen}
    print(json.dumps(question), file=node.stdin, flush=True)
    return dict(json.loads(node.stdout.readline()))


def verdict(view: View, ours: tuple[Move, ...], theirs: tuple[Move, ...]) -> str:
    """Two runs tie if the package cannot tell them apart when it searches both as a hint does."""
    if ours == theirs:
        return "same"
    thinker = Thinker(view)
    one, other = thinker.contest([thinker.run_of(ours), thinker.run_of(theirs)], HINT_EFFORT, 2)
    return "tied" if are_equal(one.value, other.value) else "different"


def _view(game: str, number: int) -> View:
    """One position from a good player's game. Every fourth deal is strict."""
    end = simulate(deal(number, game, strict=number % 4 == 0), "strategies")
    return random.Random(number).choice(list(end.history())[:-1]).view()


def _compared(view: View, advice: Advice, found: dict[str, Any]) -> dict[str, Any]:
    return {
        "verdict": verdict(view, advice.run, tuple(found["run"])),
        "gap": abs(advice.win_chance - found["win_chance"]),
        "seconds": found["seconds"],
    }


def _measure(coaches: dict[str, Coach], game: str, number: int) -> dict[str, Any]:
    view = _view(game, number)
    began = time.process_time()
    advice = advise(view)
    seconds = time.process_time() - began
    found = {module: _compared(view, advice, coach(view)) for module, coach in coaches.items()}
    return {"seconds": seconds, **found}


def _row(game: str, module: str, found: list[dict[str, Any]]) -> list[object]:
    counts = Counter(each[module]["verdict"] for each in found)
    gap = max(each[module]["gap"] for each in found)
    ours = sum(each["seconds"] for each in found) / len(found)
    theirs = sum(each[module]["seconds"] for each in found) / len(found)
    figures = (f"{gap * 100:.2f} points", f"{ours * 1e3:.1f} ms", f"{theirs / ours:.1f}")
    return [f"`{game}`", f"`{module}`", *(counts[name] for name in _VERDICTS), *figures]


def main() -> None:
    chosen = options(__doc__, games=tuple(GAMES), modules=tuple(MODULES), positions=1000)
    rows = []
    with ExitStack() as stack:
        coaches = {module: stack.enter_context(pocket_coach(module)) for module in chosen.modules}
        for game in chosen.games:
            work = partial(_measure, coaches, game)
            for number in range(1, _WARMING_HINTS + 1):  # both sides compile
                work(number)
            file = chosen.results / f"pocket-{game}-{'-'.join(chosen.modules)}.jsonl"
            found = resumable(file, work, range(1, chosen.positions + 1))
            rows += [_row(game, module, found) for module in chosen.modules]
    print(f"CPU time, on {machine()}.\n")
    head = ("game", "module", *_VERDICTS, "worst gap in odds", "package's hint", "times as long")
    print(table(head, rows))


if __name__ == "__main__":
    main()
