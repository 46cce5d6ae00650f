"""What the club keeps up behind the games: sums, scores that come later, dates and names."""

from contextlib import closing
from dataclasses import replace

import pytest

from holeinone import MalformedInput, deal, solve
from holeinone.club import export_file, players, reviews, rounds, tallies, tidying
from holeinone.club.errors import Taken
from holeinone.club.record import Ending
from holeinone.club.results import customary_score
from holeinone.club.sources import Terms, terms_of
from holeinone.club.store import Store
from holeinone.club.tables import competition_rows, game_rows, player_rows, review_rows, tally_rows
from holeinone.rules.games import game_named
from tests.club.playing import (
    ACE,
    LOSS,
    WIN,
    acted,
    play,
    played,
    played_hole,
    record,
    rows,
    started,
)


def saved(games, *records):
    with games.store.transaction() as db:
        for each in records:
            game_rows.save(db, each)


def test_a_data_folder_is_made_with_the_folders_above_it(tmp_path):
    with closing(Store(tmp_path / "club" / "data")) as store:
        assert store.path.is_file()


def test_only_an_ace_is_a_puzzle_with_no_coach():
    assert terms_of.__wrapped__("ace", "hole-in-one") == Terms(False, coached=False, puzzle=True)
    assert terms_of.__wrapped__("number", "golf") == Terms(True, coached=True, puzzle=False)


def test_a_won_golf_scores_minus_the_stock_that_is_left():
    end = deal(5, "golf").start().replay(solve(deal(5, "golf")).moves)
    assert customary_score(end) == end.draws - 16 < 0


def test_a_link_resumes_only_a_game_of_its_own_rules_that_counts(games):
    game = played(games, "hole-in-one", 1, ["AS"])
    assert games.resume("hole-in-one", 1).id == game.id
    assert games.resume("hole-in-one", 1, strict=True) is None
    assert games.resume("hole-in-one", 2) is games.resume("golf") is None
    played(games, "golf", 1, ["draw"], "practice")
    assert games.resume_deal(game_named("golf"), 1) is None
    assert games.keep_time(game.id, game.revision, 900).elapsed_ms == 900


def test_a_game_is_added_to_the_stored_sums_as_it_ends(games):
    game = played(games, "hole-in-one", 1, WIN.split()[:-1])
    assert rows(games, tallies._cached, "ada") is None
    play(games, game, WIN.split()[-1])
    assert rows(games, tallies._cached, "ada") == games.read(tallies.current) != {}


def test_many_games_are_counted_afresh_only_in_the_background(games, monkeypatch):
    monkeypatch.setattr(tallies, "_FEW", 1)
    tallies.recount(games.store, "ada")
    assert rows(games, tally_rows.find, "ada", tallies._VERSION) is None
    saved(games, *(acted(LOSS, record(id=key)) for key in "ab"))
    for is_kept in (False, True):
        with games.store.transaction() as db:
            tallies.catch_up(db, "ada")
        assert (rows(games, tallies._cached, "ada") is not None) == is_kept
        tallies.recount(games.store, "ada")
    assert rows(games, tallies._cached, "ada") == games.read(tallies.current)


def test_each_hole_gets_the_coachs_score_and_each_attempt_its_rating_once(games):
    key = started(games)
    played_hole(games, key, 1)
    with games.store.transaction() as db:
        competition_rows.set_coach(db, key, 2, None)
        assert competition_rows.next_for_the_coach(db)[1].number == 2
        competition_rows.set_coach(db, key, 2, 11)
        assert competition_rows.next_for_the_coach(db) is None
        competition_rows.set_rating(db, key, competition_rows.next_unrated(db)[2], 1.5, -0.5)
        assert competition_rows.next_unrated(db) is None
        assert competition_rows.finished(db, key) == {1: ([14], 1.5, -0.5, 1)}


def test_a_round_takes_the_coachs_scores_and_stays_on_its_last_hole(games):
    course = rounds.Round("hole-in-one.9.1", (rounds.Hole(1, 15),) * 9)
    scored = rounds.with_coach(course, 1, 12)
    assert [hole.coach for hole in scored.holes] == [None, 12, *[None] * 7]
    for _ in course.holes:
        last = play(games, rounds.play_on(games, course), *LOSS.split())
    assert rounds.play_on(games, course).id == last.id


def test_a_date_a_little_ahead_is_left_as_a_clocks_error(games):
    now = games.clock()
    saved(games, acted("AS", record(imported=True, opened_at=now + 1), now))
    before = games.get("game")
    tidying.tidy(games.store, now)
    assert games.get("game") == before


def test_a_nickname_that_another_has_is_refused(games):
    players.choose_nickname(games, "Ada")
    with pytest.raises(Taken):
        players.choose_nickname(replace(games, player="bo"), "ADA")


def test_rows_are_deleted_in_turns_until_none_is_left(games, monkeypatch):
    monkeypatch.setattr(player_rows, "_ROWS_A_TURN", 2)
    saved(games, *(record(id=key) for key in "abcde"))
    player_rows.delete_in_turns(games.store, "games", "player", "ada")
    assert not games.has_seen(1)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"," * 5_000_000, f"in parts of up to {export_file.MAX_EXPORT_SIZE // 2**20} MiB"),
        (
            f'{{"format": "{export_file.FORMAT}", "version": {export_file.VERSION + 1}}}'.encode(),
            "upgrade to read it",
        ),
    ],
    ids=["too large", "the next version"],
)
def test_an_export_past_a_limit_is_told_the_limit(data, fault):
    with pytest.raises(MalformedInput, match=fault):
        export_file.read_export(data, "ada")


def test_a_new_game_gives_up_no_other_unless_asked(games):
    first = played(games, "hole-in-one", 1, ["AS"])
    played(games, "hole-in-one", 2, [])
    assert games.get(first.id).ending is None


def test_a_game_under_way_is_not_marked_by_a_copy_that_was_begun_later(games):
    first = played(games, "hole-in-one", 1, ["AS"])
    saved(games, acted("AS", record(id="copy")))
    assert play(games, first, "draw").assists == ()


def test_sums_claim_no_best_before_there_is_one():
    (sums := tallies.Sums()).add(acted("draw", record(game="golf")).abandoned(2000))
    assert (sums.played, sums.best_streak, sums.longest_run) == (1, 0, 0)
    assert sums.best_strokes is sums.best_time_ms is None


def test_a_lesson_that_cost_less_than_a_stroke_is_listed(games, monkeypatch):
    monkeypatch.setattr(review_rows, "latest_costs", lambda *_: [{"runs": 0.5, "stock": 0}, {}])
    assert reviews.strategy_costs(games) == {"runs": 0.25}


def test_a_puzzles_ace_replaces_an_earlier_loss_of_as_many_moves():
    loss = ("draw",) * len(ACE.line.split())
    puzzle = record(source="ace", deal=ACE.deal, ending=Ending(loss, False, 0, 1000))
    assert acted(ACE.line, puzzle).ending.moves == tuple(ACE.line.split())
