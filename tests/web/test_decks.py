"""Reading a pasted board."""

from holeinone import deal
from holeinone.rules.games import game_named
from holeinone.rules.seen import checked_deal
from tests.rules.test_other_boards import as_it_stands


def test_a_pasted_game_under_way_is_read_as_the_game_that_was_chosen(home):
    position = deal(2, "golf-wrap").start().replay(["draw"] * 2)
    read = home.api("decks/read", {"board": as_it_stands(position), "game": "golf-wrap"})
    start = checked_deal(game_named(read["game"]), read["cards"], read["pile"]).start()
    assert (read["game"], start.draws, start.legal) == ("golf-wrap", 2, position.legal)


def test_a_board_of_another_shape_overrules_the_choice(home):
    other = {"board": str(deal(2, "tripeaks")), "game": "golf"}
    assert home.api("decks/read", other)["game"] == "tripeaks"
