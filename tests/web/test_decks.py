"""A game with real cards."""

import pytest

from holeinone import deal, review, simulate, solve
from tests.rules.test_other_boards import as_it_stands

pytestmark = pytest.mark.usefixtures("quick")
GOLF = deal(2, "golf")


def test_a_pasted_game_under_way_is_solved_as_the_game_that_was_chosen(home):
    position = deal(2, "golf-wrap").start().replay(["draw"] * 2)
    read = home.api("decks/read", {"board": as_it_stands(position), "game": "golf-wrap"})
    assert tuple(home.api("decks/best-line", read)["moves"]) == solve(position).moves
    other = {"board": str(deal(2, "tripeaks")), "game": "golf"}
    assert home.api("decks/read", other)["game"] == "tripeaks"


def test_a_review_needs_only_the_cards_that_turned_up_and_stores_nothing(home):
    end = simulate(deal(10, "tripeaks"), "random")
    cards = [None if card in end.view().unseen else card for card in end.deal.cards]
    game = {"game": "tripeaks", "cards": cards, "moves": end.moves}
    assert home.api("decks/review", game)["summary"]["en"] == review(end).summary()
    assert "needs every card" in home.api("decks/best-line", game, 422)["message"]
    assert home.rows() == {}


def test_a_live_game_that_is_typed_in_is_assisted(home):
    table = home.dealt(2, "draw", game="golf")
    home.api("decks/best-line", {"game": "golf", "cards": GOLF.cards})
    assert home.fresh(table)["assisted"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cards": [GOLF.cards[1], *GOLF.cards[1:]]}, "2 times"),
        ({"cards": [None, None, *GOLF.cards[2:]]}, "cannot be face down"),
        ({"pile": [36]}, "in order"),
        ({"pile": [35, 0]}, "a card lies on it"),
        ({"pile": [34]}, "no game has"),
        ({"moves": [GOLF.cards[0]]}, "covered"),
    ],
)
def test_what_no_deck_could_be_is_refused(home, change, cause):
    game = {"game": "golf", "cards": GOLF.cards, **change}
    assert cause in home.api("decks/best-line", game, 422)["message"]
