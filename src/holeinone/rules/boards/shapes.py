"""The ways to write out a whole deal, told apart by their labels and by where the lines break."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, permutations
from typing import NamedTuple

from holeinone.rules.boards.groups import HOLE, STOCK, WASTE, Board, Group
from holeinone.rules.cards import DECK
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game

Parts = tuple[tuple[int, ...], ...]  # places in a deal, in the order in which they are written


class Way(NamedTuple):
    parts: Parts
    assumed: tuple[str, ...] = ()  # what its lines cannot show


def tableau_ways(game: Game, bottom_first: bool, with_hole: bool = False) -> list[Way]:
    """Column by column, row by row, and on one line, which alone may have the hole card."""
    slots = [slot for slot in range(len(game.slots)) if slot != game.hole]
    rows = tuple(tuple(row) for _, row in groupby(slots, lambda slot: game.slots[slot].row))
    are_alike = len(set(map(len, rows))) == 1
    step, side = (-1, "bottom") if bottom_first else (1, "top")
    said = (f"the rows are read from the {side}",)
    joined = [(0,)] * with_hole + list(rows)
    line = Way((tuple(slot for row in joined[::step] for slot in row),), said)
    if with_hole:
        return [line]
    columns = [Way(game.lines)] * (game.line_name == "column" and not bottom_first)
    upside_down = [Way(rows[::-1])] * (not are_alike and not bottom_first)
    return [*columns, Way(rows[::step], said * are_alike), *upside_down, line]


def _ways(game: Game, labels: set[str], bottom_first: bool, is_wrapped: bool) -> Iterator[Way]:
    """Of the parts that have no label, in every order. A wrapped stock takes two lines."""
    rest = tuple(range(len(game.slots), len(DECK)))
    waste, stock = rest[: -game.stock_size], rest[-game.stock_size :]
    hole = [Way(((0,),))] * (game.hole is not None and HOLE not in labels)
    lone_waste = [Way((waste,))] * bool(waste and WASTE not in labels)
    stocks = [(stock, lone_waste, tuple[str, ...]())]
    if lone_waste:
        stocks.append((rest, [], ("the waste card is taken to come before the stock",)))
    tableaus = [[way, *hole] for way in tableau_ways(game, bottom_first)]
    tableaus += [tableau_ways(game, bottom_first, with_hole=True)] * bool(hole)
    for places, beside, said in stocks[: 1 if STOCK in labels else None]:
        for cut in range(2, len(places) - 1) if is_wrapped else [0]:
            pile = [Way((places[:cut], places[cut:]) if cut else (places,), said)]
            for tableau in tableaus:
                for order in permutations([*tableau, *beside, *pile * (STOCK not in labels)]):
                    parts = tuple(part for way in order for part in way.parts)
                    yield Way(parts, tuple(each for way in order for each in way.assumed))


def whole_deals(
    board: Board, game: Game, bottom_first: bool
) -> dict[tuple[str, ...], tuple[str, ...]]:
    """Each deal of this game that the board could be, with what must be assumed for it."""
    piles, rows = _piles_and_rows(board, game)
    sizes = {HOLE: int(game.hole is not None), WASTE: 1 - game.waste_starts_empty}
    firsts = {HOLE: 0, WASTE: len(game.slots), STOCK: len(DECK) - game.stock_size}
    if any(len(cards) != sizes.get(label, game.stock_size) for label, cards in piles.items()):
        return {}
    known = {at: c for label, cards in piles.items() for at, c in enumerate(cards, firsts[label])}
    written, shape = [card for row in rows for card in row], list(map(len, rows))
    if not piles and shape == [len(DECK)]:
        ((tableau,), said), *_ = tableau_ways(game, bottom_first, game.hole is not None)[::-1]
        ways = [Way(((*tableau, *range(len(tableau), len(DECK))),), said)]
    else:
        plain, wrapped = (
            (way for way in _ways(game, {*piles}, bottom_first, each) if _shape(way) == shape)
            for each in (False, True)
        )
        ways = list(plain) or list(wrapped)
    placed = ((known | dict(zip(sum(way.parts, ()), written, strict=True)), way) for way in ways)
    return {tuple(map(cards.__getitem__, sorted(cards))): way.assumed for cards, way in placed}


def _shape(way: Way) -> list[int]:
    return list(map(len, way.parts))


def _piles_and_rows(
    board: Board, game: Game
) -> tuple[dict[str, tuple[str, ...]], list[tuple[str, ...]]]:
    """A labelled stock may go on in the next lines, and may begin with the waste card."""
    piles = {label: group.cards for label, group in board.labelled.items() if group.cards}
    rows = list(board.rows)
    if stock := board.labelled.get(STOCK):
        cards, later = stock.cards, [group for group in board.groups if group.line > stock.line]
        while len(cards) < game.stock_size and later and not later[0].label:
            rows.remove(later[0])
            cards += later.pop(0).cards
        piles[STOCK] = cards
        if WASTE not in piles and len(cards) == game.stock_size + 1:
            piles |= {WASTE: cards[:1], STOCK: cards[1:]}
    return piles, [row.cards for row in rows]


def counted_out(rows: list[Group]) -> list[Group]:
    """A count makes one group of so many cards. A waste card may follow on its last line."""
    groups, waiting = [], list(rows)
    while waiting:
        group = waiting.pop(0)
        if not group.count:
            groups.append(group)
            continue
        cards: tuple[str, ...] = ()
        while len(cards) < group.count and waiting and not waiting[0].count:
            cards += waiting.pop(0).cards
        if len(cards) - group.count not in (0, 1):
            found = f"a count of {group.count}, but {len(cards) or 'no'} cards follow it"
            raise MalformedInput(f"line {group.line}: {found}")
        parts = cards[: group.count], cards[group.count :]
        groups += [replace(group, cards=part, count=None) for part in parts if part]
    return groups


def lines_in_words(sizes: list[int]) -> str:
    if len(set(sizes)) == 1:
        return "one line" if len(sizes) == 1 else f"{len(sizes)} lines of {sizes[0]}"
    return f"lines of {', '.join(map(str, sizes[:12]))}{' …' if len(sizes) > 12 else ''}"
