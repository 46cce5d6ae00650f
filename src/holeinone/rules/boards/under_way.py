"""What is left of a game under way. A labelled board that is no whole deal must be one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from holeinone.rules.boards.groups import HOLE, STOCK, WASTE, Board, Group
from holeinone.rules.boards.shapes import Parts, tableau_ways
from holeinone.rules.boards.spelling import GONE
from holeinone.rules.boards.wastes import fewest_runs
from holeinone.rules.cards import DECK, RANK_OF, UNSEEN
from holeinone.rules.errors import MalformedInput, counted
from holeinone.rules.games import UNPLAYED, Game
from holeinone.rules.position import Deal

_UNPLAYED_BY_COLUMNS = {17: UNPLAYED["black_hole"], 13: UNPLAYED["all_in_a_row"]}
_IMPOSSIBLE = 4  # a card too many weighs as much as so many that are gone


def by_nearness(board: Board, games: list[Game]) -> list[Game]:
    """So that a board with one fault is told of that fault."""
    stock = len(board.labelled[STOCK].cards) if STOCK in board.labelled else 0
    sizes = [len(row.cards) for row in board.rows]

    def distance(game: Game, parts: Parts) -> int:
        may_be_short = parts == game.lines and game.line_name == "column"
        lines = [a - b for a, b in zip_longest(sizes, map(len, parts), fillvalue=0)]
        faults = sum(max(0, more) if may_be_short else abs(more) for more in lines)
        faults += max(0, stock - game.stock_size)
        faults += (HOLE in board.labelled) != (game.hole is not None)
        return _IMPOSSIBLE * faults + sum(map(abs, [*lines, stock - game.stock_size]))

    return sorted(
        games, key=lambda g: min(distance(g, way.parts) for way in tableau_ways(g, False))
    )


def _way(game: Game, board: Board, bottom_first: bool = False) -> Parts | None:
    sizes = [len(row.cards) for row in board.rows]
    ways = (way.parts for way in tableau_ways(game, bottom_first))
    return next((way for way in ways if list(map(len, way)) == sizes), None)


def refuse_other_games(board: Board) -> None:
    if STOCK not in board.labelled and (name := _UNPLAYED_BY_COLUMNS.get(len(board.rows))):
        raise MalformedInput(f"this is a board of {name}, which is not played here")


def game_under_way(board: Board, game: Game, bottom_first: bool) -> Deal:
    stock, waste = _piles(board, game)
    board = _with_empty_columns(_with_whole_rows(board, game), game)
    way = _way(game, board, bottom_first)
    if bottom_first and not way:
        raise MalformedInput("--bottom-first needs whole rows, with - for each card that is gone")
    tableau = _tableau(board, game, way or game.lines, is_begun=bool(waste))
    if STOCK not in board.labelled and GONE not in tableau:
        raise MalformedInput(_missing(board, game, STOCK, "the stock"))
    try:
        pile = _pile(board, game, tableau, stock, waste)
    except MalformedInput as error:
        shortfall = next(_shortfalls(board, game, way or game.lines, stock), None)
        cause = f"{shortfall or 'the waste has too many cards for a deal'}. It is no"
        raise MalformedInput(f"{cause} game under way either: {error}") from None
    gone = iter(pile)
    slots = [next(gone) if card == GONE else card for card in tableau]
    unlisted = pile[: -len(waste)]
    return Deal(game, (*slots, *gone, *stock), pile=pile, unlisted=unlisted)


def _missing(board: Board, game: Game, label: str, what: str) -> str:
    return f"the {board.word_for(label)} line is missing: {game.name} needs {what}"


def _with_empty_columns(board: Board, game: Game) -> Board:
    """Blank lines are empty columns only where they make up Golf's."""
    if game.line_name != "column" or game.hole is not None or _way(game, board) or not board.rows:
        return board
    first, last = board.rows[0].line, board.rows[-1].line
    above = max((group.line for group in board.groups if group.line < first), default=0)
    below = min((group.line for group in board.groups if group.line > last), default=10**6)
    for start, end in ((above, below), (above, last), (first, below), (first, last)):
        blanks = [Group(line, (GONE,)) for line in board.blank_lines if start < line < end]
        if len(board.rows) + len(blanks) == len(game.lines):
            return replace(board, rows=sorted(board.rows + blanks, key=lambda row: row.line))
    return board


def _with_whole_rows(board: Board, game: Game) -> Board:
    """Columns under way may be written as they lie, row by row, with empty cells or `-` in gaps."""
    width, height = len(game.lines), len(game.lines[0])
    lines = [row.cells or row.cards for row in board.rows]
    if game.line_name != "column" or not 0 < len(lines) <= height or _way(game, board):
        return board
    is_indented = all(line[0] == GONE for line in lines)
    has_gap = any(GONE in line[is_indented : _last_card(line)] for line in lines)
    is_spread = has_gap or max(map(_last_card, lines)) > height or {*map(len, lines)} == {width}
    is_told = all(row.cells or len(row.cards) == width for row in board.rows)
    if not (is_spread and is_told) or max(map(_last_card, lines)) > width:
        return board
    rows = [
        Group(row.line, (*line, *[GONE] * width)[:width])
        for row, line in zip(board.rows, lines, strict=True)
    ]
    empty = [Group(rows[-1].line, (GONE,) * width)] * (height - len(rows))
    return replace(board, rows=rows + empty)


def _last_card(line: tuple[str, ...]) -> int:
    """Its place, from 1."""
    return max((place for place, card in enumerate(line, 1) if card != GONE), default=0)


def _piles(board: Board, game: Game) -> tuple[tuple[str, ...], tuple[str, ...]]:
    groups = (board.labelled.get(label, Group(0, ())) for label in (STOCK, WASTE))
    stock, waste = (tuple(card for card in group.cards if card != GONE) for group in groups)
    if not waste and not game.waste_starts_empty:
        if len(stock) != game.stock_size + 1:
            raise MalformedInput(_missing(board, game, WASTE, "a waste card"))
        return stock[1:], stock[:1]
    if len(stock) > game.stock_size:
        raise MalformedInput(_miscount(game, board.labelled[STOCK], game.stock_size))
    return stock, waste


def _tableau(board: Board, game: Game, way: Parts, is_begun: bool) -> list[str]:
    """By slot. A column may be short, and where there is no hole card it may be left out."""
    is_columns, rows = game.line_name == "column", board.rows
    if len(rows) > len(way) or (len(rows) < len(way) and not (is_columns and game.hole is None)):
        raise MalformedInput(_too_few_or_many(board, game))
    tableau = [GONE] * len(game.slots)
    for place, (row, slots) in enumerate(zip(rows, way, strict=False), 1):
        if len(row.cards) > len(slots) or (len(row.cards) < len(slots) and not is_columns):
            fault = _miscount(game, row, len(slots), place)
            raise MalformedInput(f"{fault}. Write one {game.line_name} a line, with - for none")
        for slot, card in zip(slots, row.cards, strict=False):
            tableau[slot] = card
    hole, wanted = board.labelled.get(HOLE), int(game.hole is not None)
    if hole and len(hole.cards) > wanted:
        raise MalformedInput(_miscount(game, hole, wanted))
    if game.hole is not None and hole and hole.cards:
        tableau[game.hole] = hole.cards[0]
    for slot, card in enumerate(tableau):
        over = [tableau[cover] for cover in game.slots[slot].covered_by if tableau[cover] != GONE]
        if card == GONE and slot == game.hole and (over or not is_begun):
            raise MalformedInput(_missing(board, game, HOLE, "the hole card"))
        if card == GONE and over:
            raise MalformedInput(f"a card is missing from a line: {over[0]} lies on an empty slot")
    return tableau


def _too_few_or_many(board: Board, game: Game) -> str:
    count = len(board.rows)
    lines = counted(count, game.line_name)
    return f"the board has {lines}; {game.name} has {len(game.lines)}"


def _miscount(game: Game, group: Group, size: int, place: int = 0) -> str:
    name = group.label or f"{game.line_name} {place}"
    count = len(group.cards) - (group.cards.count(GONE) if len(group.cards) <= size else 0)
    if game.line_name == "row" and len(group.cards) != size:
        count = len(group.cards)
    return f"line {group.line}: {name} has {counted(count, 'card')}; in {game.name} it has {size}"


def _shortfalls(board: Board, game: Game, way: Parts, stock: tuple[str, ...]) -> Iterator[str]:
    """How it differs from a whole deal, which is the fault if it is no game under way."""
    if STOCK not in board.labelled:
        yield _missing(board, game, STOCK, "the stock")
    if len(board.rows) < len(way):
        yield _too_few_or_many(board, game)
    for place, (row, slots) in enumerate(zip(board.rows, way, strict=False), 1):
        if len(row.cards) < len(slots) or GONE in row.cards:
            yield _miscount(game, row, len(slots), place)
    if len(stock) < game.stock_size:
        yield _miscount(game, board.labelled[STOCK], game.stock_size)


def _pile(
    board: Board, game: Game, tableau: list[str], stock: tuple[str, ...], waste: tuple[str, ...]
) -> tuple[str, ...]:
    """Every card that has been played or drawn, with the top one last."""
    listed = [card for card in (*tableau, *stock, *waste) if card != GONE]
    missing = [card for card in DECK if card not in listed]
    if not waste:
        raise MalformedInput(f"it needs the waste's top card on a {board.word_for(WASTE)} line")
    if len(listed) > len(DECK):
        raise MalformedInput(f"it has {len(listed)} cards, which is more than a deck")
    if UNSEEN in listed and len(listed) < len(DECK):
        raise MalformedInput(
            "the cards that are gone cannot be told from those marked ??:"
            f" list the whole waste on the {board.word_for(WASTE)} line, with its top card last"
        )
    pile = waste if UNSEEN in listed else (*missing, *waste)
    has_opened = GONE in tableau or not game.waste_starts_empty
    runs = 1 + game.stock_size - len(stock)
    if UNSEEN not in waste and _runs_in(game, waste) > runs:
        raise MalformedInput("its waste cannot have come in that order: list the top card last")
    if UNSEEN not in pile and not (has_opened and fewest_runs(game, pile) <= runs):
        names = " ".join(pile[:-1])
        raise MalformedInput(f"the missing {names or 'cards'} cannot have been played or drawn")
    return pile


def _runs_in(game: Game, waste: tuple[str, ...]) -> int:
    ranks = pairwise(RANK_OF[card] for card in waste)
    return 1 + sum(not game.follows[under] >> over & 1 for under, over in ranks)
