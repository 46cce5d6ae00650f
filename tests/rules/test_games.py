"""Each game's layout and ranks, and what its rules refuse."""

from dataclasses import replace

import pytest

from holeinone import MalformedInput, deal
from holeinone.rules.cards import DECK, RANKS
from holeinone.rules.deals import LAST_DEAL, pysol_deck
from holeinone.rules.games import GAMES, Slot, game_named
from holeinone.rules.moves import split_line
from holeinone.rules.seen import checked_deal, checked_view
from holeinone.rules.view import View

GOLF = GAMES["golf"]


def test_a_games_number_and_sizes_never_change():
    assert [(g.name, g.number, len(g.slots), g.stock_size, g.wraps) for g in GAMES.values()][
        :7
    ] == [
        ("hole-in-one", 0, 31, 21, True),
        ("hole-in-one-deep", 1, 31, 21, True),
        ("golf", 2, 35, 16, False),
        ("golf-queens", 3, 35, 16, False),
        ("golf-wrap", 4, 35, 16, True),
        ("tripeaks", 5, 28, 23, True),
        ("tripeaks-open", 6, 28, 23, True),
    ]
    assert all(game.full == deal(1, name).start().view().occupied for name, game in GAMES.items())


def test_a_card_is_covered_by_those_that_are_drawn_over_it():
    for game in GAMES.values():
        for slot in (each for each in game.slots if not each.lifted):
            over = [
                place
                for place, other in enumerate(game.slots)
                if other.row == slot.row + 1 and abs(other.x - slot.x) < 1
            ]
            assert list(slot.covered_by) == over, game
    assert GAMES["hole-in-one"].slots[0].covered_by == (5, 6)
    assert GAMES["hole-in-one-deep"].slots[0].covered_by == tuple(range(1, 11))


@pytest.mark.parametrize(
    ("game", "refused"),
    [
        ("golf", {"AK": "no-wrap", "KA": "dead-end", "KQ": "dead-end"}),
        ("golf-queens", {"AK": "no-wrap", "KA": "no-wrap"}),
        ("golf-wrap", {}),
    ],
)
def test_which_rank_goes_on_which(game, refused):
    for at, top in enumerate(RANKS):
        for steps, rank in enumerate(RANKS[at:] + RANKS[:at]):
            view = View(GAMES[game], (*[None] * 34, f"{rank}C"), (f"{top}D",))
            far = "dead-end" if game == "golf" and top == "K" else "not-adjacent"
            expected = refused.get(top + rank) if steps in (1, 12) else far
            assert view.refusal(f"{rank}C") == expected, (top, rank)


def test_a_run_is_counted_from_the_last_draw():
    history = deal(1).start().replay("4C 3C 4D draw").history()
    assert [position.view().run for position in history] == [0, 1, 2, 3, 0]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"slots": (), "lines": ()}, "cannot be dealt to 0 slots"),
        ({"slots": (Slot(0, 0),) * 52}, "cannot be dealt to 52 slots"),
        ({"slots": (Slot(0, 0, (0,)), *GOLF.slots[1:])}, "slot 0 must be dealt before"),
        ({"slots": (Slot(0, 0, face_down=True), *GOLF.slots[1:])}, "nothing covers it"),
        ({"lines": GOLF.lines[1:]}, "hold each slot once"),
        ({"follows": GOLF.follows[1:]}, "which of the 13 ranks"),
        ({"follows": (1 << 13, *GOLF.follows[1:])}, "which of the 13 ranks"),
        ({"number": 32}, "numbers below 32"),
    ],
)
def test_an_entry_that_cannot_be_played_says_why(change, fault):
    with pytest.raises(MalformedInput, match=fault):
        replace(GOLF, **change)


def test_a_game_and_a_position_say_what_they_are():
    strict = game_named("golf", True)
    assert GOLF.described == "golf (nothing goes on a king)"
    assert strict.described == "golf (nothing goes on a king; no draw while a card fits)"
    assert (repr(GOLF), repr(strict)) == ("<Game golf>", "<Game golf, strict>")
    assert repr(deal(1).start()) == "<Position in hole-in-one, deal 1, after no move>"
    assert repr(deal(1).start().replay("AS draw")).endswith("after AS draw>")


def test_each_limit_is_itself_allowed():
    assert sorted(deal(LAST_DEAL).cards) == sorted(pysol_deck("ms1")) == sorted(DECK)
    assert pysol_deck("1") == deal(1).cards
    assert split_line("AS".ljust(4096)) == ["AS"]
    with pytest.raises(MalformedInput, match="at most 4096"):
        split_line("AS".ljust(4097))
    with pytest.raises(MalformedInput, match=r"^move 2: '(x){24}…' is not a move"):
        deal(1).start().replay("AS " + "x" * 25)
    with pytest.raises(MalformedInput, match=r"^move 1: '(x){24}' is not a move"):
        deal(1).start().replay("x" * 24)


@pytest.mark.parametrize("game", ["hole-in-one", "golf", "tripeaks"])
def test_a_view_that_a_game_reaches_is_believed(game):
    position = deal(1, game).start()
    while True:
        view = position.view()
        assert checked_view(view.game, view.tableau, view.waste) == replace(view, run=0)
        if not position.legal:
            break
        position = position.play(position.legal[-1])


def test_a_view_that_no_game_reaches_is_refused():
    dealt, hole = deal(1, "golf"), deal(1).start().view()
    cards, waste = dealt.tableau, dealt.waste
    for game, tableau, pile, fault in [
        (GOLF, cards[1:], waste, "35 slots, not 34"),
        (GOLF, cards, cards[:1], f"{cards[0]} is there 2 times"),
        (GOLF, cards, (), "no game has 35 cards left and 0 on the waste"),
        (GOLF, (None, *cards[1:]), (*waste, cards[0]), "slot 0 is empty"),
        (GOLF, ("??", *cards[1:]), waste, "slot 0 cannot be face down"),
        (hole.game, hole.tableau, hole.unseen[:1], "no game has 31 cards left and 1"),
    ]:
        with pytest.raises(MalformedInput, match=fault):
            checked_view(game, tableau, pile)


def test_a_real_decks_waste_must_come_from_its_stock_in_order():
    cards = deal(1, "golf").cards
    assert checked_deal(GOLF, cards, [35, 36]).pile == cards[35:37]
    for named, pile, fault in [
        (cards, [35, 37], "drawn from the stock in order"),
        ((*cards[:36], *[None] * 16), [35, 36], "must hold named cards"),
        ((*cards[:-1], cards[0]), [35], "is there 2 times"),
    ]:
        with pytest.raises(MalformedInput, match=fault):
            checked_deal(GOLF, named, pile)


def test_a_slot_lies_under_all_that_covers_its_covers():
    assert GOLF.above[0] == sum(1 << slot for slot in (7, 14, 21, 28))
    assert GAMES["tripeaks"].above[0] == sum(1 << s for s in (3, 4, 9, 10, 11, 18, 19, 20, 21))


def test_a_card_is_hidden_only_while_one_lies_on_it():
    peaks = GAMES["tripeaks"]
    assert peaks.is_hidden(0, 1 << 3)
    assert not peaks.is_hidden(0, 1 << 5)
