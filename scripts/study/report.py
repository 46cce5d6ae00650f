"""The study as a page: its words from `study.txt`, and its tables from the figures."""

from itertools import accumulate
from pathlib import Path
from typing import Any

from benchmarks.common import table
from scripts.study.charts import RUNGS

_TEXT = Path(__file__).with_name("study.txt")
_PUBLISHED = {"golf": 26, "golf-queens": 45, "golf-wrap": 93}  # credited in the text
_CORES, _DOLLARS_A_CORE_HOUR = 256, 0.04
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


def _name(label: str) -> str:
    game, _, rule = label.partition(".")
    return f"`{game}`, {rule}" if rule else f"`{game}`"


def _percentiles(best: dict[str, Any]) -> str:
    counted = list(zip(best["by_strokes"], accumulate(best["by_strokes"].values()), strict=True))
    marks = (
        next(s for s, so_far in counted if so_far >= part * best["deals"])
        for part in (0.05, 0.5, 0.95)
    )
    return ", ".join(marks)


def _winnable(games: dict[str, Any]) -> str:
    rows = []
    for label, figures in games.items():
        best = figures["best"]
        wins = _percent(best["wins"], 3 if best["wins"]["value"] > 0.999 else 2)
        cells = (
            wins,
            _around(best["strokes"]),
            _percentiles(best),
        )
        rows.append((_name(label), f"{best['deals']:,}", *cells))
    return table(
        (
            "game",
            "deals",
            "can be won",
            "mean strokes of the best line",
            "their 5th, 50th and 95th percentiles",
        ),
        rows,
    )


def _perfect(figures: dict[str, Any]) -> str:
    rows = [
        (
            f"`{game}`",
            f"**{_percent(found['wins'])}**",
            _percent(found["coach"]),
            _around(found["loss"], 100),
            _percent(figures["games"][game]["best"]["wins"]),
            f"{found['deals']:,} and {found['swept']:,}",
        )
        for game, found in figures["perfect"].items()
    ]
    head = ("game", "perfect fair play wins", "the coach wins", "points that it gives away")
    return table((*head, "can be won by peeking", "deals played and swept"), rows)


def _published(games: dict[str, Any]) -> str:
    rows = [
        (_name(game), f"about {share}%", _percent(games[game]["best"]["wins"]))
        for game, share in _PUBLISHED.items()
    ]
    return table(("game", "published", "ours"), rows)


def _unwinnable(figures: dict[str, Any]) -> str:
    best, found = figures["best"], figures["unwinnable"]
    if not found:
        bound = 1 / (1 - best["wins"]["low"])
        return (
            f"Every one of deals 1 to {best['deals']:,} can be won. With 95% confidence, fewer than"
            f" one deal in {bound:,.0f} cannot."
        )
    return (
        f"Yes. The first is **deal {found[0]}**: see `holeinone solve --deal {found[0]}`."
        f" Of deals 1 to {best['deals']:,}, {best['deals'] - best['won']} cannot be won,"
        f" beginning with {', '.join(map(str, found))}."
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
    rows = []
    for game in rates:
        hours = rates[game] * 1e9 / 3600
        cells = (f"{hours:,.0f}", f"{hours / _CORES:.1f}", f"${hours * _DOLLARS_A_CORE_HOUR:,.0f}")
        rows.append((f"`{game}`", *cells))
    return table(("game", "core-hours", f"hours on {_CORES} cores", "cost"), rows)


def write(figures: dict[str, Any]) -> str:
    games, aces, early = figures["games"], figures["aces"], figures["early_draws"]

    def ladder(cell: Any) -> str:
        rows = ((_name(label), *(cell(games[label][rung]) for rung in RUNGS)) for label in games)
        return table(("game", *(f"`{rung}`" for rung in RUNGS)), rows)

    odds = (f"{1 / max(aces['share'][end], 1e-12):,.0f}" for end in ("value", "high", "low"))
    early_rows = [
        (text, *(_percent_if_known(each["kinds"][kind]) for each in early.values()))
        for kind, text in _KINDS.items()
    ]
    return _TEXT.read_text(encoding="utf-8").format(
        perfect=_perfect(figures),
        winnable=_winnable(games),
        published=_published(games),
        unwinnable=_unwinnable(games["hole-in-one"]),
        ace_odds="**one deal in {}** ({} to {})".format(*odds),
        ace_count=f"{aces['found']:,} of deals 1 to {aces['deals']:,}",
        first_aces=", ".join(map(str, aces["first"])),
        ladder_deals=f"{games['golf']['coach']['deals']:,}",
        strict_deals=f"{games['golf.strict']['coach']['deals']:,}",
        ladder_wins=ladder(lambda found: _percent(found["wins"])),
        ladder_strokes=ladder(lambda found: _around(found["strokes"])),
        strategy_deals=f"{figures['strategies']['hole-in-one']['hole']['deals']:,}",
        strategies=_strategies(figures["strategies"]),
        verdict=_verdict(figures["strategies"]["hole-in-one"]),
        early_share=_percent(early["hole-in-one"]["share"]),
        early=table(("the card", *(f"`{game}`" for game in early)), early_rows),
        machine=figures["machine"],
        price=_DOLLARS_A_CORE_HOUR,
        costs=_costs(figures["rates"]),
    )
