import os
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from holeinone.club.competitions import organising, playing
from holeinone.club.errors import Refused
from holeinone.club.player import Player
from holeinone.club.store import FILE_NAME, Store
from holeinone.club.tables import competition_rows
from tests.club.playing import Phone, played_hole, record_of, rows, started


@contextmanager
def ada_in(folder):
    with closing(Store(folder)) as store:
        yield Player(store, "ada")


def deals_in(folder):
    with ada_in(folder) as ada:
        return sorted(item["deal"] for item in record_of(ada).values())


def add_game(folder, number):
    with ada_in(folder) as ada:
        (phone := Phone(ada)).played(number)
        phone.sync()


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


@pytest.mark.parametrize("newest", ["a-copy", "holeinone-2001-01-01-000000.sqlite3"])
def test_of_a_folder_the_newest_copy_is_restored_whatever_its_name_and_date(cli, tmp_path, newest):
    data, backups = tmp_path / "data", tmp_path / "backups"
    for number, name in enumerate(("holeinone-before-upgrade.sqlite3", "", newest), 1):
        add_game(data, number)
        cli("backup", f"{backups}/{name}", "--data", data)
    os.utime(backups / newest, (1, 1))
    (backups / "zz-notes.txt").write_text("not a backup")
    assert newest in cli("restore", f"{backups}/", "--data", tmp_path / "new").out
    assert deals_in(tmp_path / "new") == [1, 2, 3]


def test_the_database_itself_is_not_taken_for_the_newest_copy_beside_it(cli, tmp_path):
    add_game(tmp_path, 1)
    cli("backup", tmp_path, "--data", tmp_path)
    add_game(tmp_path, 2)
    assert (cli("restore", tmp_path, "--data", tmp_path).status, deals_in(tmp_path)) == (0, [1])


def test_copies_that_do_not_say_their_time_go_by_their_dated_names_or_their_files(cli, tmp_path):
    add_game(data := tmp_path / "data", 1)
    (backups := tmp_path / "backups").mkdir()
    names = ("holeinone-2020-01-01-000000.sqlite3", "holeinone-2021-01-01-000000.sqlite3", "old")
    for name, changed in zip(names, (2e9, 5, 9), strict=True):
        os.utime(shutil.copy(data / FILE_NAME, backups / name), (changed, changed))
    assert names[1] in cli("restore", backups, "--data", data).out
    (backups / "holeinone-2022-01-01-000000.sqlite3").write_text("damaged")
    assert cli("restore", backups, "--data", data).status == 2


@pytest.mark.parametrize("since", ["played", "closed", "lost", "damaged", "moved"])
def test_a_restore_gives_no_second_attempt_at_holes_that_have_been_seen(cli, tmp_path, since):
    data, copy = tmp_path / "data", tmp_path / "copy"
    with ada_in(data) as ada:
        played_hole(ada, key := started(ada), 1, "AS")
        cli("backup", copy, "--data", data)
        playing.checked_run(ada, key, 1, 1, ["draw"])()
        organising.join(Player(ada.store, "bo"), key, "Bo")
        if since == "closed":
            organising.close(ada, key)
    if since in ("lost", "moved"):
        shutil.rmtree(data)
    if since == "damaged":
        (data / FILE_NAME).write_bytes(b"not a database" * 99)
    said = cli("restore", copy, "--data", data, *["--keep-open"] * (since == "moved")).out
    assert ('Closed the competition "Cup"' in said) == (since in ("lost", "damaged"))
    with ada_in(data) as ada:
        made = len(playing.own_hole(ada, key, 1).position.moves)
        assert made == len(rows(ada, competition_rows.entries, key))
        assert made == (2 if since in ("played", "closed") else 1)
        if since in ("played", "moved"):
            playing.checked_run(ada, key, 1, made, ["draw"])()
        else:
            with pytest.raises(Refused, match="has closed"):
                playing.checked_run(ada, key, 1, made, ["draw"])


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
