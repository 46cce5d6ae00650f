"""Three devices with wrong clocks, joined in any order, with repeats, lost replies and kills."""

import random
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from holeinone.club import backup, exporting, merging
from holeinone.club.errors import NotFound
from holeinone.club.player import Player
from holeinone.club.store import Store
from holeinone.club.tidying import tidy
from holeinone.record.export_file import export_text
from tests.club.playing import DAY, Phone, exported, imported, record_of

NOON = 1_800_014_400


class Killed(Exception):
    pass


def history(seed):
    """Each device's attempts as they grew. They share two deals, so they bear on each other."""
    chance, found = random.Random(seed), []
    for skew in (0, 300, -3 * DAY):
        phone, states = Phone(None, count(NOON + skew, 7).__next__), []
        for _ in range(4):
            key = phone.deal("golf", chance.randint(1, 2))
            for _ in range(chance.choice((3, 20, 99))):
                if legal := phone.position(key).legal:
                    phone.enter(key, chance.choice(legal[:2]))
                    states += [phone.items[key]] * (chance.random() < 0.1)
            states.append(phone.items[key])
        found.append(states)
    return found


class World:
    def __init__(self, folder, states, seed):
        self.folder, self.chance, self.copies = folder, random.Random(seed), []
        self.store, self.to_play = Store(folder / "data"), [list(each) for each in states]
        self.phones = [Phone(Player(self.store, key)) for key in "abc"]

    def play(self, phone):
        if waiting := self.to_play[self.phones.index(phone)]:
            phone.keep([waiting.pop(0)])

    def sync(self, phone):
        delivery, receipt = phone.send()
        phone.confirm(delivery, receipt)
        stored = record_of(phone.player)
        assert all(stored[sent["id"]]["log"].startswith(sent["log"]) for sent in delivery["items"])

    def lose_a_reply(self, phone):
        phone.send()

    def import_in_the_page(self, phone):
        phone.keep(list(self.chance.choice(self.phones).items.values()), imported=True)

    def import_on_the_server(self, phone):
        other = self.chance.choice(self.phones)
        own = "".join(export_text(other.items.values(), {})).encode()
        imported(phone.player, self.chance.choice((own, exported(other.player))))

    def merge(self, phone):
        with suppress(NotFound):
            merging.join(phone.player, self.chance.choice(self.phones).player)

    def kill(self, phone):
        """At one of the next few turns of a long job."""
        turns, turn = self.chance.randint(0, 2), self.store.turn

        def or_killed():
            nonlocal turns
            if (turns := turns - 1) < 0:
                raise Killed
            return turn()

        self.store.turn = or_killed
        with suppress(Killed):
            self.chance.choice((self.merge, self.import_on_the_server))(phone)
        self.restart()

    def back_up(self, _):
        self.copies.append(self.folder / f"copy-{len(self.copies)}")
        backup.back_up(self.folder / "data", self.copies[-1])

    def restore(self, _):
        self.restart(self.copies and self.chance.choice(self.copies))

    def restart(self, copy=None):
        self.store.close()
        if copy:
            backup.restore(copy, self.folder / "data")
        self.store = Store(self.folder / "data")
        tidy(self.store, lambda: NOON + 2 * 60 * 60)
        for phone in self.phones:
            phone.player = replace(phone.player, store=self.store)

    def run(self):
        """The record and the results that it all comes to."""
        steps = [self.play] * 6 + [self.sync] * 4 + [self.lose_a_reply, self.import_in_the_page]
        steps += [self.import_on_the_server, self.merge, self.kill, self.back_up, self.restore]
        while any(self.to_play):
            self.chance.choice(steps)(self.chance.choice(self.phones))
        for phone in self.phones:
            merging.join(phone.sync().player, self.phones[0].player)
        records = [phone.sync().items for phone in self.phones * 2][3:]
        player = self.phones[0].player
        assert records == [record_of(player)] * 3
        results = exporting.as_csv(player)
        self.store.close()
        return records[0], results


@pytest.mark.parametrize("seed", range(4))
def test_every_order_gives_the_same_record_and_the_same_results(tmp_path, seed):
    states = history(seed)
    played = {state["id"]: state for each in states for state in each}
    ends = [World(tmp_path / str(order), states, f"{seed} {order}").run() for order in range(4)]
    assert [record for record, _ in ends] == [played] * 4
    (results,) = {results for _, results in ends}
    assert len(results.splitlines()) == 1 + len(played)
