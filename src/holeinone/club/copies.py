"""Several games of one deal: what one shows, the player knows in the others too."""

import sqlite3

from holeinone.club.picking import dealt
from holeinone.club.record import Record
from holeinone.club.tables import game_queries, game_rows
from holeinone.rules.cards import RANK_OF, Card
from holeinone.rules.games import Game, game_named
from holeinone.rules.position import Position
from holeinone.rules.view import View

_MOST_COMPARED, _BEYOND_CHANCE = 200, 8


def games_of_deal(
    db: sqlite3.Connection, player: str, game: Game, deal: int, but: str = ""
) -> list[Record]:
    """Games of one family lay a deal's cards out alike."""
    found = game_queries.of_deal(db, player, deal, but)
    return [each for each in found if game_named(each.game).family == game.family]


def _copies(db: sqlite3.Connection, record: Record) -> list[Record]:
    return games_of_deal(db, record.player, record.rules, record.deal, but=record.id)


def _copies_at_stake(db: sqlite3.Connection, record: Record) -> list[Record]:
    found = game_queries.at_stake_on_deal(db, record.player, record.deal, but=record.id)
    return [each for each in found if each.rules.family == record.rules.family]


def marked_if_seen(db: sqlite3.Connection, record: Record) -> Record:
    is_seen = any(map(_tells_of_its_deal, _copies(db, record)))
    return record.assisted_by("repeat") if is_seen else record


def _tells_of_its_deal(record: Record) -> bool:
    """A puzzle and a practice position show more than a new deal does, even before a move."""
    is_played = record.started_at is not None
    return is_played or bool(record.assists or record.moves) or record.terms.puzzle


def is_remembered(db: sqlite3.Connection, player: str, game: Game, deal: int) -> bool:
    """Whether a game that is never tidied away says that the player knows this deal."""
    found = games_of_deal(db, player, game, deal)
    return any(each.started_at is not None or each.was_helped for each in found)


def note_help(db: sqlite3.Connection, record: Record) -> None:
    """Help with this game is help with each unfinished copy."""
    _mark(db, _copies_at_stake(db, record))


def note_cards_seen(db: sqlite3.Connection, record: Record) -> None:
    """Marks each unfinished copy that still hides a card which this game has shown."""
    if copies := _copies_at_stake(db, record):
        unseen = record.never_shown
        _mark(db, [copy for copy in copies if not unseen.issuperset(copy.never_shown)])


def spoiled_by(db: sqlite3.Connection, player: str, shown: Position) -> list[Record]:
    """The unassisted games that this line would help. One's own moves so far tell nothing."""
    found = games_of_deal(db, player, shown.deal.game, shown.deal.number or 0)
    return [each for each in found if _is_at_stake(each) and not each.line.begins_with(shown.moves)]


def note_replay(db: sqlite3.Connection, player: str, shown: Position) -> None:
    _mark(db, spoiled_by(db, player, shown))


def showing(db: sqlite3.Connection, player: str, view: View) -> list[Record]:
    """The unassisted games under way, of those opened last, that were dealt this view's tableau."""
    return [
        record
        for record in game_queries.unended_and_unassisted(db, player, _MOST_COMPARED)
        if record.rules.family == view.game.family
        and _could_show(dealt(record.rules, record.deal).cards, view)
    ]


def _could_show(cards: tuple[Card, ...], view: View) -> bool:
    """By rank, since a real deck's suits are made up. A few cards could agree by chance."""
    shown = {slot: card for slot, card in enumerate(view.tableau) if card in RANK_OF}
    if any(cards[slot][0] != card[0] for slot, card in shown.items()):
        return False
    gone = [card for card, held in zip(cards, view.tableau, strict=False) if held is None]
    gone += cards[len(view.tableau) : len(cards) - view.stock_left]
    is_same_waste = sorted(card[0] for card in gone) == sorted(card[0] for card in view.waste)
    return len(shown) >= _BEYOND_CHANCE or is_same_waste


def _is_at_stake(record: Record) -> bool:
    return not (record.ending or record.assists)


def _mark(db: sqlite3.Connection, records: list[Record]) -> None:
    for record in filter(_is_at_stake, records):
        game_rows.save(db, record.assisted_by("repeat"))
