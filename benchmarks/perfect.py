"""`holeinone perfect` on Golf openings, beside a plain C++ sweep: time, memory and agreement."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.common import machine, options, resumable, table
from holeinone import deal, simulate
from holeinone.coach.exact.size import pairs
from holeinone.coach.perfect import GOALS
from tests.coach.perfect_peer import peers_worth
from tests.processes import COMMAND

_TOLERANCE = 0.002


def _ours(*words: str) -> tuple[dict[str, float], float, float]:
    """Each move's worth, the processor's seconds, and the most memory in bytes."""
    with subprocess.Popen([*COMMAND, "perfect", *words, "--json"], stdout=subprocess.PIPE) as run:
        moves = json.loads(b"".join(run.stdout or ()))["moves"]
        usage = os.wait4(run.pid, 0)[2]
    return moves, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024


def _measure(peer: Path | None, game: str, most_pairs: float, number: int) -> dict[str, float]:
    history = simulate(deal(number, game), "strategies").history()
    position = next(each for each in history if pairs(each.view()) <= most_pairs)
    view, found = position.view(), {"pairs": float(pairs(position.view()))}
    words = ("--deal", str(number), "--game", game, "--moves", " ".join(position.moves))
    moves = {}
    for goal in GOALS:
        moves[goal], found[goal], memory = _ours(*words, "--goal", goal)
        found["memory"] = max(memory, found.get("memory", 0))
    if peer:  # it takes as long for either goal, so they take turns to be checked
        goal, began = GOALS[number % 2], sum(os.times()[2:4])
        worth = peers_worth(peer, view, *((1, 0) if goal == "wins" else (0, 1)))
        found["peer"] = sum(os.times()[2:4]) - began
        theirs = worth if goal == "wins" else {m: view.strokes - w for m, w in worth.items()}
        found["error"] = max(abs(moves[goal][move] - theirs[move]) for move in view.legal)
        if found["error"] > _TOLERANCE:
            raise SystemExit(f"deal {number}: we give {moves[goal]}, and the peer {theirs}")
    return found


def main() -> None:
    chosen = options(__doc__, peer=None, game="golf-wrap", first=1, deals=3, most_pairs=1e10)
    for goal in GOALS:  # compiles
        _ours("--deal", "1", "--game", "golf", "--goal", goal, "--moves", " ".join(["draw"] * 14))
    numbers = range(chosen.first, chosen.first + chosen.deals)
    file = chosen.results / f"perfect-{chosen.game}-{chosen.most_pairs:g}.jsonl"
    found = resumable(file, partial(_measure, chosen.peer, chosen.game, chosen.most_pairs), numbers)
    rows = []
    for number, each in zip(numbers, found, strict=True):
        peer = each.get("peer")
        ours = (f"{each[g]:.1f} s{f', {peer / each[g]:.1f} times' if peer else ''}" for g in GOALS)
        theirs = (f"{peer:.0f} s", f"{each['error']:.4f}") if peer else ("", "")
        memory = f"{each['memory'] / 1e9:.2f} GB"
        rows.append((number, f"{each['pairs'] / 1e9:.1f}", theirs[0], *ours, memory, theirs[1]))
    print(f"`{chosen.game}` on {machine()}, in processor time, with one thread each.\n")
    head = ("deal", "pairs, in billions", "the peer", *GOALS, "our memory", "largest difference")
    print(table(head, rows))


if __name__ == "__main__":
    main()
