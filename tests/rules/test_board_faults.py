"""What the reader says of a faulty board, word for word, and the edges of what it takes."""

import json
import re

import pytest

from holeinone import MalformedInput, deal, read_board, read_boards, solve

GOLF, PEAKS, HOLE = (deal(1, game) for game in ("golf", "tripeaks", "hole-in-one"))
CARDS = GOLF.cards
DECK_LINE = " ".join(CARDS)


def edited(dealt, **changes):
    """`l3="…"` replaces line 3, and a function of its words changes it. None takes it out."""
    lines = []
    for number, line in enumerate(str(dealt).splitlines(), 1):
        change = changes.get(f"l{number}", line)
        lines.append(" ".join(change(line.split())) if callable(change) else change)
    return "\n".join(filter(None, lines))


def in_lines(*sizes):
    cards = iter(CARDS)
    return "\n".join(" ".join(next(cards) for _ in range(size)) for size in sizes)


def shorter(words):
    return words[:-1]


def longer(words):
    return [*words, "??"]


FAULTS = [
    (edited(GOLF, l1=None), None, "the Talon: line is missing: golf needs the stock"),
    (edited(GOLF, l2=None), None, "the Foundations: line is missing: golf needs a waste card"),
    (edited(GOLF, l1=longer), None, "line 1: Talon: has 17 cards; in golf it has 16"),
    (edited(GOLF, l4=longer), None, "line 4: column 2 has 6 cards; in golf it has 5. Write"),
    (edited(GOLF, l4=lambda w: w[:1]), None, "line 4: column 2 has 1 card; in golf it has 5. It"),
    (edited(GOLF, l9=None), None, "the board has 6 columns; golf has 7. It is no game under way"),
    (str(GOLF) + "\n??", "golf", "the board has 8 columns; golf has 7"),
    (str(GOLF) + "\nHole: ??", "golf", "line 10: Hole: has 1 card; in golf it has 0"),
    (edited(GOLF, l2=longer), None, "the waste has too many cards for a deal. It is no game"),
    (edited(GOLF, l2=longer), None, "it has 53 cards, which is more than a deck"),
    (edited(GOLF, l2="Waste: ??"), None, "?? stands for a card on the waste"),
    (edited(GOLF, l3=lambda w: ["??", "??", *w[2:]]), None, "card that is face up in golf"),
    (edited(GOLF, l3=lambda w: ["-", *w[1:]]), None, "lies on an empty slot"),
    (edited(PEAKS, l4=shorter), None, "line 4: row 2 has 5 cards; in tripeaks it has 6. Write"),
    (edited(PEAKS, l4=lambda w: ["-", *w[2:]]), None, "row 2 has 5 cards; in tripeaks it has 6"),
    (edited(PEAKS, l6=longer), None, "line 6: row 4 has 11 cards; in tripeaks it has 10"),
    (edited(PEAKS, l3=None), "tripeaks", "the board has 3 rows; tripeaks has 4"),
    (edited(PEAKS, l3=None, l4=None, l5=None), "tripeaks", "the board has 1 row; tripeaks has 4"),
    (edited(HOLE, l2=None), None, "the Hole: line is missing: hole-in-one needs the hole card"),
    (edited(HOLE, l2=longer), None, "line 2: Hole: has 2 cards; in hole-in-one it has 1"),
    (edited(HOLE, l3=None), None, "the board has 9 columns; hole-in-one has 10"),
    (edited(HOLE, l3=longer), None, "line 3: column 1 has 4 cards; in hole-in-one it has 3"),
    (edited(HOLE, l3=shorter), None, "it needs the waste's top card on a Foundations: line"),
    (edited(HOLE, l1=shorter), None, "line 1: Talon: has 20 cards; in hole-in-one it has 21"),
    (str(GOLF) + "\nStock: -", None, "line 10: a second Stock: line"),
    (str(GOLF) + "\nReserve: -", None, "line 10: 'Reserve' is not a label"),
    (" ".join(CARDS[4:]), "golf", "line 1 has 48 cards and no labels, but a deck has 52; missing"),
    (in_lines(26, 25), "golf", "the board has 51 cards and no labels"),
    (in_lines(26, 25), "golf", f"missing: {CARDS[-1]}. For a game under way, label its Stock:"),
    (DECK_LINE.replace(CARDS[0], "-"), "golf", "a game under way needs labels"),
    (DECK_LINE, None, "52 cards in one line could be any game"),
    (in_lines(26, 26), None, "2 lines of 26 are not the shape of any game"),
    (in_lines(*[4] * 11, 8), None, f"lines of {'4, ' * 11}8 are not"),
    (in_lines(*[4] * 12, 1, 3), None, f"lines of {'4, ' * 11}4 … are not"),
    (in_lines(10, 9, 6, 4, 23), "tripeaks", "10, 9, 6, 4, 23 are not the shape of tripeaks"),
    (f"{DECK_LINE}\n24", "tripeaks", "line 2: a count of 24, but no cards follow it"),
    (DECK_LINE.replace(CARDS[1], CARDS[0]), "golf", f"(first on line 1); missing: {CARDS[1]}"),
    ('{"tableau piles": [[7]], "stock": []}', None, 'a card is a string such as "10D"'),
    ('{"tableau piles": [["A\\nS"]], "stock": []}', None, 'a card is a string such as "10D"'),
    ("{", None, "begins as JSON, but is not"),
    ("Tuesday\n-----", None, "the board is empty"),
    (str(GOLF).ljust(64 * 1024 + 1), None, "a board is at most 64 KiB"),
]


@pytest.mark.parametrize(("board", "game", "fault"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_is_told_with_its_line_and_its_counts(board, game, fault):
    with pytest.raises(MalformedInput, match=re.escape(fault)):
        read_board(board, game)


@pytest.mark.parametrize("board", [" ".join(CARDS[5:]), " ".join(["??", *CARDS[2:]])])
def test_missing_cards_are_named_only_if_they_are_few_and_certain(board):
    with pytest.raises(MalformedInput, match=r"but a deck has 52$"):
        read_board(board, "golf")


def test_one_unseen_card_is_the_one_that_is_left_and_two_are_counted():
    assert read_board(edited(GOLF, l1=lambda words: [*words[:-1], "??"])) == GOLF
    with pytest.raises(MalformedInput, match="and 2 are marked as unseen"):
        solve(read_board(edited(GOLF, l1=lambda words: [*words[:-2], "??", "??"])))


@pytest.mark.parametrize("name", ["Row {}:", "col{}: ", "{}. ", ":", "Pile {} :"])
def test_a_line_may_be_numbered(name):
    talon, waste, *columns = str(GOLF).splitlines()
    named = [f"{name.format(number)} {line}" for number, line in enumerate(columns, 1)]
    assert read_board("\n".join([*named, talon, waste])) == GOLF


@pytest.mark.parametrize("title", ["Deal AS", "-----", "As played on Monday", "1987", "24 June"])
def test_a_title_is_passed_over(title):
    assert read_board(f"{title}\n{DECK_LINE}", "golf") == GOLF


def test_the_stock_may_begin_with_the_waste_card():
    stock = " ".join(["Stock:", *GOLF.waste, *GOLF.stock])
    assert read_board(edited(GOLF, l1=stock, l2=None)) == GOLF


@pytest.mark.parametrize("dealt", [GOLF, PEAKS, HOLE])
def test_a_labelled_tableau_may_be_written_in_rows_or_on_one_line(dealt):
    piles = [line for line in str(dealt).splitlines() if ":" in line]
    slots = [(s.row, card) for s, card in zip(dealt.game.slots, dealt.cards, strict=False)]
    slots = slots[dealt is HOLE :]
    rows = [" ".join(card for at, card in slots if at == row) for row in range(5)]
    for lines in (rows, [" ".join(rows)]):
        assert read_board("\n".join([*piles, *lines])) == dealt


def test_the_largest_board_is_read_and_a_letter_that_the_limit_cuts_is_no_fault():
    assert read_board(str(GOLF).ljust(64 * 1024).encode()) == GOLF
    decks = f"{DECK_LINE}\n{DECK_LINE}\n#".ljust(64 * 1024) + "æ"
    assert list(read_boards(decks, "golf")) == [GOLF, GOLF]


def test_a_file_of_decks_may_have_short_lines_and_notes_and_names_its_faulty_line():
    ranks = "".join(card[0] for card in CARDS)
    deals = read_boards(f"{ranks}\n\n  # note\n {ranks}\n{ranks[:-1]}A\n", "golf")
    assert ["".join(card[0] for card in next(deals).cards) for _ in "12"] == [ranks, ranks]
    with pytest.raises(MalformedInput, match=r"^line 5: the rank A comes five times"):
        next(deals)
    with pytest.raises(MalformedInput, match=r"^line 1: 52 cards in one line could be any"):
        list(read_boards(f"{DECK_LINE}\n{DECK_LINE}"))
    with pytest.raises(MalformedInput, match="a line is at most 64 KiB"):
        list(read_boards(f"{DECK_LINE}\n{DECK_LINE}\n" + "A" * 140_000, "golf"))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-16", "cp1252", "utf-8-sig"])
def test_text_is_decoded_with_or_without_a_mark(encoding):
    assert read_board(f"Blåbær\n{GOLF}".replace("JC", "kløver knekt").encode(encoding)) == GOLF


@pytest.mark.parametrize("key", ["hole", "waste", "foundations"])
def test_solvitaires_waste_has_three_names_and_its_faults_name_no_line(key):
    piles = [[CARDS[slot] for slot in line] for line in GOLF.game.lines]
    board = {"tableau piles": piles, "stock": GOLF.stock[::-1], key: GOLF.waste}
    assert read_board(json.dumps(board)) == GOLF
    with pytest.raises(MalformedInput, match=f"^{CARDS[0]} appears twice; missing"):
        read_board(json.dumps(board | {key: CARDS[:1]}))


def test_notes_say_what_was_made_of_a_board():
    board = edited(GOLF, l1=lambda w: [w[0], *w[2:]], l2="Waste: 7S", l6=shorter)
    note = "read as a game under way (draws: 1, cards played: 1), with 7S on the waste"
    assert read_board(board).notes == (
        note,
        "missing, and taken to lie under the waste's top card: 8H TH",
    )
    assert read_board(DECK_LINE, "hole-in-one").notes[0].endswith(" are free")


def test_a_game_under_way_is_written_with_the_waste_that_it_needs():
    drawn = edited(GOLF, l1=lambda words: [words[0], *words[2:]], l2="Foundations: 8H")
    assert str(read_board(drawn)) == drawn
    hidden = edited(GOLF, l1="Talon:" + " ??" * 15, l2="Foundations: TH 8H")
    assert str(read_board(hidden)) == hidden


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("draw", "draw turns up one card: write draw=CARD"),
        ("draw=8 7=2", "turns up no card"),
        ("draw=K", "the rank K cannot turn up: it has come four times"),
        ("K", "no free card has the rank K"),
        ("4", "4 could be 4"),
    ],
)
def test_a_move_by_rank_that_cannot_be_says_why(line, fault):
    ranks = "".join(card[0] for card in CARDS)
    with pytest.raises(MalformedInput, match=fault):
        read_board(f"{ranks[:35]}\n{ranks[35]}{'?' * 16}").start().replay(line)
