"""One stored game: undo, restarts, its clock, its attempts and its result."""

from dataclasses import replace

import pytest

from holeinone import IllegalMove
from holeinone.club.errors import NotFound
from holeinone.club.record import Line
from holeinone.club.results import Result, result_of
from holeinone.club.tallies import Sums
from tests.club.playing import ACE, LOSS, WIN, acted, record


def test_a_restart_is_undone_and_redone_with_its_clock():
    begun = acted("AS draw").timed(4000, 2000)
    restarted = acted("restart", begun)
    assert (restarted.moves, restarted.elapsed_ms, restarted.can_undo) == ((), 0, True)
    assert (restarted.assisted, restarted.can_restart) == (True, False)
    assert acted("restart", restarted) == restarted
    back = acted("undo", restarted)
    assert (back.line, back.undone, back.assisted) == (begun.line, ("restart",), False)
    assert acted("redo", back).table == restarted.table
    assert acted("AS", restarted).assists == ("repeat",)
    assert [each.revision for each in (begun, restarted, back)] == [2, 3, 4]


def test_redo_goes_through_what_was_undone_until_another_move_is_made():
    back = acted("4C 3C 4D undo undo undo")
    assert (back.undone, back.undos, back.can_undo) == (("4C", "3C", "4D"), 3, False)
    assert acted("redo", back).undone == acted("4C", back).undone == ("3C", "4D")
    assert acted("AS", back).undone == ()
    both = acted("AS restart 4C undo undo redo")
    assert (both.moves, both.undone) == ((), ("4C",))
    for action, code in (("undo", "nothing-to-undo"), ("redo", "nothing-to-redo")):
        with pytest.raises(IllegalMove) as refused:
            acted(action)
        assert refused.value.code == code


def test_a_practice_position_is_never_undone_past():
    given = record(source="practice", moves=("AS",), given=1)
    assert acted("draw restart", given).moves == ("AS",)
    with pytest.raises(IllegalMove):
        acted("undo", given)


def test_the_latest_twenty_restarts_are_kept():
    restarted = acted("4C restart " + "AS restart " * 20)
    assert [line.moves for line in restarted.restarted] == [("AS",)] * 20


def test_the_clock_starts_at_the_first_move_and_neither_runs_back_nor_ahead():
    assert record().timed(500, 1010).elapsed_ms == 0
    begun = acted("AS").timed(4000, 1010)
    assert [begun.timed(ms, 1010).elapsed_ms for ms in (1, 5000, 99_000)] == [4000, 5000, 10_000]
    assert begun.act("draw", 2000).started_at == begun.started_at


def test_the_first_ending_stands_and_later_ones_are_other_attempts():
    again = acted(f"{LOSS} restart {WIN}")
    assert [" ".join(line.moves) for line in again.attempts] == [LOSS, WIN]
    assert (again.end_of().status, again.end_of(1).status) == ("lost", "won")
    assert again.so_far().status == "lost"
    assert (result_of(again).assisted, result_of(again, 1).assisted) == (False, True)
    assert acted(f"{WIN} undo redo").attempts == acted(WIN).attempts
    with pytest.raises(NotFound):
        again.end_of(2)
    with pytest.raises(IllegalMove, match="not over"):
        acted("AS").end_of()


def test_only_a_puzzle_takes_a_later_hole_in_one_as_its_ending():
    missed = f"{ACE.line.split()[0]} {' draw' * 21}"
    for source, outcome in (("ace", "won"), ("number", "abandoned")):
        tried = acted(missed, record(deal=ACE.deal, source=source))
        while source == "ace" and tried.position.legal:
            tried = acted(tried.position.legal[0], tried)
        tried = tried if tried.ending else tried.abandoned(1)
        solved = acted(f"restart {ACE.line}", tried)
        assert (result_of(solved).outcome, len(solved.attempts)) == (outcome, 2)
    assert result_of(acted(WIN, record(source="ace"))).outcome == "lost"


def test_a_result_counts_the_line():
    assert result_of(acted("4C 3C 4D draw")) == Result("playing", None, 28, 3, False, 0)
    assert result_of(record()) == Result("playing", None, 31, 0, False, 0)
    assert result_of(acted("AS").abandoned(1)).outcome == "abandoned"
    assert (result_of(acted(WIN)).outcome, result_of(acted(WIN)).strokes) == ("won", 14)
    assert result_of(acted(WIN).keeping(Line(("AS",), 7)), 1) == Result(
        "abandoned", None, 30, 1, True, 7
    )


def test_only_a_game_under_way_that_counts_can_be_given_up():
    for other in (record(), acted(WIN), acted("AS", record(source="practice"))):
        with pytest.raises(IllegalMove, match="under way"):
            other.abandoned(1)


def test_help_is_more_than_having_seen_cards():
    helped = [record(assists=(each,)).was_helped for each in ("repeat", "undo", "hint", "replay")]
    assert helped == [False, False, True, True]


def test_the_sums_of_a_players_games():
    def timed(line, ms, par):
        ended = acted(line, record(par=par))
        return replace(ended, ending=replace(ended.ending, elapsed_ms=ms))

    sums, lost = Sums(), result_of(acted(LOSS)).strokes
    ends = [timed(WIN, 900, 15), timed(WIN, 0, None), timed(WIN, 700, 12), timed(LOSS, 5, 15)]
    for ended in (*ends, acted("AS").abandoned(1), timed(WIN, 800, None)):
        sums.add(ended)
    assert sums == Sums(
        played=6,
        won=4,
        streak=1,
        best_streak=3,
        finished=5,
        strokes=4 * 14 + lost,
        with_par=3,
        over_par=lost - 14,
        best_strokes=14,
        best_time_ms=700,
        longest_run=result_of(ends[0]).longest_run,
        trend=[-1, 2, lost - 15],
    )
    for _ in range(50):
        sums.add(ends[0])
    assert sums.trend == [-1] * 50


def test_playing_the_undone_move_by_hand_keeps_the_rest_to_redo():
    assert acted("4C 3C 4D undo undo 3C").undone == ("4D",)


def test_a_game_cannot_go_back_to_where_it_is():
    with pytest.raises(IllegalMove, match="nothing to undo"):
        acted("AS").rewound(1)
