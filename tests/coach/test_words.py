"""Counts, figures and prices, as each language says them."""

from dataclasses import replace

import pytest

from holeinone.coach.reasons.nudges import nudge
from holeinone.coach.reasons.reason import Fact, Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.values import Value
from holeinone.coach.words import Words

EN, NB = Words("en"), Words("nb")
LONGER = Reason("better", (), ("5C", "6D", "draw"), ("7H", "draw"), facts=(Fact("length", 2, 1),))
LEAD = "Take the five of clubs, not the seven of hearts"


def test_counts_are_words():
    numbers = (0, 1, 19, 20, 21, 22, 30, 41, 52)
    assert " ".join(map(EN.count, numbers)) == (
        "none one nineteen twenty twenty-one twenty-two thirty forty-one fifty-two"
    )
    assert " ".join(map(NB.count, numbers)) == (
        "ingen ett nitten tjue tjueen tjueto tretti førtien femtito"
    )
    hidden = (("face-down", "skjult"), ("face-down", "skjulte"))
    assert [EN.cards(count) for count in range(3)] == ["no cards", "one card", "two cards"]
    assert [NB.cards(count, hidden) for count in (1, 2)] == ["ett skjult kort", "to skjulte kort"]
    assert (EN.all_of(["6C"]), EN.all_of(["6C", "6D"])) == ("the six of clubs", "the two sixes")
    assert (EN.any_of("8"), NB.any_of("A6K")) == ("an eight", "et ess, en sekser eller en konge")


def test_a_doubt_is_never_rounded_away():
    shares = (0, 0.0001, 0.005, 0.125, 0.994, 0.995, 0.99999, 1 - 1e-7, 1)
    assert " ".join(map(EN.percent, shares)) == "0% <1% 1% 13% 99% >99% >99% 100% 100%"
    assert (NB.percent(0.5), NB.figure(-2.25)) == ("50\N{NO-BREAK SPACE}%", "2,3")


def priced(reason, win, strokes):
    return replace(reason, figures=(Value(win, 10), Value(0, 10 + strokes)))


@pytest.mark.parametrize(
    ("win", "strokes", "price"),
    [
        (0.02, 0.4, ""),
        (0.02, -0.2, ""),
        (0, 0.5, " The other run costs 0.5 strokes."),
        (0.03, 0.04, " The other run costs 3 points of winning chance."),
        (0.01, 1.25, " The other run costs 1.3 strokes and 1 point of winning chance."),
        (0.99, 0.1, " The other run costs 0.1 strokes and 99 points of winning chance."),
        (1, 2, " The other run throws away the win."),
        (0.1, -0.5, " The other run would save 0.5 strokes, but it wins less often."),
    ],
)
def test_a_price_is_named_if_it_is_notable_and_not_the_players_own(win, strokes, price):
    said = f"{LEAD}: this clears two cards, against one"
    assert sentence(priced(LONGER, win, strokes)) == f"{said}.{price}"
    own = priced(replace(LONGER, naming="own"), win, strokes)
    assert sentence(own) == f"{said} with your run."


@pytest.mark.parametrize(
    ("win", "strokes", "is_close"), [(0.01, 0.2, True), (0.015, 0, False), (0, 0.4, False)]
)
def test_with_no_fact_it_is_close_or_the_figures_are_shown(win, strokes, is_close):
    reason = priced(replace(LONGER, facts=()), win, strokes)
    evidence = (
        f"The coach has no simple reason, only its figures: 10.0 strokes and {EN.percent(win)}"
        f" wins, against {10 + strokes:.1f} strokes and 0% wins after the other run."
    )
    close = "It is close, and no simple reason decides it."
    assert sentence(reason) == f"{LEAD}. {close if is_close else evidence}"
    assert (reason.is_general, LONGER.is_general) == (True, False)
    assert not replace(reason, verdict="equal").is_general


@pytest.mark.parametrize(
    ("win", "under", "consequence"),
    [
        (0.01, 2, ", so the game cannot be won"),
        (0, 2, ", and buries two cards for good"),
        (0, 0, ""),
    ],
)
def test_a_stranded_card_loses_the_game_only_if_it_could_be_won(win, under, consequence):
    fact = Fact("stranded", needy=("KS",), count=under)
    reason = priced(replace(LONGER, facts=(fact,), naming="own"), win, 0)
    stranded = "the king of spades has nothing left to go on after your run"
    assert sentence(reason) == f"{LEAD}: {stranded}{consequence}."


def test_a_card_that_was_just_named_is_it():
    kept, lone = Fact("kept", 1, card="7H", needy=("8S",)), Fact("stranded", needy=("5C",))
    keep = Reason("better", (), ("draw",), ("7H", "draw"), facts=(kept,))
    play = Reason("better", (), ("5C", "draw"), ("draw",), facts=(lone,))
    assert sentence(keep).endswith(": it is the last card that the eight of spades can go on.")
    assert ": this keeps the seven of hearts, the last" in sentence(replace(LONGER, facts=(kept,)))
    assert ": this keeps the seven of hearts" in sentence(replace(keep, rival=("6D", "7H")))
    assert sentence(play).endswith(": it has nothing left to go on if you draw instead.")
    assert ": the five of clubs has nothing" in sentence(replace(LONGER, facts=(lone,)))


def test_a_nudge_is_about_the_first_fact_and_warns_of_an_early_stop():
    keep = Reason("better", (), ("draw",), ("7H",), facts=(Fact("kept", needy=("8S", "8D")),))
    play, warning = replace(LONGER, rival=("draw",)), " Not every card that fits should be played."
    runs = "Trace each run through the cards that it frees. How far does each go?"
    assert nudge(keep) == f"Look at the two eights. What is left for them to go on?{warning}"
    assert "for it to go on" in nudge(replace(keep, facts=(Fact("kept", needy=("8S",)),)))
    assert nudge(replace(LONGER, stopping=keep)) == runs + warning
    assert nudge(replace(LONGER, stopping=replace(keep, verdict="equal"))) == runs
    assert nudge(play).startswith("Look along the free cards")
    assert nudge(replace(play, shared=("4C",))) == runs
    assert nudge(replace(play, facts=(Fact("clears"),))).startswith("The whole table")
    assert nudge(replace(LONGER, facts=())).startswith("No simple rule")
    assert nudge(replace(LONGER, facts=(), verdict="equal")).startswith("More than one choice")
