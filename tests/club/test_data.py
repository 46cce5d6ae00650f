import csv
import io
import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holeinone import MalformedInput, review
from holeinone.club import daily, exporting, reviews, rounds, schema, tallies
from holeinone.club.errors import StoreError
from holeinone.club.export_file import read_export
from holeinone.club.games import Games
from holeinone.club.importing import add_export
from holeinone.club.players import choose_nickname, delete_everything, nickname_of
from holeinone.club.store import FILE_NAME, Store
from tests.club.playing import play, played
from tests.helpers import losing, winning

SAMPLES = Path(__file__).with_name("samples")
EXPORT = (SAMPLES / "export-1.json").read_bytes()


def fill(games):
    """One of everything that can be stored. The samples were made with this."""
    won = played(games, "hole-in-one", *winning("hole-in-one"), par=15)
    reviews.keep(games, won, won.moves, review(won.position))
    played(games, "golf", *losing("golf"))
    played(games, "tripeaks", 3, ["draw"])
    played(games, "tripeaks", 4, ["draw", "draw", "undo"], gives_up=True)
    day = date(2027, 1, 15)
    played(games, "golf", daily.daily_deal("golf", day), ["draw"], "daily", occasion=str(day))
    play(games, rounds.play_on(games, rounds.save(games, rounds.lay_out("golf.9.7"))), "draw")
    choose_nickname(games, "=Åse, «B»")


def exported(games):
    return "".join(exporting.as_json(games)).encode()


def imported(games, data):
    return add_export(games, read_export(data, games.player))


def assert_holds_the_sample(games):
    records = games.where("TRUE ORDER BY started_at")
    assert [each.position.status for each in records] == ["won", "lost", *["playing"] * 4]
    assert (records[0].par, records[2].ending.abandoned, records[3].undone) == (15, True, ("draw",))
    assert records[4].occasion == "2027-01-15"
    assert rounds.games_of(games, rounds.load(games, "golf.9.7"))[0] == records[5]
    assert len(reviews.handicaps(games, "hole-in-one")) == 1
    assert nickname_of(games) == "=Åse, «B»"
    with games.store.reading() as db:
        assert tallies.current(db, games.player)["hole-in-one"].best_strokes == 14


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_sample_of_each_schema_opens(version, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8"))
    with closing(Store(tmp_path)) as store:
        assert_holds_the_sample(Games(store, "ada"))


@pytest.mark.parametrize("version", range(1, exporting.VERSION + 1))
def test_a_sample_of_each_export_opens(version, games):
    assert imported(games, (SAMPLES / f"export-{version}.json").read_bytes()) == 6
    assert_holds_the_sample(games)


def test_an_export_comes_back_whole_and_only_once(games):
    fill(games)
    data = exported(games)
    assert imported(games, data) == 0
    delete_everything(games)
    assert json.loads(exported(games))["games"] == []
    assert (imported(games, data), imported(games, data)) == (6, 0)
    assert exported(games) == data
    assert imported(replace(games, player="bo"), data) == 6


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"moves": "AS draw', b'"moves": "2D draw', "game 1 .deal 1.: move 1: 2D is covered"),
        (b'"abandoned": true', b'"abandoned": false', "game 3 .*ending that it claims"),
        (b'"2027-01-15"', b'"2027-01-16"', "not the daily deal"),
        (b'"id": "golf.9.7"', b'"id": "golf.9.8"', "deals of that round"),
        (b'"par": 15', b'"par": NaN', "games 1 par"),
        (b'"version": 1', b'"version": 99', "upgrade"),
        (b'"holeinone"', b'"chess"', "not an export"),
        (b"\n]}", b"", "not whole JSON"),
        (b"{", b"[" * 100_000, "nested too deeply"),
        (b"{", b"," * 3_000_000, "too large"),
    ],
    ids=range(10),
)
def test_a_bad_file_says_what_is_wrong_and_changes_nothing(games, old, new, cause):
    assert old in EXPORT
    with pytest.raises(MalformedInput, match=cause):
        imported(games, EXPORT.replace(old, new, 1))
    assert games.where("TRUE") == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_saved_again_by_an_editor(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_export(text.encode(encoding), "ada") == read_export(EXPORT, "ada")


@settings(max_examples=300)
@given(
    value=st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.none()),
    data=st.data(),
)
def test_no_damaged_export_gets_a_traceback(games, value, data):
    content = json.loads(EXPORT)
    holder = data.draw(st.sampled_from([content, *content["games"], content["games"][0]["ending"]]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    with suppress(MalformedInput):
        assert imported(games, json.dumps(content).encode()) <= 6
        assert "".join(exporting.as_csv(games))
    delete_everything(games)


def test_the_results_open_in_a_spreadsheet_as_text(games):
    imported(games, EXPORT)
    rows = list(
        csv.DictReader(io.StringIO("".join(exporting.as_csv(games)).removeprefix("\ufeff")))
    )
    assert [row["outcome"] for row in rows] == ["won", "lost", "abandoned", *["playing"] * 3]
    assert (rows[0]["strokes"], rows[0]["nickname"]) == ("14", "'=Åse, «B»")


def spoil(path, how):
    if how == "not a database":
        path.write_bytes(b"my shopping list\n" * 500)
    elif how == "damaged":
        path.write_bytes(path.read_bytes()[:9000] + b"\xff" * 9000 + path.read_bytes()[18000:])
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
