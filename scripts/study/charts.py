"""The study's charts."""

from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from holeinone.coach.players import PLAYERS

RUNGS = (*PLAYERS, "solver")
_GREEN, _GOLD = "#1f6645", "#c8931a"
_SHADES = ("#c9d6cd", "#9dbba9", "#5f9478", _GREEN, _GOLD)
_STYLE: Any = {
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "study",  # so that the same figures give the same file
}


def draw_all(figures: dict[str, Any], folder: Path) -> None:
    with matplotlib.rc_context(_STYLE):
        for name, draw in (("spread", _spread), ("ladder", _ladder), ("strategies", _strategies)):
            draw(figures).savefig(folder / f"study-{name}.svg", metadata={"Date": None})


def studied_games(figures: dict[str, Any]) -> list[str]:
    return [label for label in figures["games"] if not label.endswith(".strict")]


def _spread(figures: dict[str, Any]) -> Figure:
    games = studied_games(figures)
    rows = -(-len(games) // 3)
    figure = Figure((9, 2.3 * rows), layout="constrained")
    for place, game in enumerate(games, 1):
        axes = figure.add_subplot(rows, 3, place)
        for label, name, colour in (
            (game, "default rule", _GREEN),
            (f"{game}.strict", "strict", _GOLD),
        ):
            best, strokes = figures["games"][label]["best"], range(1, 41)
            shares = [100 * best["by_strokes"].get(str(n), 0) / best["deals"] for n in strokes]
            axes.step(strokes, shares, where="mid", color=colour, label=name)
        axes.set(title=game, ylim=(0, None))
    figure.axes[0].legend()
    figure.supxlabel("strokes of the best line")
    figure.supylabel("% of deals")
    return figure


def _ladder(figures: dict[str, Any]) -> Figure:
    figure = Figure((9, 5), layout="constrained")
    (wins, strokes), games = figure.subplots(2, 1, sharex=True), studied_games(figures)
    for place, (rung, colour) in enumerate(zip(RUNGS, _SHADES, strict=True)):
        found = [figures["games"][game][rung] for game in games]
        across = [at + (place - 2) * 0.16 for at in range(len(games))]
        wins.bar(
            across, [100 * each["wins"]["value"] for each in found], 0.15, color=colour, label=rung
        )
        strokes.bar(across, [each["strokes"]["value"] for each in found], 0.15, color=colour)
    wins.set_ylabel("% of deals won")
    strokes.set_ylabel("mean strokes")
    strokes.set_xticks(range(len(games)), games)
    figure.legend(loc="outside upper center", ncols=len(RUNGS))
    return figure


def _strategies(figures: dict[str, Any]) -> Figure:
    figure, studied = Figure((9, 2.4), layout="constrained"), figures["strategies"]
    panels = figure.subplots(1, len(studied), sharex=True, sharey=True)
    for axes, (game, worth) in zip(panels, studied.items(), strict=True):
        saved = [each["saved"] for each in worth.values()]
        reach = [each["high"] - each["value"] for each in saved]
        axes.barh(list(worth), [each["value"] for each in saved], xerr=reach, color=_SHADES[2])
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set(title=game, xlabel="strokes saved a game")
    panels[0].invert_yaxis()
    return figure
