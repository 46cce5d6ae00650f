"""Sync, import, merge and restore, between the page's own code and the real server."""

import random
from contextlib import suppress
from itertools import repeat

import pytest

from holeinone.record.items import supersedes
from tests.record.devices import DAY, LOSS, MINUTE, TODAY, WIN, Device, RefusedError
from tests.record.histories import GAMES, play_a_little

SKEWS = (5 * MINUTE, -3 * 60 * MINUTE, 4000 * DAY)


def shown(device):
    totals = [device.do("total", "history"), device.do("total", "calendar", "golf", str(TODAY))]
    return [*totals, *map(device.statistics, GAMES)]


def holds(record, items):
    """Every step of every attempt, and every other item."""
    return all(
        key in record and record[key].get("log", "").startswith(item.get("log", ""))
        for key, item in items.items()
    )


class Story:
    """Three devices, at first of three players, and all that they have ever written."""

    def __init__(self, world, club, chance):
        self.club, self.chance, self.written, self.files = club, chance, {}, []
        self.devices = [Device(world, club, skew) for skew in SKEWS]
        for device in self.devices:
            self.play(device)
            self.sync(device)
        club.back_up()

    def play(self, device):
        play_a_little(device, self.chance)
        for key, item in device.items().items():
            if supersedes(item, self.written.get(key)):
                self.written[key] = item

    def sync(self, device):
        device.do("sync")
        assert holds(self.club.items(device), device.items())
        assert device.do("refused") == {}

    def sync_badly(self, device):
        mishap = self.chance.choice(["request lost", "reply lost", None])
        device.mishaps = iter([*repeat(None, self.chance.randint(0, 1)), mishap])
        with suppress(RefusedError):
            device.do("sync", is_killed_after=self.chance.random() < 0.6)
        device.mishaps = iter(())

    def export(self, device):
        self.files.append(device.do("exportFile"))

    def import_in_the_page(self, device):
        if self.files:
            device.take_file(self.chance.choice(self.files))

    def import_on_the_server(self, device):
        if self.files:
            self.club.ask(device, "import", self.chance.choice(self.files).encode())

    def merge(self, device):
        other = self.chance.choice(self.devices)
        other.do("sync")
        device.do("merge", other.do("code"))

    def back_up(self, _):
        self.club.back_up()

    def restore(self, _):
        self.club.restore(self.chance.choice(self.club.backups))

    def go_on(self, steps, is_playing):
        joins = [self.sync, self.sync, self.sync_badly, self.sync_badly, self.export, self.merge]
        joins += [self.import_in_the_page, self.import_on_the_server, self.back_up, self.restore]
        for step in self.chance.choices(joins + [self.play] * 7 * is_playing, k=steps):
            step(self.chance.choice(self.devices))

    def join_all(self):
        first, *others = self.devices
        first.do("sync")
        for device in others:
            device.do("merge", first.do("code"))
        for device in self.devices * 2:
            self.sync(device)


@pytest.mark.parametrize("seed", range(6))
def test_every_order_of_joining_gives_the_same_record_and_statistics(world, club, seed):
    story = Story(world, club, random.Random(seed))
    story.go_on(50, is_playing=True)
    story.go_on(10, is_playing=False)
    story.join_all()

    direct = Device(world)
    direct.do("keep", story.chance.sample(list(story.written.values()), len(story.written)))
    assert club.items(story.devices[0]) == story.written
    for device in story.devices:
        assert device.items() == story.written
        assert shown(device) == shown(direct)
    direct.check_agreement()


def two_devices(world, club):
    phone, laptop = Device(world, club), Device(world, club)
    key = phone.play(*WIN[:5])
    phone.do("sync")
    laptop.do("merge", phone.do("code"))
    laptop.do("sync")
    return phone, laptop, key


def test_devices_mend_a_server_that_was_restored(world, club):
    phone, laptop, key = two_devices(world, club)
    backup = club.back_up()
    phone.do("noteHelp", key, "hint")
    phone.act(key, *WIN[5:])
    newer = laptop.play("draw", game="golf")
    for device in (phone, laptop):
        device.do("sync")
    club.restore(backup)
    for device in (laptop, phone):
        device.do("sync")
    new = Device(world, club)
    new.do("merge", phone.do("code"))
    new.do("sync")
    game = new.game(key)
    assert (game["result"]["outcome"], game["assists"]) == ("won", ["hint"])
    assert new.game(newer)["moves"] == "draw"


def test_a_device_that_merges_still_has_its_games_if_the_server_then_loses_them(world, club):
    phone, _, _ = two_devices(world, club)
    backup, other = club.back_up(), Device(world, club)
    key = other.play("draw", game="golf")
    other.do("merge", phone.do("code"))
    club.restore(backup)
    other.do("sync")
    phone.do("sync")
    assert phone.game(key)["moves"] == "draw"


def test_a_merged_players_other_device_follows(world, club):
    phone, laptop, key = two_devices(world, club)
    other = Device(world, club)
    theirs = other.play("draw", game="golf")
    other.do("sync")
    phone.do("merge", other.do("code"))
    laptop.act(key, *WIN[5:])
    for device in (laptop, other):
        device.do("sync")
    assert (other.game(key)["result"]["strokes"], laptop.game(theirs)["moves"]) == (14, "draw")


def test_one_bad_item_holds_up_no_other(world, club):
    phone, absurd = Device(world, club), Device(world, club, skew=10**18)
    good, bad = phone.play(*WIN), phone.play(*LOSS[:2])
    item = phone.items()[bad]
    phone.do("keep", [item | {"log": item["log"] + " KS,99999,0"}])
    phone.do("sync")
    assert (set(club.items(phone)), set(phone.do("refused"))) == ({good}, {bad})
    key = absurd.play(*WIN)
    absurd.do("sync")
    assert set(club.items(absurd)) == {key}


def test_deleting_closes_a_generation_whatever_the_clocks_say(world, club):
    phone, laptop, old = two_devices(world, club)
    backup, file, laptop.skew = club.back_up(), phone.do("exportFile"), 400 * DAY
    laptop.play("draw", game="golf")
    phone.do("deleteEverything")
    phone.skew = -400 * DAY
    new = phone.play(*LOSS)
    for is_restored in (False, True):
        if is_restored:
            club.restore(backup)
        for device in (phone, laptop, laptop):
            device.do("sync")
        assert set(club.items(phone)) == set(laptop.items()) == {new}
    phone.take_file(file)
    for device in (phone, laptop):
        device.do("sync")
    assert set(laptop.items()) == {old, new}


def test_two_items_with_one_id_are_settled_alike_in_either_order(world, phone):
    key = phone.play(*WIN[:3], par=15)
    item = phone.items()[key]
    longer = item | {"log": item["log"] + " clock,99999,5"}
    earlier = longer | {"at": item["at"] - 1}
    for loser, winner in ((item, longer), (longer, earlier), (earlier, earlier | {"par": 16})):
        assert supersedes(winner, loser) and not supersedes(loser, winner)
        for order in ((loser, winner), (winner, loser)):
            device = Device(world)
            for each in order:
                device.do("keep", [each])
            assert device.items() == {key: winner}
