"""What the page costs a player: bytes, waiting on a slow network, and requests.

`--peer` names a checkout of an earlier release, which then plays the same games in the same run.
"""

import gzip
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.common import machine, options, table
from holeinone import Position, deal, simulate, solve
from tests.browser.conftest import CHROMIUM, FLAGS
from tests.processes import COMMAND, server

_DELAY_MS, _RUN = 300, 10
# A steady player: this long over each card of a run, and over each card that they draw.
_CARD_MS, _DRAWN_MS = 400, 1200
_ACE = 250968  # a deal that one run clears
_READY = "#table .card.free"
_PLAY_IN_TURN = """async (keys) => {
  const began = performance.now();
  for (const [made, key] of keys.entries()) {
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    do await new Promise(requestAnimationFrame);
    while (document.querySelectorAll('[data-pile="waste"]').length <= made);
  }
  return performance.now() - began;
}"""


@contextmanager
def _new_visitor(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 700}) as context:
        context.set_default_timeout(180_000)
        yield context.new_page()


def _keys(end: Position) -> list[str]:
    slots, cards = end.deal.game.slots, end.deal.cards
    columns = (move != "draw" and int(slots[cards.index(move)].x) + 1 for move in end.moves)
    return [str(column % 10) if column else "d" for column in columns]


def _bytes_to_play(browser: Browser, url: str) -> int:
    """As they came over the wire, headers included, until a card could be played."""
    with _new_visitor(browser) as page:
        wire, sizes = page.context.new_cdp_session(page), list[int]()
        wire.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        wire.send("Network.enable")
        page.goto(url)
        page.wait_for_selector(_READY)
        return sum(sizes)


def _run_ms(browser: Browser, url: str, delay_ms: int) -> float:
    start = deal(_ACE).start()
    with _new_visitor(browser) as page:
        page.goto(f"{url}/?deal={_ACE}")
        page.wait_for_selector(_READY)
        page.wait_for_timeout(2500)  # the dealing, and what the page fetches after it
        wire = page.context.new_cdp_session(page)
        unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        wire.send("Network.enable")
        wire.send("Network.emulateNetworkConditions", {"latency": delay_ms, **unlimited})
        return float(page.evaluate(_PLAY_IN_TURN, _keys(start.replay(solve(start).moves[:_RUN]))))


def _requests(browser: Browser, url: str, end: Position) -> int:
    """All but the page's own files, from a first visit until two seconds after the game's end."""
    with _new_visitor(browser) as page:
        urls = list[str]()
        page.on("request", lambda request: urls.append(request.url))
        page.goto(f"{url}/?deal={end.deal.number}")
        page.wait_for_selector(_READY)
        for key in _keys(end):
            page.keyboard.press(key)
            page.wait_for_timeout(_DRAWN_MS if key == "d" else _CARD_MS)
        page.wait_for_timeout(2000)
        return sum("/api/" in each or each.endswith("/health") for each in urls)


def _site_bytes(site: Path | None, scratch: Path) -> int:
    if site is None:
        subprocess.run(
            [*COMMAND, "site", site := scratch / "site"], check=True, capture_output=True
        )
    return sum(len(gzip.compress(file.read_bytes())) for file in site.rglob("*") if file.is_file())


def _measure(browser: Browser, url: str, repeats: int, games: list[Position]) -> list[str]:
    runs = [[_run_ms(browser, url, delay) for delay in (0, _DELAY_MS)] for _ in range(repeats)]
    quick, slow = (median(side) for side in zip(*runs, strict=True))
    requests = sum(_requests(browser, url, end) for end in games) / len(games)
    return [
        f"{_bytes_to_play(browser, url) / 1000:.0f} KB",
        f"{quick:.0f} ms",
        f"{slow:.0f} ms ({slow / quick:.2f} times)",
        f"{requests:.1f}",
    ]


def main() -> None:
    chosen = options(__doc__, repeats=7, games=3, moves=99, site=None, peer=None)
    ends = (simulate(deal(number), "strategies") for number in range(1, chosen.games + 1))
    games = [end.deal.start().replay(end.moves[: chosen.moves]) for end in ends]
    sources = {"this page": None} | ({"the peer": chosen.peer / "src"} if chosen.peer else {})
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        driver = stack.enter_context(sync_playwright())
        browser = stack.enter_context(driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS))
        columns = []
        for name, source in sources.items():
            where = {**os.environ, "PYTHONPATH": str(source)} if source else None
            with server(scratch / name, "--public-url", "http://localhost", env=where) as (url, _):
                columns.append(_measure(browser, url, chosen.repeats, games))
        site = _site_bytes(chosen.site, scratch)
    names = (
        "bytes before the first move",
        "a run of ten, with no delay",
        f"the same, at {_DELAY_MS} ms a request",
        f"requests for a game of {sum(len(end.moves) for end in games) / len(games):.0f} moves",
    )
    print(f"Chromium on {machine()}.\n")
    print(table(("", *sources), zip(names, *columns, strict=True)))
    print(f"The whole site is {site / 1000:.0f} KB, each file compressed.")


if __name__ == "__main__":
    main()
