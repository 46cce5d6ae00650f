import mimetypes
import re

import pytest

from holeinone.web import access
from holeinone.web.hosting import Hosting
from holeinone.web.page_files import page_files
from tests.web.conftest import CLUB, drawn


@pytest.mark.parametrize("header", ["x-forwarded-for", "forwarded", "via", "x-real-ip"])
def test_at_home_a_request_through_a_proxy_is_refused(home, header):
    reply = home.get("/api/player", headers={header: "127.0.0.2"})
    assert (reply.status_code, reply.json()["code"]) == (403, "proxy")


def test_no_route_reaches_another_players_data(club):
    delivery = drawn()
    receipt = club.api("sync", delivery)
    club.api("player/nickname", {"nickname": "Ada"})
    before, owner = club.api("export.json"), club.become()
    body = {
        "generation": delivery["generation"],
        "cursor": receipt["cursor"].rpartition(".")[0] + ".0",
    }
    paths = club.get("/openapi.json").json()["paths"]
    routes = [(method, path) for path in paths if "{" not in path for method in paths[path]]
    for method, path in routes:
        text = club.request(method, path, json=body, params={"day": "2027-01-15"}).text
        assert not re.search(f"Ada|{delivery['items'][0]['id']}|golf,", text), path
    club.api("sync", {"generation": "another", "closed": [delivery["generation"]]})
    assert len(routes) > 12
    club.become(owner)
    assert club.api("export.json") == before


@pytest.mark.parametrize(
    "headers",
    [{"origin": "https://evil.example"}, {"origin": "null"}, {"sec-fetch-site": "same-site"}],
)
def test_another_origin_cannot_act_or_replace_the_cookie(club, home, headers):
    for client in (club, home):
        reply = client.post("/api/sync", json=drawn(), headers=headers)
        assert (reply.status_code, reply.headers.get("set-cookie")) == (403, None)


def test_an_unexpected_host_is_refused(club, home):
    for client in (club, home):
        assert client.get("/", headers={"host": "evil.example"}).json()["code"] == "host"


def test_cookies_and_the_content_policy(club, serve):
    reply = club.get("/api/player", headers={"x-forwarded-for": "127.0.0.2"})
    assert {"HttpOnly", "Secure", "SameSite=Lax"} <= set(reply.headers["set-cookie"].split("; "))
    policy = club.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")
    plain = serve(Hosting("0.0.0.0"), "http://127.0.0.1")
    assert "Secure" not in plain.get("/api/player").headers["set-cookie"]


def test_large_requests_are_refused(home):
    assert home.post("/api/player/nickname", content=b" " * 20_000).status_code == 413
    assert home.post("/api/player/nickname", content=iter([b" " * 9000] * 3)).status_code == 413
    assert home.post("/api/sync", content=b" " * (2**19 + 1)).status_code == 413
    many = {"generation": "a", "items": [None] * 26, "imported": [None] * 25}
    assert home.api("sync", many, 422)["code"] == "too-large"
    claimed = {"content-length": str(33 * 2**20)}
    assert home.post("/api/import", content=b"", headers=claimed).json()["code"] == "too-large"
    nested = home.post(
        "/api/player/nickname", content=b"[" * 9000, headers={"content-type": "application/json"}
    )
    assert nested.status_code in (400, 422)


def test_a_players_requests_are_limited(serve, monkeypatch):
    monkeypatch.setattr(access, "PLAYER_RATE", (0.01, 5))
    club = serve(Hosting(public_url=CLUB), CLUB)
    assert [club.post("/api/sync", json=drawn()).status_code for _ in range(6)] == [200] * 5 + [429]


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("sync", drawn()),
        ("sync", {"generation": "a", "closed": list("bcd")}),
        ("import", {"format": "holeinone", "version": 4, "items": [], "padding": " " * 30_000}),
        ("player/nickname", {"nickname": ""}),
    ],
    ids=range(4),
)
def test_what_new_visitors_from_one_address_can_store_is_limited(serve, monkeypatch, path, body):
    monkeypatch.setattr(access, "STORAGE_RATE", (0.01, 20_000))
    club = serve(Hosting(public_url=CLUB), CLUB)
    for _ in range(50):
        club.become()
        if (reply := club.post(f"/api/{path}", json=body)).status_code != 200:
            break
    assert (reply.status_code, club.deals()) == (429, [])
    assert club.api("sync", {"generation": "only-looking"})["items"] == []


def test_wrong_types_in_windows_registry_change_none(request):
    types = {".css": "text/css", ".html": "text/html", ".js": "text/javascript"}
    types |= {".png": "image/png", ".svg": "image/svg+xml"}
    types |= {".json": "application/json", ".wasm": "application/wasm"}
    for suffix in types:
        mimetypes.add_type("text/plain", suffix)
    home, files = request.getfixturevalue("home"), page_files()
    for suffix, media_type in types.items():
        path = next(name for name in files if name.endswith(suffix)).removesuffix("index.html")
        assert home.get(f"/{path}").headers["content-type"].split(";")[0] == media_type


def test_only_the_present_version_of_the_page_is_served_and_it_is_kept_for_good(home):
    page = home.get("/")
    script = re.search(r"page/\w+/js/main\.js", page.text)[0]
    assert page.headers["cache-control"] == "no-cache"
    assert "immutable" in home.get(f"/{script}").headers["cache-control"]
    assert home.get("/static/js/main.js").status_code == 404
    unknown = home.get("/page/000000000000/js/main.js")
    assert (unknown.status_code, unknown.headers["cache-control"]) == (404, "no-cache")
