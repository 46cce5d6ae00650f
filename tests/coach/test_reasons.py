"""What must hold of every reason. `reason_checker` is the oracle."""

import re
from dataclasses import replace
from functools import cache
from statistics import median

import pytest

from holeinone import GAMES, Deal, advise, deal, read_board, review
from holeinone.coach.exact import size
from holeinone.coach.reasons.reason import Weighed, reason_for
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.thinking import Thinker
from holeinone.coach.values import Value
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.rules.runs import runs_in
from tests.coach import checking_reasons
from tests.coach.checking_reasons import checked, table_of, word_counts
from tests.coach.reason_checker import faults
from tests.helpers import FAMILIES, every_rule, wander


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES, 1)))
def test_hints_and_a_review_are_true_and_short(game, number):
    found = checking_reasons.checked_game(game, number)
    every = [*found["hints"], *found["errors"]]
    assert (len(found["hints"]), bool(found["errors"])) == (10, True)
    assert [each for each in every if each["faults"]] == []
    assert max(max(word_counts(each["said"])) for each in every) <= 20


def endgames(game, deals):
    ends = (wander(deal(number, game, strict=number % 4 == 0).start(), number) for number in deals)
    views = (each.view() for end in ends for each in end.history())
    return [view for view in views if len(view.playable) > 1 and size.pairs(view) < 2e5]


@cache
def why_not_each_run():
    """In endgames, which are exact and quick: the best run, each other, and the reason."""
    found = []
    for view in (view for game in GAMES for view in endgames(game, range(1, 13))):
        thinker = Thinker(view)
        runs = [thinker.run_of(moves) for moves in runs_in(view)]
        best, *others = sorted(runs, key=lambda run: -run.value.utility)
        for run in others[:4]:
            why = reason_for(view, Weighed(best.moves, *best.value), Weighed(run.moves, *run.value))
            found.append((view, (best.moves, run.moves), why))
    return found


def test_any_run_gets_a_true_reason_and_few_big_costs_go_unexplained():
    found = [checked(*each) for each in why_not_each_run()]
    assert [each for each in found if each["faults"]] == []
    assert len({each["fact"] for each in found}) > 15
    for counts in zip(*(word_counts(each["said"]) for each in found), strict=True):
        assert median(counts) <= 12
    costly = [why for *_, why in why_not_each_run() if why.cost.strokes >= 1]
    assert 0 <= sum(why.is_general for why in costly) < len(costly) / 10


def test_the_players_run_keeps_its_order_and_the_runs_part_as_late_as_they_can():
    for view, (best, played), why in why_not_each_run():
        assert why.against == played
        table, start = table_of(view), played[: len(why.shared) + 1]
        orders = (run for run in table.runs() if run[: len(start)] == start)
        assert table.after(*best).effect not in {table.after(*run).effect for run in orders}


@pytest.mark.parametrize(
    "lie",
    [
        lambda why: why.count and not why.needy and replace(why, count=why.count + 1),
        lambda why: why.needy[1:] and replace(why, needy=why.needy[1:]),
        lambda why: why.ranks and replace(why, ranks=why.ranks[1:]),
        lambda why: why.ranks and replace(why, ranks=swapped(why.ranks)),
        lambda why: why.choice == "take" and replace(why, run=why.rival, rival=why.run),
        lambda why: why.fact == "length" and why.run[-1] == "draw" and replace(why, fact="clears"),
        lambda why: why.verdict == "better" and replace(why, cost=Value(0, -1)),
    ],
)
def test_the_checker_catches_a_lie(lie):
    told = [(view, runs, lie(why), why) for view, runs, why in why_not_each_run()[::3]]
    lies = [
        (view, runs, false)
        for view, runs, false, why in told
        if false
        and (false.ranks, false.cost, sentence(false)) != (why.ranks, why.cost, sentence(why))
    ]
    assert len(lies) >= 3
    assert all(checked(*each)["faults"] for each in lies)


def swapped(rows):
    return tuple(row._replace(run=row.rival, rival=row.run) for row in rows)


def test_the_checker_reads_the_norwegian_too():
    view, runs, why = next(each for each in why_not_each_run() if "spar" in sentence(each[2], "nb"))
    norwegian = sentence(why, "nb").replace("spar ", "ruter ")
    assert faults(table_of(view), runs, why, sentence(why), norwegian) == ["the Norwegian"]


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ("9C\nQD", "No card fits, so draw."),
        ("6H\n5D\nQD", "Play the six of hearts: there is no other run."),
        ("6H\n5D\n6S\nQD", "every order takes the same cards."),
    ],
)
def test_there_is_no_other_run_only_when_there_is_none(columns, said):
    board = read_board(f"Stock: KD 2C\nWaste: 7S\n{columns}\n", "golf", strict=True)
    assert advise(board.start().view()).reason.endswith(said)


def test_orders_that_turn_up_different_cards_are_different_runs():
    line = "2D AD KD QC draw 5H 6H draw draw QD draw"
    advice = advise(deal(5_000_004, "tripeaks", strict=True).start().replay(line).view())
    assert {advice.run, advice.against} == {("TH", "9C"), ("TH", "9D")}


def test_a_table_with_too_many_runs_to_count_shows_no_rows():
    view = Deal(game_named("hole-in-one"), DECK).start().view()
    thinker = Thinker(view)
    one, other = (Weighed((card, "draw"), 1, 10 + at) for at, card in enumerate(view.free[:2]))
    why = reason_for(thinker.view, one, other)
    assert (why.verdict, why.ranks, why.coming) == ("better", (), ())


@every_rule
def test_every_legal_move_begins_a_run_in_the_order_of_a_figure_that_is_given(game, strict):
    for position in list(wander(deal(9, game, strict=strict).start(), 9).history())[1:-1:14]:
        advice = advise(position.view())
        best, *others = advice.runs
        assert (best.moves, best.win_chance) == (advice.run, advice.win_chance)
        assert {run.moves[0] for run in advice.runs} == set(position.legal)
        assert advice.against in (None, *(run.moves for run in others))
        assert all(position.replay(run.moves) for run in others)
        behind = [run.behind for run in advice.runs]
        assert behind == sorted(behind)
        for run in others:
            strokes = run.expected_strokes - best.expected_strokes
            lost = best.win_chance - run.win_chance + 0.002 * strokes
            assert run.behind == pytest.approx(lost, abs=1e-6)


@pytest.mark.parametrize("game", FAMILIES)
def test_the_first_run_listed_for_a_card_is_the_best_from_it(game):
    views = endgames(game, range(1, 9))
    assert views
    for view in views:
        listed, thinker = advise(view).runs, Thinker(view)
        for card in view.playable:
            runs = (run for run in table_of(view).runs() if run[0] == card)
            most = max(thinker.run_of(run).value.utility for run in runs)
            first = next(run.moves for run in listed if run.moves[0] == card)
            assert thinker.run_of(first).value.utility == pytest.approx(most)


def test_with_made_up_suits_a_card_is_named_by_where_it_lies():
    board = read_board("Stock: K 2\nWaste: 7\n9 9 8\n8 Q 8\nQ\n", "golf")
    view = board.start().view()
    said = advise(view, by_place=True).reason
    assert "the eight in column one, not the eight in column two (row three)" in said
    assert "åtteren i kolonne to (rad tre)" in advise(view, language="nb", by_place=True).reason
    end = board.start().replay([view.playable[1], "draw", "draw"])
    told = [each.reason for each in review(end).decisions if each.reason]
    assert told and not re.search("clubs|diamonds|hearts|spades", " ".join(told))
