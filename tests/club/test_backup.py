import os
import sqlite3
from contextlib import closing

import pytest

from holeinone.club.games import Games
from holeinone.club.store import FILE_NAME, Store
from tests.club.playing import played, rows_where


def deals_in(folder):
    with closing(Store(folder)) as store:
        return [each.deal for each in rows_where(Games(store, "ada"), "TRUE ORDER BY deal")]


def add_game(folder, number):
    with closing(Store(folder)) as store:
        played(Games(store, "ada"), "golf", number, ["draw"])


def test_a_name_that_ends_in_a_slash_is_made_as_a_folder_and_is_swept(cli, tmp_path):
    add_game(data := tmp_path / "data", 1)
    backups = tmp_path / "srv" / "backups"
    assert cli("backup", f"{backups}/", "--data", data).status == 0
    (first,) = backups.iterdir()
    first.rename(backups / "holeinone-2001-01-01-000000.sqlite3.partial")
    (backups / "holeinone-2001-01-02-000000.sqlite3.0a1b2c3d.partial-journal").touch()
    (backups / "notes.partial").touch()
    assert cli("backup", f"{backups}/", "--data", data).status == 0
    assert sorted(file.suffix for file in backups.iterdir()) == [".partial", ".sqlite3"]
    assert "is a file, not a folder" in cli("backup", f"{data / FILE_NAME}/", "--data", data).err


def test_a_restore_keeps_what_it_replaces_and_leaves_a_file_that_the_service_can_write(
    cli, tmp_path
):
    add_game(data := tmp_path / "data", 1)
    cli("backup", f"{tmp_path}/backups/", "--data", data)
    (copy,) = (tmp_path / "backups").iterdir()
    copy.chmod(0o400)
    add_game(data, 2)
    with closing(Store(data)):
        assert "stop the server" in cli("restore", copy, "--data", data).err
    if os.geteuid() == 0:
        os.chown(data, 4321, 4321)
    assert cli("restore", copy.parent, "--data", data).status == 0
    restored = (data / FILE_NAME).stat()
    assert (restored.st_uid, bool(restored.st_mode & 0o200)) == (data.stat().st_uid, True)
    (kept,) = data.glob("replaced-*")
    assert (deals_in(data), deals_in(kept)) == ([1], [1, 2])


@pytest.mark.parametrize("damage", [b"", b"not a database" * 99])
def test_a_damaged_database_is_replaced_and_a_damaged_copy_is_refused(cli, tmp_path, damage):
    add_game(data := tmp_path / "data", 1)
    cli("backup", copy := tmp_path / "copy", "--data", data)
    (bad := tmp_path / "bad").write_bytes(damage)
    assert (cli("restore", bad, "--data", data).status, deals_in(data)) == (2, [1])
    (data / FILE_NAME).write_bytes(damage)
    assert cli("backup", tmp_path / "other", "--data", data).status == 2
    assert (cli("restore", copy, "--data", data).status, deals_in(data)) == (0, [1])
    assert [file.read_bytes() for file in data.glob(f"replaced-*/{FILE_NAME}")] == [damage]


def test_another_programs_database_is_not_restored(cli, tmp_path):
    with closing(sqlite3.connect(tmp_path / "other")) as db:
        db.execute("PRAGMA user_version = 1")
    assert "holds no games" in cli("restore", tmp_path / "other", "--data", tmp_path / "d").err


def test_a_commit_is_on_the_disk_on_macos_too(store):
    with store.transaction() as db:
        assert [db.execute(f"PRAGMA {n}").fetchone()[0] for n in ("synchronous", "fullfsync")] == [
            2,
            1,
        ]
