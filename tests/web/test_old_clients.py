"""Programs that were written against the first release's routes."""

import json
from pathlib import Path

from tests.web.conftest import line_of
from tests.web.interface import fields_of

# `fields_of` that release's /openapi.json. It never changes.
RELEASED = json.loads((Path(__file__).with_name("samples") / "routes-1.json").read_text())


def test_every_released_route_and_field_is_there_and_nothing_more_is_demanded(home):
    present = fields_of(home.get("/openapi.json").json())
    assert "frame.strokes" in RELEASED["POST /api/games"]["replies"].split()
    for route, released in RELEASED.items():
        assert set(released["takes"].split()) <= set(present[route]["takes"]), route
        assert set(released["demands"].split()) >= set(present[route]["demands"]), route
        assert set(released["replies"].split()) <= set(present[route]["replies"]), route


def test_a_new_game_gives_up_free_play_of_its_type_unless_told_to_keep_it(home):
    first, golf = home.dealt(1, "draw"), home.dealt(1, "draw", game="golf")
    day, hole = home.play(home.daily(), "draw"), home.play(home.hole(), "draw")
    second = home.dealt(2, "draw")
    assert home.fresh(first) == first
    home.api("games", {"game": "tripeaks"})
    outcomes = [home.fresh(each)["result"]["outcome"] for each in (first, second, golf, day, hole)]
    assert outcomes == ["abandoned"] * 2 + ["playing"] * 3


def test_a_lesson_starts_anew_unless_asked_to_resume(home):
    first = home.play(home.api("lessons/stock/0", {}), "draw")
    assert home.api("lessons/stock/0", {})["frame"]["played"] == first["frame"]["played"] - 1


def test_a_link_resumes_the_copy_that_was_opened_last(home):
    first, second = home.dealt(1, "draw"), home.dealt(1, line_of("tripeaks", 1)[0])
    for table in (second, first):
        home.api(f"games/{table['id']}/open", {})
        assert home.api("resume", {"game": "tripeaks", "deal": 1})["id"] == table["id"]
