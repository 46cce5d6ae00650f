from dataclasses import replace
from datetime import date, timedelta
from statistics import fmean

import pytest
from hypothesis import given

from holeinone import GAMES, MalformedInput, deal, simulate, solve, solve_all
from holeinone.club import daily, picking, puzzles, rounds
from holeinone.club.codes import code_of, read_code
from holeinone.club.dates import check_today
from holeinone.club.errors import Taken
from holeinone.club.leaderboard import leaderboard
from holeinone.club.players import choose_nickname
from holeinone.rules.games import game_named
from tests.club.playing import play, played
from tests.helpers import deal_numbers, every_rule, seeds, wander

DAY = date(2027, 1, 15)
# These may never change.
DAILY_DEALS = {
    "hole-in-one": 677229181255,
    "hole-in-one-deep": 611342807413,
    "golf": 763512300269,
    "golf-queens": 639868008916,
    "golf-wrap": 836680224371,
    "tripeaks": 52154070544,
}
ROUND = (
    "golf.9.7",
    [
        776952238185,
        421394907401,
        845847604766,
        825187519827,
        283375147577,
        732060037330,
        933365826697,
        422875218701,
        582766673270,
    ],
)
CODE = ("HN3T-10VZ-KJKK-GH4", "AS draw draw 4C 5S")


def test_daily_deals_are_winnable_and_never_change():
    assert {game: daily.daily_deal(game, DAY) for game in DAILY_DEALS} == DAILY_DEALS
    assert all(solve(deal(number, game)).winnable for game, number in DAILY_DEALS.items())


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_daily_deals_are_those_that_the_solver_finds(game):
    days = [date(2026, 10, 31), date(2026, 11, 1), DAY, date(2030, 6, 30), date(2030, 7, 1)]
    assert [bool(daily.shipped_daily(game, day)) for day in days] == [0, 1, 1, 1, 0]
    found = daily.dailies_with_par(game, days)
    assert found == daily.find_dailies(game, days)
    assert found[2][0] == DAILY_DEALS.get(game, daily.daily_deal(game, DAY))


def test_a_round_is_winnable_and_never_changes():
    assert rounds.round_deals(ROUND[0]) == ROUND[1]
    assert all(solve(deal(number, "golf")).winnable for number in ROUND[1])


def test_a_games_code_never_changes():
    position = deal(1).start().replay(CODE[1])
    assert code_of(position) == CODE[0]
    assert read_code(f" {CODE[0].lower().replace('-', ' ').replace('0', 'o')}\n") == position


@every_rule
@given(number=deal_numbers, seed=seeds)
def test_a_code_reads_back_and_a_slip_is_noticed(game, strict, number, seed):
    position = wander(deal(number, game, strict=strict).start(), seed, seed % 70)
    code = code_of(position)
    assert read_code(code) == position
    assert len(code) <= 40
    with pytest.raises(MalformedInput, match="mistake"):
        read_code(code[:2] + ("7" if code[2] != "7" else "8") + code[3:])


def finish_daily(games, day, source="daily", player="random"):
    number = day.toordinal()
    line = simulate(deal(number), player).moves
    return played(games, "hole-in-one", number, line, source, occasion=str(day))


def streak_on(games, today):
    return daily.streak(daily.days_played(games, "hole-in-one"), today)


def test_a_streak_needs_each_day_played_on_the_day(games):
    days = [DAY + timedelta(step) for step in range(5)]
    for day, source in zip(days, ("daily", "past-daily", "daily", "daily"), strict=False):
        finish_daily(games, day, source)
    assert [streak_on(games, day) for day in days[2:]] == [1, 2, 2]
    assert streak_on(games, days[4] + timedelta(1)) == 0


def test_a_game_that_crosses_midnight_counts_for_the_day_it_began(games, clock):
    line = simulate(deal(5), "random").moves
    record = played(games, "hole-in-one", 5, line[:3], "daily", occasion=str(DAY))
    clock.now += 14 * 3600
    again = games.start(record.rules, 5, "past-daily", occasion=str(DAY))
    assert (again.id, again.source) == (record.id, "daily")
    play(games, again, *line[3:])
    assert streak_on(games, DAY + timedelta(1)) == 1


def test_a_players_date_is_believed_if_it_is_today_somewhere(clock):
    assert check_today(DAY + timedelta(1), clock.now)  # at noon UTC, in Kiritimati
    with pytest.raises(MalformedInput, match="clock"):
        check_today(DAY + timedelta(1), clock.now - 3 * 3600)
    assert check_today(DAY - timedelta(1), clock.now - 3600)


def test_the_leaderboard_takes_first_unassisted_attempts_with_a_nickname(games):
    people = {name: replace(games, player=name) for name in ("Åse", "李", "cheat", "shy")}
    played(people["cheat"], "hole-in-one", DAY.toordinal(), deal(DAY.toordinal()).start().legal[:1])
    for name, person in people.items():
        finish_daily(person, DAY, player="coach" if name == "李" else "random")
        choose_nickname(person, "" if name == "shy" else name)
    board = leaderboard(people["Åse"], "hole-in-one", DAY)
    assert [(e.place, e.nickname, e.is_you) for e in board] == [(1, "李", False), (2, "Åse", True)]
    with pytest.raises(Taken):
        choose_nickname(games, "a\u030ase")


@pytest.mark.parametrize("name", ["x" * 25, "a\u202eb", "\u3164", "a\0"])
def test_a_nickname_that_hides_or_sprawls_is_refused(games, name):
    with pytest.raises(MalformedInput, match="nickname"):
        choose_nickname(games, name)


def test_every_ace_can_be_cleared_in_one_stroke():
    aces = puzzles.aces()
    assert len(aces) >= 200
    assert set(aces.values()) == {"easy", "medium", "hard"}
    for number, best in zip(aces, solve_all([deal(number) for number in aces]), strict=True):
        assert deal(number).start().replay(best.moves).strokes == 1


def test_an_ace_shows_its_hole_card_and_counts_as_solved_at_any_try(games):
    number = next(iter(puzzles.aces()))
    record = played(games, "hole-in-one", number, simulate(deal(number), "random").moves, "ace")
    assert "??" not in record.position_after(()).view().tableau
    assert puzzles.solved_aces(games) == set()
    play(games, record, "restart", *solve(deal(number)).moves)
    assert puzzles.solved_aces(games) == {number}


@every_rule
def test_starter_deals_are_winnable_with_true_pars_and_grades(game, strict):
    rules = game_named(game, strict)
    picks = picking.starter_picks(rules)
    assert picking.winnable_among(rules, [pick.deal for pick in picks]) == [p.deal for p in picks]
    assert picks[0].par == picking.par_of(rules, picks[0].deal)
    easy, medium, hard = (
        fmean(picking.hardness(rules, pick.deal) for pick in picks[at : at + 3])
        for at in (0, 20, 40)
    )
    assert easy < medium < hard
