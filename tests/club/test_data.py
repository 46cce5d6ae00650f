"""Stored data. To write the samples of the present versions: python -m tests.club.test_data"""

import csv
import io
import json
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.devices import Device
from holeinone import MalformedInput, deal, review
from holeinone.club import daily, exporting, merging, practice, reviews, rounds, schema, tallies
from holeinone.club.competitions import keeping, organising, playing
from holeinone.club.competitions.model import Hole
from holeinone.club.errors import StoreError
from holeinone.club.export_file import read_export
from holeinone.club.games import Games
from holeinone.club.importing import add_export
from holeinone.club.journal import Journal, Stretch
from holeinone.club.players import choose_nickname, delete_everything, nickname_of
from holeinone.club.puzzles import lessons
from holeinone.club.record import Line
from holeinone.club.results import result_of
from holeinone.club.store import FILE_NAME, Store
from holeinone.rules.games import game_named
from tests.club.playing import play, played, rows_where
from tests.conftest import Clock
from tests.helpers import losing, wander, winning

SAMPLES = Path(__file__).with_name("samples")
EXPORT = (SAMPLES / "export-1.json").read_bytes()
GAMES_IN_VERSION = {1: 6, 2: 11, 3: 11}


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
    # Since version 2.
    number, line = losing("tripeaks")
    another = wander(deal(number, "tripeaks").start(), 1).moves
    played(games, "tripeaks", number, [*line, "restart", *another, "restart", "draw"])
    played(games, "tripeaks", 1, [*winning("tripeaks")[1][:2], "restart", "undo"])
    lesson = play(games, practice.start_lesson(games, "stock", 0), *lessons()["stock"][0].answer)
    practice.mark_passed(games, lesson.id)
    phone = replace(games, player="phone")
    play(phone, rounds.play_on(phone, rounds.load(games, "golf.9.7")), "draw", "draw")
    merging.join(phone, games.player)
    device = Device(games.clock)
    device.enter(device.deal("tripeaks", 5), "draw", "give-up")
    Journal(games, "tablet").replay([Stretch(**each) for each in device.delivery()["stretches"]])
    # Since version 3.
    golf = game_named("golf")
    plan = organising.planned(games, "Jul <b>", golf, 3, games.clock() + 3600)
    organising.start(
        games, plan, [Hole(n, deal(99 + n, "golf").cards, 25) for n in (1, 2, 3)], "Åse"
    )
    for made, move in enumerate(losing("golf")[1]):
        playing.checked_run(games, plan.id, 1, made, [move])()
    playing.checked_run(games, plan.id, 2, 0, ["draw"])()


def write_samples():
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        fill(games := Games(store, "ada", Clock()))
        (SAMPLES / f"export-{exporting.VERSION}.json").write_bytes(exported(games))
        with closing(sqlite3.connect(store.path)) as db:
            marks = (
                f"application_id = {schema.APPLICATION_ID}",
                f"user_version = {schema.VERSION}",
            )
            lines = [*(f"PRAGMA {mark};" for mark in marks), *db.iterdump(), ""]
        (SAMPLES / f"schema-{schema.VERSION}.sql").write_text("\n".join(lines), encoding="utf-8")


def sample(version):
    return (SAMPLES / f"export-{version}.json").read_bytes()


def exported(games):
    return "".join(exporting.as_json(games)).encode()


def imported(games, data):
    return add_export(games, read_export(data, games.player))


def assert_holds_the_sample(games, version):
    records = rows_where(games, "TRUE ORDER BY started_at")
    assert len(records) == GAMES_IN_VERSION[version]
    if version >= 2:
        assert_holds_what_version_2_added(games, *records[6:])
    if version >= 3:
        (kept,) = keeping.kept_entries(games)
        first, second = (hole.position(game_named("golf")) for hole in kept.holes)
        assert (kept.name, kept.nickname, first.strokes, second.draws) == ("Jul <b>", "Åse", 28, 1)
    assert [each.position.status for each in records[:6]] == ["won", "lost", *["playing"] * 4]
    assert (records[0].par, records[2].ending.abandoned, records[3].undone) == (15, True, ("draw",))
    assert records[4].occasion == "2027-01-15"
    assert rounds.games_of(games, rounds.load(games, "golf.9.7"))[0] == records[5]
    assert len(reviews.handicaps(games, "hole-in-one")) == 1
    assert nickname_of(games) == "=Åse, «B»"
    with games.store.reading() as db:
        assert tallies.current(db, games.player)["hole-in-one"].best_strokes == 14


def assert_holds_what_version_2_added(games, retried, restarted, lesson, spare, delivered):
    first, second = retried.attempts
    assert (first.moves, first.elapsed_ms) == (losing("tripeaks")[1], 23_500)
    assert [line.moves for line in retried.restarted] == [first.moves, second.moves]
    assert retried.others == (second,)
    assert (retried.moves, result_of(retried, 1).outcome) == (("draw",), "lost")
    assert (restarted.moves, restarted.undone) == (("3C", "4C"), ("restart",))
    assert restarted.act("redo", 0).restarted == (Line(("3C", "4C"), 1000),)
    assert (lesson.given, lesson.passed, lesson.occasion) == (6, True, "lesson/stock/0")
    assert practice.progress(games)["stock"].next == 1
    assert (spare.spare, spare.occasion, spare.moves) == (True, "golf.9.7/1", ("draw", "draw"))
    assert delivered.ending.arrived_at > delivered.ending.at


def opened(folder, version, changes=""):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript((SAMPLES / f"schema-{version}.sql").read_text(encoding="utf-8") + changes)
    return closing(Store(folder))


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_sample_of_each_schema_opens(version, tmp_path):
    with opened(tmp_path, version) as store:
        assert_holds_the_sample(games := Games(store, "ada"), version)
        with store.reading() as db:
            applied = [
                Journal(games, "tablet").applied(db, e.id) for e in rows_where(games, "deal = 5")
            ]
        assert applied == [3] * (version >= 2)


def copy_of_game(where, **changes):
    """SQL that stores one of the sample's games once more."""
    settings = ", ".join(f"{column} = {value}" for column, value in changes.items())
    return (
        f"CREATE TEMP TABLE copy AS SELECT * FROM games WHERE {where} LIMIT 1;"
        f" UPDATE copy SET {settings}; INSERT INTO games SELECT * FROM copy; DROP TABLE copy;"
    )


@pytest.mark.parametrize("source", ["round", "daily"])
@pytest.mark.parametrize(
    ("rivals", "holder"),
    [
        (["untouched", "begun"], None),
        (["begun", "given up"], 1),
        (["given up", "finished", "finished"], 1),
    ],
)
def test_of_schema_1_games_for_one_hole_or_day_the_furthest_and_then_the_first_holds_it(
    tmp_path, source, rivals, holder
):
    (first,) = (each for each in json.loads(EXPORT)["games"] if each["source"] == source)
    end = wander(deal(first["deal"], "golf").start(), 1).moves
    lines = {"untouched": (), "begun": end[:1], "given up": end[:2], "finished": end}
    changes = copy_of_game(f"source = '{source}'", player="'bo'", started_at=1)
    for at, state in enumerate(rivals):
        ending = {"moves": lines[state], "assisted": False, "elapsed_ms": 0, "at": 2e9}
        ending = json.dumps({**ending, "abandoned": state == "given up"})
        changes += copy_of_game(
            f"id = '{first['id']}' AND player = 'ada'",
            id=at,
            moves=f"'{' '.join(lines[state])}'",
            started_at=f"started_at + {at + 1}" if lines[state] else "NULL",
            ending=f"'{ending}'" if state in ("given up", "finished") else "NULL",
        )
    with opened(tmp_path, 1, changes) as store:
        games, expected = Games(store, "ada"), first["id"] if holder is None else str(holder)
        held = {
            "round": rounds.games_of(games, rounds.load(games, "golf.9.7"))[0],
            "daily": daily.days_played(games, "golf")[date(2027, 1, 15)],
        }
        assert held[source].id == expected
        spares = {each.id for each in rows_where(games, "spare")}
        assert spares == {first["id"], *map(str, range(len(rivals)))} - {expected}
        assert not Games(store, "bo").get(first["id"]).spare


def test_a_schema_1_game_that_stands_at_a_later_end_keeps_both_attempts(tmp_path):
    number, first = losing("golf")
    later = wander(deal(number, "golf").start(), 1).moves
    change = f"UPDATE games SET moves = '{' '.join(later)}', assists = 'repeat' WHERE deal = 100;"
    with opened(tmp_path, 1, change) as store:
        games = Games(store, "ada")
        (record,) = rows_where(games, "deal = 100")
        for state in (record, play(games, record, "restart")):
            assert [state.end_of(at).moves for at in (0, 1)] == [first, later]
            assert (result_of(state).strokes, result_of(state).assisted) == (28, False)


@pytest.mark.parametrize("version", range(1, exporting.VERSION + 1))
def test_a_sample_of_each_export_opens(version, games):
    assert imported(games, sample(version)) == GAMES_IN_VERSION[version]
    assert_holds_the_sample(games, version)


def test_an_export_comes_back_whole_and_only_once(games):
    fill(games)
    data, count = exported(games), GAMES_IN_VERSION[exporting.VERSION]
    assert imported(games, data) == 0
    delete_everything(games)
    assert json.loads(exported(games))["games"] == []
    assert (imported(games, data), imported(games, data)) == (count, 0)
    assert_holds_the_sample(games, exporting.VERSION)
    again, before = json.loads(exported(games)), json.loads(data)
    assert again.pop("competitions")[0]["holes"] == before.pop("competitions")[0]["holes"]
    assert again == before
    assert imported(replace(games, player="bo"), data) == count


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
    assert rows_where(games, "TRUE") == []


@pytest.mark.parametrize(
    ("game", "change", "cause"),
    [
        (7, {"others": [{"moves": "KS", "elapsed_ms": 0}]}, "game 7 .*move 1"),
        (8, {"undone": "restart 4C"}, "game 8 .*4C"),
        (8, {"restarted": [{"moves": "", "elapsed_ms": 0}] * 21}, "games 8 restarted"),
        (9, {"given": 40}, "game 9 .*fewer moves"),
        (9, {"restarted": [{"moves": "", "elapsed_ms": 0}]}, "game 9 .*does not begin"),
        (7, {"ending": None, "others": []}, "game 7 .*has no ending"),
        (7, {"ending": None, "restarted": []}, "game 7 .*has no ending"),
    ],
)
def test_restarts_and_attempts_in_a_file_are_replayed_too(games, game, change, cause):
    content = json.loads(sample(2))
    content["games"][game - 1].update(change)
    with pytest.raises(MalformedInput, match=cause):
        imported(games, json.dumps(content).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_saved_again_by_an_editor(encoding):
    text = json.dumps(json.loads(EXPORT), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert read_export(text.encode(encoding), "ada") == read_export(EXPORT, "ada")


@settings(max_examples=200)
@given(
    value=st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.lists(st.none()),
    data=st.data(),
)
def test_no_damaged_export_gets_a_traceback(games, value, data):
    content = json.loads(sample(3))
    inner = (content["games"][0]["ending"], *content["games"][6]["restarted"])
    inner += (*content["competitions"], *content["competitions"][0]["holes"]) * 3
    holder = data.draw(st.sampled_from([content, *content["games"], *inner]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    with suppress(MalformedInput):
        assert imported(games, json.dumps(content).encode()) <= GAMES_IN_VERSION[2]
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
    elif how == "cut to nothing":
        path.write_bytes(b"")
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


if __name__ == "__main__":
    write_samples()
