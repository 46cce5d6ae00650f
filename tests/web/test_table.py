import asyncio
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from holeinone import GAMES, deal, par, review, solve
from holeinone.club.puzzles import aces, lessons
from holeinone.web.hosting import Hosting
from holeinone.web.job_queue import MOST_A_PLAYER, MOST_WAITING, Busy, JobQueue, Urgency
from tests.helpers import losing, wander, winning

HIO = "hole-in-one"


@pytest.mark.parametrize("game", GAMES)
def test_no_reply_holds_an_unseen_card(home, game):
    table = home.played(game, 31)
    for position in list(wander(deal(31, game).start(), 1, 30).history())[1:]:
        replies = [table := home.play(table, position.moves[-1])]
        if len(position.moves) % 15 == 1:
            replies += [home.about(table, question) for question in ("hint", "outlook", "par")]
            replies += [
                home.api(path) for path in (f"games/{table['id']}/replay", "history", "export.json")
            ]
        named = set(re.findall(r"(?<=[' ])[2-9TJQKA][CDHS](?=[' ])", str(replies)))
        assert named
        assert not named & set(position.view().unseen)
    assert home.api(f"games/{table['id']}/best-line", status=422)["code"] == "not-over"
    assert home.about(table, "review", status=422)["code"] == "not-over"


def test_the_same_request_twice_plays_once(home):
    table = home.played(HIO, 1, ["AS"])
    home.play(table, "draw")
    assert home.about(table, "actions", 409, action="draw")["code"] == "stale"
    assert home.about(table, "hint", 409)["code"] == "stale"
    assert home.api("resume", {})["frame"]["strokes"] == 2


def test_an_illegal_move_names_its_rule(home):
    assert home.about(home.played(HIO, 1), "actions", 422, action="2D")["code"] == "covered"


@pytest.mark.parametrize("kind", ["winnable", "easy", "hard"])
def test_a_winnable_deal_and_its_moves_never_wait_for_the_job_queue(serve, kind):
    stuck = threading.Event()

    def blocked_pool(_):
        pool = ThreadPoolExecutor(1)
        pool.submit(stuck.wait)
        return pool

    home = serve(Hosting(), "http://localhost", JobQueue(blocked_pool))
    try:
        table = home.play(home.api("games", {"game": "golf", "kind": kind}), "draw")
    finally:
        stuck.set()
    dealt = deal(table["deal"], "golf")
    assert solve(dealt).winnable
    assert (table["par"], table["known_winnable"]) == (par(dealt.start().view()), True)


def test_the_job_queue_is_bounded_and_takes_the_urgent_first():
    async def scene():
        job_queue, done, stuck = JobQueue(lambda _: ThreadPoolExecutor(1)), [], threading.Event()

        async def ask(player, urgency, work, *arguments):
            task = asyncio.create_task(job_queue.run(player, urgency, work, *arguments))
            await asyncio.sleep(0.001)
            return task

        tasks = [await ask("ada", Urgency.IDLE, stuck.wait) for _ in range(MOST_A_PLAYER)]
        with pytest.raises(Busy):
            await (await ask("ada", Urgency.NOW, int))
        tasks += [await ask("bo", urgency, done.append, urgency) for urgency in reversed(Urgency)]
        tasks += [await ask(str(n), Urgency.IDLE, int) for n in range(MOST_WAITING)]
        stuck.set()
        results = await asyncio.gather(*tasks, return_exceptions=True)
        assert isinstance(results[-1], Busy)
        assert done == list(Urgency)
        job_queue.close()

    asyncio.run(scene())


def test_work_given_up_while_it_waits_frees_its_place():
    async def scene():
        job_queue, stuck = JobQueue(lambda _: ThreadPoolExecutor(1)), threading.Event()
        busy = [asyncio.create_task(job_queue.run("bo", Urgency.NOW, stuck.wait)) for _ in range(4)]
        try:
            for _ in range(MOST_A_PLAYER + 1):
                with pytest.raises(TimeoutError):
                    await asyncio.wait_for(job_queue.run("ada", Urgency.NOW, int), 0.01)
        finally:
            stuck.set()
        await asyncio.gather(*busy)
        assert await job_queue.run("ada", Urgency.NOW, int) == 0
        job_queue.close()

    asyncio.run(scene())


@pytest.mark.parametrize("question", ["hint", "outlook", "coach-line"])
def test_help_marks_the_game_as_assisted(home, question):
    table = home.played("golf", 2)
    assert not table["assisted"]
    home.about(table, question)
    assert home.api(f"games/{table['id']}")["assisted"]


def test_the_outlook_leads_back_to_a_position_that_can_be_won(home):
    table = home.played(HIO, *losing(HIO))
    outlook = home.about(table, "outlook")
    assert not outlook["winnable"]
    earlier = home.about(table, "rewind", moves=outlook["back_to"])
    assert home.about(earlier, "outlook")["winnable"]


def test_a_review_fills_in_is_stored_and_equals_the_apis(home, monkeypatch):
    number, line = losing(HIO)
    table, parts = home.played(HIO, number, line), []
    while not (parts and parts[-1]["complete"]):
        parts.append(home.about(table, "review"))
    whole = review(deal(number).start().replay(line))
    assert len(parts) > 2
    assert (parts[-1]["skill"], parts[-1]["summary"]["nb"]) == (whole.skill, whole.summary("nb"))
    monkeypatch.setattr("holeinone.web.routes.learning.review_on", None)
    assert home.about(table, "review") == parts[-1]
    statistics = home.api("statistics")
    assert statistics["handicaps"] == [whole.skill]
    assert (
        list(statistics["strategy_costs"].values())
        == sorted(statistics["strategy_costs"].values())[::-1]
    )
    assert statistics["strategy_costs"]


def test_an_abandoned_game_can_be_reviewed_as_far_as_it_went(home):
    table = home.played(HIO, 1, ["AS", "draw", "draw", "4C"])
    home.played(HIO, 2)
    account = home.about(table, "review")
    assert (account["complete"], account["summary"], len(account["turns"])) == (True, None, 2)


def test_a_lesson_judges_the_run(home):
    exercise = lessons()["stock"][0]
    table, since = home.api("lessons/stock/0", {}), len(exercise.moves)
    wrong = home.play(table, "draw")
    assert not home.about(wrong, "verdict", since=since)["as_good"]
    begun = home.play(wrong, "undo", exercise.answer[0])
    assert not home.about(begun, "verdict", since=since)["finished"]
    assert home.about(home.play(begun, *exercise.answer[1:]), "verdict", since=since)["as_good"]


def test_a_round_is_resumed_and_shows_the_coach_only_on_finished_holes(home):
    table = home.api("rounds", {"game": "tripeaks"})
    name = table["occasion"].partition("/")[0]
    line = solve(deal(table["deal"], "tripeaks")).moves
    table = home.play(table, *line[:3])
    home.play(home.api("games", {"game": "tripeaks"}), "draw")
    assert home.api("rounds", {"id": name}) == table
    end = home.play(table, *line[3:])
    first, second, *_ = home.api(f"rounds/{name}")["holes"]
    assert first["result"]["strokes"] == end["frame"]["strokes"] <= first["coach"]
    assert (second["result"], second["coach"]) == (None, None)
    assert home.api("rounds", {"id": name})["occasion"] == f"{name}/2"


def test_tomorrows_deal_is_not_out(home):
    asked = {"game": "golf", "day": "2027-01-16", "today": "2027-01-15"}
    assert "not out yet" in home.api("daily", asked, 422)["message"]
    assert home.api("daily", {**asked, "day": "2027-01-02"})["source"] == "past-daily"


def test_an_ace_puzzle_is_helped_towards_one_stroke(home):
    table = home.api(f"aces/{next(iter(aces()))}", {})
    table = home.play(table, home.about(table, "outlook")["next_card"], "draw")
    assert home.about(table, "outlook")["back_to"] == 1


def test_a_shared_code_shows_the_same_game(home):
    table = home.played("tripeaks", *winning("tripeaks"))
    replay = home.api(f"games/{table['id']}/replay")
    assert home.api(f"replays/{replay['code']}") == replay
    assert replay["frames"][-1] == table["frame"]
