"""A table as text, and as SVG."""

from xml.etree import ElementTree

import pytest

from holeinone import deal
from holeinone.rules.cards import UNSEEN
from holeinone.rules.games import GAMES
from tests.helpers import wander

SIGNS = str.maketrans({"C": "♣", "D": "♦", "H": "♥", "S": "♠", "T": "10"})


def drawn(position):
    """The picture's size, and each card's shape and caption in the order of painting."""
    picture = ElementTree.fromstring(position._repr_svg_())
    _, _, *shapes = picture
    cards = [
        {name: float(box.get(name)) for name in ("x", "y", "width", "height")}
        | {"fill": box.get("fill"), "text": text.text, "ink": text.get("fill")}
        | {"inset": tuple(float(text.get(axis)) - float(box.get(axis)) for axis in "xy")}
        for box, text in zip(shapes[::2], shapes[1::2], strict=True)
    ]
    return float(picture.get("width")), float(picture.get("height")), cards


@pytest.mark.parametrize("game", GAMES)
def test_the_picture_is_centred_and_no_card_hides_anothers_name(game):
    width, height, cards = drawn(deal(1, game).start())
    *tableau, waste, stock = cards
    left, top = (min(card[axis] for card in cards) for axis in "xy")
    assert left == top == 10
    assert width - max(card["x"] + card["width"] for card in cards) == left
    assert height - stock["y"] - stock["height"] == top
    assert waste["x"] == width - stock["x"] - stock["width"] == stock["x"] - 50
    assert waste["y"] == stock["y"] == max(card["y"] + card["height"] for card in tableau) + top
    for card, slot in zip(tableau, GAMES[game].slots, strict=True):
        assert 0 < card["inset"][0] < 10 < card["inset"][1] < 20
        for over in map(tableau.__getitem__, slot.covered_by):
            assert over["y"] - card["y"] == (card["height"] + top if slot.lifted else 24)
            assert slot.lifted or abs(over["x"] - card["x"]) < card["width"]


def test_the_picture_names_what_is_face_up_in_its_suits_colour():
    position = wander(deal(1, "tripeaks").start(), 1, 6)
    view, (*cards, stock) = position.view(), drawn(position)[2]
    for card, name in zip(cards, [*filter(None, view.tableau), view.top], strict=True):
        assert card["text"] == (None if name == UNSEEN else name.translate(SIGNS))
        assert (card["fill"] == stock["fill"]) == (name == UNSEEN)
        assert (card["ink"] == "#c4201f") == (name[1] in "DH")
    assert stock["text"] == str(view.stock_left)


def test_text_has_the_rows_as_they_lie():
    start = deal(1, "tripeaks").start()
    assert str(start).splitlines() == [
        "      ??          ??          ??",
        "    ??  ??      ??  ??      ??  ??",
        "  " + "  ".join(["??"] * 9),
        "  ".join(start.view().free),
        "",
        f"Waste: {start.view().top}   Stock: 23 cards",
    ]
    assert str(start.replay(["draw"] * 22)).endswith("Stock: 1 card")


@pytest.mark.parametrize("game", ["hole-in-one", "hole-in-one-deep"])
def test_text_has_the_hole_card_over_the_middle(game):
    hole, *rows, _, piles = str(deal(1, game).start()).splitlines()
    assert (hole, len(rows), piles) == (" " * 18 + "??", 3, "Waste: --   Stock: 21 cards")
