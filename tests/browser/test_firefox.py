"""Playwright cannot drive a stock Firefox, so this speaks WebDriver BiDi to it, with no driver."""

import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import closing

import pytest
import websocket

from benchmarks.processes import started
from tests.browser.table import CENTRE
from tests.helpers import winning

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
SHOWS = """(text) => new Promise(function wait(resolve) {
  if (document.getElementById("dock").innerText.includes(text)) resolve(dock.innerText);
  else setTimeout(wait, 20, resolve);
})"""


class Firefox:
    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def call(self, function, argument):
        expression = f"Promise.resolve(({function})({json.dumps(argument)})).then(JSON.stringify)"
        target = {"context": self.tab}
        found = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        return json.loads(found["result"]["value"])

    def click(self, selector):
        x, y = map(round, self.call(CENTRE, selector))
        # The pause makes each press a gesture of its own.
        steps = [{"type": "pause", "duration": 250}] * (selector == "#stock")
        steps += [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])


@pytest.mark.skipif(not FIREFOX, reason="Firefox is not installed")
def test_a_game_and_its_review(club_url, tmp_path):
    number, line = winning("hole-in-one")
    command = (FIREFOX, "--headless", "--profile", tmp_path, "--remote-debugging-port", "0")
    with started(
        *command, stderr=subprocess.PIPE, env={**os.environ, "HOME": str(tmp_path)}
    ) as process:
        address = next(
            found[0] for said in process.stderr if (found := re.search(r"ws://\S+", said))
        )
        socket = websocket.create_connection(
            f"{address}/session", 120, suppress_origin=True, http_no_proxy=["*"]
        )
        with closing(socket):
            firefox = Firefox(socket)
            firefox.open(f"{club_url}/static/img/flag.svg")
            calm = json.dumps({"motion": False, "welcomed": True, "language": "en"})
            firefox.call('(text) => localStorage["holeinone.settings"] = text', calm)
            firefox.open(f"{club_url}/?deal={number}")
            firefox.call(CENTRE, ".card.free")
            for move in line:
                firefox.click("#stock" if move == "draw" else f'.card.free[data-card="{move}"]')
            assert "in 14 strokes" in firefox.call(SHOWS, "You won!")
            firefox.click("#dock .primary + button")
            assert "the coach expected" in firefox.call(SHOWS, "In hindsight")
            picture = firefox.send("browsingContext.captureScreenshot", context=firefox.tab)
            (tmp_path / "review.png").write_bytes(base64.b64decode(picture["data"]))
