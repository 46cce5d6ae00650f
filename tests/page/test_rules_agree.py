"""The page's rules, held to Python's by cases that Python makes up."""

import json
import random
import subprocess
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path

from holeinone import HoleInOneError, deal, solve
from holeinone.club.codes import code_of
from holeinone.club.journal import JournalEntry, after_entry
from holeinone.club.puzzles import aces
from holeinone.club.record import MOST_LINES, Record
from holeinone.club.stored_game import StoredGame
from holeinone.rules.cards import DECK
from holeinone.rules.deals import LAST_DEAL, deck
from holeinone.rules.view import _REFUSALS
from holeinone.web.page_files import catalogue
from holeinone.web.replies import Frame, GameState
from tests.helpers import EVERY_RULE, wander

NOON = 1_800_014_400.0  # on 15 January 2027
OCCASIONS = [("any", ""), ("hard", ""), ("daily", "2027-01-15"), ("round", "golf.strict.18.7/12")]


def ask_the_page(**questions):
    games = catalogue({}).model_dump(mode="json")["games"]
    command = ["node", Path(__file__).with_name("follow-cases.js")]
    asked = json.dumps({"games": games, **questions})
    return json.loads(subprocess.check_output(command, input=asked, text=True))


def test_the_decks_are_the_same():
    chance = random.Random(12)
    edges = [1, 2, 31_999, 32_000, 32_001, 2**31, 2**32 - 1, 2**32, 2**32 + 1, LAST_DEAL]
    numbers = [*edges, *(chance.randint(1, most) for most in (32_000, LAST_DEAL) * 300)]
    assert ask_the_page(deals=numbers)["decks"] == [list(deck(number)) for number in numbers]


def any_deed(record, chance, calm):
    view = record.position.view()
    if view.legal and chance.random() < calm:
        return {"action": chance.choice(view.playable or view.legal)}
    return chance.choice(
        [
            *({"action": word} for word in ("undo", "undo", "redo", "redo", "draw", "clock")),
            {"action": chance.choice(view.free or DECK)},
            {"action": chance.choice(DECK)},
            {"action": "rewind", "moves": max(0, len(record.moves) - chance.randint(0, 3))},
            {"action": chance.choice(["restart", "open", "open", "undo", "undo", "redo"])},
            {"action": chance.choice(["give-up", "assist", *["clock"] * 9]), "assist": "hint"},
        ]
    )


class Story:
    def __init__(self, record, today=date(2027, 1, 15)):
        self.first, self.record, self.today = record, record, today
        self.entries, self.outcomes = [], []

    def do(self, **deed):
        n = len(self.entries) + 1
        entry = JournalEntry(
            n=n, at=NOON + n, elapsed_ms=n * 7919 % 90_000, today=self.today, **deed
        )
        self.entries.append(entry.model_dump(mode="json"))
        try:
            self.record = record = after_entry(self.record, entry, NOON + 9999)
        except HoleInOneError as error:
            return self.outcomes.append(error.code)
        game, state = (kind.of(record).model_dump(mode="json") for kind in (StoredGame, GameState))
        return self.outcomes.append(
            {"game": game, "state": state, "code": code_of(record.position)}
        )

    def play(self, *actions):
        for action in actions:
            self.do(action=action)
        return self


def dealt(game, strict, number, source, occasion=""):
    return Record("ada", "id", game, strict, number, source, NOON, NOON, occasion, 20)


def stories():
    chance = random.Random(7)
    for at, (game, strict) in enumerate(EVERY_RULE * 2):
        record = dealt(game, strict, chance.randint(1, LAST_DEAL), *OCCASIONS[at % 4])
        if at % 5 == 4:
            moves = wander(record.position, at, 6).moves
            record = replace(record, source="practice", moves=moves, given=len(moves))
        story = Story(record, date(2027, 1, 15 + (at % 8 == 6))).play(
            "draw", "give-up" * (at == 0) or "redo"
        )
        for _ in range(110):
            story.do(**any_deed(story.record, chance, calm=0.85 if at % 2 else 0.55))
        yield story
    number = next(iter(aces()))
    failing, solving = wander(deal(number).start(), 1).moves, solve(deal(number)).moves
    yield Story(dealt("hole-in-one", False, number, "ace")).play(
        *failing, "give-up", "restart", *solving, "undo", "redo"
    )
    for game in ("golf", "golf-queens"):  # every free card that does not fit, on every stock card
        story = Story(dealt(game, False, 3, "any"))
        while (view := story.record.position.view()).stock_left:
            story.play(*(card for card in view.free if card not in view.playable), "draw")
        yield story
    restarts = ["draw", "restart"] * (MOST_LINES + 1)
    yield Story(dealt("golf", False, 1, "any")).play("give-up", *restarts, *["undo"] * 42)
    yield Story(dealt("golf", False, 1, "any")).play("draw", "restart", "undo", "redo", "give-up")


def test_every_entry_has_the_same_effect_or_the_same_refusal():
    told = list(stories())
    asked = [
        {"game": StoredGame.of(story.first).model_dump(mode="json"), "entries": story.entries}
        for story in told
    ]
    for story, followed in zip(told, ask_the_page(stories=asked)["stories"], strict=True):
        for entry, ours, theirs in zip(story.entries, story.outcomes, followed, strict=True):
            assert theirs == ours, entry

    outcomes = [outcome for story in told for outcome in story.outcomes]
    games = [outcome["game"] for outcome in outcomes if isinstance(outcome, dict)]
    refusals = Counter(outcome for outcome in outcomes if isinstance(outcome, str))
    assert set(refusals) == {*_REFUSALS, "nothing-to-undo", "nothing-to-redo", "not-under-way"}
    assert {word for game in games for word in game["assists"]} == {"undo", "repeat", "hint"}
    assert {game["ending"]["assisted"] for game in games if game["ending"]} == {True, False}
    assert {"daily", "past-daily"} < {game["source"] for game in games}


def test_a_code_is_read_alike_and_a_slip_is_noticed():
    ends = [
        wander(deal(LAST_DEAL - at, game, strict=strict).start(), at, 5 * at)
        for at, (game, strict) in enumerate(EVERY_RULE)
    ]
    codes = [code_of(end).lower().replace("0", "o") for end in ends]
    read = ask_the_page(codes=[*codes, *(code[:-2] for code in codes), "", "?"])["codes"]
    assert read == [*(Frame.of(end).model_dump() for end in ends), *[None] * (len(ends) + 2)]
