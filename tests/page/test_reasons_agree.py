"""The page gives the package's reasons: the same sentence, and the same picture."""

import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from holeinone import advise, deal, simulate
from holeinone.coach.reasons.reason import Row
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.words import LANGUAGES
from holeinone.web.page_files import game_data
from tests.coach.checking_reasons import table_of
from tests.coach.reason_checker import english_in_signs, faults
from tests.helpers import FAMILIES
from tests.page.engine import page_engine, rule_of, seen


@pytest.fixture(scope="module")
def think():
    with page_engine() as engine:
        yield engine


def said_by_the_page(views, reasons):
    cases = [
        {"reason": reason, "game": game_data(view.game), "tableau": view.tableau}
        for view, reason in zip(views, reasons, strict=True)
    ]
    command = ["node", Path(__file__).with_name("say-reasons.js")]
    return json.loads(subprocess.check_output(command, input=json.dumps(cases).encode()))


def assert_true(views, runs, reasons):
    said = said_by_the_page(views, reasons)
    for view, pair, reason, *words in zip(
        views, runs, reasons, said["en"], said["nb"], strict=True
    ):
        rows, cost = [Row(**row) for row in reason["ranks"]], reason["cost"]
        shown = {"ranks": rows, "cost": (cost["win"], cost["strokes"])}
        picture = SimpleNamespace(**reason | shown, is_general=reason["isGeneral"])
        assert faults(table_of(view), pair, picture, *(each["bySuit"] for each in words)) == []


def views_in(game):
    views = [each.view() for each in simulate(deal(12, game), "random").history()][:-1]
    return [view for view in views if view.playable][::2]


@pytest.mark.parametrize("game", FAMILIES)
def test_a_hint_has_the_packages_sentence_and_picture(think, game):
    views = views_in(game)
    reasons = [think("advise", seen(view))["reason"] for view in views]
    said, alike = said_by_the_page(views, reasons), 0
    assert tuple(said) == LANGUAGES
    for at, (view, reason) in enumerate(zip(views, reasons, strict=True)):
        why = advise(view).why
        if [*why.shared, *why.run] != reason["shared"] + reason["run"]:  # they may tie
            continue
        alike += 1
        rows = [row._asdict() for row in why.ranks]
        assert json.loads(json.dumps([rows, why.needy])) == [reason["ranks"], reason["needy"]]
        for language, words in said.items():
            assert words[at]["bySuit"] == sentence(why, language)
            assert words[at]["byPlace"] == sentence(why, language, by_place=True)
            assert bool(words[at]["nudge"]) == bool(why.rival)
        assert why.run[0] not in english_in_signs(said["en"][at]["nudge"]).split()
    assert alike >= len(views) - 1 > 4


@pytest.mark.parametrize("game", FAMILIES)
def test_the_analysis_board_has_a_true_answer_to_each_why_not(think, game):
    found = []
    for view in [view for view in views_in(game) if len(view.legal) > 2][:3]:
        best, *others = think("advise", {**seen(view), "explainsAll": True})["runs"]
        for run in others:
            assert run["reason"]["shared"] + run["reason"]["rival"] == run["moves"]
            found.append((view, (best["moves"], run["moves"]), run["reason"]))
    assert len(found) > 5
    assert_true(*zip(*found, strict=True))


def test_the_coachs_game_gives_a_true_reason_for_every_run(think):
    start = deal(3, "tripeaks").start()
    rules = {**game_data(start.deal.game), "strict": False}
    game = think("coachsGame", {**rule_of(start.deal.game), "rules": rules, "deal": 3})
    end, found, moves = start.replay(game["moves"]), [], []
    assert (end.status != "playing", end.strokes) == (True, game["strokes"])
    for made, reason in game["reasons"].items():
        assert int(made) == len(moves)
        runs = [reason["shared"] + reason[side] for side in ("run", "rival") if reason[side]]
        found.append((start.replay(moves).view(), runs, reason))
        moves += runs[0]
    assert moves == game["moves"]
    assert_true(*zip(*found, strict=True))


def test_a_cost_allows_for_a_winnable_deal_as_the_odds_do(think):
    start = deal(3, "golf").start()
    question = {**seen(start.view()), "explainsAll": True}
    plain = think("advise", question)
    allowed = think("advise", {**question, "winnable": start.deal.cards})
    assert allowed["win_chance"] > plain["win_chance"] > 0
    assert allowed["run"] == plain["run"]
    for run in allowed["runs"][1:]:
        lost = allowed["win_chance"] - run["win_chance"]
        assert run["reason"]["cost"]["win"] == pytest.approx(lost)
