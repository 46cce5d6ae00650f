"""From a game's last move to its review's headline, in hints' time, in Chromium on a static site.

A good player's games are played at a steady pace, and Review is pressed as soon as it is there.
That wait includes drawing three screens, so the engine's part is also timed alone, in Node.
"""

import tempfile
from functools import partial
from pathlib import Path
from statistics import fmean, median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import machine, options, resumable, table
from holeinone import Position, deal, simulate
from holeinone.web.site import write_site
from tests.browser.conftest import CHROMIUM, FLAGS
from tests.browser.hosts import file_host
from tests.browser.table import UNHURRIED, Table
from tests.page.engine import page_engine, seen
from tests.reviewing.in_the_page import pages_review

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


def _questions(end: Position) -> list[object]:
    """For a hint at every third position."""
    return [seen(position.view()) for position in list(end.history())[:-1:3]]


def _engines_part(game: str, number: int) -> float:
    """The last run, all of hindsight and the headline, in mean hints of processor time."""
    end, hints = simulate(deal(number, game), "strategies"), []
    with page_engine() as think:
        *_, seconds = pages_review(think, end)
        for question in _questions(end):
            think("advise", question)
            hints.append(think.seconds)
    return float(seconds / fmean(hints))


def _times(browser: Browser, url: str, game: str, pace: float, number: int) -> tuple[float, float]:
    """The wait for the headline, and the mean time of a hint."""
    end = simulate(deal(number, game), "strategies")
    with browser.new_context(
        reduced_motion="reduce", locale="en", service_workers="block"
    ) as context:
        context.add_init_script("""localStorage["holeinone.settings"] = '{"welcomed": true}'""")
        context.add_init_script(UNHURRIED)
        player = Table(context.new_page(), "en").open(f"{url}/?game={game}&deal={number}")
        for move in end.moves[:-1]:
            player.play([move])
            player.page.wait_for_timeout(pace * (_DRAWN_MS if move == "draw" else _CARD_MS))
        player.page.evaluate(_AWAIT_HEADLINE)
        wait = player.play(end.moves[-1:]).page.evaluate("headline")
        return wait, player.inside("engine/engine.js", _TIME_HINTS, _questions(end))


def main() -> None:
    chosen = options(__doc__, games=("hole-in-one", "golf", "tripeaks"), deals=5, pace=1.0)
    rows, deals = [], range(1, chosen.deals + 1)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        write_site(Path(folder))
        with (
            file_host(folder) as url,
            driver.chromium.launch(executable_path=CHROMIUM, args=FLAGS) as browser,
        ):
            for game in chosen.games:
                file = chosen.results / f"headline-{game}.jsonl"
                work = partial(_times, browser, url, game, chosen.pace)
                waits, hints = zip(*resumable(file, work, deals), strict=True)
                file = chosen.results / f"headline-engine-{game}.jsonl"
                parts = resumable(file, partial(_engines_part, game), deals)
                hint = fmean(hints)
                ratios = median(waits) / hint, max(waits) / hint, median(parts), max(parts)
                rows.append((f"`{game}`", f"{hint:.0f} ms", *(f"{each:.1f}" for each in ratios)))
    print(f"On {machine()}.\n")
    print(
        table(("game", "mean hint", "median wait", "longest", "the engine's part", "longest"), rows)
    )


if __name__ == "__main__":
    main()
