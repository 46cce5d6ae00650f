"""What a player's data holds over time: exports in parts, tidying, merging and deleting."""

import csv
import json
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from holeinone import MalformedInput
from holeinone.club import exporting, history, merging, players, rounds, tallies, tidying
from holeinone.club.dates import is_past, is_to_come
from holeinone.club.export_file import Export
from holeinone.club.importing import add_export
from holeinone.club.leaderboard import leaderboard, why_absent
from holeinone.club.names import read_nickname
from holeinone.club.tables import game_rows
from holeinone.rules.games import GAMES
from tests.club.playing import LOSS, WIN, acted, record

DAY = 24 * 60 * 60
NOON = 1_800_014_400.0  # on 15 January 2027
DAILY = {"source": "daily", "occasion": "2027-01-15"}


def stored(games, *records):
    with games.store.transaction() as db:
        for each in records:
            game_rows.save(db, each)


def many(count, game):
    return [
        replace(game, id=f"{at:03}", started_at=at + 1, opened_at=at + 1) for at in range(count)
    ]


def test_parts_hold_each_game_once_and_the_rounds_only_in_the_first(games, monkeypatch):
    def part(number):
        return json.loads("".join(exporting.as_json(games, number)))

    monkeypatch.setattr(exporting, "GAMES_A_PART", 200)
    for seed in (1, 2):
        rounds.save(games, rounds.Round(f"golf.9.{seed}", ()))
    assert part(1)["parts"] == 1
    stored(games, *many(401, acted("AS")))
    parts = [part(number) for number in (1, 2, 3)]
    sizes = [(each["parts"], len(each["rounds"]), len(each["games"])) for each in parts]
    assert sizes == [(3, 2, 200), (3, 0, 200), (3, 0, 1)]
    assert [game for each in parts for game in each["games"]] == part(None)["games"]


def test_a_row_of_results(games):
    won = acted(WIN, record(par=15), now=NOON)
    stored(games, replace(won, ending=replace(won.ending, elapsed_ms=61_260)))
    (row,) = csv.DictReader("".join(exporting.as_csv(games)).lstrip("\ufeff").splitlines())
    assert list(row.values()) == [
        *("2027-01-15T12:00:00+00:00", "", "hole-in-one", "False", "1", "number", ""),
        *("won", "14", "15", "0", row["longest_run"], "False", "61.3", WIN),
    ]


def test_an_import_of_many_parts_is_whole_and_keeps_its_rounds_in_order(games):
    courses = [rounds.Round(f"golf.9.{seed}", ()) for seed in range(1, 82)]
    export = Export("Ada", courses, [(game, None) for game in many(81, acted(WIN))])
    assert (add_export(games, export), add_export(games, export)) == (81, 0)
    assert rounds.recent(games, most=-1) == courses
    assert (len(rounds.recent(games)), players.nickname_of(games)) == (20, "Ada")
    assert games.read(tallies.current)["hole-in-one"].won == 81


@pytest.mark.parametrize(("ahead", "kept"), [(DAY, DAY), (DAY + 1, 0)])
def test_an_imported_time_may_be_up_to_a_day_ahead(games, ahead, kept):
    game = acted(WIN, record(dealt_at=NOON + ahead), now=NOON + ahead)
    add_export(replace(games, clock=lambda: NOON), Export(games=[(game, None)]))
    game = games.get(game.id)
    assert {game.dealt_at, game.started_at, game.ending.at} == {NOON + kept}


def test_a_deal_that_was_only_looked_at_is_kept_for_a_day(games):
    stored(games, record(opened_at=NOON))
    for seconds, is_kept in ((DAY, True), (DAY + 1, False)):
        tidying.tidy(games.store, NOON + seconds)
        assert games.has_seen(1) == is_kept


def test_a_merge_and_a_takeover_bring_every_game(games):
    local, other = (replace(games, player=name) for name in ("local", "bo"))
    practice = acted("AS", record(player="local", source="practice"))
    stored(games, *many(51, acted("AS", record(player="local"))), practice, record(player="bo"))
    assert merging.local_games_waiting(games.store) == 51
    assert (merging.take_over_local(games), merging.take_over_local(games)) == (51, 0)
    assert merging.local_games_waiting(games.store) == 0
    merging.join(games, "bo", merge=False)
    merging.join(games, "ada")
    assert [history.count_played(each) for each in (local, games, other)] == [51, 51, 0]
    merging.join(games, "bo")
    assert [history.count_played(each) for each in (local, games, other)] == [51, 0, 51]


def test_a_device_is_given_the_games_that_it_may_need(games):
    days = [
        replace(acted(WIN), id=str(day), source="daily", occasion=f"2027-01-{day}", opened_at=0.5)
        for day in (12, 13)
    ]
    stored(games, *days, *many(101, acted("AS")))
    found = {each.id for each in games.read(history.at_hand, NOON)}
    assert found == {"13", *(f"{at:03}" for at in range(1, 101))}


def test_a_par_that_comes_after_the_end_reaches_the_statistics(games):
    game = games.start(GAMES["hole-in-one"], 1, "number")
    games.change(game.id, lambda now: acted(WIN, now))
    games.change(game.id, lambda now: replace(now, par=15))
    assert games.read(tallies.current)["hole-in-one"].trend == [-1]


def test_a_date_lasts_from_its_first_midnight_on_earth_to_its_last():
    day, begins = date(2027, 1, 15), datetime(2027, 1, 14, 10, tzinfo=UTC).timestamp()
    assert [is_to_come(day, begins + seconds) for seconds in (-1, 0)] == [True, False]
    assert [is_past(day, begins + 50 * 3600 + seconds) for seconds in (-1, 0)] == [False, True]


def test_why_a_game_is_not_on_the_leaderboard():
    won = acted(WIN, record(**DAILY), now=NOON)
    found = {
        None: won,
        "unplayed": None,
        "late": replace(won, source="past-daily"),
        "imported": replace(won, imported=True),
        "assisted": replace(won, ending=replace(won.ending, assisted=True)),
        "unfinished": acted("AS", record(**DAILY)),
        "abandoned": acted("AS", record(**DAILY)).abandoned(NOON),
        "finished-late": replace(won, ending=replace(won.ending, at=NOON + DAY)),
        "arrived-late": replace(won, ending=replace(won.ending, arrived_at=NOON + DAY)),
    }
    assert list(map(why_absent, found.values())) == list(found)


def test_the_leaderboard_has_the_best_hundred_and_the_player(games):
    won, lost = (acted(line, record(**DAILY), now=NOON) for line in (WIN, LOSS))
    with games.store.transaction() as db:
        for name, game in [*((str(at), won) for at in range(101)), ("ada", lost)]:
            game_rows.save(db, replace(game, player=name))
            players.player_rows.add_nickname(db, name, name, NOON)
    entries = leaderboard(games, "hole-in-one", date(2027, 1, 15))
    assert [(e.place, e.won, e.is_you) for e in entries] == [
        *[(1, True, False)] * 100,
        (102, False, True),
    ]


def test_a_nickname_has_up_to_24_characters():
    assert read_nickname("x" * 24) == "x" * 24
    with pytest.raises(MalformedInput, match="at most 24"):
        read_nickname("x" * 25)
