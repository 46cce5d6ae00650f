"""Seeded play on few deals, so that games meet, part and give each other away."""

from holeinone import deal
from tests.helpers import wander
from tests.record.devices import TODAY, daily

GAMES = ("golf", "golf-wrap", "tripeaks", "tripeaks-open", "hole-in-one")
ASIDES = (
    *(["undo"], ["undo", "redo"], ["undo"] * 3, ["back-1"], ["clock"]),
    *(["restart"], ["restart", "undo"], ["give-up"]),
)


def _new_game(chance):
    if chance.random() < 0.2:
        return daily(TODAY)[0]
    game, number = chance.choice(GAMES), chance.choice([1, 2, chance.randint(3, 30_000)])
    details = {"game": game, "deal": number, "source": "number", "par": chance.choice([None, 20])}
    if chance.random() < 0.1:
        given = wander(deal(number, game).start(), number, 4).moves
        return details | {"source": "practice", "moves": " ".join(given)}
    return details


def play_a_little(device, chance):
    """In a new game, or in one that the device knows of."""
    known = sorted(game["id"] for game in device.do("summaries"))
    is_new = not known or chance.random() < 0.3
    key = device.do("startGame", _new_game(chance)) if is_new else chance.choice(known)
    game, roll = device.do("game", key), chance.random()
    if roll < 0.1:
        device.do("noteHelp", key, "hint")
    elif roll < 0.3:
        device.act(key, *chance.choice(ASIDES))
    elif game["ending"] and roll < 0.6:
        device.do("rate", key, {"coach": "2", "skill": roll, "costs": {"stock": roll / 3}})
        device.do("score", key, "par", 21)
    else:
        now = deal(game["deal"], game["game"]).start().replay(game["moves"])
        line = wander(now, roll, len(now.moves) + chance.choice([1, 5, 99])).moves
        device.act(key, *line[len(now.moves) :], is_killed_after=chance.random() < 0.2)
