from itertools import count

from holeinone import deal, solve
from holeinone.club import picking
from holeinone.rules.games import game_named


def test_fresh_picks_pass_over_deals_that_cannot_be_won(monkeypatch):
    monkeypatch.setattr(picking, "any_number", count(1).__next__)
    winnable = [number for number in range(1, 25) if solve(deal(number, "golf")).winnable]
    assert winnable[:4] != [1, 2, 3, 4]
    assert [pick.deal for pick in picking.fresh_picks(game_named("golf"))] == winnable[:4]
