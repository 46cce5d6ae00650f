"""The study as a page: its words from `study.txt`, and its tables from the figures."""

from pathlib import Path
from typing import Any

from benchmarks.common import table
from holeinone import GAMES
from scripts.study.charts import RUNGS

_TEXT = Path(__file__).with_name("study.txt")
_DOLLARS_A_CORE_HOUR = 0.04
_SOLVED = [game for game in GAMES if game != "tripeaks-open"]  # which is `tripeaks` to the solver
_KINDS = {
    "ends-needed": "ends the run, and is needed",
    "ends-spare": "ends the run, and can be spared",
    "continues-needed": "continues the run, and is needed",
    "continues-spare": "continues the run, and can be spared",
}


def _percent(found: dict[str, float], digits: int = 1) -> str:
    value, low, high = (f"{100 * found[end]:.{digits}f}" for end in ("value", "low", "high"))
    return f"{value}% ({low}–{high})"


def _percent_if_known(found: dict[str, float]) -> str:
    return _percent(found) if found["high"] - found["low"] < 0.5 else "too rare to say"


def _around(found: dict[str, float], scale: int = 1, sign: str = "") -> str:
    return f"{scale * found['value']:{sign}z.2f} ± {scale * (found['high'] - found['value']):.2f}"


def _winnable(games: dict[str, Any]) -> str:
    def cells(best: dict[str, Any]) -> tuple[str, ...]:
        wins = _percent(best["wins"], 3 if best["wins"]["value"] > 0.999 else 2)
        return f"{best['deals']:,}", wins, _around(best["strokes"])

    rows = [
        (f"`{game}`", *cells(games[game]["best"]), *cells(games[f"{game}.strict"]["best"]))
        for game in _SOLVED
    ]
    head = ("can be won", "strokes of the best line")
    return table(("game", "deals", *head, "strict deals", *head), rows)


def _ladder(games: dict[str, Any]) -> str:
    def cell(found: dict[str, Any]) -> str:
        return f"{_percent(found['wins'])}<br>{_around(found['strokes'])}"

    rows = ((f"`{game}`", *(cell(games[game][rung]) for rung in RUNGS)) for game in GAMES)
    return table(("game", *(f"`{rung}`" for rung in RUNGS)), rows)


def _perfect(figures: dict[str, Any]) -> str:
    rows = [
        (
            f"`{game}`",
            f"**{_percent(found['wins'])}**",
            _percent(found["coach"]),
            _around(found["loss"], 100),
            f"{found['deals']:,} and {found['swept']:,}",
        )
        for game, found in figures["perfect"].items()
    ]
    head = ("game", "perfect fair play wins", "the coach wins", "points that it gives away")
    return table((*head, "deals played and swept"), rows)


def _unwinnable(figures: dict[str, Any]) -> str:
    best, found = figures["best"], figures["unwinnable"]
    if not found:
        bound = 1 / (1 - best["wins"]["low"])
        return (
            f"Every one of deals 1 to {best['deals']:,} of Hole in One can be won. With 95%"
            f" confidence, fewer than one in {bound:,.0f} cannot."
        )
    return (
        f"Of deals 1 to {best['deals']:,} of Hole in One, {best['deals'] - best['won']} cannot be"
        f" won, beginning with {', '.join(map(str, found))}."
    )


def _strategies(studied: dict[str, Any]) -> str:
    rows = [
        (f"`{game}`", name, _around(worth["saved"], sign="+"), _around(worth["wins"], 100, "+"))
        for game, each in studied.items()
        for name, worth in each.items()
        if worth["saved"]["high"] != worth["saved"]["low"]  # or the game has no use for it
    ]
    return table(("game", "strategy", "strokes saved", "wins gained, in points"), rows)


def _verdict(worth: dict[str, Any]) -> str:
    ranked = sorted(worth, key=lambda name: -worth[name]["saved"]["value"])
    helping = [name for name in ranked if worth[name]["saved"]["low"] > 0]
    idle = [name for name in ranked if name not in helping]
    sentence = (
        f"In Hole in One, these save strokes, the best first: {', '.join(helping) or 'none'}."
    )
    return f"{sentence} **No gain was found from: {', '.join(idle)}.**" if idle else sentence


def _costs(rates: dict[str, float]) -> str:
    hours = [rates[game] * 1e9 / 3600 for game in _SOLVED]
    rows = [
        ("core-hours", *(f"{each:,.0f}" for each in hours)),
        ("cost", *(f"${each * _DOLLARS_A_CORE_HOUR:,.0f}" for each in hours)),
    ]
    return table(("", *(f"`{game}`" for game in _SOLVED)), rows)


def write(figures: dict[str, Any]) -> str:
    games, aces, early = figures["games"], figures["aces"], figures["early_draws"]
    odds = (f"{1 / max(aces['share'][end], 1e-12):,.0f}" for end in ("value", "high", "low"))
    early_rows = [
        (text, *(_percent_if_known(each["kinds"][kind]) for each in early.values()))
        for kind, text in _KINDS.items()
    ]
    return _TEXT.read_text(encoding="utf-8").format(
        perfect=_perfect(figures),
        winnable=_winnable(games),
        unwinnable=_unwinnable(games["hole-in-one"]),
        ace_odds="**one deal in {}** ({} to {})".format(*odds),
        ace_count=f"{aces['found']:,} of deals 1 to {aces['deals']:,}",
        ladder_deals=f"{games['golf']['coach']['deals']:,}",
        ladder=_ladder(games),
        strategy_deals=f"{figures['strategies']['hole-in-one']['hole']['deals']:,}",
        strategies=_strategies(figures["strategies"]),
        verdict=_verdict(figures["strategies"]["hole-in-one"]),
        early_share=_percent(early["hole-in-one"]["share"]),
        early=table(("the card", *(f"`{game}`" for game in early)), early_rows),
        machine=figures["machine"],
        price=_DOLLARS_A_CORE_HOUR,
        costs=_costs(figures["rates"]),
    )
