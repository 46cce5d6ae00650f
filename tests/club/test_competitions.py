"""A competition's limits, its order of play, and what an entrant keeps of it."""

from dataclasses import replace
from functools import partial

import pytest

from holeinone import MalformedInput, solve
from holeinone.club import tidying
from holeinone.club.competitions import engine, organising, player_data, playing
from holeinone.club.competitions.model import Attempt
from holeinone.club.deleting import delete_everything
from holeinone.club.errors import NotFound, Refused, Stale
from holeinone.club.tables import competition_rows
from holeinone.rules.games import GAMES
from holeinone.rules.position import Deal
from tests.club.playing import DAY, HOLES, WIN, played_hole, rows, started


def test_sealed_holes_are_numbered_from_one_and_can_be_won():
    holes = engine.sealed_holes(GAMES["tripeaks"], 3)
    assert [hole.number for hole in holes] == [1, 2, 3]
    assert all(solve(Deal(GAMES["tripeaks"], hole.cards)).winnable for hole in holes)


def test_it_closes_within_31_days(player):
    still, golf = replace(player, clock=lambda: 0), GAMES["golf"]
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


def test_a_player_runs_ten_at_once(player):
    keys = [started(player) for _ in range(10)]
    with pytest.raises(Refused, match="at most 10 competitions"):
        started(player)
    organising.close(player, keys[0])
    assert started(player) not in keys


def test_a_series_ends_at_its_52nd(player):
    key = started(player)
    with player.store.transaction() as db:
        competition_rows.save(db, replace(competition_rows.load(db, key), edition=51, closes_at=1))
    last = organising.planned_next(player, key, None, player.clock() + DAY)
    organising.start_next(player, key, last, HOLES)
    assert (last.name, last.edition, last.series) == ("Cup", 52, key)
    organising.close(player, last.id)
    with pytest.raises(Refused, match="at most 52"):
        organising.planned_next(player, last.id, None, player.clock() + DAY)


def test_holes_go_in_order_and_a_run_counts_once(player):
    key = started(player)
    for hole, refusal in ((0, NotFound), (4, NotFound), (2, Refused)):
        with pytest.raises(refusal):
            playing.own_hole(player, key, hole)
    before = rows(player, competition_rows.load, key).revision
    for _ in "12":
        assert playing.checked_run(player, key, 1, 0, ["AS"])().position.moves == ("AS",)
    for made, run in ((0, ["4C"]), (2, []), (2, ["draw"])):
        with pytest.raises(Stale):
            playing.checked_run(player, key, 1, made, run)
    assert rows(player, competition_rows.load, key).revision == before
    assert playing.own_hole(player, key, 1).position.moves == ("AS",)


def test_an_export_has_the_coachs_score_once_the_hole_is_over(player):
    key = started(player)
    played_hole(player, key, 1)
    played_hole(player, key, 2, "AS")
    (kept,) = player_data.kept_entries(player)
    assert [(hole.coach, hole.cards.count("??")) for hole in kept.holes] == [(12, 8), (None, 22)]
    organising.close(player, key)
    (kept,) = player_data.kept_entries(player)
    assert [(hole.coach, hole.cards.count("??")) for hole in kept.holes] == [(12, 0), (12, 0)]
    player_data.read_kept(kept.model_dump())
    for holes in (kept.holes[::-1], kept.holes[:1] * 4):
        with pytest.raises(MalformedInput, match="not played in order"):
            player_data.read_kept(kept.model_copy(update={"holes": holes}).model_dump())
    player_data.read_kept(kept.model_copy(update={"holes": kept.holes[:1] * 3}).model_dump())


def test_of_two_exports_of_one_entry_the_later_stands(player):
    key, other, exports = started(player), replace(player, key="bo"), []
    for hole, line in ((1, ""), (1, WIN), (2, "AS")):
        played_hole(player, key, hole, line)
        exports += player_data.kept_entries(player)
    for kept, holes in zip([*exports, exports[1]], (0, 1, 2, 2), strict=True):
        with player.store.transaction() as db:
            player_data.add_copy(db, other, kept)
        assert sum(len(each.holes) for each in player_data.kept_entries(other)) == holes
    (copy,) = rows(player, competition_rows.of_player, "bo")
    assert copy.is_closed(player.clock())
    assert rows(player, competition_rows.attempts, copy.id, 1) == [
        Attempt(1, 1, tuple(WIN.split()), 14),
        Attempt(1, 2, ("AS",)),
    ]


def test_whoever_joined_next_takes_over_and_the_last_to_leave_ends_it(player):
    key, others = started(player), [replace(player, key=name) for name in ("bo", "cy", "di")]
    for other in others:
        organising.join(other, key, other.key)
    organising.remove(player, key, 2)
    for leaving, organiser in ((player, 3), (others[1], 4), (others[2], None)):
        delete_everything(leaving)
        assert rows(player, competition_rows.load, key).organiser == organiser
    delete_everything(others[0])
    with pytest.raises(NotFound):
        rows(player, competition_rows.load, key)


def test_one_that_nobody_played_is_kept_for_a_week_after_its_close(player):
    closes_at = rows(player, competition_rows.load, started(player)).closes_at
    for seconds, count in ((7 * DAY - 1, 1), (7 * DAY + 1, 0)):
        tidying.tidy(player.store, partial(float, closes_at + seconds))
        assert len(rows(player, competition_rows.of_player, "ada")) == count


def test_only_the_last_hole_of_an_export_may_be_unfinished(player):
    key = started(player)
    played_hole(player, key, 1)
    played_hole(player, key, 2, "AS")
    (kept,) = player_data.kept_entries(player)
    with pytest.raises(MalformedInput, match="not played in order"):
        player_data.read_kept(
            kept.model_copy(update={"holes": [*kept.holes, kept.holes[0]]}).model_dump()
        )


def test_sealed_holes_are_gathered_from_as_many_shuffles_as_it_takes(monkeypatch):
    monkeypatch.setattr(engine, "_AT_ONCE", 2)
    assert len({hole.cards for hole in engine.sealed_holes(GAMES["golf-wrap"], 3)}) == 3


@pytest.mark.parametrize("count", [3, 9, 18])
def test_an_export_may_hold_a_competition_of_each_length(player, count):
    played_hole(player, started(player), 1)
    (kept,) = player_data.kept_entries(player)
    assert kept.model_validate({**kept.model_dump(), "hole_count": count}).hole_count == count
