"""From a game's last move to its review's headline, in hints' time, in Chromium on a static site.

A good player's games are played at a steady pace, and Review is pressed as soon as it is there.
"""

import tempfile
from functools import partial
from pathlib import Path
from statistics import fmean, median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.running import machine, options, resumable, table
from holeinone import deal, simulate
from holeinone.web.site import write_site
from tests.browser.conftest import CHROMIUM, USUAL
from tests.browser.hosts import file_host
from tests.browser.table import Table

_CARD_MS, _DRAWN_MS = 400, 1200  # over each card of a run, and each card that is drawn
_AWAIT_HEADLINE = """() => {
  let began;
  addEventListener("pointerdown", () => (began ??= performance.now()), true);
  globalThis.headline = new Promise((resolve) => {
    new MutationObserver(() => {
      const buttons = [...document.querySelectorAll('[data-panel="ending"] button')];
      buttons.find(({ textContent }) => textContent === "Review")?.click();
      if (document.querySelector(".summary")?.textContent.includes("expected"))
        resolve(performance.now() - began);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}"""
_TIME_HINTS = """async ({ think }, questions) => {
  const began = performance.now();
  for (const question of questions) await think("advise", question);
  return (performance.now() - began) / questions.length;
}"""


def _times(browser: Browser, url: str, game: str, pace: float, number: int) -> tuple[float, float]:
    """The wait for the headline, and the mean of a hint at every third position."""
    end = simulate(deal(number, game), "strategies")
    views = [position.view() for position in end.history()][:-1:3]
    shown = ({"tableau": v.tableau, "waste": v.waste, "draws": v.draws} for v in views)
    questions = [{"game": game, "strict": False, "view": view, "winnable": None} for view in shown]
    with browser.new_context(**USUAL, service_workers="block") as context:
        context.set_default_timeout(180_000)
        context.add_init_script("""localStorage["holeinone.settings"] = '{"welcomed": true}'""")
        player = Table(context.new_page(), "en").open(f"{url}/?game={game}&deal={number}")
        for move in end.moves[:-1]:
            player.play([move])
            player.page.wait_for_timeout(pace * (_DRAWN_MS if move == "draw" else _CARD_MS))
        player.page.evaluate(_AWAIT_HEADLINE)
        wait = player.play(end.moves[-1:]).page.evaluate("headline")
        return wait, player.inside("engine/engine.js", _TIME_HINTS, questions)


def main() -> None:
    chosen = options(__doc__, games=("hole-in-one", "golf", "tripeaks"), deals=5, pace=1.0)
    rows = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        write_site(Path(folder))
        with file_host(folder) as url, driver.chromium.launch(executable_path=CHROMIUM) as browser:
            for game in chosen.games:
                file = chosen.results / f"headline-{game}.jsonl"
                work = partial(_times, browser, url, game, chosen.pace)
                waits, hints = zip(*resumable(file, work, range(1, chosen.deals + 1)), strict=True)
                hint = fmean(hints)
                ratios = (f"{wait / hint:.1f}" for wait in (median(waits), max(waits)))
                rows.append((f"`{game}`", f"{hint:.0f} ms", f"{median(waits):.0f} ms", *ratios))
    print(f"On {machine()}.\n")
    print(table(("game", "mean hint", "median wait", "in hints", "the longest"), rows))


if __name__ == "__main__":
    main()
