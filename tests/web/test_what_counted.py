"""What a game counted for: its attempts, help through a copy, and the daily deal's standing."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from holeinone.club.puzzles import aces, lessons
from holeinone.club.tidying import forget_untouched
from holeinone.web import jobs
from holeinone.web.hosting import Hosting
from holeinone.web.job_queue import JobQueue
from tests.web.conftest import DAY_SECONDS, ROUND, TODAY, line_of

pytestmark = pytest.mark.usefixtures("quick")
HIO, YESTERDAY, TOMORROW = "hole-in-one", TODAY - timedelta(1), TODAY + timedelta(1)
WON, LOST = line_of("tripeaks", 1), line_of("tripeaks", 1, "lost")


def moves_in(replay):
    return tuple(frame["last_move"] for frame in replay["frames"][1:])


def test_row_replay_review_and_code_show_the_game_that_counted_and_later_ones_on_request(home):
    lost = home.dealt(1, *LOST)
    won = home.play(lost, "restart", *WON)
    row, path = home.rows()[won["id"]], f"games/{won['id']}"
    assert (won["result"], won["attempt"], won["assisted"]) == (lost["result"], 1, False)
    results = [row["result"], *row["other_attempts"]]
    assert [each["outcome"] for each in results] == ["lost", "won"]
    for query, line, end, result in zip(
        ("", "?attempt=1"), (LOST, WON), (lost, won), results, strict=True
    ):
        replay = home.api(f"{path}/replay{query}")
        assert moves_in(replay) == moves_in(home.api(f"replays/{replay['code']}")) == line
        strokes = home.api(f"{path}/review{query}", {})["strokes"]
        assert strokes == result["strokes"] == end["frame"]["strokes"]
        practice = home.api(f"{path}/practice{query}", {"moves": 4})
        assert practice["frame"] == replay["frames"][4]
    home.api(f"{path}/replay?attempt=2", status=404)


def test_play_after_the_end_counts_nowhere(home):
    table = home.dealt(1, *LOST)
    before = home.api("statistics?game=tripeaks")
    table = home.play(table, "restart", *WON[:3])
    assert (table["ended"], table["assisted"], table["attempt"]) == (True, False, None)
    home.play(table, *WON[3:])
    assert home.api("statistics?game=tripeaks") == before


def test_history_says_that_a_row_is_a_daily_deal_a_hole_or_an_ace(home):
    ace = home.api(f"aces/{next(iter(aces()))}", {})
    tables = [home.daily(), home.daily(YESTERDAY), home.hole(), ace, home.dealt(1)]
    ids = [home.move(table)["id"] for table in tables]
    shown = [home.rows()[each]["played_as"] for each in ids]
    assert [{name: value for name, value in each.items() if value} for each in shown] == [
        {"kind": "daily", "day": str(TODAY)},
        {"kind": "daily", "day": str(YESTERDAY), "late": True},
        {"kind": "hole", "round": ROUND, "hole": 1, "holes": 9},
        {"kind": "ace"},
        {"kind": "deal"},
    ]


def test_a_copy_that_shows_a_hidden_card_marks_the_daily_deal(home):
    day = home.play(home.daily(), "draw", "draw")
    copy = home.dealt(day["deal"], "draw", "draw")
    assert (copy["assisted"], home.fresh(day)["assisted"]) == (True, False)
    home.play(copy, "draw")
    assert home.fresh(day) == {
        **day,
        "assisted": True,
        "result": {**day["result"], "assisted": True},
    }


@pytest.mark.parametrize(
    "question", ["hint", "outlook", "coach-line", "review", "practice", "best-line", "replay"]
)
def test_help_with_a_copy_marks_the_unfinished_games_of_that_deal_alone(home, question):
    table, other = home.dealt(1, "draw", "draw"), home.dealt(2, "draw")
    other_family = home.dealt(1, "draw", game="golf")
    copy = home.about(home.dealt(1, "draw"), "give-up")
    assert not home.fresh(table)["assisted"]
    if question in ("best-line", "replay"):
        home.api(f"games/{copy['id']}/{question}")
    else:
        home.about(copy, question, moves=0)
    marks = [home.fresh(each)["assisted"] for each in (table, other, other_family)]
    assert marks == [True, False, False]


def test_help_with_a_copy_leaves_a_finished_game_as_it_counted(home):
    table = home.dealt(1, *WON)
    home.about(home.dealt(1), "hint")
    assert home.fresh(table) == table


def test_a_lessons_verdict_is_help_with_its_deal(home):
    exercise = lessons()["opening"][0]
    table = home.dealt(exercise.deal, exercise.answer[0], "draw", game=HIO)
    lesson = home.play(home.api("lessons/opening/0", {}), exercise.answer[0], "draw")
    assert not home.fresh(table)["assisted"]
    assert home.about(lesson, "verdict", since=0)["decision"]["best"]
    assert home.fresh(table)["assisted"]


def test_the_guide_is_help_with_its_deal(home):
    table = home.move(home.dealt(lessons()["first-game"][0].deal, game=HIO))
    guided = home.api("lessons/first-game/0", {})
    assert not home.fresh(table)["assisted"]
    assert home.api(f"games/{guided['id']}/guide")["move"]
    assert home.fresh(table)["assisted"]


@pytest.mark.parametrize("path", [f"aces/{next(iter(aces()))}", "lessons/hole/1"])
def test_a_deal_whose_hidden_cards_a_puzzle_has_shown_is_assisted(home, path):
    assert home.dealt(home.api(path, {})["deal"], game=HIO)["assisted"]


def friends_code(club):
    code = club.api(f"games/{club.dealt(1, *WON)['id']}/replay")["code"]
    club.become()
    return code


def test_a_replay_that_would_spoil_a_game_waits_for_consent_if_asked_to(club):
    code, table = friends_code(club), club.dealt(1, "draw")
    assert club.api(f"replays/{code}?ask_first=true", status=409)["code"] == "spoils"
    assert club.fresh(table) == table
    assert moves_in(club.api(f"replays/{code}")) == WON
    assert club.fresh(table)["assisted"]
    club.api(f"replays/{code}?ask_first=true")


def test_a_replay_of_ones_own_moves_so_far_spoils_nothing(home):
    table = home.dealt(1, *WON[:5])
    code = home.api(f"games/{table['id']}/replay")["code"]
    table = home.play(table, WON[5])
    home.api(f"replays/{code}?ask_first=true")
    assert home.fresh(table) == table


@pytest.mark.parametrize("was_dealt", [False, True])
def test_a_deal_first_played_days_after_watching_its_replay_is_assisted(
    club, store, clock, was_dealt
):
    code, other = friends_code(club), club.dealt(2, "draw")
    if was_dealt:
        club.dealt(1)
    club.api(f"replays/{code}")
    forget_untouched(store, clock.now + 3 * DAY_SECONDS)
    assert list(club.rows()) == [other["id"]]
    assert club.dealt(1, "draw")["assisted"]


def standing(club, day=TODAY, today=TODAY):
    return club.api(f"daily/standing?game=tripeaks&day={day}&today={today}")


def test_a_daily_deals_end_gives_the_streak_and_the_placing(club, clock):
    clock.now -= DAY_SECONDS
    club.finish(club.daily(YESTERDAY, YESTERDAY))
    clock.now += DAY_SECONDS
    for name, how, streak, place in (("Ada", "lost", 2, 1), ("Bo", "won", 1, 1)):
        club.api("player/nickname", {"nickname": name})
        club.finish(club.daily(), how)
        assert (standing(club)["streak"], standing(club)["place"]) == (streak, place)
        if name == "Ada":
            ada = club.become()
    club.become(ada)
    assert standing(club) == {"streak": 2, "place": 2, "entrants": 2, "absence": None}


@pytest.mark.parametrize(
    "absence",
    [
        *("unplayed", "late", "imported", "assisted"),
        *("unfinished", "abandoned", "finished-late", "no-nickname"),
    ],
)
def test_a_player_who_is_not_on_the_board_is_told_why(club, clock, absence):
    club.api("player/nickname", {"nickname": "" if absence == "no-nickname" else "Ada"})
    today = TODAY
    if absence == "late":
        clock.now, today = clock.now + DAY_SECONDS / 2, TOMORROW
    table = club.daily(TODAY, today)
    line = line_of("tripeaks", table["deal"])
    if absence != "unplayed":
        table = club.play(table, line[0])
    if absence == "assisted":
        club.about(table, "outlook")
    elif absence == "abandoned":
        club.about(table, "give-up")
    elif absence == "finished-late":
        clock.now, today = clock.now + DAY_SECONDS, TOMORROW
    if absence not in ("unplayed", "unfinished"):
        club.play(table, *line[1:])
    if absence == "imported":
        file = club.api("export.json")
        club.api("player/delete", {})
        club.api("import", file)
    found = standing(club, TODAY, today)
    assert (found["absence"], found["place"], found["entrants"]) == (absence, None, 0)
    assert club.api(f"daily/leaderboard?game=tripeaks&day={TODAY}") == []


@pytest.mark.parametrize(
    ("hours", "today", "is_late"),
    [(11, TODAY, False), (11, None, False), (13, TOMORROW, True), (25, None, True)],
)
def test_a_daily_deal_that_lay_untouched_until_its_day_was_over_is_late(
    home, clock, hours, today, is_late
):
    table = home.daily()
    line = line_of("tripeaks", table["deal"])
    clock.now += hours * 3600
    table = home.about(table, "actions", action=line[0], today=today and str(today))
    assert home.play(table, *line[1:])["played_as"]["late"] == is_late
    calendar = home.api(f"daily?game=tripeaks&today={TOMORROW}")
    assert (calendar["days"][str(TODAY)]["on_the_day"], calendar["streak"]) == (not is_late,) * 2


def test_a_daily_deal_does_not_wait_behind_a_chore(serve, monkeypatch):
    begun, released, done = threading.Event(), threading.Event(), threading.Event()

    def long_compile():
        begun.set()
        released.wait(30)
        done.set()

    monkeypatch.setattr(jobs, "WARM_UPS", [long_compile])
    monkeypatch.setattr("holeinone.web.daily_deals.shipped_daily", lambda *_: None)
    home = serve(Hosting(), "http://localhost", JobQueue(ThreadPoolExecutor, size=1))
    try:
        assert begun.wait(30)
        assert home.daily()["source"] == "daily"
        assert not done.is_set()
    finally:
        released.set()
