"""Competitions among friends, through their routes."""

import json
import random
import re
import time

import pytest

from holeinone import Deal, deal, solve
from holeinone.club.competitions import engine, model, organising, playing
from holeinone.club.competitions.model import Hole
from holeinone.club.errors import Stale
from holeinone.club.player import Player
from holeinone.club.tables import competition_rows
from holeinone.club.tidying import tidy
from tests.club.device import Device
from tests.web.conftest import DAY_SECONDS, line_of

pytestmark = pytest.mark.usefixtures("quick")
GAME, NUMBERS = "tripeaks", (11, 12, 13)
DEALS = [deal(number, GAME) for number in NUMBERS]
SEALED_HOLES = engine.sealed_holes


@pytest.fixture(autouse=True)
def known_holes(monkeypatch):
    holes = [Hole(at, each.cards, 20) for at, each in enumerate(DEALS, 1)]
    monkeypatch.setattr(engine, "sealed_holes", lambda *_: holes)
    monkeypatch.setattr(engine, "coachs_strokes", lambda _: 31)
    monkeypatch.setattr(engine, "skill_and_luck", lambda end: (end.strokes / 10, 1.0))
    monkeypatch.setattr(engine, "skill", lambda end: end.deal.number)


class Cup:
    """Ada starts it. `be` changes to a player's browser, and has a new one join."""

    def __init__(self, club, clock):
        self.club, self.clock, self.cookies, self.who = club, clock, {}, "Ada"
        plan = {"name": " <b>Cup</b> ", "game": GAME, "holes": 3, "nickname": "Ada"}
        self.id = club.api("competitions", {**plan, "closes_at": clock.now + DAY_SECONDS})["id"]

    def __call__(self, path="", body=None, status=200):
        return self.club.api(f"competitions/{self.id}/{path}".rstrip("/"), body, status)

    def be(self, who, joins=True):
        is_new = who not in self.cookies and who != self.who
        if who != self.who:
            self.cookies[self.who], self.who = self.club.become(self.cookies.get(who)), who
        if is_new and joins:
            self("join", {"nickname": who})
        return self

    def play(self, holes=(1, 2, 3), how="won"):
        for hole in holes:
            for made, move in enumerate(line_of(GAME, NUMBERS[hole - 1], how)):
                self(f"holes/{hole}", {"made": made, "moves": [move]})
        return self

    def cards(self, key="gross"):
        return {card["nickname"]: card[key] for card in self("card")["cards"]}

    def until(self, is_done):
        for _ in range(3000):
            if is_done():
                return
            time.sleep(0.01)
        pytest.fail("the background work was not done")


@pytest.fixture
def cup(club, clock):
    return Cup(club, clock)


def test_the_holes_are_winnable_secret_shuffles_with_no_number():
    first, second = (SEALED_HOLES(deal(1, "golf").game, 3) for _ in range(2))
    assert len({hole.cards for hole in first + second}) == 6
    assert all(solve(Deal(deal(1, "golf").game, hole.cards)).winnable for hole in first)


def test_a_link_shows_the_name_and_nothing_else_until_one_joins(cup):
    cup.play([1]).be("Bo", joins=False)
    assert (cup()["name"], cup()["entry"], cup()["coach"]) == ("<b>Cup</b>", None, [])
    for path in ("card", "holes/1", "standing", "entries/1/holes/1"):
        assert cup(path, status=409)["code"] == "not-entered"
    assert cup("join", {"nickname": "ａda"}, 409)["code"] == "taken"
    assert cup("join", {"nickname": " "}, 422)["code"] == "nickname"
    assert cup("join", {"nickname": "Bo"})["entry"] == cup("join", {"nickname": "B"})["entry"] == 2
    assert cup.cards() == {"Ada": len([m for m in line_of(GAME, 11) if m == "draw"]) + 1, "Bo": 0}
    assert cup.club.get(f"/api/competitions/{cup.id}/qr.svg").text.count("<svg") == 1


def test_no_reply_or_export_holds_an_unseen_card_before_the_close(cup):
    cup.be("Bo").play().be("Ada")
    position = DEALS[0].start()
    for made, move in enumerate(line_of(GAME, NUMBERS[0])):
        reply, position = cup("holes/1", {"made": made, "moves": [move]}), position.play(move)
        if made % 6 == 0 or position.status != "playing":
            asked = [cup(path) for path in ("", "card", "standing", "holes/1")]
            asked += [cup.club.api(path) for path in ("export.json", "competitions")]
            named = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps([reply, *asked])))
            assert named == set(DEALS[0].cards) - set(position.view().unseen)
    assert position.view().unseen
    assert cup("entries/2/holes/1", status=409)["code"] == "still-open"
    assert cup("holes/3", status=409)["code"] == "out-of-turn"
    cup.until(lambda: cup()["coach"] == [31])


def test_there_is_one_attempt_and_no_way_to_ask_what_a_draw_would_bring(cup):
    after = DEALS[0].start().play("draw")
    for guess in after.view().free:
        assert cup("holes/1", {"made": 0, "moves": ["draw", guess]}, 422)["code"] == "blind"
    drawn = cup("holes/1", {"made": 0, "moves": ["draw"]})
    assert cup("holes/1", {"made": 0, "moves": ["draw"]}) == drawn
    assert cup("holes/1", {"made": 0, "moves": [after.view().free[0]]}, 409)["code"] == "stale"
    assert cup("holes/1", {"made": 5, "moves": ["draw"]}, 409)["code"] == "stale"
    assert cup("holes/1", {"made": 1, "moves": ["undo"]}, 422)["code"] == "malformed"
    assert cup("holes/1")["moves"] == ["draw"]


def test_of_two_runs_sent_at_once_only_one_is_told_what_turned_up(store, clock):
    player = Player(store, "ada", clock)
    plan = organising.planned(player, "Cup", DEALS[0].game, 3, clock() + 99)
    organising.start(player, plan, engine.sealed_holes(), "Ada")
    first, second = (playing.checked_run(player, plan.id, 1, 0, ["draw"]) for _ in range(2))
    assert first().position.draws == 1
    with pytest.raises(Stale):
        second()
    late = playing.checked_run(player, plan.id, 1, 1, ["draw"])
    organising.close(player, plan.id)
    with pytest.raises(Stale):
        late()


def test_the_handicap_is_the_one_on_joining(cup):
    def played(number):
        device.play_out(device.deal(GAME, number), random.Random(0))
        cup.club.api("sync", device.delivery())

    device, handicap = Device(), 2
    cup.be("Bo", joins=False)
    played(2)
    cup("join", {"nickname": "Bo"})
    played(9)
    cup.until(lambda: not cup()["is_handicap_pending"])
    cup.play([1])
    assert cup.cards("handicap") == {"Bo": handicap, "Ada": 0}
    assert cup.cards("net")["Bo"] == pytest.approx(cup.cards()["Bo"] - handicap)


def test_after_the_close_anyone_in_it_can_replay_anyones_hole(cup, clock):
    cup.play(how="lost").be("Bo").play().be("Cy").play([1])
    assert cup.cards("skill") == {"Bo": None, "Cy": None, "Ada": None}
    etag = cup.club.get(f"/api/competitions/{cup.id}/card").headers["etag"]
    clock.now += DAY_SECONDS
    assert cup.club.get(
        f"/api/competitions/{cup.id}/card", headers={"if-none-match": etag}
    ).is_success
    assert cup("holes/2", {"made": 0, "moves": ["draw"]}, 409)["code"] == "closed"
    cup.until(lambda: cup.cards("skill_place") == {"Bo": 1, "Ada": 2, "Cy": None})
    hole = cup("entries/1/holes/2")
    assert tuple(hole["cards"]) == DEALS[1].cards
    assert tuple(hole["moves"]) == line_of(GAME, NUMBERS[1], "lost")
    assert cup("entries/3/holes/3", status=404)
    assert cup.be("Di", joins=False)("join", {"nickname": "Di"}, 409)["code"] == "closed"


def test_a_review_that_fails_holds_up_no_other(cup, monkeypatch):
    monkeypatch.setattr(engine, "skill_and_luck", lambda end: (1 / end.left, 0))  # a win fails
    cup.play([1]).be("Bo").play([1], how="lost").be("Ada")("close", {})
    cup.until(lambda: cup.cards("skill")["Bo"] is not None)
    assert cup.cards("skill")["Ada"] is None


def test_the_organiser_removes_closes_and_starts_the_next(cup, clock):
    cup.play().be("Bo").play(how="lost").be("Cy")
    later = {"closes_at": clock.now + 2 * DAY_SECONDS}
    for path, body in (("close", {}), ("entries/2/remove", {}), ("next", later)):
        assert cup(path, body, 409)["code"] == "not-organiser"
    cup.be("Ada")("entries/3/remove", {})
    assert cup("entries/1/remove", {}, 409)["code"] == "own-entry"
    assert cup("next", later, 409)["code"] == "still-open"
    assert cup.be("Cy")("join", {"nickname": "Cy again"}, 409)["code"] == "removed"
    assert cup.be("Ada")("close", {})["is_closed"]
    following = cup("next", later)["id"]
    assert cup("next", later, 409)["code"] == "has-next"
    assert cup.be("Bo")()["next"] == following
    cup.id = following
    assert (cup()["edition"], cup.cards()) == (2, {"Ada": 0, "Bo": 0})
    assert [(e["nickname"], e["points"]) for e in cup("standing")] == [("Ada", 2), ("Bo", 1)]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": "x" * 61}, "competition-name"),
        ({"name": "\u202eevil"}, "competition-name"),
        ({"closes_at": 5}, "closing-time"),
        ({"closes_at": 2e9}, "closing-time"),
        ({"holes": 4}, "malformed"),
    ],
)
def test_a_plan_past_a_limit_is_refused(club, clock, change, code):
    plan = {"name": "Cup", "nickname": "Ada", "closes_at": clock.now + 99, **change}
    assert club.api("competitions", plan, 422)["code"] == code


def test_entries_and_open_competitions_are_limited(cup, clock, monkeypatch):
    monkeypatch.setattr(model, "MOST_ENTRIES", 1)
    monkeypatch.setattr(model, "MOST_OPEN", 1)
    plan = {"name": "Cup", "nickname": "Ada", "closes_at": clock.now + 99}
    assert cup.club.api("competitions", plan, 409)["code"] == "too-many-competitions"
    assert cup.be("Bo", joins=False)("join", {"nickname": "Bo"}, 409)["code"] == "full"


def test_an_import_is_a_private_copy_and_deleting_hands_the_competition_on(cup, store):
    cup.play([1]).be("Bo").be("Ada")
    file, gross = cup.club.api("export.json"), cup.cards()["Ada"]
    cup.club.api("import", file)
    assert len(cup.club.api("competitions")) == 1
    cup.club.api("player/delete", {})
    for _ in range(2):
        cup.club.api("import", file)
    (copy,) = cup.club.api("competitions")
    (card,) = cup.club.api(f"competitions/{copy['id']}/card")["cards"]
    assert (copy["is_copy"], copy["is_closed"], card["gross"]) == (True, True, gross)
    cup.club.api("player/delete", {})
    assert (cup()["is_withdrawn"], cup("join", {"nickname": "A"}, 409)["code"]) == (
        True,
        "withdrawn",
    )
    assert (cup.be("Bo")()["is_organiser"], cup.cards()) == (True, {"Bo": 0})
    assert cup("card")["withdrawn"] == 1
    cup.club.api("player/delete", {})
    with store.reading() as db:
        tables = ("competitions", "holes", "entries", "attempts")
        assert [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables] == [[]] * 4


def test_a_private_code_brings_an_entry_along_and_hides_none(cup):
    code = cup.club.api("player")["code"]
    assert cup.be("Scout").play([1]).club.api("player")["competitions"] == 1
    cup.club.api("player/join", {"code": code})
    assert (cup()["entry"], cup()["finished"], list(cup.cards())) == (2, 1, ["Scout", "Ada"])
    assert cup()["is_organiser"]
    assert len(cup.club.api("export.json")["competitions"]) == 2


def test_a_competition_that_nobody_played_is_forgotten(cup, club, clock, store):
    played = Cup(club, clock).play([1])
    tidy(store, lambda: clock.now + 9 * DAY_SECONDS)
    with store.reading() as db:
        assert competition_rows.load(db, played.id)
    assert cup(status=404)["code"] == "not-found"
