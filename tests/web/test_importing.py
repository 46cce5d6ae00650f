"""An import is all or nothing, and holds up nobody."""

import asyncio
import json
import os
from dataclasses import replace

import pytest

from holeinone.club import exporting, importing, merging, sync
from holeinone.club.deleting import delete_everything
from holeinone.club.errors import Busy, Refused, StoreError
from holeinone.club.player import LOCAL, Player
from holeinone.club.store import Store
from holeinone.club.tidying import tidy
from holeinone.web.hosting import Hosting
from holeinone.web.importer import Importer
from tests.club.device import export_of
from tests.club.playing import count_rows
from tests.web.conftest import drawn

FILE = export_of(170_000)
COUNT = len(json.loads(FILE)["items"])
PARTS = importing.checked_file(FILE)[1]


def at_turn(monkeypatch, number, action):
    turn, turns = Store.turn, iter(range(999))

    def counted(store):
        if next(turns) == number:
            action()
        return turn(store)

    monkeypatch.setattr(Store, "turn", counted)


def fail():
    raise StoreError("full")


@pytest.mark.parametrize("is_whole", [False, True])
def test_a_server_that_stops_midway_starts_with_all_of_the_file_or_none(
    store, serve, monkeypatch, is_whole
):
    player = Player(store, LOCAL)
    at_turn(monkeypatch, 1 + len(PARTS) * is_whole, fail)
    with pytest.raises((Refused, StoreError)):
        importing.add(player, importing.begin(player), PARTS)
    assert count_rows(store, "items") > 0
    assert serve(Hosting(), "http://localhost").api("player")["games"] == COUNT * is_whole
    assert count_rows(store, "items") == COUNT * is_whole


@pytest.mark.parametrize("turn", [0, 1, len(PARTS) + 1])
def test_deleting_everything_stops_an_import_and_leaves_nothing(store, monkeypatch, turn):
    name = importing.begin(player := Player(store, "ada"))
    at_turn(monkeypatch, turn, lambda: delete_everything(player))
    with pytest.raises(Refused, match="deleted meanwhile"):
        importing.add(player, name, PARTS)
    assert count_rows(store, "items") == 0


def test_an_import_follows_a_merge_that_is_made_meanwhile(store, monkeypatch):
    name = importing.begin(player := Player(store, "ada"))
    sync.sync(bo := Player(store, "bo"), sync.Delivery(**drawn()))
    at_turn(monkeypatch, 1, lambda: merging.join(player, bo))
    assert importing.add(player, name, PARTS) == COUNT
    assert len(json.loads("".join(exporting.as_json(bo)))["items"]) == COUNT + 1


@pytest.mark.usefixtures("quick")
def test_a_slow_upload_holds_up_no_other_players_import(store):
    async def story():
        importer, arrives, player = Importer(), asyncio.Event(), Player(store, "ada")

        async def body(waits=False):
            yield FILE[:99]
            if waits:
                await arrives.wait()
            yield FILE[99:]

        slow = asyncio.create_task(importer.run(player, body(waits=True), bool))
        assert await importer.run(replace(player, key="bo"), body(), bool) == (COUNT, COUNT)
        with pytest.raises(Busy):
            await importer.run(player, body(), bool)
        arrives.set()
        return await slow

    assert asyncio.run(story()) == (COUNT, COUNT)


def test_a_disk_that_fills_midway_is_told_and_the_rest_comes_later(quick, home, store, monkeypatch):
    at_turn(monkeypatch, len(PARTS) + 1, fail)
    assert home.post("/api/import", content=FILE).json()["code"] == "import-paused"
    tidy(store, home.app.state.clock)
    assert home.api("player")["games"] == COUNT


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"competitions": [{"name": "Cup"}]}, "a competition: id: Field required"),
        ({"nickname": "x" * 25}, "the nickname: a nickname has at most 24"),
        ({"version": 5}, "upgrade to read it"),
    ],
)
def test_a_bad_file_says_what_is_wrong_and_leaves_nothing(quick, home, store, change, cause):
    assert cause in home.api("import", json.loads(FILE) | change, 422)["message"]
    assert (count_rows(store, "items"), count_rows(store, "generations")) == (0, 0)


def test_a_full_record_takes_no_import(quick, club, monkeypatch):
    club.api("sync", drawn())
    monkeypatch.setattr(sync, "MOST_RECORD_SIZE", 100)
    assert club.post("/api/import", content=FILE).json()["code"] == "record-full"


def test_an_export_comes_in_parts_that_are_each_an_export(quick, club, monkeypatch):
    monkeypatch.setattr(exporting, "PART_SIZE", len(FILE) // 3 + 9)
    assert club.api("export.json?part=1")["parts"] == 1
    club.post("/api/import", content=FILE)
    whole, count = club.api("export.json"), club.api("export.json?part=1")["parts"]
    parts = [club.api(f"export.json?part={part}") for part in range(1, count + 1)]
    club.api(f"export.json?part={count + 1}", status=404)
    club.become()
    assert (count, sum(club.api("import", part)["games"] for part in parts)) == (3, COUNT)
    assert club.api("export.json") == whole


def _die(*_):
    os._exit(1)


def test_an_import_whose_process_dies_says_so_and_blocks_no_other(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(importing, "checked_file", _die)
        assert "nothing was changed" in club.post("/api/import", content=FILE).text
    assert club.post("/api/import", content=FILE).json() == {"games": COUNT, "added": COUNT}
    assert club.post("/api/import", content=FILE[:-9]).json()["code"] == "export-json"


def test_a_second_server_that_starts_meanwhile_leaves_an_import_alone(store, monkeypatch):
    player = Player(store, LOCAL)
    at_turn(monkeypatch, 1, lambda: tidy(store, player.clock))
    assert importing.add(player, importing.begin(player), PARTS) == COUNT


def test_what_a_stopped_import_left_is_dropped_after_an_hour(store, monkeypatch):
    player = Player(store, LOCAL)
    at_turn(monkeypatch, 1, fail)
    with pytest.raises((Refused, StoreError)):
        importing.add(player, importing.begin(player), PARTS)
    tidy(store, lambda: player.clock() + 2 * 60 * 60)
    assert count_rows(store, "items") == 0
