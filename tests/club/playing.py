from holeinone.club.tables import game_rows
from holeinone.rules.games import game_named


def play(games, record, *actions):
    for action in actions:
        record = games.act(record.id, record.revision, action, record.elapsed_ms + 500)
    return record


def played(games, game, number, moves, source="number", **details):
    return play(games, games.start(game_named(game), number, source, **details), *moves)


def rows_where(games, condition):
    return games.read(lambda db, player: list(game_rows.select(db, player, condition)))
