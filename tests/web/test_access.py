import os
import re

import pytest

from holeinone.web import access
from holeinone.web.hosting import Hosting
from tests.helpers import winning
from tests.web.conftest import CLUB

ANY_BODY = {"revision": 0, "action": "undo", "moves": 0, "since": 0}


def test_at_home_every_browser_is_the_one_player(home):
    table = home.played("golf", 1, ["draw"])
    assert not home.cookies
    assert home.api("resume", {})["id"] == table["id"]


@pytest.mark.parametrize("header", ["x-forwarded-for", "forwarded", "via", "x-real-ip"])
def test_at_home_a_request_through_a_proxy_is_refused(home, header):
    reply = home.get("/api/history", headers={header: "127.0.0.2"})
    assert (reply.status_code, reply.json()["code"]) == (403, "proxy")


def test_no_route_reaches_another_players_data(club):
    table = club.played("tripeaks", *winning("tripeaks"))
    round_name = club.api("rounds", {"game": "tripeaks"})["occasion"].partition("/")[0]
    club.api("player/nickname", {"nickname": "Ada"})
    before, owner = club.api("export.json"), club.become()
    tried = 0
    for template, methods in club.get("/openapi.json").json()["paths"].items():
        path = template.replace("{game_id}", table["id"]).replace(
            "rounds/{name}", f"rounds/{round_name}"
        )
        for method in methods if "{" not in path and template != "/api/import" else ():
            body = ANY_BODY if method == "post" else None
            reply = club.request(method, path, json=body, params={"today": "2027-01-15"})
            if path != template:
                tried += 1
                assert reply.status_code == 404, template
            assert not {table["id"], round_name, "Ada"} & set(
                reply.text.replace('"', ",").split(",")
            )
    assert tried >= 16
    club.become(owner)
    assert club.api("export.json") == before


def test_a_private_code_moves_a_player_and_brings_the_new_browsers_games(club):
    first = club.played("golf", 1, ["draw"])
    code = club.api("player")["code"]
    club.become()
    second = club.played("golf", 2, ["draw"])
    club.api("player/join", {"code": code[:-1] + ("7" if code[-1] != "7" else "8")}, 404)
    club.api("player/join", {"code": code.lower()})
    assert [game["id"] for game in club.api("history")["games"]] == [second["id"], first["id"]]
    club.api("player/delete", {})
    assert club.api("history")["games"] == []
    club.api("player/join", {"code": code}, 404)


def _die(*_):
    os._exit(1)


def test_an_import_whose_process_dies_says_so_and_blocks_no_other(club, monkeypatch):
    exported = club.get("/api/export.json").content
    with monkeypatch.context() as patch:
        patch.setattr("holeinone.web.importer.checked_parts", _die)
        assert "nothing was added" in club.post("/api/import", content=exported).text
    assert club.post("/api/import", content=exported).json() == {"games": 0, "added": 0}


def test_an_import_runs_through_its_own_process(club):
    club.played("golf", 1, ["draw"])
    data = club.get("/api/export.json").content
    club.become()
    assert club.post("/api/import", content=data).json() == {"games": 1, "added": 1}
    assert club.post("/api/import", content=data[:-9]).json()["code"] == "export-json"


@pytest.mark.parametrize(
    "headers",
    [{"origin": "https://evil.example"}, {"origin": "null"}, {"sec-fetch-site": "same-site"}],
)
def test_another_origin_cannot_act_or_replace_the_cookie(club, home, headers):
    for client in (club, home):
        reply = client.post("/api/games", json={}, headers=headers)
        assert (reply.status_code, reply.headers.get("set-cookie")) == (403, None)


def test_an_unexpected_host_is_refused(club, home):
    for client in (club, home):
        assert client.get("/", headers={"host": "evil.example"}).json()["code"] == "host"
    assert club.api("setup")["public_url"] == CLUB


def test_cookies_and_the_content_policy(club, serve):
    reply = club.get("/api/setup", headers={"x-forwarded-for": "127.0.0.2"})
    assert {"HttpOnly", "Secure", "SameSite=Lax"} <= set(reply.headers["set-cookie"].split("; "))
    policy = club.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
    plain = serve(Hosting("0.0.0.0"), "http://127.0.0.1")
    assert "Secure" not in plain.get("/api/setup").headers["set-cookie"]


def test_large_requests_are_refused(home):
    assert home.post("/api/games", content=b" " * 20_000).status_code == 413
    assert home.post("/api/games", content=iter([b" " * 9000] * 3)).status_code == 413
    claimed = {"content-length": str(33 * 2**20)}
    assert home.post("/api/import", content=b"", headers=claimed).json()["code"] == "too-large"
    nested = home.post(
        "/api/games", content=b"[" * 9000, headers={"content-type": "application/json"}
    )
    assert nested.status_code in (400, 422)


def test_rates_are_limited_by_player_and_for_new_visitors(serve, monkeypatch):
    monkeypatch.setattr(access, "PLAYER_RATE", (0.01, 5))
    monkeypatch.setattr(access, "DEAL_RATE", (0.01, 3))
    club = serve(Hosting(public_url=CLUB), CLUB)
    assert [club.get("/api/history").status_code for _ in range(6)] == [200] * 5 + [429]
    statuses = []
    for _ in range(4):
        club.become()
        statuses.append(club.post("/api/games", json={"deal": 1}).status_code)
    assert statuses == [200, 200, 200, 429]


def test_only_the_present_version_of_the_page_is_served_and_it_is_kept_for_good(home):
    page = home.get("/")
    script = re.search(r"page/\w+/js/main\.js", page.text)[0]
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in home.get(f"/{script}").headers["cache-control"]
    unknown = home.get("/page/000000000000/js/main.js")
    assert (unknown.status_code, unknown.headers["cache-control"]) == (404, "no-cache")
