"""An import is all or nothing, and holds up nobody."""

import asyncio
import json
from dataclasses import replace

import pytest

from benchmarks.importing import export_of
from holeinone import deal
from holeinone.club import exporting, importing, tallies
from holeinone.club.errors import Deleted, StoreError
from holeinone.club.export_file import read_export
from holeinone.club.history import count_played
from holeinone.club.importing import Import, parts_of
from holeinone.club.players import delete_everything
from holeinone.club.tables import game_rows
from holeinone.club.tidying import tidy
from holeinone.web.hosting import Hosting
from holeinone.web.importer import Importer
from holeinone.web.job_queue import Busy
from tests.club.playing import played, rows_where

pytestmark = pytest.mark.usefixtures("quick")
FILE = export_of(360_000)
COUNT = len(json.loads(FILE)["games"])


def leftovers(store):
    with store.reading() as db:
        return [
            db.execute(f"SELECT count(*) FROM {t}").fetchone()[0]
            for t in ("imports", "import_parts")
        ]


@pytest.mark.parametrize("is_whole", [False, True])
def test_a_server_that_stops_midway_starts_with_all_of_the_file_or_none(games, serve, is_whole):
    begun = Import.begin(games := replace(games, player="local"))
    parts = parts_of(read_export(FILE, games.player))
    if is_whole:
        begun.store(parts)
        assert begun.add_a_part()
        assert 0 < count_played(games) < COUNT
    else:
        with pytest.raises(UnicodeEncodeError):  # it stops with some parts stored
            begun.store([*parts, "\ud800"])
        assert leftovers(games.store)[1] > 0
    assert serve(Hosting(), "http://localhost").api("player")["games"] == COUNT * is_whole
    assert leftovers(games.store) == [0, 0]


@pytest.mark.parametrize("parts_added", [None, 0, 3])
def test_deleting_everything_stops_an_import_and_leaves_nothing(games, parts_added):
    begun, parts = Import.begin(games), parts_of(read_export(FILE, games.player))
    if parts_added is not None:
        begun.store(parts)
        assert all(begun.add_a_part() for _ in range(parts_added))
    delete_everything(games)
    with pytest.raises(Deleted):
        begun.store(parts) if parts_added is None else begun.add_a_part()
    assert (rows_where(games, "TRUE"), leftovers(games.store)) == ([], [0, 0])


def test_a_slow_upload_holds_up_no_other_import_and_a_player_never_sees_half_a_file(games):
    async def story():
        importer, arrives, seen = Importer(), asyncio.Event(), set()

        async def body(waits=False):
            yield FILE[:99]
            if waits:
                await arrives.wait()
            yield FILE[99:]

        slow = asyncio.create_task(importer.run(games, body(waits=True)))
        assert await importer.run(replace(games, player="bo"), body()) == (COUNT, COUNT)
        with pytest.raises(Busy):
            await importer.run(games, body())
        arrives.set()
        while not slow.done():
            await importer.settled(games.player)
            seen.add(count_played(games))
            await asyncio.sleep(0.001)
        return await slow, seen

    assert asyncio.run(story()) == ((COUNT, COUNT), {0, COUNT})


def test_a_disk_that_fills_midway_is_told_and_the_rest_comes_later(home, store, monkeypatch):
    add, calls = importing._add, iter(range(99))

    def failing(*arguments):
        if next(calls) == 2:
            raise StoreError("full")
        return add(*arguments)

    monkeypatch.setattr(importing, "_add", failing)
    assert home.post("/api/import", content=FILE).json()["code"] == "import-paused"
    home.portal.call(home.app.state.importer.finish_what_was_left, store, home.app.state.clock)
    assert home.api("statistics")["unassisted"]["played"] == COUNT


def test_the_statistics_of_many_games_stay_true_while_they_are_counted_afresh(games, monkeypatch):
    importing.add_export(games, read_export(FILE, games.player))
    text = tallies._text

    def with_a_game_ending_meanwhile(db, player):
        counted = text(db, player)
        game = played(games, "hole-in-one", 10**6, deal(10**6).start().legal[:1])
        games.give_up(game.id, game.revision)
        return counted

    with monkeypatch.context() as patch:
        patch.setattr(tallies, "_text", with_a_game_ending_meanwhile)
        tallies.recount(games.store, games.player)
    for _ in ("with no cache", "with one"):
        with games.store.reading() as db:
            assert tallies.current(db, games.player)["hole-in-one"].played == COUNT + 1
        tallies.recount(games.store, games.player)


def test_a_game_dated_in_the_future_does_not_take_over_resume(home, store, clock):
    other = home.dealt(2, "draw")
    file = home.api("export.json")
    file["games"][0] |= {"id": "later", "deal": 3, "opened_at": 4e9, "started_at": 4e9}
    home.api("import", file)
    assert home.api("resume", {})["id"] == other["id"]
    assert home.api("export.json")["games"][-1]["started_at"] <= clock.now
    with store.transaction() as db:  # as an earlier release stored it
        game_rows.save(db, replace(game_rows.load(db, "local", "later"), opened_at=4e9))
    tidy(store, clock())
    assert home.api("resume", {})["id"] == other["id"]


def test_an_export_comes_in_parts_that_are_each_an_export(club, monkeypatch):
    monkeypatch.setattr(exporting, "GAMES_A_PART", 200)
    club.post("/api/import", content=FILE)
    whole, count = club.api("export.json"), club.api("export.json?part=1")["parts"]
    parts = [club.api(f"export.json?part={part}") for part in range(1, count + 1)]
    club.become()
    assert [club.api("import", part)["added"] for part in parts] == [200, COUNT - 200]
    assert club.api("export.json") == whole
