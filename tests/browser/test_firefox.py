import csv

import pytest

from tests.browser.hosts import FIREFOX, firefox
from tests.helpers import winning
from tests.processes import server

pytestmark = pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
KEPT = "navigator.serviceWorker.controller !== null"
RESULTS = 'fetch("api/export.csv").then((reply) => reply.text())'


def test_a_game_is_won_with_the_server_stopped_and_arrives_once(tmp_path):
    number, line = winning("hole-in-one")
    club = (tmp_path / "data", "--public-url", "http://golf.test")
    with firefox(tmp_path / "profile") as browser:
        with server(*club) as (url, _):
            browser.open(f"{url}/?deal={number}")
            browser.skip_welcome()
            browser.play(line[:3])
            browser.until(KEPT)
        browser.open(address := browser.evaluate("location.href"))
        browser.click("#hint")
        browser.shows("message", "First move")
        browser.play(line[3:])
        assert "6 under par" in browser.shows("dock", "You won!")
        assert browser.evaluate("saved.ariaLabel") == "Saved on this device"
    with server(*club, "--port", url.rpartition(":")[2]), firefox(tmp_path / "profile") as browser:
        browser.open(address)
        browser.until('saved.ariaLabel === "Saved in the club"')
        (game,) = csv.DictReader(browser.evaluate(RESULTS).splitlines())
        assert (game["strokes"], game["assisted"]) == ("14", "True")
        browser.click("#dock .primary + button")
        browser.shows("dock", "In hindsight")
