import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from holeinone import IllegalMove, MalformedInput, deal, read_board
from holeinone.rules.games import GAMES


@pytest.mark.parametrize(("number", "start"), [(1, "JD 2D 9H JC 5D"), (32001, "4C AC JD 8H 5S")])
def test_a_deal_number_keeps_its_first_cards(number, start):
    assert " ".join(deal(number).cards[:5]) == start


@pytest.mark.parametrize("number", [1, 24, 32000, 32001, 2**32, 999_999_999_999])
def test_golf_deals_equal_pysols(number):
    theirs = Game("golf", number, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(True))
    assert str(deal(number, "golf")).split() == theirs.split()
    assert read_board(theirs) == deal(number, "golf")


@pytest.mark.parametrize("number", [0, -1, 10**12])
def test_a_deal_out_of_range_is_refused(number):
    with pytest.raises(MalformedInput, match="999,999,999,999"):
        deal(number)


def test_what_covers_what():
    assert GAMES["hole-in-one"].slots[0].covered_by == (5, 6)
    assert GAMES["hole-in-one-deep"].slots[0].covered_by == tuple(range(1, 11))
    steps = [3, 4, 5, 6, 6, 7, 7, 8, 8, *[9] * 9]
    expected = [(slot + d, slot + d + 1) for slot, d in enumerate(steps)] + [()] * 10
    assert [slot.covered_by for slot in GAMES["tripeaks"].slots] == expected


@pytest.mark.parametrize(
    ("line", "strict", "code", "words"),
    [
        ("draw", False, "open-first", "move 1: the first move"),
        ("2D", False, "covered", "2D is covered"),
        ("JD", False, "not-on-tableau", "not face up"),
        ("AS 4C", False, "not-adjacent", "move 2: 4C is not one rank"),
        ("3C draw", True, "must-play", "strict"),
    ],
)
def test_an_illegal_move_says_why(line, strict, code, words):
    with pytest.raises(IllegalMove, match=words) as refused:
        deal(1, strict=strict).start().replay(line)
    assert refused.value.code == code


def test_a_malformed_move_is_another_error():
    with pytest.raises(MalformedInput, match="'1X' is not a move"):
        deal(1).start().play("1X")
