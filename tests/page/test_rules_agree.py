"""The page's rules, held to Python's by cases that Python makes up."""

import json
import random
import subprocess
from itertools import groupby
from pathlib import Path

from holeinone import deal
from holeinone.rules.cards import DECK
from holeinone.rules.deals import LAST_DEAL, deck
from holeinone.rules.games import GAMES
from holeinone.rules.view import _REFUSALS
from holeinone.web.page_files import game_data
from tests.helpers import EVERY_RULE, wander
from tests.page.game_codes import code_of


def ask_the_page(**questions):
    games = {name: game_data(game) for name, game in GAMES.items()}
    command = ["node", Path(__file__).with_name("follow-cases.js")]
    asked = json.dumps({"games": games, **questions})
    return json.loads(subprocess.check_output(command, input=asked, text=True))


def test_the_decks_are_the_same():
    chance = random.Random(12)
    edges = [1, 2, 31_999, 32_000, 32_001, 2**31, 2**32 - 1, 2**32, 2**32 + 1, LAST_DEAL]
    numbers = [*edges, *(chance.randint(1, most) for most in (32_000, LAST_DEAL) * 300)]
    assert ask_the_page(deals=numbers)["decks"] == [list(deck(number)) for number in numbers]


def line_of(end):
    rules = end.deal.game
    return {"game": rules.name, "strict": rules.strict, "deal": end.deal.number, "moves": end.moves}


def facts_of(view):
    piles = {name: list(getattr(view, name)) for name in ("tableau", "waste", "legal")}
    refusals = [view.refusal(move) for move in (*DECK, "draw")]
    return {**piles, "status": view.status, "strokes": view.strokes, "refusals": refusals}


def customary_score(end):
    """As the manual gives it."""
    view = end.view()
    if not view.game.scores_runs:
        return view.left or -view.stock_left
    runs = [len(list(run)) for is_draw, run in groupby(end.moves, "draw".__eq__) if not is_draw]
    bonuses = view.tableau[:3].count(None) + (view.left == 0)
    return sum(sum(range(run + 1)) for run in runs) + 15 * bonuses - 5 * view.draws


def test_every_move_has_the_same_effect_or_the_same_refusal():
    chance = random.Random(7)
    starts = (deal(chance.randint(1, LAST_DEAL), g, strict=s).start() for g, s in EVERY_RULE * 3)
    ends = [wander(start, seed) for seed, start in enumerate(starts)]
    followed = ask_the_page(lines=list(map(line_of, ends)))["lines"]
    for end, theirs in zip(ends, followed, strict=True):
        views = [facts_of(position.view()) for position in end.history()]
        assert theirs == {"views": views, "code": code_of(end), "score": customary_score(end)}
    views = [view for line in followed for view in line["views"]]
    assert {code for view in views for code in view["refusals"]} == {*_REFUSALS, None}
    assert {view["status"] for view in views} == {"playing", "won", "lost"}


def test_a_code_is_read_alike_and_a_slip_is_noticed():
    ends = [
        wander(deal(LAST_DEAL - at, game, strict=strict).start(), at, 5 * at)
        for at, (game, strict) in enumerate(EVERY_RULE)
    ]
    codes = [code_of(end).lower().replace("0", "o") for end in ends]
    read = ask_the_page(codes=[*codes, *(code[:-2] for code in codes), "", "?"])["codes"]
    lines = json.loads(json.dumps([list(line_of(end).values()) for end in ends]))
    assert read == [*lines, *[None] * (len(ends) + 2)]
