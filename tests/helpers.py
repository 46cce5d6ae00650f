import json
import os
import random
import subprocess
from pathlib import Path

import pytest
from hypothesis import strategies as st

from holeinone import GAMES, Deal, deal, simulate, solve
from tests.processes import COMMAND

ROOT = Path(__file__).parent.parent
OUTSIDE_FILES = ROOT.parent / "shared"
EVERY_RULE = [(game, strict) for game in GAMES for strict in (False, True)]
FAMILIES = ("hole-in-one", "golf", "tripeaks")
# Root ignores permissions, unless it gives that power up.
OBEYING_PERMISSIONS = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()

every_rule = pytest.mark.parametrize(("game", "strict"), EVERY_RULE)
deal_numbers = st.integers(1, 999_999_999_999)
seeds = st.integers(0, 2**32)


def shared(folder):
    if not (OUTSIDE_FILES / folder).is_dir():
        pytest.skip(f"{OUTSIDE_FILES / folder} is not here: it is kept outside the project")
    return OUTSIDE_FILES / folder


def wander(position, seed, moves=99):
    """Random legal moves, with an early draw now and then."""
    chance = random.Random(seed)
    while position.legal and len(position.moves) < moves:
        choices = position.legal if chance.random() < 0.15 else position.view().playable
        position = position.play(chance.choice(choices or position.legal))
    return position


def reshuffled(position, seed):
    """The same moves in another deal that looks the same to the player."""
    unseen = position.view().unseen
    others = iter(random.Random(seed).sample(unseen, len(unseen)))
    cards = tuple(next(others) if card in unseen else card for card in position.deal.cards)
    return Deal(position.deal.game, cards).start().replay(position.moves)


def winning(game):
    """A deal's number, and a line that wins it."""
    return next((n, best.moves) for n in range(1, 99) if (best := solve(deal(n, game))).winnable)


def losing(game):
    ends = ((n, simulate(deal(n, game), "random")) for n in range(100, 199))
    return next((n, end.moves) for n, end in ends if end.status == "lost")


def run(*arguments, **how):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=240, **how)


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
