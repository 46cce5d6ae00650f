"""Making a board's cards those of one deck. Suits never matter, so they may be left out."""

from collections import Counter
from dataclasses import replace

from holeinone.rules.boards.groups import Board, Group
from holeinone.rules.boards.spelling import GONE, ZERO
from holeinone.rules.cards import DECK, RANKS, SUITS, UNSEEN
from holeinone.rules.errors import MalformedInput


def with_suits(board: Board) -> tuple[Board, bool]:
    """The board with a suit on every card, and whether those were given out here."""
    written = [card for group in board.groups for card in group.cards]
    named = [card for card in written if card not in (UNSEEN, GONE, ZERO)]
    suits = {card[1:] for card in named}
    is_suitless = suits == {""} or (len(suits) == 1 and len(set(named)) < len(named))
    zero_is_ten = suits == {""} and "T" not in named and written.count(ZERO) <= len(SUITS)
    given: Counter[str] = Counter()

    def suited(card: str, line: int) -> str:
        card = card if card != ZERO else "T" if zero_is_ten else UNSEEN
        if card in (UNSEEN, GONE) or not is_suitless:
            return card
        if given[card[0]] == len(SUITS):
            counts = Counter(each[0] for each in named)
            lacking = [rank for rank in RANKS if counts[rank] < len(SUITS)]
            hint = f"; too few: {' '.join(lacking)}" if len(named) == len(DECK) else ""
            raise MalformedInput(f"line {line}: the rank {card[0]} comes five times{hint}")
        given[card[0]] += 1
        return card[0] + SUITS[given[card[0]] - 1]

    def changed(group: Group) -> Group:
        cards = tuple(suited(card, group.line) for card in group.cards)
        held = (card for card in cards if card != GONE)
        cells = tuple(cell if cell == GONE else next(held) for cell in group.cells)
        return replace(group, cards=cards, cells=cells)

    labelled = {label: changed(group) for label, group in board.labelled.items()}
    board = replace(board, labelled=labelled, rows=list(map(changed, board.rows)))
    _require_once(board)
    return board, is_suitless


def _require_once(board: Board) -> None:
    groups = board.groups
    written = [card for group in groups for card in group.cards]
    first_seen: dict[str, int] = {}
    for group in groups:
        for card in group.cards:
            if card in first_seen and card not in (UNSEEN, GONE):
                is_whole = len(written) == len(DECK) and not {UNSEEN, GONE} & set(written)
                missing = [each for each in DECK if each not in written] * is_whole
                raise MalformedInput(
                    f"line {group.line}: {board.typed.get(card, card)} appears twice"
                    f" (first on line {first_seen[card]})"
                    + (f"; missing: {' '.join(missing)}" if missing else "")
                )
            first_seen[card] = group.line
