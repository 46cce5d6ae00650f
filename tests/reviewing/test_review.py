from itertools import pairwise
from statistics import fmean

import pytest

from holeinone import Deal, IllegalMove, advise, deal, review, simulate, solve
from holeinone.coach.exact.size import pairs
from holeinone.reviewing.steps import judge, runs_of
from tests.helpers import every_rule, losing, reshuffled, wander, winning


@every_rule
def test_the_account_covers_the_game(game, strict):
    end = wander(deal(4, game, strict=strict).start(), 4)
    found, opening = review(end), end.deal.start().view()
    assert found.expected_strokes == pytest.approx(advise(opening).expected_strokes)
    assert found.strokes == end.strokes
    assert {turn.card for turn in found.turns} == set(opening.unseen) - set(end.view().unseen)
    assert abs(found.residual) < 3
    history = list(end.history())
    for decision in found.decisions:
        fork = history[decision.move - 1]
        assert fork.replay(decision.played) in history
        assert fork.replay(decision.best)
        assert (decision.reason is None) == (decision.label == "fine")


def test_the_coachs_own_game_costs_nothing():
    found = review(simulate(deal(2), "coach"))
    assert found.skill == 0
    assert {decision.label for decision in found.decisions} == {"fine"}


@pytest.mark.parametrize("game", ["golf-wrap", "hole-in-one-deep", "tripeaks"])
def test_where_the_coach_is_exact_luck_and_skill_explain_every_stroke(game):
    end = simulate(deal(7, game), "longest-run")
    runs = runs_of(end)
    runs = runs[next(at for at, (p, _) in enumerate(runs) if pairs(p.view()) < 4.5e6) :]
    steps = [judge(*run) for run in runs]
    skill = sum(step.decision.cost for step in steps if step.decision)
    luck = sum(turn.luck for step in steps for turn in step.turns)
    assert abs(luck) > 0.1
    assert steps[0].expected_strokes + skill + luck == pytest.approx(end.strokes, abs=0.01)


def test_a_forced_move_is_not_a_decision():
    end = simulate(deal(3, "golf", strict=True), "random")
    history = list(end.history())
    for (before, after), step in zip(runs_of(end), review(end).steps, strict=True):
        forks = history[len(before.moves) : len(after.moves)]
        assert (step.decision is None) == all(len(fork.legal) == 1 for fork in forks)


def test_another_order_of_the_same_cards_costs_the_same():
    start = deal(1).start()
    one, other = (judge(start, start.replay(line)) for line in ("4C 3C 4D draw", "4D 3C 4C draw"))
    assert one.decision.cost == other.decision.cost
    assert one.turns == other.turns


def test_skill_does_not_depend_on_unseen_cards():
    before = wander(deal(8).start(), 1, 6)
    twin = reshuffled(before, 2)
    ours, theirs = (judge(each, each.play("draw")) for each in (before, twin))
    assert ours.decision == theirs.decision


def test_luck_over_every_card_that_could_come_is_zero():
    before = wander(deal(6, "golf").start(), 1, 12)
    cards, at = list(before.deal.cards), 52 - before.view().stock_left
    lucks = []
    for place in range(at, 52):
        cards[at], cards[place] = cards[place], cards[at]
        twin = Deal(before.deal.game, tuple(cards)).start().replay(before.moves)
        lucks.append(judge(twin, twin.play("draw")).turns[0].luck)
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 0.1


def test_drawing_instead_of_a_long_run_is_a_blunder():
    line = solve(deal(250968)).moves  # a hole in one
    before = deal(250968).start().replay(line[:-6])
    decision = judge(before, before.play("draw")).decision
    assert (decision.label, decision.cost > 2) == ("blunder", True)
    assert (decision.strategy, decision.is_as_good) == ("stock", False)


def exact_decisions():
    """Of random games, where the coach is exact: each with the positions around its run."""
    for number in range(1, 9):
        for before, after in runs_of(wander(deal(number, "golf-wrap").start(), number)):
            if pairs(before.view()) < 1e6 and (made := judge(before, after).decision):
                yield made, (before, after)


def test_each_label_is_given_at_its_cost_where_the_figures_are_exact():
    least = {"blunder": (0.2, 2), "mistake": (0.08, 1), "inaccuracy": (0.03, 0.5)}
    given = set()
    for made, _ in exact_decisions():
        reached = (k for k, (w, s) in least.items() if made.win_cost >= w or made.cost >= s)
        assert made.label == next(reached, "fine")
        given.add(made.label)
    assert given == {"fine", *least}


def test_a_run_is_as_good_if_it_costs_at_most_half_an_inaccuracy():
    made = [made for made, _ in exact_decisions() if made.cost > 0 <= made.win_cost]
    assert {each.is_as_good for each in made} == {True, False}
    for each in made:
        assert each.is_as_good == (each.cost <= 0.25 and each.win_cost <= 0.015)


def test_a_chance_within_the_coachs_doubt_earns_no_label():
    ends = (wander(deal(number, "tripeaks").start(), number, 12) for number in range(1, 300))
    steps = (judge(*run) for end in ends for run in runs_of(end))
    near_evens = (s.decision for s in steps if s.decision and abs(s.win_chance - 0.5) < 0.2)
    doubtful = next(d for d in near_evens if d.cost < 0.5 and 0.03 < d.win_cost < 0.036)
    assert doubtful.label == "fine"


def test_a_winnable_deal_raises_the_odds_and_takes_the_gain_out_of_the_luck():
    end = simulate(deal(2, "golf"), "coach")
    plain, allowed = review(end), review(end, winnable=True)
    assert allowed.steps[0].win_chance > plain.steps[0].win_chance + 0.05
    gain = plain.expected_strokes - allowed.expected_strokes
    assert gain > 0.5
    assert allowed.luck - plain.luck == pytest.approx(gain, abs=0.1)


def test_hindsight_names_the_move_that_gave_up_the_win():
    number, line = losing("hole-in-one")
    start = deal(number).start()
    lost_at = review(start.replay(line)).lost_at
    assert solve(start.replay(line[: lost_at - 1])).winnable
    assert not solve(start.replay(line[:lost_at])).winnable


def test_an_unfinished_game_is_refused():
    with pytest.raises(IllegalMove, match="not over"):
        review(deal(1).start().play("AS"))


@pytest.mark.parametrize("winnable", [False, True])
def test_a_reason_has_the_runs_and_the_costs_of_its_decision(winnable):
    found = review(wander(deal(2, "golf").start(), 3), winnable=winnable)
    explained = [decision for decision in found.decisions if decision.why]
    assert len(explained) > 1
    for each in explained:
        assert each.why.cost == pytest.approx((each.win_cost, each.cost))
        assert (each.why.verdict, each.why.rival) == ("better", each.played)
        assert each.best[0] != each.played[0]


def test_hindsight_has_nothing_to_name_in_a_win_and_no_move_in_a_deal_that_was_never_winnable():
    number, line = winning("tripeaks")
    assert review(deal(number, "tripeaks").start().replay(line)).lost_at is None
    assert review(simulate(deal(3, "golf"), "strategies")).lost_at == 0


def test_where_the_coach_is_exact_luck_and_skill_explain_the_whole_chance_of_winning():
    end = wander(deal(5, "golf-wrap").start().replay(solve(deal(5, "golf-wrap")).moves[:-16]), 1)
    steps = [judge(*run) for run in runs_of(end) if pairs(run[0].view()) < 1e6]
    lost = sum(step.decision.win_cost for step in steps if step.decision)
    luck = sum(turn.win_luck for step in steps for turn in step.turns)
    assert abs(luck) > 0.01
    won = float(end.status == "won")
    assert steps[0].win_chance - lost + luck == pytest.approx(won, abs=0.005)


def last_pair_turned():
    history = deal(1, "tripeaks").start().replay(solve(deal(1, "tripeaks")).moves).history()
    return [
        (one, two)
        for one, two in pairwise(history)
        if len(one.view().places_turned_by(two.moves[-1])) == 2
    ][-1]


def test_luck_over_every_second_card_of_a_pair_is_zero():
    before, after = last_pair_turned()
    cards, move = list(before.deal.cards), after.moves[-1]
    _, second = before.view().places_turned_by(move)
    lucks = []
    for card in sorted(set(after.view().unseen) | {cards[second]}):
        place = cards.index(card)
        cards[second], cards[place] = card, cards[second]
        twin = Deal(before.deal.game, tuple(cards)).start().replay(before.moves)
        lucks.append(judge(twin, twin.play(move)).turns[1].luck)
    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 0.01


def test_only_practice_gives_a_reason_for_a_run_that_is_fine_but_not_as_good():
    fine, run = next((d, r) for d, r in exact_decisions() if d.label == "fine" and not d.is_as_good)
    assert fine.reason is None
    assert judge(*run, exacting=True).decision.reason
