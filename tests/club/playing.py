import json
from dataclasses import asdict

from holeinone import deal
from holeinone.club import exporting, importing, sync
from holeinone.club.competitions import organising, playing
from holeinone.club.competitions.model import Hole
from holeinone.rules.games import game_named
from tests.club.device import Device

# Two ends of Hole in One's deal 1.
WIN = (
    "AS draw draw 4C 5S 4D 5C draw JS QH KH AC KS QD KC AH 2D 3H 4H 5H draw 5D draw 9D TS 9S"
    " draw 7H draw 3C 2S AD KD QC JC draw draw draw 7C draw 9H draw draw JD"
)
LOSS = "3C" + " draw" * 21 + " 5C 4D 3H 4H"
DAY = 24 * 60 * 60
HOLES = [Hole(number, deal(1).cards, 15, 12) for number in (1, 2, 3)]


class Phone(Device):
    def __init__(self, player, clock=None):
        super().__init__(clock or player.clock)
        self.player = player

    def played(self, number=1, line="draw", game="golf", **details):
        """The id of a new game, which the server has not heard of."""
        return self.enter(self.deal(game, number, **details), *line.split())

    def send(self):
        """One exchange, whose reply is still on its way."""
        delivery = self.delivery()
        return delivery, asdict(sync.sync(self.player, sync.Delivery(**delivery)))

    def sync(self):
        while self.confirm(*self.send()):
            pass
        return self


def exported(player, part=None):
    return "".join(exporting.as_json(player, part)).encode()


def record_of(player):
    return {item["id"]: item for item in json.loads(exported(player))["items"]}


def imported(player, data):
    """How many player were added."""
    return importing.add(player, importing.begin(player), importing.checked_file(data)[1])


def count_rows(store, table):
    with store.reading() as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def started(player):
    """The id of a new competition of three holes."""
    competition = organising.planned(
        player, "Cup", game_named("hole-in-one"), 3, player.clock() + DAY
    )
    organising.start(player, competition, HOLES, "Ada")
    return competition.id


def played_hole(player, key, hole, line=WIN):
    for made, move in enumerate(line.split()):
        playing.checked_run(player, key, hole, made, [move])()


def rows(player, query, *values):
    with player.store.reading() as db:
        return query(db, *values)
