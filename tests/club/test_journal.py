"""A device's entries, replayed by the referee."""

from dataclasses import replace
from datetime import date
from unittest.mock import patch

import pytest

from holeinone.club.journal import Journal, JournalEntry, Stretch
from holeinone.club.stored_game import StoredGame
from holeinone.club.tallies import current
from tests.club.playing import LOSS, WIN, acted, record

NOON = 1_800_014_400.0  # as the clock starts


def stretch(game, actions, first=1, at=2000, **more):
    numbered = enumerate(actions.split(), first)
    entries = [JournalEntry(n=n, at=at, action=action, **more) for n, action in numbered]
    return Stretch(game=StoredGame.of(game), entries=entries)


def sent(games, *stretches, device="phone"):
    refused, _ = Journal(games, device).replay(stretches)
    assert refused == {}
    return games.get(stretches[-1].game.id)


def lines(game):
    return [" ".join(line.moves) for line in game.attempts]


def test_each_entry_takes_effect_once_and_the_last_is_confirmed(games):
    sent(games, stretch(record(), "AS"))
    whole, journal = stretch(record(), "AS draw draw"), Journal(games, "phone")
    refused, last = journal.replay([whole, whole])
    assert (refused, last.applied, last.game.moves) == ({}, 3, "AS draw draw")
    assert journal.replay([whole]) == ({}, None)


def test_a_refused_game_holds_up_no_other(games):
    backwards = stretch(record(id="b", deal=2), "open open")
    backwards.entries[1].n = 1
    refused, last = Journal(games, "phone").replay(
        [
            stretch(record(id="a", deal=3), "draw"),
            stretch(record(id="a", deal=3), "open", 2),
            backwards,
            stretch(acted("AS", record(id="c")), "open"),
            stretch(record(), "AS"),
            stretch(record(deal=2), "open", 2),
        ]
    )
    assert refused == {"a": "open-first", "b": "malformed", "c": "not-found", "game": "malformed"}
    assert (last.game.moves, games.has_seen(3)) == ("AS", False)


def test_a_deleted_game_that_is_played_on_comes_back_as_an_import(games):
    begun = acted("AS")
    game = sent(games, stretch(begun, "open"), stretch(begun, "draw", 2))
    assert (game.moves, game.imported) == (("AS", "draw"), True)
    sent(games, stretch(acted(WIN, record(id="won")), "undo"))
    assert games.read(current)["hole-in-one"].won == 1


def test_entries_that_are_not_moves(games):
    game = sent(games, stretch(record(), "4C 3C 4D"))
    game = sent(games, stretch(game, "clock", 4, 3000, elapsed_ms=900))
    assert (game.elapsed_ms, game.opened_at, game.imported) == (900, 2000, False)
    game = sent(games, stretch(game, "open", 5, 3000), stretch(game, "rewind", 6, 2500, moves=1))
    assert (game.opened_at, game.moves) == (3000, ("4C",))
    game = sent(games, stretch(game, "rewind give-up give-up", 7))
    assert (game.ending.moves, game.ending.at, game.ending.abandoned) == ((), 2000, True)
    assert game.ending.arrived_at > NOON


@pytest.mark.parametrize(("assist", "marks"), [("hint", 1), ("replay", 1), ("repeat", 0)])
def test_help_on_a_device_marks_the_copies(games, assist, marks):
    sent(games, stretch(record(id="copy"), "open"))
    assert assist in sent(games, stretch(record(), "assist", assist=assist)).assists
    assert games.get("copy").assists == ("repeat",) * marks


def test_a_first_move_is_marked_if_a_copy_was_played_meanwhile(games):
    sent(games, stretch(record(), "open"), stretch(record(id="copy"), "4C"))
    assert sent(games, stretch(record(), "open", 2)).assists == ()
    assert sent(games, stretch(record(), "AS", 3)).assists == ("repeat",)


def test_no_date_is_believed_that_is_still_to_come(games, clock):
    ended = acted(WIN, record(dealt_at=9e9, opened_at=9e9), now=9e9)
    game = sent(games, stretch(ended, "undo", at=9e9))
    times = (game.dealt_at, game.opened_at, game.started_at, game.ending.at, game.ending.arrived_at)
    assert set(times) == {clock.now}


@pytest.mark.parametrize(("day", "source"), [(15, "daily"), (16, "past-daily")])
def test_a_day_is_begun_late_if_the_players_own_date_has_moved_on(games, day, source):
    daily = record(game="tripeaks", deal=52154070544, source="daily", occasion="2027-01-15")
    game = sent(games, stretch(daily, "draw", at=NOON, today=date(2027, 1, day)))
    game = sent(games, stretch(game, "draw", 2, at=NOON, today=date(2027, 1, 17)))
    late = sent(games, stretch(replace(daily, id="late"), "draw", at=NOON))
    assert (game.source, game.spare, late.spare) == (source, False, True)


@pytest.mark.parametrize(("at", "kept"), [(2000, ["4C 3C", "AS"]), (1999, ["AS", "4C 3C"])])
def test_of_two_devices_lines_the_one_played_last_stays_on_the_table(games, at, kept):
    sent(games, stretch(record(), "AS"))
    game = sent(games, stretch(record(), "4C 3C", at=at), device="laptop")
    assert (lines(game), game.assists) == (kept, ())


def test_an_entry_from_a_slow_clock_still_moves_the_table(games):
    game = sent(games, stretch(record(), "AS"))
    assert lines(sent(games, stretch(game, "draw", 2, at=1500))) == ["AS draw"]


def test_a_line_that_another_goes_on_from_is_not_kept_and_one_that_saw_more_counts(games):
    sent(games, stretch(record(), "AS"))
    assert lines(sent(games, stretch(record(), "AS draw"), device="laptop")) == ["AS draw"]
    game = sent(games, stretch(record(), "4C"), device="tablet")
    assert (lines(game), game.assists) == (["4C", "AS draw"], ("repeat",))


def test_the_first_ending_to_arrive_counts(games):
    sent(games, stretch(record(), LOSS))
    assert lines(sent(games, stretch(record(), WIN), device="laptop")) == [LOSS, WIN]


def test_a_device_that_is_behind_neither_takes_moves_back_nor_sets_the_clock(games):
    sent(games, stretch(record(), "AS draw"))
    game = sent(games, stretch(acted("AS"), "clock give-up", elapsed_ms=700), device="laptop")
    assert (game.ending.moves, game.elapsed_ms) == (("AS", "draw"), 0)


def test_an_ending_that_a_restored_server_has_lost_comes_back_as_an_import(games):
    sent(games, stretch(record(), "AS"))
    game = sent(games, stretch(acted(WIN), "undo", 99))
    assert (" ".join(game.ending.moves), game.imported) == (WIN, True)


def test_an_ending_keeps_the_time_at_which_it_first_arrived(games):
    arrived_at = sent(games, stretch(record(), LOSS)).ending.arrived_at
    assert sent(games, stretch(acted(LOSS), "open", 99)).ending.arrived_at == arrived_at


def test_a_day_is_held_by_the_game_that_has_come_furthest(games):
    day = {"source": "daily", "occasion": "2027-01-15", "deal": 1}
    first, second = (record(id=key, **day) for key in "ab")
    with patch.object(StoredGame, "_check_occasion"):
        sent(games, stretch(first, "open"))
        assert sent(games, stretch(second, "open")).spare
        assert not sent(games, stretch(second, "AS", 2)).spare
        assert sent(games, stretch(first, LOSS.split()[0], 2)).spare
        begun = acted(LOSS.split()[0], first, 2000)
        assert not sent(games, stretch(begun, LOSS.partition(" ")[2], 3)).spare


def test_a_game_dealt_on_a_device_is_marked_if_a_copy_was_played(games):
    sent(games, stretch(record(id="copy"), "4C"))
    assert sent(games, stretch(record(), "open")).assists == ("repeat",)
