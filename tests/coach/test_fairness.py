from itertools import takewhile

import pytest

from holeinone import advise, deal, par, simulate
from holeinone.coach.players import PLAYERS
from holeinone.dealing import picking
from tests.helpers import every_rule, reshuffled, wander


@every_rule
def test_deals_that_look_alike_get_the_same_advice(game, strict, cli, tmp_path):
    for moves in (0, 14):
        position = wander(deal(77, game, strict=strict).start(), 1, moves)
        twin = reshuffled(position, moves)
        assert twin.deal != position.deal
        advice = advise(position.view(), seed=3)
        assert advise(twin.view(), seed=3) == advice
    (tmp_path / "twin").write_text(str(twin.deal))
    flags = ("--game", game, *["--strict"] * strict, "--moves", " ".join(twin.moves), "--seed", 3)
    (printed,) = cli("hint", tmp_path / "twin", *flags, "--json").rows
    assert [printed] == cli("hint", "--deal", 77, *flags, "--json").rows
    assert (printed["move"], printed["win_chance"]) == (advice.move, advice.win_chance)


@pytest.mark.parametrize("player", PLAYERS)
@pytest.mark.parametrize("game", ["hole-in-one", "tripeaks", "golf"])
def test_a_player_acts_alike_until_a_different_card_turns_up(game, player):
    end = simulate(deal(9, game), player)
    for kept in (0, 12):
        twin = simulate(reshuffled(list(end.history())[kept], kept).deal, player)
        pairs = zip(end.history(), twin.history(), strict=False)
        alike = len(list(takewhile(lambda pair: pair[0].view() == pair[1].view(), pairs)))
        assert alike > kept
        assert end.moves[:alike] == twin.moves[:alike]


@pytest.mark.parametrize("game", ["hole-in-one", "tripeaks", "golf"])
def test_par_and_grade_ignore_the_unseen_cards(game, monkeypatch):
    start = deal(3, game).start()
    twins = [reshuffled(start, seed).deal for seed in range(6)]
    monkeypatch.setattr(picking, "dealt", lambda _, number: twins[number])
    # One who knew the cards would expect very different scores of these.
    knowing = [simulate(twin, "strategies").strokes for twin in twins]
    assert max(knowing) - min(knowing) > 3
    assert {picking.par_of(start.deal.game, number) for number in range(6)} == {par(start.view())}
    assert len({picking.hardness_of(start.deal.game, number) for number in range(6)}) == 1


def test_the_coach_refuses_a_position():
    with pytest.raises(TypeError, match=r"position\.view\(\)"):
        advise(deal(1).start())
