"""Makes `web/static/puzzles.json`. It keeps what it has searched, and the same command resumes.

A puzzle that still holds keeps its id. Any other is retired, and its id is never used again.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from benchmarks.common import options, resumable
from holeinone import Deal, Position, simulate
from holeinone.coach.values import COACH_VERSION
from holeinone.dealing.puzzles import FILE, Puzzle, Row, as_seen, puzzle_in
from holeinone.reviewing.steps import runs_of
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.rules.runs import runs_in
from holeinone.rules.view import View, without
from scripts.puzzles.proving import is_promising, proof_of
from scripts.puzzles.rating import rating_of

_FEWEST_LEFT, _FEWEST_RUNS, _MOST_ORDERS, _DECKS_AT_ONCE = 5, 3, 60, 200


class Hunt(NamedTuple):
    """Where to look, and how many to take: at most of one theme, and in all."""

    game: str
    fits: Callable[[View], bool]
    each: int
    total: int
    only: str | None = None


def _is_later(view: View) -> bool:
    return view.top is not None and view.left <= 24


def _has_two_runs(view: View) -> bool:
    """Which begin apart, and of which one is much the longer."""
    whole = [run for run in runs_in(view) if not without(view, run).playable]
    lengths = sorted({run[0]: len(run) for run in sorted(whole, key=len)}.values())
    return view.left <= 20 and len(lengths) > 1 and lengths[-1] >= lengths[-2] + 2


HUNTS = {
    "hole-in-one": Hunt("hole-in-one", _is_later, 300, 1500),
    "golf": Hunt("golf", lambda view: view.draws > 3, 220, 880),
    "tripeaks": Hunt("tripeaks", lambda view: view.left <= 20, 200, 500),
    "runs": Hunt("hole-in-one", _has_two_runs, 45, 45, "runs"),
    "golf-runs": Hunt("golf", _has_two_runs, 46, 46, "runs"),
    "opening": Hunt("hole-in-one", lambda view: view.top is None, 102, 102, "opening"),
}


def puzzle_at(position: Position) -> Puzzle | None:
    if not (proof := proof_of(position.view())):
        return None
    seen = as_seen(position).start().replay(position.moves)
    rating = rating_of(seen, proof.answers)
    puzzle = Puzzle(0, seen.deal, seen.moves, proof.answers, proof.theme, rating, proof.exact)
    return puzzle if len(puzzle.accepted) <= _MOST_ORDERS else None


def _positions(name: str, number: int) -> Iterator[Position]:
    hunt = HUNTS[name]
    dice = Random(f"{name} {number} {COACH_VERSION}")  # an earlier coach's decks are used up
    dealt = Deal(game_named(hunt.game), tuple(dice.sample(DECK, len(DECK))))
    if hunt.only == "opening":
        yield dealt.start()
    else:
        yield from (start for start, _ in runs_of(simulate(dealt, "longest-run")))


def _found_in(name: str, number: int) -> list[Row]:
    """In a plain player's game with one shuffled deck: at most one of each theme."""
    found: dict[str, Row] = {}
    for position in _positions(name, number):
        view = position.view()
        # With one card unseen, a board would tell which.
        if min(view.left, 3 + len(view.unseen)) < _FEWEST_LEFT or not HUNTS[name].fits(view):
            continue
        is_open = len(runs_in(view)) >= _FEWEST_RUNS and is_promising(view, view.top is None)
        if puzzle := is_open and puzzle_at(position):
            found.setdefault(puzzle.theme, puzzle.row)
    return list(found.values())


def _checked(rows: list[Row], place: int) -> Row | None:
    old = puzzle_in(rows[place])
    if not (proof := proof_of(old.position.view(), old.answers if old.exact else ())):
        return None
    new = replace(old, answers=proof.answers, theme=proof.theme)
    return new.row if len(new.accepted) <= _MOST_ORDERS else None


def main() -> None:
    chosen = options(__doc__, jobs=2, scale=1.0, out=FILE)
    old = json.loads(chosen.out.read_bytes()) if chosen.out.exists() else {"puzzles": []}
    folder, next_id = chosen.results / f"puzzles-{COACH_VERSION}", old.get("next_id", 1)
    rows = old["puzzles"]
    if old.get("coach") != COACH_VERSION:
        checked = partial(_checked, rows)
        rows = resumable(folder / "checked.jsonl", checked, range(len(rows)), chosen.jobs)
        rows = list(filter(None, rows))
    tables = {(cards, moves) for _, _, cards, moves, *_ in old["puzzles"]}
    for name, hunt in HUNTS.items():
        wanted = (row[5] for row in rows if row[1] == hunt.game and hunt.only in (None, row[5]))
        counts, first = Counter(wanted), 0
        at_once = max(1, round(chosen.scale * _DECKS_AT_ONCE))
        while counts.total() < chosen.scale * hunt.total:
            decks, first = range(first, first + at_once), first + at_once
            file, search = folder / f"{name}.jsonl", partial(_found_in, name)
            for _, game, cards, moves, *rest in chain(*resumable(file, search, decks, chosen.jobs)):
                theme, is_new = rest[1], (cards, moves) not in tables
                if is_new and hunt.only in (None, theme) and counts[theme] < hunt.each:
                    rows.append((next_id, game, cards, moves, *rest))
                    counts[theme], next_id = counts[theme] + 1, next_id + 1
            print(name, first, dict(counts), flush=True)
    lines = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    head = f'"coach": "{COACH_VERSION}", "next_id": {next_id}'
    chosen.out.write_text(f'{{{head}, "puzzles": [\n{lines}\n]}}\n')
