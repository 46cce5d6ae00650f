"""A file host for a static site, and a Firefox to visit it."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager

import websocket

from tests.browser.sparing import SPARING
from tests.browser.table import CENTRE, UNHURRIED, target_of
from tests.processes import started

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")


@contextmanager
def file_host(folder, port=0):
    """Python's own file server, which knows nothing of the game. Gives its address."""
    command = (
        sys.executable,
        "-u",
        "-m",
        "http.server",
        "-b",
        "127.0.0.1",
        "-d",
        folder,
        str(port),
    )
    with started(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        yield re.search(r"(http://\S+)/", process.stdout.readline())[1]


class Firefox:
    """Playwright cannot drive a stock Firefox, so this speaks WebDriver BiDi to it."""

    def __init__(self, socket):
        self.socket = socket
        self.send("session.new", capabilities={})
        self.send(
            "script.addPreloadScript", functionDeclaration=f"() => {{ {UNHURRIED} {SPARING} }}"
        )
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")
        self.until('document.querySelector("#table:not(.absent) .card.up") !== null')

    def evaluate(self, expression):
        found = self.send(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then(JSON.stringify)",
            target={"context": self.tab},
            awaitPromise=True,
        )
        return json.loads(found["result"].get("value", "null"))

    def until(self, condition):
        return self.evaluate(
            "new Promise(async function wait(resolve) {"
            f" const found = await ({condition});"
            " if (found) resolve(found); else setTimeout(wait, 20, resolve); })"
        )

    def shows(self, part, text):
        words = f'document.getElementById("{part}").innerText'
        return self.until(f"{words}.includes({json.dumps(text)}) && {words}")

    def click(self, selector):
        x, y = (round(float(n)) for n in self.until(f"({CENTRE})({json.dumps(selector)})").split())
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.tab, actions=[mouse])

    def skip_welcome(self):
        self.click("#dock .primary + button")

    def play(self, moves):
        for move in moves:
            self.click(target_of(move))


@contextmanager
def firefox(profile, **preferences):
    """It is closed as a person closes it, and a later one takes up its profile."""
    profile.mkdir(exist_ok=True)
    usual = {"ui.prefersReducedMotion": 1, "dom.ipc.processPrelaunch.enabled": "false"}
    chosen = {**usual, **preferences}.items()
    (profile / "user.js").write_text("".join(f'user_pref("{k}", {v});\n' for k, v in chosen))
    command = (FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0")
    where = {**os.environ, "HOME": str(profile)}
    with started(*command, stderr=subprocess.PIPE, env=where) as process:
        said = (re.search(r"ws://\S+", line) for line in process.stderr)
        address = f"{next(filter(None, said))[0]}/session"
        socket = websocket.create_connection(
            address, 120, suppress_origin=True, http_no_proxy=["*"]
        )
        with closing(socket):
            browser = Firefox(socket)
            yield browser
            browser.send("browser.close")
        process.communicate(timeout=60)
