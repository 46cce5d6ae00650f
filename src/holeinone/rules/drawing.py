"""A view as text for a terminal, and as SVG for a notebook."""

from typing import NamedTuple

from holeinone.rules.cards import SUITS, UNSEEN, Card
from holeinone.rules.errors import counted
from holeinone.rules.games import Slot

_WIDTH, _HEIGHT, _ACROSS, _DOWN, _MARGIN = 44, 60, 50, 24, 10
_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))


class Table(NamedTuple):
    slots: tuple[Slot, ...]
    cards: tuple[Card | None, ...]
    top: Card | None
    stock_left: int


def as_text(table: Table) -> str:
    """The tableau as it lies, with the waste and the stock under it."""
    rows: dict[int, str] = {}
    slots = zip(table.slots, table.cards, strict=True)
    for slot, card in sorted(slots, key=lambda each: each[0].x):
        if card:
            row = slot.row - slot.lifted
            rows[row] = rows.get(row, "").ljust(round(slot.x * 4)) + card
    stock = counted(table.stock_left, "card")
    piles = f"Waste: {table.top or '--'}   Stock: {stock}"
    return "\n".join([*(rows[row] for row in sorted(rows)), "", piles]).lstrip("\n")


def as_svg(table: Table) -> str:
    slots = table.slots
    top = _MARGIN + any(slot.lifted for slot in slots) * (_HEIGHT + _MARGIN)
    shapes = [
        _card(_MARGIN + slot.x * _ACROSS, _MARGIN if slot.lifted else top + slot.row * _DOWN, card)
        for slot, card in zip(slots, table.cards, strict=True)
        if card
    ]
    width = 2 * _MARGIN + max(1, *(slot.x for slot in slots)) * _ACROSS + _WIDTH
    piles = top + max(slot.row for slot in slots) * _DOWN + _HEIGHT + _MARGIN
    waste, stock = width / 2 - _ACROSS + 3, width / 2 + 3
    shapes.append(_card(waste, piles, table.top))
    shapes.append(_card(stock, piles, UNSEEN if table.stock_left else None, str(table.stock_left)))
    height = piles + _HEIGHT + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height}" role="img"'
        f' font-family="sans-serif" font-size="16"><desc>{as_text(table)}</desc>'
        f'<rect width="100%" height="100%" rx="8" fill="#1f6645"/>{"".join(shapes)}</svg>'
    )


def _card(x: float, y: float, card: Card | None, caption: str = "") -> str:
    fill, ink = {None: "#185337", UNSEEN: "#27476e"}.get(card, "#fffdf7"), "#fff"
    if card and card != UNSEEN:
        caption = card[0].replace("T", "10") + _SIGNS[card[1]]
        ink = "#c4201f" if card[1] in "DH" else "#1b2130"
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill="{fill}"'
        f' stroke="#9aa39d"/><text x="{x + 4:g}" y="{y + 18:g}" fill="{ink}">{caption}</text>'
    )
