"""A player's nickname, and deleting everything of theirs."""

from holeinone.club.competitions import keeping
from holeinone.club.errors import Taken
from holeinone.club.games import Games
from holeinone.club.names import read_nickname
from holeinone.club.tables import player_rows


def nickname_of(games: Games) -> str | None:
    return games.read(player_rows.nickname)


def choose_nickname(games: Games, text: str) -> None:
    """An empty one leaves the leaderboard."""
    name = read_nickname(text)
    with games.store.transaction() as db:
        player_rows.delete_nickname(db, games.player)
        if name and not player_rows.add_nickname(db, games.player, name, games.clock()):
            raise Taken("another player has that nickname")


def delete_everything(games: Games) -> None:
    player_rows.delete_the_bulk(games.store, games.player)
    with games.store.transaction() as db:
        keeping.delete_entries(db, games.player)
        player_rows.delete_the_rest(db, games.player)
