import pytest

from holeinone import HoleInOneError, advise, deal, par, read_board, solve
from holeinone.rules.cards import DECK
from holeinone.rules.games import GAMES, game_named
from holeinone.web.page_files import catalogue
from tests.solver.test_layouts import columns


def test_a_new_entry_plays_and_solves_with_no_network_and_no_starter_deals(monkeypatch):
    monkeypatch.setitem(GAMES, "nines", columns(4, 9, "nines"))
    try:
        dealt = deal(1, "nines")
        assert read_board(str(dealt), "nines") == dealt
        assert 1 < par(dealt.start().view()) < len(DECK)
        assert dealt.start().replay(solve(dealt).moves).status != "playing"
        found = catalogue()
        assert (found["games"][-1]["coached"], found["picks"]["nines"]) == (False, [])
        with pytest.raises(HoleInOneError, match="36 slots, and an exact sweep takes at most 35"):
            advise(dealt.start().view())
    finally:
        game_named.cache_clear()
