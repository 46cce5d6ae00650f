import pytest

from holeinone import HoleInOneError, advise, deal, par, read_board, solve
from holeinone.rules.cards import DECK
from holeinone.rules.games import GAMES, game_named
from tests.solver.test_layouts import columns

pytestmark = pytest.mark.usefixtures("quick")


def test_a_new_entry_plays_and_solves_with_no_network_and_no_starter_deals(home, monkeypatch):
    monkeypatch.setitem(GAMES, "eights", columns(8, 5, "eights"))
    try:
        dealt = deal(1, "eights")
        assert read_board(str(dealt), "eights") == dealt
        assert 1 < par(dealt.start().view()) < len(DECK)
        table = home.api("games", {"game": "eights"})
        assert (table["known_winnable"], table["terms"]["coached"]) == (False, False)
        assert (
            home.finish(table)["result"]["strokes"] == solve(deal(table["deal"], "eights")).strokes
        )
        assert home.about(home.dealt(2, game="eights"), "hint", 422)["code"] == "no-coach"
        assert home.api("picks", {"game": "eights", "count": 3}) == []
        with pytest.raises(HoleInOneError, match="40 slots, and an exact sweep takes at most 35"):
            advise(dealt.start().view())
    finally:
        game_named.cache_clear()
