"""Odds and luck for a deal that was picked as winnable."""

import random
from collections import Counter
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

from holeinone import Deal, advise, deal, review, simulate, solve, solve_all
from holeinone.odds.sampling import PRECISION
from holeinone.odds.shuffles import NOT_SEEN, fill_deck
from holeinone.odds.winnable import advice_allowing, allowance_at
from holeinone.reviewing.steps import judge, runs_of
from holeinone.rules.cards import DECK, RANK_OF, UNSEEN
from tests.helpers import reshuffled, wander
from tests.page.engine import page_engine, seen

# Five cards are left to draw, and some of their orders leave the deal no win.
_LINE = (
    "6D draw draw 4D 3H draw 9C TD JC QC KH draw draw 9D draw 4H 5S draw draw AC 2D AD draw QH KC"
    " draw QS JD TC 9H 8S 7S 6S 5D 4S draw"
)
LATE = deal(2_000_019, "golf").start().replay(_LINE)


def hint(position):
    return advice_allowing(advise(position.view()), position)


def with_unseen(position, order):
    others, unseen = iter(order), position.view().unseen
    cards = tuple(next(others) if card in unseen else card for card in position.deal.cards)
    return Deal(position.deal.game, cards)


def winnable_orders(position):
    """The position in each deal that looks the same and can be won."""
    deals = [with_unseen(position, order) for order in permutations(position.view().unseen)]
    solved = zip(deals, solve_all(deals), strict=True)
    return [each.start().replay(position.moves) for each, best in solved if best.winnable]


def played_out(position):
    while position.legal:
        position = position.replay(advise(position.view()).run)
    return position


def test_a_small_case_has_the_odds_of_playing_every_winnable_order():
    ends = [played_out(each) for each in winnable_orders(LATE)]
    plain, given = advise(LATE.view()), hint(LATE)
    assert given.win_chance == pytest.approx(fmean(e.status == "won" for e in ends), abs=0.004)
    assert given.expected_strokes == pytest.approx(fmean(e.strokes for e in ends), abs=0.2)
    assert given.win_chance > plain.win_chance + 0.2
    assert given.expected_strokes < plain.expected_strokes - 0.3
    assert given.run == plain.run
    assert (plain.exact, given.exact) == (True, False)


def test_the_next_cards_luck_is_zero_over_every_winnable_order():
    run, starts = advise(LATE.view()).run, winnable_orders(LATE)
    plain, given = (
        [judge(start, start.replay(run), winnable=winnable).turns[0] for start in starts]
        for winnable in (False, True)
    )
    assert fmean(turn.win_luck for turn in plain) > 0.03
    assert fmean(turn.win_luck for turn in given) == pytest.approx(0, abs=0.004)
    assert fmean(turn.luck for turn in given) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize(("game", "strict"), [("golf-queens", False), ("golf-queens", True)])
def test_the_sampled_share_is_within_its_stated_error(game, strict):
    position = wander(deal(4, game, strict=strict).start(), 1, moves=9)
    unseen, chance = position.view().unseen, random.Random(1)
    deals = [with_unseen(position, chance.sample(unseen, len(unseen))) for _ in range(1500)]
    share = fmean(best.winnable for best in solve_all(deals))
    allowance = allowance_at(position)
    assert 0.05 < share < 0.9
    assert 0 < allowance["error"] <= PRECISION
    assert 1 - allowance["unwinnable"] == pytest.approx(share, rel=3 * allowance["error"])


def test_shuffles_keep_what_is_seen_and_put_the_rest_anywhere_alike():
    ranks = np.array([RANK_OF[card] for card in deal(1, "tripeaks").cards], np.int8)
    places = [0, 7, 17, 30, 50, 51]
    known, deck, found = ranks.copy(), np.zeros(len(DECK), np.int8), Counter()
    known[places] = NOT_SEEN
    for number in range(6000):
        fill_deck(known, 28, number, deck)
        assert np.array_equal(np.delete(deck, places), np.delete(ranks, places))
        found.update(zip(places, deck[places].tolist(), strict=True))
    unseen = Counter(ranks[places].tolist())
    due = {(place, rank): 1000 * count for place in places for rank, count in unseen.items()}
    assert dict(found) == pytest.approx(due, rel=0.1)


@pytest.mark.parametrize("game", ["golf-wrap", "tripeaks"])
def test_the_figures_follow_from_the_seen_ranks_alone(game):
    position = wander(deal(9, game, strict=True).start(), 2, moves=8)
    turn_suits = str.maketrans("CDHS", "DHSC")
    cards = tuple(card.translate(turn_suits) for card in reshuffled(position, 3).deal.cards)
    moves = [move.translate(turn_suits) for move in position.moves]
    twin = Deal(position.deal.game, cards).start().replay(moves)
    assert allowance_at(position)["unwinnable"] > 0
    assert allowance_at(twin) == allowance_at(position)
    assert hint(reshuffled(position, 4)) == hint(position)


def test_the_figures_keep_their_bounds_even_where_hardly_a_deal_can_be_won():
    for before, _ in runs_of(simulate(deal(3, "golf", strict=True), "strategies"))[::4]:
        plain, given = advise(before.view()), hint(before)
        for raw, run in zip(plain.runs, given.runs, strict=True):
            assert raw.win_chance <= run.win_chance <= 1
            assert run.expected_strokes >= before.strokes
        if allowance_at(before)["is_sampled"] and plain.win_chance < 0.99:
            assert given.win_chance <= 0.99
            assert not given.exact


def test_a_sure_win_needs_no_allowance():
    start = next(
        each.start() for n in range(1, 99) if solve(each := deal(n, "golf-wrap")).draws < 9
    )
    last_run, _ = runs_of(start.replay(solve(start).moves))[-1]
    assert hint(last_run) == advise(last_run.view())
    assert (hint(last_run).win_chance, hint(last_run).exact) == (1, True)


def test_hole_in_one_needs_none_either():
    position = wander(deal(1).start(), 1, moves=20)
    assert hint(position) == advise(position.view())


@pytest.mark.parametrize(("game", "number"), [("golf-queens", 4), ("tripeaks", 9)])
def test_a_review_adds_up_as_well_as_it_does_without(game, number):
    end = simulate(deal(number, game, strict=game == "tripeaks"), "strategies")
    plain, given = review(end), review(end, winnable=True)
    assert given.expected_strokes == pytest.approx(hint(end.deal.start()).expected_strokes)
    assert given.expected_strokes < plain.expected_strokes - 0.1
    assert given.residual == pytest.approx(plain.residual, abs=0.1)
    assert given.luck != pytest.approx(plain.luck, abs=0.01)


def test_the_command_says_that_it_sampled(cli, tmp_path):
    whole, board = deal(2_000_019, "golf"), tmp_path / "board"
    hidden = tuple(UNSEEN if card in whole.stock else card for card in whole.cards)
    board.write_text(str(Deal(whole.game, hidden)))
    (plain,), (given,) = (cli("hint", board, *more, "--json").rows for more in ([], ["--winnable"]))
    assert given["win_chance"] == hint(whole.start()).win_chance > plain["win_chance"]
    assert 0 == plain["sampling_error"] < given["sampling_error"] <= PRECISION
    assert "standard error" in cli("hint", board, "--winnable").out


def test_a_game_under_way_is_refused_since_its_deal_is_not_known(cli, tmp_path):
    board = tmp_path / "board"
    board.write_text("Talon: 2C 9D\nFoundations: 5H\n4S 6D\n-\n-\n-\n-\n-\n-\n")
    assert cli("hint", board, "--game", "golf").status == 0
    refusal = cli("hint", board, "--game", "golf", "--winnable")
    assert refusal.status == 2
    assert "as it was dealt" in refusal.err


@pytest.mark.parametrize(("game", "strict"), [("golf-queens", False), ("tripeaks", True)])
def test_the_page_gives_the_same_figures(game, strict):
    runs = runs_of(simulate(deal(9, game, strict=strict), "strategies"))
    with page_engine() as think:
        for before, after in runs[::4]:
            question = {**seen(before.view()), "winnable": before.deal.cards}
            theirs, ours = think("advise", question), hint(before)
            assert theirs["win_chance"] == pytest.approx(ours.win_chance, abs=0.002)
            assert theirs["expected_strokes"] == pytest.approx(ours.expected_strokes, abs=0.02)
            assert theirs["exact"] == ours.exact

            step, start = judge(before, after, winnable=True), len(before.moves)
            run = {"played": after.moves[start:], "turned": [turn.card for turn in step.turns]}
            shown = [None if card in before.view().unseen else card for card in before.deal.cards]
            turns = think("judge", {**question, **run, "start": start, "winnable": shown})["turns"]
            lucks = [figure for turn in step.turns for figure in (turn.luck, turn.win_luck)]
            found = [figure for turn in turns for figure in (turn["luck"], turn["win_luck"])]
            assert found == pytest.approx(lucks, abs=0.02)
