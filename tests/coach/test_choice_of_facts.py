"""Of the many true things that could be said, the coach says the one that matters."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from benchmarks.reason_checker import Pair, faults
from benchmarks.recount import Table
from holeinone import deal
from holeinone.coach.reasons import explaining
from holeinone.coach.reasons.reason import Fact, Reason
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.thinking import Hint
from holeinone.coach.values import Value
from tests.helpers import wander

# Endgames that the coach values exactly, so that no training changes them: the game, the deal and
# the moves of `wander`, then the best run, its rival, and the reason in outline.
ENDGAMES = """
golf-wrap 2 31: 9D 8C draw: 9D TD JC QS JS QC JD QD KC draw: ready though longer, runs, card
golf-wrap 4 22: 5S draw: 5C 4D draw: better though longer stops kept, None, span
golf-wrap 7 20: 5H draw: 5D draw: covers, blockers, card
golf-wrap 9 30: QC JD draw: QC draw: next stops equal priced, stock, card
golf-wrap 11 28: 4C 3S draw: 4H 3H 4C draw: next though longer stops kept priced, runs, span
golf-wrap 12 27: 3S draw: 3H draw: better stops stranded priced, None, span
golf-wrap 14 23: 7S draw: 7H 8H 7D draw: kept though longer stops better, blockers, card
golf-wrap 16 24: 2S AH KH QD draw: 2S AH draw: length frees stops better priced, stock, card
golf-wrap 19 45: 3D 2H AD KC draw: 5C draw: finish, runs, card
golf-wrap 21 30: 8S draw: draw: scarce stops fits priced, stock, card
golf-wrap 28 31: draw: KH QC draw: equal, None, span
golf-wrap 38 25: KD AS KH AH draw: KH draw: length though spends stops kept priced, runs, span
golf-wrap 38 27: KD AH draw: 2H AH draw: scarce though spends stops kept priced, blockers, span
golf-wrap 43 49: 7S: draw: clears, stock, card
golf-wrap 44 21: 6D 7C 8S 9S 8C 9D draw: 6D 7C 8C draw: ready stranded though spends, runs, span
golf-wrap 45 31: KC QS KD QD draw: KD QD KC draw: frees next, blockers, span
golf-wrap 49 16: 3H draw: 3H 2D draw: kept, blockers, card
golf-wrap 50 24: TC JH TH 9H draw: TC JH TH 9S 8D 9H draw: fits though longer, stock, card
golf-wrap 50 28: 8D 9H draw: 8D draw: next, stock, card
golf-wrap 51 22: 6S 7D draw: 6H 7D draw: equal stops ready priced, None, span
golf-wrap 53 30: 9H TC JD QC draw: JD draw: length stranded, runs, span
golf-wrap 54 22: JC draw: JD draw: next covers, runs, card
golf-wrap 56 34: AC KS AD KC draw: AC KS draw: length frees, stock, card
golf-wrap 60 44: 3S draw: AD draw: stranded, blockers, card
hole-in-one 1 30: 7H draw: draw: digs covers, stock, card
hole-in-one 1 35: 7H: 5H draw: turns, hole, card
hole-in-one 3 35: 8S draw: draw: stranded frees stops stranded priced, stock, card
hole-in-one 7 40: 9H TS 9D 8S draw: 9H TS 9D draw: stranded, stock, card
hole-in-one 11 41: draw: 4H 3H draw: equal, None, span
hole-in-one 12 29: 7S draw: draw: next stops wanted, stock, card
hole-in-one 12 34: draw: 4D 5H draw: wanted fits, hole, card
hole-in-one 13 32: KS QC KD QH KH draw: KS QC KH draw: length though spends, runs, span
hole-in-one 18 28: draw: 9C 8H draw: wanted, hole, card
hole-in-one 20 37: 9D 8C draw: 9D TS JH draw: kept though longer, blockers, span
hole-in-one 21 28: JC draw: draw: covers digs stops kept priced, stock, card
hole-in-one 23 37: 7S draw: draw: scarce stops next priced, stock, card
hole-in-one 23 39: 7D draw: 9H draw: next though deeper, runs, card
hole-in-one 26 29: QH draw: TS draw: scarce frees, blockers, card
hole-in-one 34 38: 5H 4D draw: draw: finish, stock, card
hole-in-one 36 29: JC draw: JC TS 9S draw: next, stock, card
hole-in-one 36 31: draw: 2S AS draw: fits, stock, card
hole-in-one 37 50: 2D: draw: clears, stock, card
hole-in-one 41 38: draw: 5C draw: kept, blockers, card
hole-in-one 42 32: draw: 4D draw: next kept, stock, span
hole-in-one 44 34: 3C 2H: 3C draw: turns scarce, stock, card
hole-in-one 46 31: 3C draw: draw: covers, stock, card
hole-in-one 46 33: 3C draw: draw: digs, stock, card
hole-in-one 47 30: 2D AD KS QC JC draw: 2D AD KS AH draw: length next, runs, card
hole-in-one 49 38: 8H 9C 8D draw: 8H draw: length digs, stock, card
hole-in-one 52 35: 6H 7D 6C 5H 4S: draw: length scarce, stock, card
hole-in-one 53 34: QD JD: AD draw: sight, runs, card
hole-in-one 55 33: QD KC draw: QD draw: next stops wanted priced, stock, card
hole-in-one 57 32: draw: 6C 7H draw: kept ready, blockers, span
hole-in-one 58 31: KH AS KC draw: KH AS draw: length, stock, card
hole-in-one 58 36: 3D 2D draw: 3D draw: frees, stock, card
hole-in-one 60 25: draw: 4S 5H 6D 7H 8D 9C draw: ready, stock, card
hole-in-one 60 36: QC draw: draw: scarce, stock, card
tripeaks 4 39: draw: 5D draw: kept, blockers, span
tripeaks 5 39: 5C: draw: turns, stock, card
tripeaks 5 44: QS: draw: stranded, stock, card
tripeaks 7 42: 9D 8S draw: 9D TD: stranded though deeper, blockers, card
tripeaks 10 40: JC: JD draw: sight, runs, span
tripeaks 23 38: draw: AC 2D draw: next kept, stock, span
tripeaks 27 34: AD 2S: AC 2S: near covers, hole, card
tripeaks 30 37: draw: 2S draw: wanted, hole, card
tripeaks 37 44: KS: KH: covers near, blockers, card
tripeaks 39 45: 3D 2D: 3D draw: clears, stock, card
tripeaks 40 36: 2C: KC QC KH: scarce though longer, blockers, card
tripeaks 40 40: KH QC: KH QH draw: sight turns, runs, span
tripeaks 42 41: 5S 4C draw: draw: length scarce, stock, card
tripeaks 44 39: 7S draw: 7H draw: near, hole, card
tripeaks 48 37: 9D 8H: draw: length turns, stock, card
tripeaks 56 35: 4S 3C: 4S draw: scarce, stock, card
"""


def outline(why):
    """Its facts, what it concedes, its strategy, how it names the rival, and why it stops."""
    words = [fact.kind for fact in why.facts] or [why.verdict]
    words += [f"though {why.concession.kind}"] if why.concession else []
    if stop := why.stopping:
        kinds = [fact.kind for fact in stop.facts] or [stop.verdict]
        words += ["stops", *kinds, *["priced"] * bool(stop.figures)]
    return f"{' '.join(words)}, {why.strategy}, {why.naming}"


@pytest.mark.parametrize("line", ENDGAMES.strip().splitlines(), ids=lambda line: line.split(":")[0])
def test_the_reason_in_an_endgame(line):
    where, best, rival, expected = line.split(": ")
    game, number, moves = where.split()
    view = wander(deal(int(number), game).start(), int(number), int(moves)).view()
    hint, best = Hint(view), tuple(best.split())
    why = explaining.why_not(hint, best, tuple(rival.split()))
    assert (hint.is_exact, outline(why)) == (True, expected)
    pairs = [Pair(best, part.against, part.figures) for part in (why, why.stopping) if part]
    table = Table.of(game, view.tableau, view.waste)
    assert faults(table, pairs, sentence(why, "en"), sentence(why, "nb")) == []


TAKES = Reason("better", (), ("5C", "draw"), ("7H", "draw"))
PLAYS = replace(TAKES, rival=("draw",))
KEEPS = replace(TAKES, run=("draw",))
FACTS = {
    "length": Fact("length", 3, 1),
    "one card": Fact("length", 1),
    "sight": Fact("sight", 3, 1),
    "clears": Fact("clears", 3),
    "next": Fact("next", 3, 1),
    "covers": Fact("covers", 3, 1),
    "keeps 7H": Fact("kept", card="7H", needy=("8C",)),
    "keeps 7H too": Fact("kept", card="7H", needy=("6C",)),
    "keeps 9D": Fact("kept", card="9D", needy=("8C",)),
    "scarce": Fact("scarce", card="5C", needy=("5C",)),
    "stranded 2s": Fact("stranded", needy=("2C", "2D")),
    "stranded JD": Fact("stranded", needy=("JD",)),
}


@pytest.mark.parametrize(
    ("reason", "gap", "worths", "said"),
    [
        (TAKES, 0.3, {"next": 0}, []),
        (TAKES, 0.49, {"next": 0.01}, ["next"]),
        (TAKES, 0.5, {"next": 0.24}, []),
        (TAKES, 0.5, {"next": 0.25}, ["next"]),
        (TAKES, 2, {"next": 0.6, "covers": 0.4}, ["next", "covers"]),
        (TAKES, 2, {"next": 0.6, "covers": 0.3}, []),
        (TAKES, 2, {"next": 1.4, "covers": 1}, ["next"]),
        (TAKES, 2, {"next": 1.3, "covers": 1}, ["next", "covers"]),
        (TAKES, 2, {"next": 1, "covers": 0.3}, ["next"]),
        (TAKES, 2, {"next": 1, "covers": 0.4}, ["next", "covers"]),
        (TAKES, 2, {"next": 0.9, "covers": 0.2}, ["next", "covers"]),
        (TAKES, 0.4, {"next": 0.1, "covers": 0.1}, ["next"]),
        (TAKES, 0.4, {"next": 0.1, "covers": 0.12}, ["next", "covers"]),
        (TAKES, 2, {"clears": 1, "next": 1}, ["clears"]),
        (TAKES, 2, {"next": 1, "length": 0.5}, ["length", "next"]),
        (TAKES, 2, {"length": 1, "sight": 0.9, "covers": 0.5}, ["length", "covers"]),
        (TAKES, 2, {"keeps 7H": 1, "keeps 9D": 0.9, "keeps 7H too": 0.9}, ["keeps 7H"]),
        (TAKES, 2, {"stranded 2s": 1, "stranded JD": 0.9}, ["stranded 2s", "stranded JD"]),
        (TAKES, 2, {"keeps 7H": 1, "scarce": 0.9}, ["keeps 7H", "scarce"]),
        (TAKES, 1, {"one card": 0.8, "next": 0.6}, ["one card"]),
        (PLAYS, 1, {"one card": 0.8, "next": 0.6}, ["next"]),
        (PLAYS, 1, {"one card": 0.8}, ["one card"]),
        (PLAYS, 1, {"length": 0.8, "next": 0.1}, ["length", "next"]),
        (PLAYS, 1, {"next": 0.8, "covers": 0.1}, ["next"]),
        (TAKES, 1, {"scarce": 0.9, "keeps 7H": 0.7}, ["scarce"]),
        (KEEPS, 1, {"scarce": 0.9, "keeps 7H": 0.7}, ["keeps 7H"]),
        (KEEPS, 1, {"scarce": 0.9, "keeps 9D": 0.7}, ["scarce"]),
        (KEEPS, 1, {"covers": 1.5, "next": 0.7}, ["next"]),
    ],
)
def test_one_fact_is_said_if_it_is_enough_two_if_they_are_and_else_none(reason, gap, worths, said):
    weighed = [(worth, FACTS[name]) for name, worth in worths.items()]
    assert explaining._chosen(weighed, gap, reason) == tuple(FACTS[name] for name in said)


@pytest.mark.parametrize(
    ("reason", "is_opening", "fact", "strategy"),
    [
        (TAKES, True, "length", "opening"),
        (TAKES, False, "length", "runs"),
        (TAKES, True, "next", "runs"),
        (KEEPS, False, "next", "stock"),
        (KEEPS, False, "keeps 7H", "blockers"),
        (PLAYS, False, "scarce", "stock"),
    ],
)
def test_a_reason_names_the_strategy_of_its_first_fact(reason, is_opening, fact, strategy):
    reason = replace(reason, is_opening=is_opening, facts=(FACTS[fact],))
    assert explaining._strategy(reason) == strategy


@pytest.mark.parametrize(("playing_on", "is_priced"), [(11, True), (9, False)])
def test_a_stop_is_priced_only_if_its_figures_are_the_better(monkeypatch, playing_on, is_priced):
    longer = ("5C", "6C", "draw")
    figures = {TAKES.run: Value(0.5, 10), longer: Value(0.5, playing_on)}
    priced = replace(TAKES, figures=(Value(0.5, 10), Value(0.5, 11)))
    monkeypatch.setattr(explaining, "playing_on", lambda *_: longer)
    monkeypatch.setattr(explaining, "_compared", lambda *_, **__: priced)
    survey = SimpleNamespace(figures=figures.get)
    why = explaining.why_better(survey, (), TAKES.run, TAKES.rival, priced.figures, is_own=False)
    assert (why.stopping.figures is not None) == is_priced


def test_a_choice_between_a_card_and_a_draw_has_the_lesson_of_its_strategy():
    assert replace(PLAYS, strategy="stock").lesson == "stock"
    assert replace(TAKES, rival=()).lesson is None
