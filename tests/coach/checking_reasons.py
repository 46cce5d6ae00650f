"""Holding hints and reviews to the independent checker."""

import random
from collections.abc import Sequence
from typing import Any

from holeinone import Position, advise, deal, review, simulate
from holeinone.coach.reasons.reason import Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.rules.view import View
from tests.coach.reason_checker import english_in_signs, faults, norwegian_in_signs
from tests.coach.recount import Table

_FIRST_DEAL = 5_000_000
_PLAYERS = ("strategies", "longest-run", "random")
_HINTS_A_GAME = 10

Checked = dict[str, Any]


def table_of(view: View) -> Table:
    return Table.of(view.game.name, view.game.strict, view.tableau, view.waste)


def checked(view: View, runs: Sequence[Sequence[str]], why: Reason) -> Checked:
    said = [sentence(why, language) for language in ("en", "nb")]
    found = faults(table_of(view), runs, why, *said)
    return {"said": said, "faults": found, "fact": why.fact, "is_general": why.is_general}


def checked_hint(view: View) -> Checked:
    """The runs and the cost must be those that the caller of `advise` is given."""
    advice = advise(view)
    runs = [advice.run, advice.against] if advice.against else [advice.run]
    found = checked(view, runs, advice.why)
    rival = next((run for run in advice.runs if run.moves == runs[-1]), None)
    cost = rival and (
        advice.win_chance - rival.win_chance,
        rival.expected_strokes - advice.expected_strokes,
    )
    found["faults"] += [] if cost == advice.why.cost else ["the cost"]
    return found


def checked_review(end: Position) -> list[Checked]:
    found, views = [], [position.view() for position in end.history()]
    for step in review(end).steps:
        if (decision := step.decision) and decision.why:
            best = (*end.moves[step.start : decision.move - 1], *decision.best)
            runs = best, end.moves[step.start : step.end]
            found.append(checked(views[step.start], runs, decision.why) | {"label": decision.label})
    return found


def checked_game(game: str, number: int) -> dict[str, list[Checked]]:
    """Every fourth deal is strict. Hints are asked for where there is more than one move."""
    dealt = deal(_FIRST_DEAL + number, game, strict=number % 4 == 0)
    end = simulate(dealt, _PLAYERS[number % len(_PLAYERS)])
    views = [position.view() for position in end.history()][:-1]
    random.Random(number).shuffle(views)
    views.sort(key=lambda view: len(view.legal) == 1)
    return {"hints": list(map(checked_hint, views[:_HINTS_A_GAME])), "errors": checked_review(end)}


def word_counts(said: Sequence[str]) -> tuple[int, int]:
    """In English and in Norwegian. A card counts as one word, and "a six" as two."""
    english, norwegian = english_in_signs(said[0]), norwegian_in_signs(said[1])
    articles = english.count("?") + english.count("*"), norwegian.count("?")
    return len(english.split()) + articles[0], len(norwegian.split()) + articles[1]
