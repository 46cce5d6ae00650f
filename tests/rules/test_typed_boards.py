"""Boards as people type them: each gives the right deal, or is refused."""

import re
from itertools import groupby, zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import MalformedInput, deal, read_board
from holeinone.rules.cards import RANKS, SUITS
from tests.helpers import FAMILIES, deal_numbers, shared

ENGLISH = "ace two three four five six seven eight nine ten jack queen king"
NORWEGIAN = "ess to tre fire fem seks sju åtte ni ti knekt dame konge"
FIGURES, NUMBERS = "A 2 3 4 5 6 7 8 9 10 J Q K", "1 2 3 4 5 6 7 8 9 10 11 12 13"
COURTS = "E 2 3 4 5 6 7 8 9 10 Kn D K"
SPELLINGS = [
    ("{rank}{suit}", NUMBERS, "C D H S", " "),
    ("{suit}{rank}", NUMBERS, "c d h s", ","),
    ("{rank}", NUMBERS, "C D H S", " "),
    ("{rank} of {suit}", ENGLISH.title(), "Clubs Diamonds Hearts Spades", ", "),
    ("{rank} of {suit}", FIGURES, "clubs diamonds hearts spades", " "),
    ("{rank}", ENGLISH, "C D H S", " "),
    ("{suit} {rank}", NORWEGIAN, "kløver ruter hjerter spar", ", "),
    ("{suit}{rank}", NORWEGIAN, "Kløver Ruter Hjerter Spar", " "),
    ("{suit} {rank}", COURTS, "kløver ruter hjerter spar", " "),
    ("{rank}{suit}", COURTS, "♣ ♦ ♥ ♠", " "),
    ("{suit}{rank}", COURTS, "♣ ♦ ♥ ♠", "\t"),
    ("{rank} {suit}", FIGURES, "♣ ♦ ♥ ♠", " "),
    ("{rank}", COURTS, "C D H S", " "),
]
LINE_NAMES = [
    "{}. ",
    "{}) ",
    "{}: ",
    "{} ",
    "{},",
    "- ",
    "* ",
    "• ",
    "Column {}: ",
    "Kolonne {} ",
    "- Row {}: ",
]


def ranks(dealt):
    return dealt.game.name, [card[0] for card in dealt.cards]


def parts_of(dealt):
    hole = dealt.cards[:1] if dealt.game.hole is not None else ()
    piles = {"Hole": hole, "Waste": dealt.waste, "Stock": dealt.stock}
    lines = [[dealt.cards[slot] for slot in line] for line in dealt.game.lines]
    return {label: cards for label, cards in piles.items() if cards}, lines


def rows_of(dealt):
    slots = list(zip(dealt.game.slots, dealt.cards, strict=False))[dealt.game.hole is not None :]
    return [[card for _, card in row] for _, row in groupby(slots, lambda each: each[0].row)]


@pytest.mark.parametrize("game", FAMILIES)
@pytest.mark.parametrize("spelling", SPELLINGS, ids=range(len(SPELLINGS)))
def test_each_spelling_with_and_without_labels(game, spelling):
    form, rank_names, suit_names, gap = spelling

    def spelt(cards):
        names = (
            (rank_names.split()[RANKS.index(r)], suit_names.split()[SUITS.index(s)])
            for r, s in cards
        )
        return gap.join(form.format(rank=rank, suit=suit) for rank, suit in names)

    for dealt in (deal(number, game) for number in (1, 2, 3)):
        piles, lines = parts_of(dealt)
        for label in ("{}: ", "{} ", ""):
            text = [*map(spelt, lines), *(label.format(k) + spelt(v) for k, v in piles.items())]
            assert ranks(read_board("\n".join(["Hole in One, Tuesday", *text]))) == ranks(dealt)


@pytest.mark.parametrize("game", FAMILIES)
@pytest.mark.parametrize("name", LINE_NAMES)
def test_numbered_and_bulleted_lines(game, name):
    piles, lines = parts_of(dealt := deal(5, game))
    for spelt in (" ".join, lambda cards: " ".join(card[0] for card in cards)):
        text = [name.format(at) + spelt(line) for at, line in enumerate(lines, 1)]
        text += [f"{label}: {spelt(cards)}" for label, cards in piles.items()]
        assert ranks(read_board("\n".join(["```text", *text, "```"]))) == ranks(dealt)


@pytest.mark.parametrize("game", FAMILIES)
def test_a_markdown_table_and_a_spreadsheet_with_labelled_columns(game):
    piles, lines = parts_of(dealt := deal(6, game))
    rows = rows_of(dealt)
    table = [map(str, range(1, len(rows[-1]) + 1)), [":--"] * len(rows[-1]), *rows]
    text = [f"| {' | '.join(row)} |" for row in table]
    text += [f"**{label}:** `{' '.join(cards)}`" for label, cards in piles.items()]
    assert read_board("\n".join(text)) == dealt
    columns = [[f"Column {at}", *line] for at, line in enumerate(lines, 1)]
    grid = zip_longest(*columns, *([label, *cards] for label, cards in piles.items()), fillvalue="")
    assert read_board("\n".join(map(";".join, grid))) == dealt


@settings(max_examples=400)
@given(st.sampled_from(FAMILIES), deal_numbers, st.booleans(), st.data())
def test_parts_in_any_order_and_layout_give_the_right_deal_or_a_refusal(game, number, named, data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    piles, lines = parts_of(dealt := deal(number, game))
    rows = rows_of(dealt)
    one_line = [[card for row in rows for card in row]]
    tableau = one_of(lines, rows, one_line, *[rows[::-1]] * (game == "tripeaks"))
    blocks = [[" ".join(line) for line in tableau]]
    for label, cards in piles.items():
        cut = one_of(0, 0, 0, 5, 8, 12) * (label == "Stock")
        name = one_of("", "", f"{label}: ", f"{label.lower()} ")
        blocks.append([name + " ".join(cards[:cut] or cards), " ".join(cards[cut:]) * bool(cut)])
    text = [line for block in data.draw(st.permutations(blocks)) for line in block if line]
    if is_sideways := one_of(False, False, False, True):
        text = [" ".join(filter(None, row)) for row in zip_longest(*map(str.split, text))]
    try:
        assert read_board("\n".join(text), game if named else None) == dealt
    except MalformedInput:
        assert is_sideways or len(text) > len(tableau) + len(piles), "it could have been told"


@pytest.mark.parametrize("game", FAMILIES)
def test_rows_from_the_bottom_are_read_so_on_request_and_the_reader_says_which(game):
    piles, lines = parts_of(dealt := deal(7, game))
    labelled = "".join(f"\n{label}: {' '.join(cards)}" for label, cards in piles.items())
    rows = [" ".join(row) for row in rows_of(dealt)]
    for gap in (" ", "\n"):
        assert read_board(gap.join(rows[::-1]) + labelled, bottom_first=True) == dealt
    for is_upside_down, side in ((False, "top"), (True, "bottom")):
        (note,) = read_board(" ".join(rows) + labelled, bottom_first=is_upside_down).notes
        assert f"from the {side}" in note
    with pytest.raises(MalformedInput, match="leave out --bottom-first"):
        read_board("\n".join(map(" ".join, lines)) + labelled, bottom_first=True)


@pytest.mark.parametrize("stock", ["Stock: 23", "Stock (23)", "stokk 23 kort", "Talon: 23 cards"])
@pytest.mark.parametrize("spelt", [str, lambda card: card[0]])
def test_a_count_stands_for_an_unseen_stock(stock, spelt):
    dealt = deal(8, "tripeaks")
    lines = ["?? " * 3, "?? " * 6, "?? " * 9, " ".join(map(spelt, dealt.cards[18:28]))]
    read = read_board("\n".join([*lines, f"Waste: {spelt(dealt.waste[0])}", stock]))
    assert (read.stock, read.notes[1:]) == (("??",) * 23, ())


def test_a_message_uses_the_persons_own_words():
    board = str(deal(1, "tripeaks")).replace("Talon", "Stokk").replace("Foundations", "Waste")
    with pytest.raises(MalformedInput, match=r"Stokk: has 24 cards; in tripeaks it has 23"):
        read_board(board.replace("\n", " ??\n", 1))
    with pytest.raises(MalformedInput, match=r"the Stock: line is missing: tripeaks"):
        read_board(board.partition("\n")[2])
    with pytest.raises(MalformedInput, match="ten of hearts appears twice"):
        read_board(re.sub("TH|JD", "ten of hearts", board))


def test_a_stock_card_that_is_left_out_is_named():
    notes = read_board(str(deal(1, "golf")).replace(" JH", "")).notes
    assert notes[1].endswith("JH (a jack)")


@pytest.mark.parametrize(
    ("name", "options", "strokes"),
    [
        ("waste-above-peaks", "--game tripeaks", 24),
        ("hole-after-rows", "--game hole-in-one", 7),
        ("columns-between-commas", "", 17),
        ("bottom-row-first-one-line", "--bottom-first", 22),
        ("stock-used-up", "--queens-on-kings", 17),
        ("suits-in-words", "", 18),
        ("ranks-as-numbers", "", 18),
        ("markdown-table", "", 15),
    ],
)
def test_the_shared_typed_boards(cli, name, options, strokes):
    (row,) = cli("solve", shared("boards") / f"typed/{name}.txt", *options.split(), "--json").rows
    assert (row["winnable"], row["strokes"]) == (True, strokes)


def test_a_blank_line_is_an_empty_column_only_where_that_makes_seven(cli, tmp_path):
    def stacks(text):
        (file := tmp_path / "board").write_text(f"Foundations: 4H\n{text}")
        return re.findall(r"stack (\d)", cli("solve", file, "--wrap-ranks", "--format", "bhs").out)

    assert stacks("\n5C\n\n\n\n6C\n\n") == stacks("-\n5C\n-\n-\n-\n6C\n") == ["1", "5"]
    assert stacks("\n5C\n\n6C\n") == ["0", "1"]


@pytest.mark.parametrize(
    ("options", "game"),
    [
        ("--pysol 1 --no-queens-on-kings", "golf"),
        ("--pysol 1 --no-wrap-ranks", "golf-queens"),
        ("--deal 1 --game golf --queens-on-kings --no-wrap-ranks", "golf-queens"),
        ("--deal 1 --game golf-queens --wrap-ranks", "golf-wrap"),
        ("--deal 1 --game golf-wrap --no-wrap-ranks", None),
        ("--deal 1 --game golf-wrap --no-queens-on-kings", None),
        ("--deal 1 --wrap-ranks --no-queens-on-kings", None),
        ("--deal 1 --game tripeaks --no-wrap-ranks", None),
        ("--deal 1 --bottom-first", None),
    ],
)
def test_a_flag_is_obeyed_or_refused(cli, options, game):
    ran = cli("solve", *options.split(), "--json")
    assert (ran.status, [row["game"] for row in ran.rows]) == ((0, [game]) if game else (2, []))


def test_one_unsolved_board_exits_as_the_peer_does(cli):
    bhs = ("solve", "--game", "golf", "--format", "bhs")
    statuses = [
        cli(*bhs, *deals).status for deals in (["--deal", 1], ["--deal", 2], ["--deals", "1-2"])
    ]
    assert statuses == [255, 0, 0]
