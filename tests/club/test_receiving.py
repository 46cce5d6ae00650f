"""A game that comes from an export or another player meets the one that is here."""

from dataclasses import replace

import pytest

from holeinone.club.receiving import receive
from tests.club.playing import LOSS, WIN, acted, record

DAY = {"source": "daily", "occasion": "2027-01-15"}


def received(games, *records):
    with games.store.transaction() as db:
        return [receive(db, each) for each in records]


def combined(games, ours, theirs):
    received(games, ours, theirs)
    return games.get(ours.id)


def lines(game):
    return [" ".join(line.moves) for line in game.attempts]


def test_only_what_is_new_is_taken(games):
    one, two = acted("AS"), acted("AS draw")
    assert received(games, one, one, two, one) == [True, False, True, False]
    assert received(games, acted("draw", record(game="golf"))) == [False]
    assert games.get(one.id) == two


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        ("AS", "4C 3C", ["4C 3C", "AS"]),
        ("4C 3C", "AS", ["4C 3C", "AS"]),
        ("AS", "4C", ["AS", "4C"]),
        (LOSS, WIN, [LOSS, WIN]),
        ("4C undo " * 30 + "4C", WIN, [WIN, "4C"]),
        ("4C restart AS", "4C", ["AS"]),
    ],
    ids=range(6),
)
def test_a_result_that_is_here_stands_and_the_other_line_is_kept(games, ours, theirs, kept):
    ours, theirs = acted(ours), acted(theirs)
    game = combined(games, ours, theirs)
    assert lines(game) == kept
    is_ours = game.moves == ours.moves
    assert game.revision == (ours.revision if is_ours else max(ours.revision + 1, theirs.revision))


@pytest.mark.parametrize(
    ("theirs", "assists"),
    [
        (acted("AS draw"), ("repeat",)),
        (acted("AS"), ()),
        (acted("AS").assisted_by("hint"), ("hint",)),
    ],
)
def test_what_the_other_state_saw_or_was_told_counts(games, theirs, assists):
    assert combined(games, acted("4C 3C 4D"), theirs).assists == assists


@pytest.mark.parametrize(("ours", "is_imported"), [(WIN, False), ("AS", True)], ids=range(2))
def test_a_result_is_imported_unless_it_was_played_here(games, ours, is_imported):
    theirs = replace(acted(WIN), imported=True, passed=True)
    game = combined(games, acted(ours), theirs)
    assert (game.imported, game.passed) == (is_imported, True)


def test_a_game_under_way_and_its_copies_mark_each_other(games):
    untouched, ended = record(id="untouched"), acted(WIN, record(id="ended"))
    received(games, untouched, ended, acted("AS"))
    assert [games.get(key).assists for key in ("untouched", "ended", "game")] == [
        ("repeat",),
        (),
        ("repeat",),
    ]
    received(games, record(id="a", deal=2), record(id="b", deal=2, assists=("hint",)))
    assert games.get("a").assists == ("repeat",)


def test_the_game_that_has_come_furthest_holds_a_day(games):
    stages = [record(), acted("AS"), acted("AS").abandoned(5), acted(LOSS), acted(WIN)]
    for count, stage in enumerate(stages, 1):
        received(games, replace(stage, id=str(count), **DAY))
        holders = [key for key in range(1, count + 1) if not games.get(str(key)).spare]
        assert holders == [min(count, 4)]


def test_a_game_that_holds_its_day_on_either_side_is_not_spare(games):
    ours = acted("AS", record(**DAY))
    assert not combined(games, ours, replace(acted("draw", ours), spare=True)).spare


def test_a_game_that_was_played_here_does_not_vouch_for_an_imports_ending(games):
    ours = acted(WIN.split()[0])
    theirs = replace(acted(WIN.partition(" ")[2], ours), imported=True)
    assert combined(games, ours, theirs).imported
