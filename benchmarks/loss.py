"""The chance of winning that the coach gives away in a game of Golf, by exact values."""

from functools import cache, partial

from benchmarks.common import options, resumable, table
from holeinone import View, advise, deal
from holeinone.study.perfect_play import STOCK_ORDERS, shortfall
from holeinone.study.tally import mean


def _losses(game: str, number: int) -> tuple[float, ...]:
    @cache
    def hinted(view: View) -> str:
        return advise(view).move

    return shortfall(deal(number, game), others=[hinted]).losses


def main() -> None:
    chosen = options(__doc__, games=("golf-wrap", "golf"), deals=50, step=50, jobs=2)
    rows = []
    for game in chosen.games:
        file = chosen.results / f"loss-{game}.jsonl"
        numbers = range(1, chosen.deals * chosen.step + 1, chosen.step)
        found = resumable(file, partial(_losses, game), numbers, chosen.jobs)
        means = map(mean, zip(*found, strict=True))
        cells = (f"{100 * e.value:.2f} ± {100 * (e.high - e.value):.2f}" for e in means)
        rows.append((f"`{game}`", chosen.deals, *cells))
    print(f"Points lost in a game, with {STOCK_ORDERS} orders of the stock for each tableau.\n")
    print(table(("game", "tableaus", "`simulate`", "the hint's moves"), rows))


if __name__ == "__main__":
    main()
