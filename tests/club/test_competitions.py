"""A competition's limits, its order of play, and what an entrant keeps of it."""

from dataclasses import replace

import pytest

from holeinone import MalformedInput, solve
from holeinone.club import players, tidying
from holeinone.club.competitions import keeping, organising, playing
from holeinone.club.competitions.model import Attempt
from holeinone.club.errors import NotFound, Refused, Stale
from holeinone.club.tables import competition_rows
from holeinone.rules.games import GAMES
from holeinone.rules.position import Deal
from tests.club.playing import DAY, HOLES, WIN, played_hole, rows, started


def test_sealed_holes_are_numbered_from_one_and_can_be_won():
    holes = organising.sealed_holes(GAMES["tripeaks"], 3)
    assert [hole.number for hole in holes] == [1, 2, 3]
    assert all(solve(Deal(GAMES["tripeaks"], hole.cards)).winnable for hole in holes)


def test_it_closes_within_31_days(games):
    still, golf = replace(games, clock=lambda: 0), GAMES["golf"]
    for closes_at in (1, 31 * DAY):
        assert organising.planned(still, "x" * 60, golf, 3, closes_at).edition == 1
    for name, closes_at, fault in [
        ("Cup", 0, "closes within 31 days"),
        ("Cup", 31 * DAY + 1, "closes within 31 days"),
        ("x" * 61, 1, "at most 60 characters"),
        (" ", 1, "needs a name"),
    ]:
        with pytest.raises(MalformedInput, match=fault):
            organising.planned(still, name, golf, 3, closes_at)


def test_a_player_runs_ten_at_once(games):
    keys = [started(games) for _ in range(10)]
    with pytest.raises(Refused, match="at most 10 competitions"):
        started(games)
    organising.close(games, keys[0])
    assert started(games) not in keys


def test_a_series_ends_at_its_52nd(games):
    key = started(games)
    with games.store.transaction() as db:
        competition_rows.save(db, replace(competition_rows.load(db, key), edition=51, closes_at=1))
    last = organising.planned_next(games, key, None, games.clock() + DAY)
    organising.start_next(games, key, last, HOLES)
    assert (last.name, last.edition, last.series) == ("Cup", 52, key)
    organising.close(games, last.id)
    with pytest.raises(Refused, match="at most 52"):
        organising.planned_next(games, last.id, None, games.clock() + DAY)


@pytest.mark.parametrize(("now", "on_joining"), [(-1, 0), (0.26, 0.3), (99, 15)])
def test_a_handicap_is_in_tenths_from_0_to_15(games, monkeypatch, now, on_joining):
    monkeypatch.setattr(organising.reviews, "handicap", lambda *_: now)
    (entry,) = rows(games, competition_rows.entries, started(games))
    assert entry.handicap == on_joining


def test_holes_go_in_order_and_a_run_counts_once(games):
    key = started(games)
    for hole, refusal in ((0, NotFound), (4, NotFound), (2, Refused)):
        with pytest.raises(refusal):
            playing.own_hole(games, key, hole)
    before = rows(games, competition_rows.load, key).revision
    for _ in "12":
        assert playing.checked_run(games, key, 1, 0, ["AS"])().position.moves == ("AS",)
    for made, run in ((0, ["4C"]), (2, []), (2, ["draw"])):
        with pytest.raises(Stale):
            playing.checked_run(games, key, 1, made, run)
    assert rows(games, competition_rows.load, key).revision == before
    assert playing.own_hole(games, key, 1).position.moves == ("AS",)


def test_an_export_has_the_coachs_score_once_the_hole_is_over(games):
    key = started(games)
    played_hole(games, key, 1)
    played_hole(games, key, 2, "AS")
    (kept,) = keeping.kept_entries(games)
    assert [(hole.coach, hole.cards.count("??")) for hole in kept.holes] == [(12, 8), (None, 22)]
    organising.close(games, key)
    (kept,) = keeping.kept_entries(games)
    assert [(hole.coach, hole.cards.count("??")) for hole in kept.holes] == [(12, 0), (12, 0)]
    kept.check()
    for holes in (kept.holes[::-1], kept.holes[:1] * 4):
        with pytest.raises(MalformedInput, match="not played in order"):
            kept.model_copy(update={"holes": holes}).check()
    kept.model_copy(update={"holes": kept.holes[:1] * 3}).check()


def test_of_two_exports_of_one_entry_the_later_stands(games):
    key, other, exports = started(games), replace(games, player="bo"), []
    for hole, line in ((1, ""), (1, WIN), (2, "AS")):
        played_hole(games, key, hole, line)
        exports += keeping.kept_entries(games)
    for kept, holes in zip([*exports, exports[1]], (0, 1, 2, 2), strict=True):
        with games.store.transaction() as db:
            keeping.add_copy(db, other, kept)
        assert sum(len(each.holes) for each in keeping.kept_entries(other)) == holes
    (copy,) = rows(games, competition_rows.of_player, "bo")
    assert copy.is_closed(games.clock())
    assert rows(games, competition_rows.attempts, copy.id, 1) == [
        Attempt(1, 1, tuple(WIN.split()), 14),
        Attempt(1, 2, ("AS",)),
    ]


def test_whoever_joined_next_takes_over_and_the_last_to_leave_ends_it(games):
    key, others = started(games), [replace(games, player=name) for name in ("bo", "cy", "di")]
    for other in others:
        organising.join(other, key, other.player)
    organising.remove(games, key, 2)
    for leaving, organiser in ((games, 3), (others[1], 4), (others[2], None)):
        players.delete_everything(leaving)
        assert rows(games, competition_rows.load, key).organiser == organiser
    players.delete_everything(others[0])
    with pytest.raises(NotFound):
        rows(games, competition_rows.load, key)


def test_one_that_nobody_played_is_kept_for_a_week_after_its_close(games):
    closes_at = rows(games, competition_rows.load, started(games)).closes_at
    for seconds, count in ((7 * DAY - 1, 1), (7 * DAY + 1, 0)):
        tidying.tidy(games.store, closes_at + seconds)
        assert len(rows(games, competition_rows.of_player, "ada")) == count


def test_only_the_last_hole_of_an_export_may_be_unfinished(games):
    key = started(games)
    played_hole(games, key, 1)
    played_hole(games, key, 2, "AS")
    (kept,) = keeping.kept_entries(games)
    with pytest.raises(MalformedInput, match="not played in order"):
        kept.model_copy(update={"holes": [*kept.holes, kept.holes[0]]}).check()


def test_sealed_holes_are_gathered_from_as_many_shuffles_as_it_takes(monkeypatch):
    monkeypatch.setattr(organising, "_AT_ONCE", 2)
    assert len({hole.cards for hole in organising.sealed_holes(GAMES["golf-wrap"], 3)}) == 3


@pytest.mark.parametrize("count", [3, 9, 18])
def test_an_export_may_hold_a_competition_of_each_length(games, count):
    played_hole(games, started(games), 1)
    (kept,) = keeping.kept_entries(games)
    assert kept.model_validate({**kept.model_dump(), "hole_count": count}).hole_count == count
