"""Who a browser is: private codes, a lost cookie, merges and taking over."""

import re
from contextlib import closing

import httpx
import pytest

from holeinone.club.player import LOCAL, Player
from holeinone.club.store import Store
from holeinone.club.sync import Delivery, sync
from holeinone.web.hosting import Hosting
from tests.processes import server
from tests.web.conftest import CLUB, drawn

NOTHING = {"generation": "new"}


def test_at_home_every_browser_is_the_one_player(home):
    assert home.api("sync", drawn())["code"] is None
    assert (dict(home.cookies), home.deals()) == ({}, [1])


def test_a_private_code_moves_a_player_and_brings_the_new_browsers_games(club):
    club.api("sync", drawn(1))
    code = club.api("player")["code"]
    club.become()
    old_code = club.api("sync", drawn(2))["code"]
    club.api("player/join", {"code": code[:-1] + ("7" if code[-1] != "7" else "8")}, 404)
    club.api("player/join", {"code": code.lower()})
    assert (club.deals(), club.api("player")["code"]) == ([1, 2], code)
    club.become(old_code)
    assert club.deals() == [1, 2]
    club.api("player/delete", {})
    club.become(code.replace("-", ""))
    assert club.deals() == []


def test_the_code_of_a_player_who_has_yet_to_move_works_and_a_slip_in_it_does_not(club):
    code = club.api("player")["code"]
    first = club.become()
    club.api("sync", drawn())
    for slip in (code[:-1] + ("7" if code[-1] != "7" else "8"), code[1:], "æ"):
        club.api("player/join", {"code": slip}, 404)
    club.api("player/join", {"code": code})
    club.become(first)
    assert club.deals() == [1]


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_player_whose_cookie_has_gone_is_known_by_the_code_on_their_device(club, is_replaced):
    code = club.api("sync", drawn())["code"]
    club.become()
    if is_replaced:
        assert club.api("player")["games"] == 0
    receipt = club.api("sync", NOTHING, headers={"authorization": f"Bearer {code}"})
    assert (receipt["code"], len(receipt["items"]), club.deals()) == (code, 1, [1])


def test_the_page_renews_the_cookie_and_no_other_reply_can_shorten_it(club):
    assert "set-cookie" not in club.get("/").headers
    code = club.api("sync", drawn())["code"]
    assert "set-cookie" not in club.post("/api/sync", json=NOTHING).headers
    page = club.get("/", headers={"authorization": "Basic for-a-proxy"}).headers
    assert {f"holeinone={code}", "Max-Age=34560000"} <= set(page["set-cookie"].split("; "))
    assert "private" in page["cache-control"]


def test_the_local_players_games_are_taken_over_with_the_printed_code_alone(home, serve):
    home.api("sync", drawn())
    club = serve(Hosting(public_url=CLUB, takeover_code="7" * 24), CLUB)
    for wrong in ("8" * 24, "", "æ" * 24):
        club.api("player/take-over", {"code": wrong}, 404)
    assert club.api("player/take-over", {"code": "7" * 24}) == {"added": 1}
    assert club.deals() == home.deals() == [1]


def said_by(process):
    lines = []
    for line in process.stdout:
        lines.append(line)
        if "Stop with Ctrl-C" in line:
            break
    return "".join(lines)


def test_a_club_on_a_local_players_data_says_how_to_take_the_games_over(tmp_path):
    with closing(Store(tmp_path)) as store:
        for number in (1, 2):
            sync(Player(store, LOCAL), Delivery(**drawn(number)))
    flags = ("--public-url", "http://golf.test")
    with (
        server(tmp_path, *flags) as (url, process),
        httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60) as client,
    ):
        said = said_by(process)
        assert "holds 2 games of the local player" in said
        code = re.search(r" http://golf\.test/\?sheet=take-over&code=(\w+)\n", said)[1]
        assert client.post("/player/take-over", json={"code": code}).json() == {"added": 2}
    with server(tmp_path, *flags) as (_, process):
        said = said_by(process)
    assert ("Games are kept in" in said, "local player" in said) == (True, False)


@pytest.mark.parametrize(
    ("hosting", "share_url"),
    [
        (Hosting(), None),
        (Hosting("0.0.0.0", network_url="http://desk.test:8018"), "http://desk.test:8018"),
        (Hosting("0.0.0.0", CLUB, "http://desk.test:8018"), CLUB),
    ],
)
def test_links_are_shared_at_an_address_that_a_friend_can_reach(serve, hosting, share_url):
    receipt = serve(hosting, "http://localhost").api("sync", NOTHING)
    assert receipt["hosting"]["share_url"] == share_url
