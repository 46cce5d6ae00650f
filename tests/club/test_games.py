from dataclasses import replace

import pytest

from holeinone import deal, simulate
from holeinone.club import daily, practice, puzzles, tallies
from holeinone.club.errors import Stale
from holeinone.club.history import find, unfinished
from holeinone.club.players import choose_nickname
from holeinone.club.record import MOST_LINES
from holeinone.club.results import customary_score
from holeinone.club.schema import PLAYER_TABLES
from holeinone.club.tables import game_rows
from holeinone.club.tidying import forget_untouched
from tests.club.playing import play, played
from tests.helpers import losing, wander, winning

HIO = "hole-in-one"


def sums(games, key=HIO):
    with games.store.reading() as db:
        return tallies.current(db, games.player).get(key, tallies.Sums())


def test_a_move_from_an_old_position_is_refused(games):
    record = played(games, HIO, 1, ["AS"])
    play(games, record, "draw")
    with pytest.raises(Stale):
        play(games, record, "draw")
    assert games.get(record.id).moves == ("AS", "draw")


def test_undo_is_free_until_a_card_has_been_revealed(games):
    record = played(games, HIO, 1, ["3C", "4C", "undo", "undo", "redo", "redo", "draw"])
    assert (record.moves, record.assists) == (("3C", "4C", "draw"), ())
    assert play(games, record, "undo").assists == ("undo",)


def test_a_deal_played_before_is_assisted_however_it_was_opened(games):
    spare = played(games, HIO, 1, [])
    assert played(games, "hole-in-one-deep", 1, ["AS"]).assists == ()
    assert play(games, spare, "AS").assists == ("repeat",)
    assert played(games, "golf", 1, []).assists == ()


def test_each_game_type_resumes_its_own_game(games):
    first, second = played(games, HIO, 1, ["AS"]), played(games, "golf", 2, ["draw"])
    assert games.resume(None).id == second.id
    assert games.resume(HIO).id == first.id == games.resume(None).id
    assert sums(games).played == 0


def test_an_untouched_deal_is_no_loss_and_an_abandoned_one_is(games):
    played(games, HIO, 11, [])
    played(games, HIO, *winning(HIO), par=15)
    played(games, HIO, 12, deal(12).start().legal[:1])
    assert (sums(games).played, sums(games).streak) == (1, 1)
    played(games, HIO, 13, [], gives_up=True)
    found = sums(games)
    assert (found.played, found.won, found.streak, found.best_streak) == (2, 1, 0, 1)
    assert (found.strokes, found.over_par, found.trend) == (14, -1, [-1])
    runs = " ".join(winning(HIO)[1]).split("draw")
    assert found.longest_run == max(len(run.split()) for run in runs)
    assert [each.deal for each in find(games, HIO, None, "abandoned", range(9))] == [12]


def test_winning_again_never_counts_twice(games):
    number, line = winning(HIO)
    record = played(games, HIO, number, [*line, "undo", "redo", "restart", *line])
    assert record.position.status == "won"
    assert (sums(games).played, sums(games, f"{HIO} assisted").played) == (1, 0)


def test_the_first_attempts_keep_their_numbers_and_the_latest_is_always_kept(games):
    record, start = played(games, "golf", *losing("golf")), deal(losing("golf")[0], "golf").start()
    ends = [wander(start, seed).moves for seed in range(MOST_LINES + 2)]
    for line in ends:
        for action in ("restart", *line):
            record = record.act(action, games.clock())
    kept = [losing("golf")[1], *ends[: MOST_LINES - 1], ends[-1]]
    assert [line.moves for line in record.attempts] == kept


def test_a_restarted_game_counts_once_and_apart(games):
    number, line = winning(HIO)
    played(games, HIO, number, [*line[:5], "restart", *line])
    assert (sums(games).played, sums(games, f"{HIO} assisted").won) == (0, 1)


def test_practice_is_outside_the_statistics(games):
    played(games, HIO, *winning(HIO), source="practice")
    assert sums(games) == sums(games, f"{HIO} assisted") == tallies.Sums()


def test_the_cached_sums_equal_a_fresh_count(games):
    for number in range(20, 32):
        line = simulate(deal(number), "random").moves
        played(games, HIO, number, line[: 99 if number % 3 else 4], par=15, gives_up=True)
    cached = sums(games)
    with games.store.transaction() as db:
        db.execute("DELETE FROM tallies")
    assert cached == sums(games)
    assert cached.played == 12


@pytest.mark.parametrize(
    "look",
    [
        unfinished,
        practice.progress,
        lambda games: daily.days_played(games, HIO),
        lambda games: puzzles.open_ace(games, next(iter(puzzles.aces()))),
        lambda games: played(games, HIO, 2, [], "daily", occasion="2027-01-15"),
    ],
    ids=["unfinished", "lessons", "calendar", "ace", "daily"],
)
def test_opening_something_does_not_go_through_every_finished_game(games, look):
    record, steps = played(games, HIO, *winning(HIO)), []
    with games.store.transaction() as writer, games.store.reading() as reader:
        for number in range(100, 2100):
            game_rows.save(writer, replace(record, id=str(number), deal=number))
    for db in (writer, reader):
        db.set_progress_handler(lambda: steps.append(1), 1)
    look(games)
    assert 0 < len(steps) < 2000


def test_a_visitor_who_never_plays_leaves_nothing(games, clock):
    played(games, HIO, 1, [])
    choose_nickname(games, "Ada")
    forget_untouched(games.store, clock.now + 25 * 3600)
    with games.store.reading() as db:
        assert not [
            name for name in PLAYER_TABLES if db.execute(f"SELECT 1 FROM {name}").fetchone()
        ]
    kept = played(games, HIO, 1, ["AS"])
    forget_untouched(games.store, clock.now + 25 * 3600)
    assert games.get(kept.id) == kept


def test_the_customary_scores():
    number, line = winning("golf")
    won = deal(number, "golf").start().replay(line)
    assert customary_score(won) == won.draws - 16
    number, line = losing("golf")
    lost = deal(number, "golf").start().replay(line)
    assert customary_score(lost) == lost.left
    number, line = winning("tripeaks")
    points = run = 0
    for move in line:
        run = 0 if move == "draw" else run + 1
        points += run or -5
    assert customary_score(deal(number, "tripeaks").start().replay(line)) == points + 60
