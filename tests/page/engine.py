"""The page's engine, run in Node."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from holeinone.coach.choosing import HINT_EFFORT
from holeinone.coach.thinking import Thinker
from holeinone.coach.values import noise


class PageEngine:
    def __init__(self, node):
        self.node, self.seconds, self.memory = node, 0.0, 0

    def __call__(self, job, question):
        """The job's answer. `seconds` is then the processor time that it took."""
        print(json.dumps({"job": job, "question": question}), file=self.node.stdin, flush=True)
        reply = json.loads(self.node.stdout.readline())
        self.seconds, self.memory = reply["seconds"], reply["memory"]
        return reply["answer"]


@contextmanager
def page_engine(module="simd.wasm"):
    command = ["node", Path(__file__).with_suffix(".js"), module]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        yield PageEngine(node)


def rule_of(game):
    return {"game": game.name, "strict": game.strict}


def seen(view):
    """The question of a job that is given only a view."""
    shown = {"tableau": view.tableau, "waste": view.waste, "draws": view.draws}
    return {**rule_of(view.game), "view": shown, "winnable": None}


def played(position):
    """The question of a job that knows every card."""
    cards, pile = position.deal.cards, position.deal.pile
    places = {"cards": cards, "pile": list(map(cards.index, pile))}
    return {**rule_of(position.deal.game), **places, "moves": position.moves}


def verdict(view, ours, theirs):
    """Two runs tie if the package cannot tell them apart when it searches both as a hint does."""
    if ours == theirs:
        return "same"
    thinker = Thinker(view)
    one, other = thinker.contest([thinker.run_of(ours), thinker.run_of(theirs)], HINT_EFFORT, 2)
    win, strokes = (abs(a - b) for a, b in zip(one.value, other.value, strict=True))
    return "tied" if win <= noise(one.value.win) / 8 and strokes <= 0.08 else "different"
