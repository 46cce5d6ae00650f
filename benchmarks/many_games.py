"""What a long record costs in the page: each thing that a player does, against a hundred games.

Both records are in one Chromium profile on disk, each with a server, and take turns.
"""

import json
import shutil
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.processes import server
from benchmarks.running import machine, options, table
from holeinone import deal
from holeinone.coach.players import Player
from holeinone.study.simulation import played_by

_FEW, _FIRST_FREE_DEAL = 100, 10**9
_HELPERS = """
  localStorage["holeinone.settings"] = '{"welcomed": true}';
  window.part = (name) => import(new URL(name, document.scripts[0].src));
  window.shown = (selector) => new Promise((resolve) => {
    const look = () => document.querySelector(selector)?.offsetWidth && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  });
  window.opened = shown(location.search.includes("sheet") ? "#sheet table" : "#table .card.free");
"""
_FILL = """async (text) => {
  (await part("games/kept.js")).keepImported(JSON.parse(text));
  await (await part("games/sync.js")).sync();
  await (await part("device/storage.js")).flush();
}"""
_MOVE = """async () => {
  const began = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
  await null;
  document.body.offsetWidth;
  return performance.now() - began;
}"""
_SYNC = """async (deal) => {
  const [games, { sync }] = [await part("games/games.js"), await part("games/sync.js")];
  await sync();
  const id = games.startGame({ game: "golf", deal, source: "number" });
  for (const action of ["draw", "give-up"]) games.act(id, action);
  const began = performance.now();
  await sync();
  return performance.now() - began;
}"""
_STATISTICS = """async () => {
  const { journey } = await part("navigation/here.js");
  await (await part("games/kept.js")).warmRecord();
  const began = performance.now();
  journey.openSheet("statistics");
  return (await shown("#sheet table")) - began;
}"""


def _made_up_game(number: int) -> list[dict[str, Any]]:
    """A whole game, and its review's rating."""
    moves, at = played_by(Player("random"), deal(number)).moves, 10**12 + 10**6 * number
    about = {"at": at, "game": "hole-in-one", "deal": number, "of": f"game-{number}"}
    log = " ".join(f"{move},{900 * made},{900 * made}" for made, move in enumerate(moves))
    heading = {"strict": False, "source": "any", "occasion": "", "given": 0, "par": 15}
    start = {"moves": "", "undone": "", "elapsed_ms": 0, "restarted": []}
    played = {"known_winnable": False, "start": start, "log": f"{log},end"}
    verdict = {"moves": " ".join(moves), "coach": "2", "skill": 1.0, "costs": {"runs": 1.0}}
    return [
        {"kind": "attempt", "id": about["of"], **about, **heading, **played},
        {"kind": "rating", "id": f"rating-{number}", **about, **verdict},
    ]


def _visit(page: Page, url: str, turn: int) -> dict[str, float]:
    """Milliseconds. All but an opening begin once the page has derived its games."""
    number = _FIRST_FREE_DEAL + 2 * turn

    def opening(query: str) -> float:
        page.goto(f"{url}/?{query}")
        return float(page.evaluate("opened"))

    def at_rest(work: Callable[[], float]) -> float:
        page.evaluate("part('games/kept.js').then(({ warmRecord }) => warmRecord())")
        page.wait_for_timeout(300)
        return work()

    return {
        "opening the page": opening(f"deal={number}"),
        "a move": at_rest(lambda: _moves(page)),
        "a sync of one new game": at_rest(lambda: page.evaluate(_SYNC, number + 1)),
        "opening Statistics": at_rest(lambda: page.evaluate(_STATISTICS)),
        "opening the page at Statistics": opening(f"deal={number}&sheet=statistics"),
    }


def _moves(page: Page) -> float:
    page.keyboard.press("1")
    return float(median(page.evaluate(_MOVE) for _ in range(9)))


def main() -> None:
    chosen = options(__doc__, games=10_000, repeats=15)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        launch = stack.enter_context(sync_playwright()).chromium.launch_persistent_context
        browser = stack.enter_context(launch(scratch / "profile", executable_path=chromium))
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
    rows = []
    for name in visits[0][0]:
        few, many = (median(pair[side][name] for pair in visits[1:]) for side in (0, 1))
        rows.append((name, f"{few:.1f} ms", f"{many:.1f} ms", f"{many / few:.2f}"))
    print(f"Chromium on {machine()}; medians of {chosen.repeats} visits.\n")
    print(table(("", f"{_FEW} games", f"{chosen.games:,} games", "ratio"), rows))


if __name__ == "__main__":
    main()
