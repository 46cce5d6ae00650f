"""Boards from elsewhere: decks, ranks alone, games under way, and files of many."""

import json
import random
import re
from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from holeinone import GAMES, MalformedInput, deal, read_board, read_boards, solve
from holeinone.rules.boards.wastes import fewest_runs
from holeinone.rules.cards import DECK, RANK_OF
from holeinone.rules.deals import deck, pysol_deal, pysol_deck
from holeinone.rules.games import game_named
from tests.helpers import FAMILIES, deal_numbers, seeds, shared, wander

CARDS = deck(77)
ROWS = [CARDS[:3], CARDS[3:9], CARDS[9:18], CARDS[18:28]]
PEAKS, WASTE, STOCK = CARDS[:28], CARDS[28:29], CARDS[29:]
SHAPES = {
    "pyramid": [*ROWS, WASTE, STOCK],
    "bottom first": [*ROWS[::-1], WASTE + STOCK],
    "the rest first": [WASTE + STOCK, *ROWS],
    "the rest first, bottom first": [WASTE, STOCK, *ROWS[::-1]],
    "two lines": [WASTE + STOCK, PEAKS],
    "counted": [PEAKS, 24, WASTE + STOCK],
    "counted twice": [28, PEAKS[:14], PEAKS[14:], 24, WASTE + STOCK],
    "the waste last": [PEAKS, 23, STOCK, WASTE],
    "the waste last on its stock's line": [*ROWS, 23, STOCK + WASTE],
    "a wrapped stock": [*ROWS, WASTE + STOCK[:11], STOCK[11:]],
}
SPELLINGS = {
    "plain": " ".join,
    "ten as zero": lambda cards: ",".join(card.replace("T", "0").lower() for card in cards),
    "suit first": lambda cards: " ".join(card[::-1].replace("T", "10") for card in cards),
    "no gaps": "".join,
    "a list": lambda cards: json.dumps(cards) + ",",
    "one suit": lambda cards: " ".join(card[0] + "h" for card in cards),
    "ranks": lambda cards: " ".join(card[0].replace("T", "10") for card in cards),
    "ranks with no gaps": lambda cards: "".join(card[0] for card in cards),
    "ranks, ten as zero": lambda cards: "".join(card[0].replace("T", "0") for card in cards),
}


def ranks(cards):
    return [card[0] for card in cards]


def written(lines, spell=" ".join):
    return "\n".join(str(line) if isinstance(line, int) else spell(line) for line in lines)


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_in_each_spelling(shape):
    for name, spell in SPELLINGS.items():
        for game in (None, "tripeaks"):
            dealt = read_board("Tuesday's deal\n" + written(SHAPES[shape], spell), game)
            assert (dealt.game.name, ranks(dealt.cards)) == ("tripeaks", ranks(CARDS)), name
            assert (dealt.cards == CARDS) != any("no suits" in note for note in dealt.notes)


@pytest.mark.parametrize("game", FAMILIES)
def test_lines_with_no_labels_pick_their_game(game):
    dealt = deal(77, game)
    lines = [[dealt.cards[slot] for slot in line] for line in dealt.game.lines]
    hole = [dealt.cards[:1]] * (dealt.game.hole is not None)
    assert read_board(written([*hole, *lines, dealt.waste + dealt.stock])) == dealt


@pytest.mark.parametrize(
    ("board", "game", "cause"),
    [
        (" ".join(CARDS), None, "could be any game"),
        (" ".join(CARDS[1:]), "golf", f"51 cards.*missing: {CARDS[0]}"),
        (written(SHAPES["pyramid"]), "golf", "shape of tripeaks"),
        (written([WASTE + STOCK, PEAKS[:14], PEAKS[14:]]), "tripeaks", "24, 14, 14 are not"),
        (written([PEAKS, 22, WASTE + STOCK]), "tripeaks", "line 2: a count of 22, but 24"),
        ("K" + "".join(ranks(CARDS[1:])), "golf", f"K comes five times; too few: {CARDS[0][0]}"),
        (
            "Foundations: AS\n" + written([DECK[at : at + 3] for at in (0, *range(4, 52, 3))]),
            None,
            "Black Hole",
        ),
        ("Foundations: -\n" + written([DECK[at::13] for at in range(13)]), None, "All in a Row"),
        (" ".join(CARDS), "black_hole", "Black Hole is not played here"),
        ('{"stock": []}', None, "tableau piles"),
        ('{"a":' * 9000, None, "nested too deeply"),
        (written([CARDS, deck(1)]), "golf", "file of decks"),
    ],
    ids=range(12),
)
def test_what_is_ambiguous_or_wrong_is_named(board, game, cause):
    with pytest.raises(MalformedInput, match=cause):
        read_board(board, game)


def as_it_stands(position):
    """With the waste's top card alone, and with short columns."""
    view, game = position.view(), position.deal.game
    held = [
        card if shown else "-"
        for card, shown in zip(position.deal.cards, view.tableau, strict=False)
    ]
    lines = [[held[slot] for slot in line] for line in game.lines]
    if game.line_name == "column":
        lines = [[card for card in line if card != "-"] or ["-"] for line in lines]
    stock = position.deal.stock[view.draws :]
    hole = [["Hole:", held[0]]] * (game.hole is not None)
    return written([["Foundations:", view.top], ["Talon:", *stock], *hole, *lines])


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(number=deal_numbers, seed=seeds, moves=st.integers(1, 45))
def test_a_game_under_way_is_the_position_that_it_came_from(game, number, seed, moves):
    position = wander(deal(number, game).start(), seed, moves)
    read = read_board(as_it_stands(position), game)
    ours, theirs = read.start().view(), position.view()
    assert (ours.tableau, ours.top, ours.draws) == (theirs.tableau, theirs.top, theirs.draws)
    assert (ours.unseen, "under way" in read.notes[0]) == (theirs.unseen, True)
    assert solve(read) == solve(position)
    assert read_board(str(read), game) == read
    if game == read.game.family:
        assert read_board(as_it_stands(position)).game == read.game


def test_golf_may_leave_out_its_empty_columns():
    end = deal(2, "golf").start().replay(solve(deal(2, "golf")).moves[:-4])
    read = read_board(re.sub(r"\n-", "", as_it_stands(end)))
    assert (read.game.name, solve(read).strokes) == ("golf", solve(end).strokes)


@pytest.mark.parametrize("gap", [",", "\t", ";"])
def test_columns_under_way_may_be_written_as_they_lie_in_a_spreadsheet(gap):
    for position in list(deal(2, "golf").start().replay(solve(deal(2, "golf")).moves).history())[
        9:-1:4
    ]:
        view, stock = position.view(), position.deal.stock[position.draws :]
        rows = [[card or "" for card in view.tableau[at : at + 7]] for at in range(0, 35, 7)]
        lines = [["Stock", *stock, ""], ["Waste pile (1):", view.top], *filter(any, rows)]
        read = read_board(written(lines, gap.join)).start().view()
        assert (read.tableau, read.top, read.draws) == (view.tableau, view.top, view.draws)


def test_labels_on_lines_of_their_own_and_a_deck_whose_order_nothing_shows():
    lines = [["Peaks:"], *ROWS, ["Discard:"], WASTE, ["Deck:"], STOCK]
    assert read_board(written(lines)) == deal(77, "tripeaks")
    assert read_board(written(lines)).notes == ()
    (note,) = read_board(" ".join(CARDS), "tripeaks").notes
    assert note.endswith(f"{' '.join(ROWS[3])} are free, and {WASTE[0]} is on the waste")


def test_cards_that_cannot_have_gone_are_named():
    board = str(deal(1, "golf"))
    with pytest.raises(MalformedInput, match=r"column 1 has 4.*missing 4H cannot have been played"):
        read_board(board.replace(" 4H", ""))
    hidden = re.sub(r"Talon: .*", "Talon:" + " ??" * 15, board)
    with pytest.raises(MalformedInput, match="list the whole waste"):
        read_board(hidden)
    assert (
        read_board(hidden.replace("TH", "TH 8H")).start().view()
        == deal(1, "golf").start().play("draw").view()
    )


@settings(max_examples=150)
@given(st.sampled_from(["golf", "golf-queens", "golf-wrap"]), seeds, st.integers(1, 9))
def test_the_fewest_runs_are_those_of_trying_every_order(name, seed, count):
    game, near = game_named(name), [card for card in DECK if card[0] in "JQKA23"]
    pile = random.Random(seed).sample(near, count)

    @cache
    def fewest(rest, top):
        under = (
            (rank, tuple(sorted((Counter(rest) - Counter([rank])).elements())))
            for rank in set(rest)
        )
        return min(
            (fewest(left, rank) + (not game.follows[rank] >> top & 1) for rank, left in under),
            default=1,
        )

    assert fewest_runs(game, pile) == fewest(
        tuple(RANK_OF[c] for c in pile[:-1]), RANK_OF[pile[-1]]
    )


def test_solvitaires_json_has_the_next_card_last():
    dealt = deal(77, "golf")
    piles = [[dealt.cards[slot].replace("T", "10") for slot in line] for line in dealt.game.lines]
    board = {"tableau piles": piles, "stock": dealt.stock[::-1], "hole": dealt.waste[0]}
    assert read_board(json.dumps(board, indent=1).encode("utf-16")) == dealt


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_of_decks_is_read_as_it_is_needed(tmp_path, encoding):
    lines = ["My decks", *(" ".join(deck(number)) for number in range(1, 1001)), "# the end", "AS"]
    (file := tmp_path / "decks").write_bytes("\r\n".join(lines).encode(encoding))
    deals = read_boards(file, "golf")
    assert [next(deals) for _ in range(1000)] == [deal(n, "golf") for n in range(1, 1001)]
    with pytest.raises(MalformedInput, match="line 1003 has 1 cards"):
        next(deals)
    assert list(read_boards(str(deal(5)))) == [deal(5)]


def test_a_whole_waste_in_the_wrong_order_is_refused():
    position = deal(2, "golf").start().replay(solve(deal(2, "golf")).moves[:9])
    waste, board = position.view().waste, as_it_stands(position)
    assert read_board(board.replace(waste[-1], " ".join(waste))).pile == waste
    with pytest.raises(MalformedInput, match="top card last"):
        read_board(board.replace(waste[-1], " ".join(waste[::2] + waste[1::2])))


def test_a_board_with_no_suits_takes_moves_by_rank():
    dealt = deal(1, "golf")
    board = written([[*ranks(dealt.tableau)], [*ranks(dealt.waste), *"?" * 16]], "".join)
    view = read_board(board).start().replay("draw=8 7 draw=2c 3").view()
    assert (view.top[0], view.draws, view.left) == ("3", 2, 33)
    with pytest.raises(MalformedInput, match=r"could be 4. or 4. or 4."):
        read_board(board).start().replay("draw=3 4")


@pytest.mark.parametrize(
    ("seed", "number", "generator"),
    [
        ("31999", 31_999, RandomBase.DEALS_PYSOLFC),
        ("#0000 0000 0000 0004 0000", 40_000, RandomBase.DEALS_PYSOLFC),
        ("12345678901234567890", 12345678901234567890, RandomBase.DEALS_PYSOLFC),
        ("ms100000", 100_000, RandomBase.DEALS_MS),
        ("MS8589934591", 2**33 - 1, RandomBase.DEALS_MS),
    ],
)
def test_pysols_numbers(seed, number, generator):
    board = PysolGame("golf", number, generator, 13).calc_layout_string(CardRenderer(True))
    assert pysol_deal(seed, None, False) == read_board(board, "golf-queens")


def test_pysol_changes_its_generator_one_deal_before_we_do():
    assert pysol_deck("32000") != pysol_deck("ms32000") == deck(32_000)
    for seed in ("0", "ms8589934592", "1" * 22, "deal"):
        with pytest.raises(MalformedInput, match="not a game number"):
            pysol_deck(seed)


def test_the_shared_boards_from_elsewhere(cli):
    folder, peaks = shared("boards") / "others", deal(4242, "tripeaks")
    for name in (
        "one-line",
        "pyramid",
        "bottom-up-ten-as-zero",
        "counted-stock",
        "one-suit-waste-last",
        "ranks-only",
    ):
        assert ranks(read_board(folder / f"{name}.txt", "tripeaks").cards) == ranks(peaks.cards)
    for name in ("pyramid-unseen", "one-line-unseen-as-zero"):
        assert (
            cli("hint", folder / f"{name}.txt", "--game", "tripeaks", "--json").rows[0]["move"]
            == "draw"
        )
    for name, moves in (("golf-under-way.txt", 13), ("golf-solvitaire.json", 15)):
        best = solve(read_board(folder / name, "golf-queens"))
        assert (best.winnable, best.draws, best.moves.count("draw")) == (True, 15, moves)
    few, many = (
        cli("solve", folder / name, "--game", "tripeaks", "--json").rows
        for name in ("deck-a-line.txt", "1500-decks.txt")
    )
    assert [row["draws"] for row in few] == [11, 17, 11]
    assert Counter(row["winnable"] for row in many) == {True: 1457, False: 43}
