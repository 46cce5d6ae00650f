"""Which game and which order the reader takes a board for, at the edges of each shape."""

import re

import pytest

from holeinone import MalformedInput, deal, read_board, read_boards, solve
from holeinone.rules.boards.wastes import fewest_runs
from holeinone.rules.deals import deck
from holeinone.rules.games import game_named

GOLF, PEAKS, HOLE = (deal(1, game) for game in ("golf", "tripeaks", "hole-in-one"))
CARDS = deck(1)


def in_lines(*sizes):
    cards = iter(CARDS)
    return "\n".join(" ".join(next(cards) for _ in range(size)) for size in sizes)


def labelled(rows, stock, waste=0, hole=0):
    cards = iter(CARDS * 2)
    piles = [("Stock:", stock), *[("Waste:", 1)] * waste, *[("Hole:", 1)] * hole]
    lines = [*piles, *(("", size) for size in rows)]
    written = [[label, *(next(cards) for _ in range(size))] for label, size in lines]
    return "\n".join(" ".join(line) for line in written)


@pytest.mark.parametrize(
    ("board", "game"),
    [
        (labelled([5] * 4, 16, waste=1), "golf"),
        (labelled([5] * 4, 17), "golf"),
        (labelled([3] * 9, 21, hole=1), "hole-in-one"),
        (labelled([3] * 6, 16, waste=1, hole=1), "hole-in-one"),
        (labelled([4, *[3] * 9], 20, hole=1), "hole-in-one"),
        (labelled([3, 6, 9, 9], 23, waste=1), "tripeaks"),
        (labelled([3, 6, 8, 9], 16, waste=1), "tripeaks"),
        (labelled([3, 6, 8, 8], 16, waste=1), "tripeaks"),
        (labelled([3] * 11, 18, hole=1), "hole-in-one"),
        (labelled([4] * 8, 16, waste=1), "golf"),
    ],
    ids=range(10),
)
def test_a_faulty_board_is_measured_against_the_nearest_game(board, game):
    with pytest.raises(MalformedInput, match=rf"\b{game} (it has|has|needs)"):
        read_board(board)


@pytest.mark.parametrize(
    ("sizes", "game"),
    [((7, 7, 7, 7, 7, 1, 16), "golf"), ((3, 6, 9, 10, 1, 23), "tripeaks"), ((35, 17), "golf")],
)
def test_the_waste_may_stand_alone_before_the_stock(sizes, game):
    assert read_board(in_lines(*sizes)) == deal(1, game)


@pytest.mark.parametrize("sizes", [(17, *[5] * 7), (1, 16, *[5] * 7), (*[5] * 7, 1, 16)])
def test_columns_may_have_the_stock_before_or_after_them(sizes):
    lines = [line.split() for line in in_lines(*sizes).splitlines()]
    read = read_board(in_lines(*sizes))
    columns = [[read.cards[slot] for slot in line] for line in read.game.lines]
    assert columns == [line for line in lines if len(line) == 5]
    assert [*read.waste, *read.stock] == [c for line in lines if len(line) != 5 for c in line]


@pytest.mark.parametrize(
    ("sizes", "game", "fault"),
    [
        ((*[5] * 10, 2), "golf", "are not the shape of golf"),
        ((1,) * 52, "golf", "52 lines of 1 are not the shape of golf"),
        ((3, 6, 9, 10, 24), "golf", "has the shape of tripeaks, not of golf"),
        ((21, 1, *[3] * 10), "golf", "has the shape of hole-in-one, not of golf"),
    ],
)
def test_lines_that_suggest_another_order_are_not_taken_for_a_deck(sizes, game, fault):
    with pytest.raises(MalformedInput, match=fault):
        read_board(in_lines(*sizes), game)


def test_a_count_stands_for_the_cards_up_to_the_next_count():
    peaks, rest = " ".join(CARDS[:28]), " ".join(CARDS[28:])
    with pytest.raises(MalformedInput, match="line 1: a count of 52, but 28 cards follow it"):
        read_board(f"52\n{peaks}\n24\n{rest}", "tripeaks")


def on_paper(view, stock, gap, spell=str, indent=()):
    rows = [view.tableau[at : at + 7] for at in range(0, 35, 7)]
    cells = [[*indent, *(spell(card) if card else gap[1:] for card in row)] for row in rows]
    lines = [gap[0].join(row) for row, cards in zip(cells, rows, strict=True) if any(cards)]
    piles = [["Stock:", *map(spell, stock)], ["Waste:", spell(view.top)]]
    return "\n".join([*map(" ".join, piles), *lines])


def under_way():
    return list(deal(2, "golf").start().replay(solve(deal(2, "golf")).moves).history())[5:-1:2]


def ranks_of(view):
    return [card and card[0] for card in view.tableau], view.top[0], view.draws


@pytest.mark.parametrize("gap", [" -", ","], ids=["dashes", "empty cells"])
@pytest.mark.parametrize("spell", [str, lambda card: card[0]], ids=["suits", "ranks"])
def test_columns_under_way_may_be_written_as_they_lie(gap, spell):
    for position in under_way():
        board = on_paper(position.view(), position.deal.stock[position.draws :], gap, spell)
        assert ranks_of(read_board(board, "golf").start().view()) == ranks_of(position.view())


@pytest.mark.parametrize("line", ["{},,", ",{}"], ids=["empty cells after", "indented"])
def test_a_few_columns_in_a_spreadsheet_are_not_taken_for_rows(line):
    for position in under_way()[-4:]:
        view, stock = position.view(), position.deal.stock[position.draws :]
        columns = [[*filter(None, view.tableau[at::7])] for at in range(7)]
        columns = list(filter(None, columns))
        lines = [line.format(",".join(column)) for column in columns]
        board = "\n".join([f"Stock: {' '.join(stock)}", f"Waste: {view.top}", *lines])
        read = read_board(board, "golf").start().view()
        assert [[*filter(None, read.tableau[at::7])] for at in range(len(columns))] == columns


def test_a_suit_among_ranks_alone_is_passed_over():
    ranks = [card[0] for card in CARDS]
    hidden = " ".join([CARDS[0], *ranks[1:35], CARDS[35], *"?" * 16])
    assert [card[0] for card in read_board(hidden, "golf").cards] == [*ranks[:36], *"?" * 16]


def test_a_zero_is_an_unseen_card_where_tens_are_written_out():
    board = " ".join([*(card[0] for card in CARDS[:49]), *"000"])
    assert read_board(board, "golf").cards[49:] == ("??",) * 3


def test_a_card_that_comes_twice_names_no_missing_card_beside_unseen_ones():
    with pytest.raises(MalformedInput, match=r"appears twice \(first on line 1\)$"):
        read_board(" ".join([CARDS[1], *CARDS[1:50], "??", "??"]), "golf")


def test_suits_are_made_up_in_the_order_of_the_deck():
    read = read_board("".join(card[0] for card in CARDS), "golf")
    assert [card for card in read.cards if card[0] == "A"] == ["AC", "AD", "AH", "AS"]


def test_a_file_of_decks_longer_than_a_block_keeps_every_line():
    line = " ".join(CARDS).ljust(255) + "\n"
    assert list(read_boards(line * 600, "golf")) == [GOLF] * 600


def test_a_board_file_that_is_too_long_is_refused_and_not_cut(tmp_path):
    (file := tmp_path / "board.txt").write_text(str(GOLF).ljust(64 * 1024 + 1))
    for read in (read_board, lambda path: list(read_boards(path))):
        with pytest.raises(MalformedInput, match="at most 64 KiB"):
            read(file)


def test_a_lone_card_before_a_file_of_decks_is_a_fault_and_no_title():
    with pytest.raises(MalformedInput, match=r"^line 1"):
        list(read_boards("\n".join(["AS", *[" ".join(CARDS)] * 2]), "golf"))


@pytest.mark.parametrize(
    ("pile", "game", "runs"),
    [
        ("2C 3C 2D 3D 9C", "golf", 2),
        ("5C 6C 7C 6D", "golf", 1),
        ("5C 7C 6D", "golf", 2),
        ("QC KC QD", "golf", 2),
        ("QC KC QD", "golf-queens", 1),
        ("KC AC 2C", "golf-queens", 2),
        ("KC AC 2C", "golf-wrap", 1),
        ("5C 5D 5H 6C 7C", "golf", 3),
        ("2C 3C 4C 3D 9C TC 9D", "golf", 2),
    ],
)
def test_the_fewest_runs_that_make_a_waste(pile, game, runs):
    assert fewest_runs(game_named(game), pile.split()) == runs


def test_missing_cards_are_named_without_the_top_card():
    board = str(GOLF).replace(" 4H", "").replace(" 4S", "").replace(" 4C", "")
    with pytest.raises(MalformedInput, match="the missing 4C 4H 4S cannot"):
        read_board(board)


def test_a_hole_card_may_be_left_out_only_once_it_has_been_played():
    lines = [re.sub(r"Hole:.*", "Waste: " + HOLE.cards[0], line) for line in str(HOLE).split("\n")]
    with pytest.raises(MalformedInput, match="the Hole: line is missing"):
        read_board("\n".join(lines))


def test_a_named_card_must_agree_with_the_board_and_a_rank_with_one_free_card():
    ranks = "".join(card[0] for card in CARDS)
    start = read_board(f"{ranks[:35]}\n{ranks[35:]}").start()
    assert start.replay(f"draw = {ranks[36]}") == start.play("draw")
    twice = next(r for r in ranks[28:35] if ranks[28:35].count(r) > 1)
    with pytest.raises(MalformedInput, match=f"{twice} could be"):
        start.replay(twice)


def test_a_numbered_deal_has_no_note():
    assert GOLF.notes == ()


def test_a_rule_drawn_above_a_board_is_a_title():
    assert read_board(f"-----\n{in_lines(52)}", "golf").cards == CARDS
    ranks = " ".join(card[0] for card in CARDS)  # with no suits, dashes could be gaps
    assert read_board(f"-----\n{ranks}", "golf") == read_board(ranks, "golf")


def test_columns_written_as_they_lie_are_told_by_a_gap_alone():
    board = "AS\t\t3S\nWaste: 2S\nStock:"
    tableau = read_board(board, "golf-wrap").start().view().tableau
    assert {at: card for at, card in enumerate(tableau) if card} == {0: "AS", 2: "3S"}
