"""Training lives in the record, so every device derives the same from it."""

import csv
from random import Random

from tests.record.devices import DAY, LOSS, MINUTE, WIN, Device

VERDICT = {"coach": "2", "skill": 2.5, "costs": {"runs": 2.5}, "luck": -1.25, "mistakes": [0, 4]}
VERDICT["slips"] = 0.25


def test_a_month_on_two_devices_gives_one_queue_and_one_rating(world, club):
    chance, phone, laptop = Random(1), Device(world, club), Device(world, club, 5 * MINUTE)
    phone.do("sync")
    laptop.do("merge", phone.do("code"))
    laptop.reload()
    for day in range(30):
        world.now += DAY
        for device in chance.sample([phone, laptop], chance.randint(1, 2)):
            if day % 4 == 0:
                device.do("rate", device.play(*chance.choice([WIN, LOSS])), VERDICT)
            for mistake in device.do("training")["today"]["mistakes"]:
                device.do("train", mistake["name"], chance.random() < 0.7, None)
            number = chance.randrange(25)
            device.do("train", f"puzzle/{number}", chance.random() < 0.6, 800 + 30 * number)
            if chance.random() < 0.4:
                device.do("sync")
    for device in (phone, laptop, phone):
        device.do("sync")
    fresh = Device(world)
    fresh.do("importFile", phone.do("exportFile"))
    trained = phone.do("training")
    assert trained == laptop.do("training") == fresh.do("training")
    assert len({mistake["due"] for mistake in trained["queue"]}) > 3
    assert len(trained["puzzles"]["answers"]) > 15
    assert phone.do("refused") == laptop.do("refused") == {}


def test_the_latest_coachs_rating_stands_in_the_page_and_the_csv(world, club):
    phone = Device(world, club)
    key = phone.play(*WIN)
    older = {"coach": "9", "skill": 7, "costs": {}}
    for verdict in (older, {**older, "coach": "10"}, {**VERDICT, "coach": "10"}, older):
        phone.do("rate", key, verdict)
    phone.do("sync")
    (row,) = csv.DictReader(club.answer(phone, None, "api/export.csv", {})["text"].splitlines())
    assert (row["skill"], row["luck"]) == ("2.5", "-1.25")
    assert phone.game(key)["rating"]["skill"] == 2.5
