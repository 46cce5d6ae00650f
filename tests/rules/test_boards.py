import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import HoleInOneError, MalformedInput, deal, read_board, read_view
from tests.helpers import FAMILIES, shared

SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
AS_PEOPLE_SAVE_IT = {
    "lower case": lambda text: text.lower(),
    "tens": lambda text: re.sub(r"T([CDHS])", r"10\1", text),
    "symbols": lambda text: re.sub(r"\b\w[CDHS]\b", lambda card: card[0].translate(SYMBOLS), text),
    "commas": lambda text: text.replace(" ", ", "),
    "tabs": lambda text: text.replace(" ", "\t"),
    "other labels": lambda text: text.replace("Talon", "Stock").replace("Foundations", "Waste"),
    "stock last": lambda text: "\n".join([*text.splitlines()[1:], text.splitlines()[0]]),
    "title and comments": lambda text: "Friday as dealt\n\n" + text.replace("\n", " # x\n\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
}
BOARD = str(deal(1))


@pytest.mark.parametrize("game", FAMILIES)
@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_a_board_as_people_save_it(game, way):
    assert read_board(AS_PEOPLE_SAVE_IT[way](str(deal(7, game)))) == deal(7, game)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("", "empty"),
        (BOARD.replace("JD", "AS"), "AS appears twice.*missing: JD"),
        (BOARD.replace("2D", "2X"), "line 3: '2X' is not a card"),
        (BOARD.replace("2D ", ""), "line 3: column 1 has 2 cards"),
        (BOARD.replace("Hole: JD\n", ""), "Hole: line is missing"),
        (BOARD.replace("2D", "??"), "face up"),
        (BOARD + " " * 70_000, "at most 64 KiB"),
    ],
    ids=range(7),
)
def test_a_fault_is_named(board, cause):
    with pytest.raises(MalformedInput, match=cause):
        read_board(board)


def test_the_shared_boards_are_read():
    folder = shared("boards")
    files = [file for file in (*folder.glob("*.txt"), *folder.glob("same/*")) if file.is_file()]
    assert len(files) > 3
    for file in files:
        game = next(name for name in FAMILIES if file.name.startswith(name))
        assert read_board(file.read_bytes()) == deal(1, game), file.name


def test_the_shared_faulty_boards_are_refused():
    files = list(shared("boards").glob("refused/*"))
    assert files
    for file in files:
        with pytest.raises(MalformedInput, match=r"^line \d|empty|Talon: line is missing"):
            read_board(file.read_bytes())


def test_a_real_deck_names_cards_as_they_turn_up():
    dealt = deal(1, "tripeaks")
    position, board, named = dealt.start(), str(dealt), []
    for card in position.view().unseen:
        board = board.replace(card, "??")
    for _ in range(30):
        move = position.legal[0]
        named.append("=".join([move, *dealt.turned_up(position.view(), move)]))
        position = position.play(move)
    assert read_view(board, named) == position.view()
    with pytest.raises(MalformedInput, match="write draw=CARD"):
        read_view(board, "draw")
    with pytest.raises(MalformedInput, match="seen already"):
        read_view(board, f"draw={dealt.waste[0]}")


@settings(max_examples=400)
@given(
    game=st.sampled_from(FAMILIES),
    span=st.slices(200),
    junk=st.binary(max_size=12) | st.text("AT2K10CS?-{:=,#\n ♠", max_size=8).map(str.encode),
    moves=st.text(max_size=12) | st.text("AS4Cdraw=? ", max_size=20),
)
def test_no_damage_gets_a_traceback(game, span, junk, moves):
    board = bytearray(str(deal(1, game)).encode())
    board[span.start : span.stop] = junk
    with suppress(HoleInOneError):
        cards = [card for card in read_board(bytes(board)).cards if card != "??"]
        assert len(set(cards)) == len(cards) >= 10
    with suppress(HoleInOneError):
        assert read_view(bytes(board), moves).left > 0
    with suppress(HoleInOneError):
        assert len(deal(1, game).start().replay(moves).moves) <= len(moves)
