import random
from dataclasses import replace
from datetime import date
from statistics import fmean

from holeinone import deal, par, simulate, solve, solve_all
from holeinone.dealing import picking
from holeinone.dealing.named import daily_deal, hole_name, named_deal
from holeinone.rules.cards import UNSEEN
from holeinone.rules.games import game_named
from tests.helpers import every_rule

DAY = date(2027, 1, 15)
# These may never change.
DAILY_DEALS = {
    "hole-in-one": 677229181255,
    "hole-in-one-deep": 611342807413,
    "golf": 763512300269,
    "golf-queens": 639868008916,
    "golf-wrap": 836680224371,
    "tripeaks": 52154070544,
}
DAILY_PARS = [16, 18, 23, 19, 22, 24]
ROUND_DEALS = [776952238185, 421394907401, 845847604766, 825187519827, 283375147577]


def test_daily_deals_are_winnable_and_never_change():
    assert {game: daily_deal(game, DAY) for game in DAILY_DEALS} == DAILY_DEALS
    deals = [deal(number, game) for game, number in DAILY_DEALS.items()]
    assert all(best.winnable for best in solve_all(deals))
    assert [par(each.start().view()) for each in deals] == DAILY_PARS


def test_a_round_is_winnable_and_never_changes():
    names = [hole_name("golf.9.7", hole) for hole in range(1, 6)]
    assert [named_deal(game_named("golf"), name) for name in names] == ROUND_DEALS
    assert all(solve(deal(number, "golf")).winnable for number in ROUND_DEALS)


def test_every_ace_can_be_cleared_in_one_stroke():
    numbers = [number for number, _ in picking.graded_aces()]
    assert len(numbers) >= 200
    for number, best in zip(numbers, solve_all(map(deal, numbers)), strict=True):
        assert deal(number).start().replay(best.moves).strokes == 1


@every_rule
def test_starter_deals_are_winnable_with_true_pars_and_grades(game, strict):
    rules = game_named(game, strict)
    for grade in picking.GRADES:
        numbers, pars = map(list, zip(*picking.starters()[rules.label][grade], strict=True))
        assert picking.winnable_among(rules, numbers) == numbers
        assert [picking.par_of(rules, number) for number in numbers] == pars
        assert {picking.grade_of(rules, number) for number in numbers} == {grade}


def test_par_is_the_plain_players_mean_over_the_cards_that_are_unseen():
    dealt, chance = deal(7, "tripeaks"), random.Random(1)
    view = dealt.start().view()

    def shuffled():
        unseen = iter(chance.sample(view.unseen, len(view.unseen)))
        tableau = [next(unseen) if card == UNSEEN else card for card in view.tableau]
        return replace(dealt, cards=(*tableau, *view.waste, *unseen), number=None)

    twins = [shuffled() for _ in range(300)]
    strokes = fmean(simulate(twin, "strategies").strokes for twin in twins)
    assert abs(picking.hardness_of(dealt.game, 7) - strokes) < 1.2  # three standard errors
    assert {par(twin.start().view()) for twin in twins[:5]} == {par(view)}


def test_a_plain_player_does_better_on_easier_grades():
    rules, strokes = game_named("golf-queens"), {grade: [] for grade in picking.GRADES}
    for number in picking.winnable_among(rules, range(1, 601)):
        end = simulate(picking.dealt(rules, number), "longest-run")
        strokes[picking.grade_of(rules, number)].append(end.strokes)
    easy, medium, hard = map(fmean, strokes.values())
    assert easy < medium < hard
