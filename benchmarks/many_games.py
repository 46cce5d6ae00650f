"""What a long record costs in the page: each thing that a player does, against a hundred games.

Both records are in one Chromium profile on disk, each with a server, and take turns.
"""

import json
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.common import machine, options, table
from holeinone import deal
from holeinone.coach.players import Player
from holeinone.coach.values import COACH_VERSION
from holeinone.study.simulation import played_by
from tests.browser.conftest import CHROMIUM, FLAGS
from tests.processes import server

_FEW, _FIRST_FREE_DEAL = 100, 10**9
_HELPERS = """
  localStorage["holeinone.settings"] = '{"welcomed": true}';
  window.part = (name) => import(new URL(name, document.scripts[0].src));
  window.shown = (selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector)?.offsetWidth && resolve();
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  });
  window.timed = async (work, began = performance.now()) => {
    performance.mark("began");
    await work();
    performance.mark("ended");
    return performance.now() - began;
  };
  const awaited = location.search.includes("sheet") ? "#sheet table" : "#table .card.free";
  if (location.pathname === "/") window.opened = timed(() => shown(awaited), 0);
"""
_FILL = """async (text) => {
  (await part("games/record-store.js")).keepImported(JSON.parse(text));
  await (await part("games/sync.js")).sync();
  await (await part("device/storage.js")).flush();
}"""
_MOVES = """timed(async () => {
  for (const key of "dddddddddd") {
    await dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.body.offsetWidth;
  }
})"""
_SYNC = """async (deal) => {
  const [games, { sync }] = [await part("games/game-actions.js"), await part("games/sync.js")];
  await sync();
  const id = games.startGame({ game: "golf", deal, source: "number" });
  for (const action of ["draw", "give-up"]) games.act(id, action);
  return timed(sync);
}"""
_STATISTICS = """part("navigation/current-router.js").then(({ router }) =>
  timed(() => router.openSheet("statistics") ?? shown("#sheet table")))"""


def _made_up_game(number: int) -> list[dict[str, Any]]:
    """A whole game, and its review's rating."""
    moves, at = played_by(Player("random"), deal(number)).moves, 10**12 + 10**6 * number
    about = {"at": at, "game": "hole-in-one", "deal": number, "of": f"game-{number}"}
    log = " ".join(f"{move},{900 * made},{900 * made}" for made, move in enumerate(moves))
    heading = {"strict": False, "source": "any", "occasion": "", "given": 0, "par": 15}
    start = {"moves": "", "undone": "", "elapsed_ms": 0, "restarted": []}
    played = {"known_winnable": False, "start": start, "log": f"{log},end"}
    verdict = {"moves": " ".join(moves), "coach": COACH_VERSION, "skill": 1, "costs": {"runs": 1}}
    return [
        {"kind": "attempt", "id": about["of"], **about, **heading, **played},
        {"kind": "rating", "id": f"rating-{number}", **about, **verdict},
    ]


def _visit(page: Page, url: str, turn: int) -> dict[str, tuple[float, float]]:
    """Milliseconds by the clock, and of the main thread's processor time, which a trace tells."""
    number, events = _FIRST_FREE_DEAL + 2 * turn, list[dict[str, Any]]()
    page.goto(f"{url}/health")
    tools = page.context.new_cdp_session(page)
    tools.on("Tracing.dataCollected", lambda part: events.extend(part["value"]))
    tools.on("Tracing.tracingComplete", lambda _: events.append({"name": "done"}))
    tools.send("Tracing.start", {"categories": "-*,blink.user_timing"})
    page.goto(f"{url}/?deal={number}")
    times = {"opening the page": page.evaluate("opened")}
    page.evaluate("part('games/record-store.js').then(({ warmRecord }) => warmRecord())")
    page.keyboard.press("1")
    times["ten moves"] = page.evaluate(_MOVES)
    times["a sync of one new game"] = page.evaluate(_SYNC, number + 1)
    times["opening Statistics"] = page.evaluate(_STATISTICS)
    page.goto(f"{url}/?deal={number}&sheet=statistics")
    times["opening the page at Statistics"] = page.evaluate("opened")
    tools.send("Tracing.end")
    while {"name": "done"} not in events:
        page.wait_for_timeout(20)
    tools.detach()
    marks = sorted((e["ts"], e["tts"] / 1000) for e in events if e["name"] in ("began", "ended"))
    spent = [end - start for (_, start), (_, end) in zip(marks[::2], marks[1::2], strict=True)]
    return dict(zip(times, zip(times.values(), spent, strict=True), strict=True))


def main() -> None:
    chosen = options(__doc__, games=10_000, repeats=15)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        launch = stack.enter_context(sync_playwright()).chromium.launch_persistent_context
        browser = stack.enter_context(
            launch(scratch / "profile", executable_path=CHROMIUM, args=FLAGS)
        )
        browser.set_default_timeout(180_000)
        browser.add_init_script(_HELPERS)
        page, urls = browser.new_page(), list[str]()
        for count in (_FEW, chosen.games):
            url, _ = stack.enter_context(server(scratch / f"server-{len(urls)}"))
            urls.append(url)
            page.goto(url)
            page.evaluate("opened")
            items = [item for number in range(1, count + 1) for item in _made_up_game(number)]
            page.evaluate(_FILL, json.dumps(items))
            page.wait_for_selector('#saved[data-saved="server"]')
        # The first visits fill the browser's caches, and are not counted.
        visits = [[_visit(page, url, turn) for url in urls] for turn in range(chosen.repeats + 1)]

    def compared(name: str, kind: int) -> str:
        few, many = (median(pair[side][name][kind] for pair in visits[1:]) for side in (0, 1))
        return f"{many:.1f} against {few:.1f} ms: {many / few:.2f}"

    print(f"Chromium on {machine()}; medians of {chosen.repeats} visits.\n")
    head = (
        f"{chosen.games:,} games against {_FEW}",
        "by the clock",
        "main thread's processor time",
    )
    print(table(head, ((name, compared(name, 0), compared(name, 1)) for name in visits[0][0])))


if __name__ == "__main__":
    main()
