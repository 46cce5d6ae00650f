"""What counts. Each look at a game also holds the server's derivation to the page's."""

import random
from datetime import timedelta

import pytest

from holeinone import deal
from holeinone.dealing.named import candidates, hole_name
from holeinone.record.eligibility import Arrival, holder, may_rate, why_absent
from tests.helpers import wander
from tests.record.devices import (
    DAY,
    LOSS,
    MINUTE,
    NOON,
    TODAY,
    WIN,
    Device,
    daily,
    drawn_out,
    games_among,
)
from tests.record.histories import play_a_little

ACE = (
    "3H 4S 3S 2D 3D 4D 3C 4C 5D 6C 7S 6D 5C 6H 7H 8D 9S 8C 9C TS JH QH KH AD KD AC KS QC JD TH 9H"
).split()


def streak(device, today=TODAY):
    return device.do("total", "calendar", "golf", str(today))["streak"]


def play_days(device, days):
    for back in reversed(days):
        device.world.now = NOON - back * DAY
        details, line = daily(TODAY - timedelta(back))
        device.play(*line, **details)


@pytest.mark.parametrize(
    ("actions", "assists"),
    [
        (WIN, []),
        (["AS", "clock", "clock", *WIN[1:]], []),
        (["AS", "undo", *WIN], []),
        (["AS", "draw", "undo", "redo", *WIN[2:]], ["undo"]),
        ([*WIN[:5], "back-3", *WIN[3:]], []),
        ([*WIN[:5], "back-2", *WIN[2:]], ["undo"]),
        (["AS", "restart", *WIN], ["repeat"]),
        (["AS", "draw", "restart", "undo", *WIN[2:]], []),
        ([*WIN, "undo", "restart", "AS"], []),
    ],
)
def test_a_win_is_assisted_only_by_what_the_player_could_use(phone, actions, assists):
    game = phone.game(phone.play(*actions))
    result = game["result"]
    assert (result["outcome"], result["strokes"]) == ("won", 14)
    assert (game["assists"], result["assisted"]) == (assists, bool(assists))


def test_an_action_that_cannot_be_taken_is_refused_and_leaves_no_trace(phone):
    key = phone.play()
    refusals = phone.act(key, "undo", "redo", "give-up", "draw", "back-0", "restart")
    expected = ["nothing-to-undo", "nothing-to-redo", "not-under-way", "open-first"]
    assert refusals == [*expected, "nothing-to-undo"]
    assert not phone.game(phone.play(*WIN))["result"]["assisted"]


def test_a_game_goes_on_after_a_reload_as_one_game(phone):
    key = phone.play(*WIN[:6], "undo", "restart", pace=1000)
    phone.reload()
    assert phone.act(key, "undo", "redo", "undo", *WIN[5:], pace=1000) == []
    game = phone.game(key)
    assert (game["result"]["outcome"], game["assists"], game["others"]) == ("won", [], [])
    assert (len(phone.items()), phone.statistics()["unassisted"]["played"]) == (2, 1)


def test_practice_keeps_its_position(phone):
    key = phone.play(*WIN[3:5], "restart", source="practice", moves=" ".join(WIN[:3]))
    assert phone.game(key)["moves"].split() == WIN[:3]
    assert phone.act(key, "undo", "back-2", "give-up") == ["nothing-to-undo", "not-under-way"]
    assert phone.do("total", "history") == []


def test_a_game_counts_as_it_first_ended_and_keeps_every_later_attempt(phone):
    lines = list(dict.fromkeys(wander(deal(7, "golf").start(), n).moves for n in range(24)))
    key = phone.play(*lines[0], game="golf", deal=7)
    for line in lines[1:]:
        if len(line) % 4 == 0:
            phone.reload()
        phone.act(key, "restart", *line)
    game = phone.do("game", key)
    assert len(lines) > 21
    assert [tuple(each["moves"].split()) for each in (game["ending"], *game["others"])] == lines
    assert phone.statistics("golf")["unassisted"]["played"] == 1


def test_a_long_game_goes_on_in_a_continuation(phone):
    key = phone.play(*["AS", *["clock"] * 998, "undo"], *WIN)
    assert (phone.game(key)["result"]["outcome"], len(phone.items())) == ("won", 2)


def test_an_ace_is_solved_however_many_tries_it_takes(phone):
    key = phone.play(*drawn_out("hole-in-one", 250968), deal=250968, source="ace")
    puzzles = [[250968, "easy"], [5, "hard"]]
    assert [ace["solved"] for ace in phone.do("total", "aces", puzzles)] == [False, False]
    phone.act(key, "restart", *ACE)
    assert phone.game(key)["result"]["outcome"] == "won"
    marks = [(ace["solved"], ace["begun"]) for ace in phone.do("total", "aces", puzzles)]
    assert marks == [(True, True), (False, False)]
    assert phone.statistics()["assisted"]["played"] == 0


def test_help_marks_the_games_of_its_family_that_have_not_ended(phone):
    won, other_family = phone.play(*WIN), phone.play("draw", game="golf")
    phone.do("noteHelp", won, "coach")
    assert [phone.game(key)["assists"] for key in (won, other_family)] == [[], []]
    phone.do("noteHelp", phone.play(game="golf-wrap"), "hint")
    assert phone.game(other_family)["assists"] == ["repeat"]


def test_a_copy_marks_an_earlier_game_only_by_showing_it_a_card(phone):
    first = phone.play("draw", "draw", game="golf")
    second = phone.play("draw", "draw", game="golf")
    assert [phone.game(key)["assists"] for key in (first, second)] == [[], ["repeat"]]
    phone.act(second, "draw")
    assert phone.game(first)["assists"] == ["repeat"]


def test_an_open_game_shows_the_cards_that_its_sibling_hides(phone):
    key = phone.play("draw", game="tripeaks")
    phone.play(game="tripeaks-open")
    assert phone.game(key)["assists"] == ["repeat"]


def test_a_real_decks_hint_marks_the_game_with_its_ranks_whatever_the_suits(phone):
    key, other = (phone.play("draw", game="golf", deal=number) for number in (1, 2))
    view, suits = deal(1, "golf").start().view(), str.maketrans("CDHS", "DHSC")
    piles = ([card.translate(suits) for card in pile] for pile in (view.tableau, view.waste))
    phone.do("hintOnRealDeck", "golf", *piles, 0)
    assert [phone.game(each)["assists"] for each in (key, other)] == [["hint"], []]


def test_a_game_that_parts_keeps_both_lines_and_is_assisted_by_what_the_other_showed(phone, laptop):
    key = phone.play("AS")
    laptop.take_from(phone)
    phone.act(key, "draw", "draw", "4C")
    laptop.act(key, "draw", "draw", "draw")
    phone.take_from(laptop)
    game = phone.game(key)
    assert (game["moves"], game["assists"]) == ("AS draw draw draw", ["repeat"])
    assert [line["moves"] for line in game["others"]] == ["AS draw draw 4C"]


def test_a_device_that_only_looks_at_a_game_takes_back_no_move(phone, laptop):
    key = phone.play("AS")
    laptop.take_from(phone)
    phone.act(key, "draw", "draw")
    laptop.act(key, "clock")
    phone.take_from(laptop)
    game = phone.game(key)
    assert (game["moves"], game["assists"], game["others"]) == ("AS draw draw", [], [])


def test_an_unaided_win_stays_so_when_a_later_game_arrives_first(world, phone, laptop):
    win, later, third = phone.play(*WIN), laptop.play(*LOSS), Device(world)
    third.take_from(laptop, phone)
    assert [third.game(key)["assists"] for key in (win, later)] == [[], ["repeat"]]


@pytest.mark.parametrize("back", [0, 1])
def test_a_late_or_assisted_daily_does_not_displace_the_one_played_on_the_day(
    world, phone, laptop, back
):
    play_days(phone, range(10))
    details, line = daily(TODAY - timedelta(back))
    second = laptop.play(**details)
    laptop.do("noteHelp", second, "hint")
    laptop.act(second, *line)
    laptop.take_from(phone)
    game = laptop.game(second)
    assert (streak(laptop), game["spare"], game["played_as"]["late"]) == (10, True, bool(back))
    assert laptop.statistics("golf")["unassisted"]["played"] == 10


def test_a_day_is_held_by_the_game_that_was_finished(phone, laptop):
    details, line = daily(TODAY)
    given_up, finished = phone.play(*line[:3], "give-up", **details), laptop.play(*line, **details)
    assert streak(phone) == 0
    phone.take_from(laptop)
    assert [phone.game(key)["spare"] for key in (given_up, finished)] == [True, False]
    assert (streak(phone), phone.game(finished)["assists"]) == (1, ["repeat"])


def test_a_daily_that_lay_untouched_overnight_is_late(world, phone):
    details, line = daily(TODAY)
    key = phone.play(**details)
    world.now += DAY
    phone.act(key, *line)
    assert (phone.game(key)["source"], streak(phone)) == ("past-daily", 0)


def test_travelling_west_keeps_a_streak_and_a_missed_day_ends_it(phone):
    play_days(phone, [0, 1, 2, 4])
    assert [streak(phone, TODAY + timedelta(days)) for days in (-2, -1, 0, 1, 2)] == [3, 3, 3, 3, 0]


@pytest.mark.parametrize("skew", [5 * MINUTE, -5 * MINUTE, -2 * NOON, 10**6 * NOON])
def test_a_wrong_clock_changes_neither_the_time_played_nor_what_came_first(world, phone, skew):
    wrong = Device(world, skew=skew)
    key = wrong.play(*WIN[:20], pace=3000)
    wrong.do("noteHelp", key, "hint")
    phone.take_from(wrong)
    phone.act(key, *WIN[20:], pace=3000)
    assert phone.game(key)["assists"] == ["hint"]
    assert phone.statistics()["assisted"]["best_time_ms"] == 43 * 3000


def test_statistics_follow_the_order_of_endings(phone):
    slow = phone.play(*WIN[:-1], par=15)
    phone.play("draw", "give-up", game="golf", deal=2)
    phone.play(*drawn_out("hole-in-one", 3)[:2], "give-up", deal=3)
    phone.play(drawn_out("hole-in-one", 4)[0], deal=4)
    phone.act(slow, WIN[-1])
    shown = phone.statistics()
    wanted = {"played": 2, "won": 1, "streak": 1, "finished": 1, "strokes": 14, "trend": [-1]}
    assert {name: shown["unassisted"][name] for name in wanted} == wanted
    assert shown["unfinished"] == 1
    assert [game["deal"] for game in phone.do("total", "history")] == [4, 3, 2, 1]
    assert [game["id"] for game in phone.do("total", "history", {"outcome": "won"})] == [slow]


def test_a_handicap_is_the_mean_of_the_last_twenty_ratings_without_help(phone):
    for number in range(1, 24):
        key = phone.play(game="golf", deal=number)
        if number == 23:
            phone.do("noteHelp", key, "hint")
        phone.act(key, *drawn_out("golf", number))
        for coach, skill in (("1", 99), ("2", number), ("2", 99)):
            phone.do("rate", key, {"coach": coach, "skill": skill, "costs": {"stock": skill}})
    shown = phone.statistics("golf")
    assert (shown["handicaps"][:2], shown["handicaps"][-1]) == ([1, 1.5], 12.5)
    assert shown["strategy_costs"] == pytest.approx({"stock": 12})
    assert sum(map(may_rate, games_among(phone.items().values()))) == 22


def test_a_rating_of_a_line_that_no_longer_counts_is_left_out(phone, laptop):
    key = phone.play("3C", "undo")
    laptop.take_from(phone)
    phone.act(key, *WIN)
    laptop.act(key, *LOSS)
    laptop.do("rate", key, {"coach": "2", "skill": 9, "costs": {}})
    assert laptop.game(key)["rating"]["skill"] == 9
    laptop.take_from(phone)
    assert (laptop.game(key)["result"]["outcome"], laptop.game(key)["rating"]) == ("won", None)


def test_a_scorecard_tells_the_coachs_score_once_the_hole_is_over(phone):
    name = "golf.9.7"
    deals = [next(candidates(hole_name(name, hole))) for hole in range(1, 10)]
    phone.do("openRound", name, [{"deal": number, "par": 20} for number in deals])
    for hole, line in ((1, drawn_out("golf", deals[0])), (2, ["draw"])):
        details = {"source": "round", "occasion": f"{name}/{hole}", "deal": deals[hole - 1]}
        phone.do("score", phone.play(*line, game="golf", **details), "coach", 18)
    phone.check_agreement()
    (card,) = phone.do("scorecards")
    shown = [(bool(hole["result"]), hole["coach"]) for hole in card["holes"]]
    assert shown == [(True, 18), *[(False, None)] * 8]


def test_a_lesson_is_passed_position_by_position_and_the_guide_by_a_win(phone):
    ids = [f"lesson/stock/{place}" for place in range(3)]
    for occasion, passed in ((ids[0], False), (ids[0], True), (ids[1], False), (ids[2], True)):
        phone.do("answer", phone.play("AS", source="practice", occasion=occasion), passed)
    progress = {"passed": [True, False, True], "begun": True, "next": 1}
    assert phone.do("total", "lessonProgress", ids) == progress
    guide = "lesson/first-game/0"
    key = phone.play(*LOSS, source="practice", occasion=guide)
    assert phone.do("total", "lessonProgress", [guide])["passed"] == [False]
    phone.act(key, "restart", *WIN)
    assert phone.do("total", "lessonProgress", [guide])["passed"] == [True]


@pytest.mark.parametrize(
    ("ending", "skew", "delay", "is_imported", "absence"),
    [
        (None, 0, 0, False, None),
        (None, 0, DAY - MINUTE, False, None),
        (None, 0, DAY, False, "arrived-late"),
        (None, 0, -2 * DAY, False, "late"),
        (None, 0, 0, True, "imported"),
        (None, 9 * DAY, 0, False, None),
        (None, DAY, DAY, False, "finished-late"),
        ([], 0, 0, False, "unfinished"),
        (["give-up"], 0, 0, False, "abandoned"),
        (["undo"], 0, 0, False, "assisted"),
    ],
)
def test_the_leaderboard_goes_by_the_servers_clock(
    phone, ending, skew, delay, is_imported, absence
):
    details, line = daily(TODAY)
    key = phone.play(line[0], **details)
    phone.skew = skew
    phone.act(key, *(line[1:] if ending is None else ending))
    arrivals = dict.fromkeys(phone.items(), Arrival((NOON + delay) / 1000, is_imported))
    if ending is None:
        phone.act(key, "restart")
    late = dict.fromkeys(phone.items(), Arrival((NOON + 9 * DAY) / 1000, True))
    games = games_among(phone.items().values())
    assert why_absent(holder(games, "golf", TODAY), late | arrivals) == absence
    assert why_absent(holder(games, "golf-wrap", TODAY), arrivals) == "unplayed"


@pytest.mark.parametrize("seed", range(4))
def test_the_server_derives_what_the_page_does_from_any_history(world, seed):
    chance = random.Random(seed)
    devices = [Device(world, skew=skew) for skew in (0, 5 * MINUTE, -MINUTE)]
    for turn in range(45):
        play_a_little(chance.choice(devices), chance)
        if turn % 9 == 8:
            chance.choice(devices).take_from(chance.choice(devices))
    devices[0].take_from(*devices[1:])
    devices[0].check_agreement()
    assert {game["result"]["assisted"] for game in devices[0].do("summaries")} == {True, False}
