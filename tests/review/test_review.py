from itertools import pairwise
from statistics import fmean

import pytest

from holeinone import Deal, IllegalMove, advise, deal, review, simulate, solve
from holeinone.coach import thinking
from holeinone.coach.exact.size import pairs
from holeinone.coach.values import Value
from holeinone.review.account import cost_by_lesson, review_on
from holeinone.review.steps import Decision, _label, judge, runs_of
from holeinone.review.summary import summarise
from holeinone.rules.cards import UNSEEN
from tests.helpers import every_rule, losing, reshuffled, wander, winning


@every_rule
def test_the_account_covers_the_game(game, strict):
    end = wander(deal(4, game, strict=strict).start(), 4)
    found, opening = review(end), end.deal.start().view()
    assert found.expected_strokes == advise(opening).expected_strokes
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


@pytest.mark.parametrize(
    ("win", "strokes", "doubt", "label"),
    [
        (0.5, 10.49, 0, "fine"),
        (0.5, 10.5, 0, "inaccuracy"),
        (0.5, 11, 0, "mistake"),
        (0.5, 12, 0, "blunder"),
        (0.471, 10, 0, "fine"),
        (0.469, 10, 0, "inaccuracy"),
        (0.469, 10, 0.04, "fine"),
        (0.419, 10, 0.04, "mistake"),
        (0.299, 10, 0, "blunder"),
        (0.6, 13, 0, "fine"),
    ],
)
def test_a_label_needs_a_cost_beyond_the_coachs_own_doubt(win, strokes, doubt, label):
    assert _label(Value(0.5, 10), Value(win, strokes), doubt) == label


def test_hindsight_names_the_move_that_gave_up_the_win():
    number, line = losing("hole-in-one")
    start = deal(number).start()
    lost_at = review(start.replay(line)).lost_at
    assert solve(start.replay(line[: lost_at - 1])).winnable
    assert not solve(start.replay(line[:lost_at])).winnable


def test_a_review_in_parts_equals_a_whole_one():
    end, found = simulate(deal(5, "golf"), "strategies"), None
    while not (found and found.complete):
        found = review_on(end, found, 4)
    assert found == review(end)


def test_an_unfinished_game_is_refused():
    with pytest.raises(IllegalMove, match="not over"):
        review(deal(1).start().play("AS"))


def test_the_summary_is_about_the_player_and_has_the_figures_of_the_account():
    slip = [Decision(14, (), (), 1.1, 0, "mistake", None)]
    assert summarise(2.24, 1.1, slip, "en") == (
        "Bad luck cost you 2.2 strokes. Your choices cost 1.1 strokes, with a mistake at move 14."
    )
    assert summarise(-0.2, 0, [], "nb") == "Flaks sparte deg for 0,2 slag. Du gjorde ingen feil."
    blunder = Decision(30, (), (), 0.6, 0.3, "blunder", None)
    assert "the worst was a blunder at move 30" in summarise(0, 1.7, [*slip, blunder], "en")
    assert summarise(0.04, 0, [], "en") == "Your luck evened out. You made no mistake."
    assert summarise(0.3, 0, [], "en").startswith("Bad luck cost you 0.3 strokes.")


@pytest.mark.parametrize(
    ("cost", "win_cost", "is_as_good"),
    [
        (0.25, 0.015, True),
        (0.26, 0, False),
        (0, 0.016, False),
        (3, -0.016, True),
        (3, -0.015, False),
    ],
)
def test_practice_takes_a_run_that_costs_half_an_inaccuracy(cost, win_cost, is_as_good):
    assert Decision(1, (), (), cost, win_cost, "fine", None).is_as_good == is_as_good


def test_a_reason_has_the_figures_of_its_step_and_a_lesson_has_the_cost_of_its_mistakes():
    found = review(wander(deal(3, "tripeaks").start(), 3))
    explained = [step for step in found.steps if step.decision and step.decision.why]
    for step in explained:
        hoped, got = step.decision.why.figures
        assert hoped == pytest.approx((step.win_chance, step.expected_strokes))
        costs = (hoped.win - got.win, got.strokes - hoped.strokes)
        assert costs == pytest.approx((step.decision.win_cost, step.decision.cost))
        assert step.decision.why.naming == "own"
    taught = [step.decision.cost for step in explained if step.decision.lesson]
    assert sum(cost_by_lesson(found).values()) == pytest.approx(sum(max(0, c) for c in taught))
    assert len(taught) > 1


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


def test_a_review_is_complete_with_its_last_step_and_no_sooner():
    end = simulate(deal(5, "golf"), "strategies")
    nearly = review_on(end, None, len(runs_of(end)) - 1)
    whole = review_on(end, nearly, 1)
    assert (nearly.complete, whole.complete, whole.steps[0].start) == (False, True, 0)
    assert whole.luck == pytest.approx(sum(turn.luck for turn in whole.turns))


def test_only_practice_gives_a_reason_for_a_run_that_is_fine_but_not_as_good():
    fine, run = next((d, r) for d, r in exact_decisions() if d.label == "fine" and not d.is_as_good)
    assert fine.reason is None
    assert judge(*run, exacting=True).decision.reason


def test_the_second_card_of_a_pair_is_valued_with_the_first_in_its_place(monkeypatch):
    before, after = last_pair_turned()
    views, thinker = [], thinking.Thinker
    monkeypatch.setattr(
        thinking, "Thinker", lambda *given: views.append(given[0]) or thinker(*given)
    )
    judge(before, after)
    _, second = before.view().places_turned_by(after.moves[-1])
    shown = after.view().tableau
    assert views[-1].tableau == (*shown[:second], UNSEEN, *shown[second + 1 :])
