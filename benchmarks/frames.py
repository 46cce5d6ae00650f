"""The share of frames that are on time while something moves, on a slow phone.

Chromium plays a won game of each family, from the deal to the end of its celebration, with the
processor slowed. `--peer` names the folder of another static site, which plays the same games.
"""

import json
import tempfile
from collections import defaultdict
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from benchmarks.common import machine, options, table
from holeinone import Position, deal, solve
from holeinone.web.site import write_site
from tests.browser.conftest import CHROMIUM
from tests.browser.hosts import file_host
from tests.browser.table import UNHURRIED, Table

_CARD_MS, _DRAWN_MS, _WIN_MS = 400, 1200, 4000
_FRAMES = "-*,disabled-by-default-devtools.timeline.frame"
_TIME_TAPS = """
  localStorage["holeinone.settings"] = '{"welcomed": true}';
  globalThis.waits = [];
  const note = ({ name, duration }) => name === "pointerup" && waits.push(duration);
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
  observer.observe({ type: "event", durationThreshold: 16 });
"""


def _won_game(game: str) -> Position:
    starts = (deal(number, game).start() for number in count(1))
    return next(start.replay(best.moves) for start in starts if (best := solve(start)).winnable)


def _on_time(trace: bytes) -> str:
    """By Chromium's own report on each frame in which it had an animation to show.

    The compositor moves the cards. A frame is whole if the page's own thread kept up too.
    """
    frames = defaultdict[object, list[Any]](list)
    for event in json.loads(trace)["traceEvents"]:
        frame = event["args"].get("frame_reporter") if event["name"] == "PipelineReporter" else None
        is_moving = frame and (frame["has_compositor_animation"] or frame["has_main_animation"])
        if frame and is_moving and frame["state"] != "STATE_NO_UPDATE_DESIRED":
            frames[frame["layer_tree_host_id"], frame["frame_sequence"]].append(frame)
    shown = [each for each in frames.values() if all(f["state"] != "STATE_DROPPED" for f in each)]
    whole = [each for each in shown if not any(frame["affects_smoothness"] for frame in each)]
    return f"{len(shown) / len(frames):.1%} of {len(frames):,}; {len(whole) / len(frames):.1%}"


def _played(browser: Browser, url: str, slowing: float, pace: float, end: Position) -> str:
    size = ViewportSize(width=360, height=740)
    with browser.new_context(viewport=size, has_touch=True, service_workers="block") as context:
        context.add_init_script(_TIME_TAPS + UNHURRIED)
        player = Table(page := context.new_page(), "en")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowing})
        browser.start_tracing(page=page, categories=_FRAMES.split(","))
        player.open(f"{url}/?game={end.deal.game.name}&deal={end.deal.number}")
        page.wait_for_timeout(pace * 2 * _DRAWN_MS)
        for move in end.moves:
            player.play([move], "touch")
            page.wait_for_timeout(pace * (_DRAWN_MS if move == "draw" else _CARD_MS))
        page.wait_for_selector('[data-panel="ending"]')
        page.wait_for_timeout(pace * _WIN_MS)
        # A tap that is answered within one frame is not reported.
        waits = page.evaluate("waits")
        wait = median(waits + [16] * (len(end.moves) - len(waits)))
        return f"{_on_time(browser.stop_tracing())}; {wait:.0f} ms"


def main() -> None:
    games = ("hole-in-one", "golf", "tripeaks")
    chosen = options(__doc__, games=games, slowing=4.0, pace=1.0, peer=None)
    ends = list(map(_won_game, chosen.games))
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        write_site(Path(folder))
        sites = {"this page": Path(folder)} | ({"the peer": chosen.peer} if chosen.peer else {})
        columns, launch = [], driver.chromium.launch
        for site in sites.values():
            with file_host(site) as url, launch(executable_path=CHROMIUM) as browser:
                play = partial(_played, browser, url, chosen.slowing, chosen.pace)
                columns.append(list(map(play, ends)))
    print(f"Slowed {chosen.slowing:g} times, on {machine()} with no GPU.")
    print("Frames shown on time; those that were whole; the median wait for a tap to show.\n")
    print(table(("game", *sites), zip((f"`{g}`" for g in chosen.games), *columns, strict=True)))


if __name__ == "__main__":
    main()
