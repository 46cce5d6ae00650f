"""What each version stored. To write the present ones: python -m tests.club.test_stored_data"""

import json
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from holeinone import deal
from holeinone.club import exporting, merging, schema
from holeinone.club.competitions import player_data, reviewing
from holeinone.club.deleting import delete_everything
from holeinone.club.errors import StoreError
from holeinone.club.leaderboard import standing
from holeinone.club.player import Player
from holeinone.club.store import FILE_NAME, Store
from holeinone.record.export_file import VERSION
from holeinone.rules.games import game_named
from tests.club.playing import Phone, exported, imported, record_of
from tests.conftest import Clock
from tests.helpers import wander

SAMPLES = Path(__file__).with_name("samples")


def opened(folder, version, changes=""):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8") + changes)
    return closing(Store(folder))


def write_samples():
    """The last schema's sample, with a merged player who had deleted everything."""
    with TemporaryDirectory() as folder, opened(Path(folder), schema.VERSION - 1) as store:
        ada, other = (Player(store, key, Clock()) for key in ("ada", "other"))
        (phone := Phone(other)).played()
        phone.sync()
        delete_everything(other)
        merging.join(other, ada)
        (SAMPLES / f"export-{VERSION}.json").write_bytes(exported(ada))
        with closing(sqlite3.connect(store.path)) as db:
            marks = f"application_id = {schema.APPLICATION_ID}", f"user_version = {schema.VERSION}"
            lines = [*(f"PRAGMA {mark};" for mark in marks), *db.iterdump(), ""]
        (SAMPLES / f"schema-{schema.VERSION}.sql").write_text("\n".join(lines), encoding="utf-8")


def assert_holds_the_sample(player, version):
    """The results are as the last release with schema 3 wrote them."""
    results = (SAMPLES / f"results-{min(version, 3)}.csv").read_text(encoding="utf-8")
    before_skill_and_luck = [row.rsplit(",", 2)[0] for row in exporting.as_csv(player).splitlines()]
    assert before_skill_and_luck == results.splitlines()
    kinds = {item["kind"]: item for item in record_of(player).values()}
    assert (kinds["rating"]["deal"], kinds["round"]["name"]) == (1, "golf.9.7")
    if version >= 2:
        assert (kinds["answer"]["puzzle"], kinds["answer"]["passed"]) == ("lesson/stock/0", True)
    if version >= 3:
        (kept,) = player_data.kept_entries(player)
        first, second = (hole.position(game_named("golf")) for hole in kept.holes)
        assert (kept.name, kept.nickname, first.strokes, second.draws) == ("Jul <b>", "Åse", 28, 1)


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_sample_of_each_schema_opens(version, tmp_path, clock):
    with opened(tmp_path, version) as store:
        assert_holds_the_sample(ada := Player(store, "ada", clock), version)
        assert Phone(ada).sync().items == record_of(ada)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_sample_of_each_export_opens_and_comes_only_once(version, player):
    data = (SAMPLES / f"export-{version}.json").read_bytes()
    assert [imported(player, data) for _ in "12"] == [6 if version == 1 else 11, 0]
    assert_holds_the_sample(player, version)


def test_an_older_export_adds_nothing_to_the_database_that_it_came_from(tmp_path):
    with opened(tmp_path, 3) as store:
        assert imported(Player(store, "ada"), (SAMPLES / "export-3.json").read_bytes()) == 0


@pytest.mark.parametrize(
    ("imported", "arrived_at", "absence"),
    [(0, None, None), (1, None, "imported"), (0, 1.9e9, "arrived-late")],
)
def test_a_place_on_the_leaderboard_is_kept_and_none_is_gained(
    tmp_path, imported, arrived_at, absence
):
    moves = wander(deal(763512300269, "golf").start(), 1).moves
    ending = {"moves": moves, "assisted": False, "elapsed_ms": 9, "abandoned": False}
    ending = json.dumps(ending | {"at": 1_800_020_000, "arrived_at": arrived_at})
    change = f"moves = '{' '.join(moves)}', ending = '{ending}', imported = {imported}"
    with opened(tmp_path, 3, f"UPDATE games SET {change} WHERE source = 'daily';") as store:
        found = standing(Player(store, "ada"), "golf", date(2027, 1, 15))
    assert (found.absence, found.place) == (absence, None if absence else 1)


def test_an_older_page_hears_of_a_deletion_that_came_before_its_upgrade(tmp_path):
    with opened(tmp_path, 3) as store:
        (tablet := Phone(ada := Player(store, "ada"))).played()
        tablet.generation = "tablet"
        delete_everything(ada)
        assert tablet.sync().items == record_of(ada) == {}


def test_an_older_competitions_holes_are_reviewed_again(tmp_path):
    rated = "UPDATE holes SET coach = 9; UPDATE attempts SET skill = 1, luck = 1;"
    with opened(tmp_path, 3, rated) as store:
        assert reviewing.next_job(store, 0, ()).position.strokes == 28


@pytest.mark.parametrize("is_whole", [0, 1])
def test_an_import_that_an_older_server_had_accepted_is_finished(tmp_path, is_whole):
    game = json.loads((SAMPLES / "export-3.json").read_bytes())["games"][4]
    game |= {"player": "bo", "imported": True, "moves": ["draw"], "undone": []}
    part = json.dumps({"games": [[game, None]]})
    rows = (
        f"INSERT INTO imports VALUES ('i', 'bo', {is_whole});"
        f"INSERT INTO import_parts VALUES ('i', 0, 'bo', '{part}');"
    )
    with opened(tmp_path, 3, rows) as store:
        assert len(record_of(Player(store, "bo"))) == is_whole


def spoil(path, how):
    if how == "not a database":
        path.write_bytes(b"my shopping list\n" * 500)
    elif how == "cut to nothing":
        path.write_bytes(b"")
    elif how == "damaged":
        path.write_bytes(path.read_bytes()[:-9000] + b"\xff" * 9000)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.execute(
                "PRAGMA user_version = 99" if how == "newer" else "PRAGMA application_id = 7"
            )


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("not a database", "damaged"),
        ("damaged", "damaged"),
        ("cut to nothing", "is empty"),
        ("newer", "newer"),
        ("other", "another"),
    ],
)
def test_a_database_that_cannot_be_used_is_left_as_it_is(tmp_path, how, cause):
    Store(tmp_path).close()
    spoil(tmp_path / FILE_NAME, how)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match=cause):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_an_older_database_with_a_game_that_cannot_be_read_keeps_its_schema(tmp_path):
    with pytest.raises(StoreError, match="damaged game"):
        opened(tmp_path, 3, "UPDATE games SET moves = 'nonsense' WHERE deal = 5;")
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (11,)
        assert db.execute("PRAGMA user_version").fetchone() == (3,)


if __name__ == "__main__":
    write_samples()
