from statistics import fmean

import pytest

from holeinone import Deal, IllegalMove, MalformedInput, advise, deal, par, simulate, solve
from holeinone.coach.players import PLAYERS, STRATEGIES
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from tests.helpers import every_rule


def test_the_ladder_is_in_order():
    deals = [deal(number, "golf-wrap") for number in range(1, 21)]
    strokes = {name: fmean(simulate(d, name).strokes for d in deals) for name in PLAYERS}
    assert strokes["random"] > strokes["longest-run"] > strokes["coach"] + 2
    assert strokes["random"] > strokes["strategies"] > strokes["coach"] + 2
    assert strokes["coach"] > fmean(solve(d).strokes for d in deals)


@pytest.mark.parametrize(("game", "share"), [("hole-in-one", 0.67), ("tripeaks", 0.39)])
def test_random_play_wins_its_known_share(game, share):
    ends = [simulate(deal(number, game), "random") for number in range(1, 601)]
    assert fmean(end.status == "won" for end in ends) == pytest.approx(share, abs=0.05)


@every_rule
def test_every_player_finishes_even_a_sorted_deck(game, strict):
    crowded = tuple(sorted(DECK, key=lambda card: "AK2Q3J4T59687".index(card[0])))
    for dealt in (
        deal(5, game, strict=strict),
        Deal(game_named(game, strict), crowded[-31:] + crowded[:-31]),
    ):
        for player in PLAYERS:
            assert simulate(dealt, player).status != "playing"


def test_plain_players_draw_only_when_stuck():
    for player in PLAYERS[:-1]:
        for number in range(1, 21):
            line = simulate(deal(number), player).moves
            assert deal(number, strict=True).start().replay(line).status != "playing"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_each_strategy_can_be_switched_off(strategy):
    deals = (deal(number) for number in range(1, 200))
    assert any(
        simulate(d, "strategies") != simulate(d, "strategies", without=[strategy]) for d in deals
    )


def test_unknown_players_are_refused():
    with pytest.raises(MalformedInput, match="choose from random"):
        simulate(deal(1), "tiger")
    with pytest.raises(MalformedInput, match="only the strategies player"):
        simulate(deal(1), "coach", without=["hole"])


@pytest.mark.parametrize("game", ["hole-in-one", "golf", "tripeaks"])
def test_a_careful_player_beats_par_often(game):
    deals = [deal(number, game) for number in range(1, 11)]
    assert sum(simulate(d, "coach").strokes < par(d.start().view()) for d in deals) >= 4


def test_a_finished_game_gets_no_advice():
    with pytest.raises(IllegalMove, match="over"):
        advise(simulate(deal(1), "random").view())
