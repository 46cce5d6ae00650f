"""Every figure of the study. Each census keeps its own folder, so a second run resumes."""

import json
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.coach_games import coachs_lines
from benchmarks.common import machine, resumable
from holeinone import Position, deal, solve_all
from holeinone.coach.players import PLAYERS, STRATEGIES, Player
from holeinone.dealing.picking import dealt
from holeinone.rules.cards import RANK_OF
from holeinone.rules.games import DEFAULT_GAME, GAMES, Game, game_named
from holeinone.rules.moves import DRAW
from holeinone.rules.view import View, without
from holeinone.solver.solving import Solution
from holeinone.study.aces import aces_among
from holeinone.study.batches import in_order
from holeinone.study.census import Census
from holeinone.study.census_folder import CensusFolder, Settings
from holeinone.study.simulation import played_by
from holeinone.study.tally import Tally, mean, share
from tests.processes import COMMAND

_STRATEGY_GAMES = (DEFAULT_GAME, "golf-wrap", "tripeaks")
_ACE_BLOCK = 100_000
_LADDER_DEALS, _STRICT_LADDER_DEALS = 300, 100  # the coach takes about half a second a game
# Enough to know perfect play's share within 1.5 points. It varies most where it is nearest a half.
_PERFECT_DEALS, _SWEPT_ONE_IN = {"golf": 700, "golf-queens": 1100, "golf-wrap": 1250}, 50


@dataclass(frozen=True)
class Study:
    folder: Path
    jobs: int
    scale: float = 1.0  # a test measures a sliver

    @property
    def perfect_play(self) -> bool:
        """A sliver has no time for the sweep of an opening."""
        return self.scale * min(_PERFECT_DEALS.values()) >= 2 * _SWEPT_ONE_IN

    def deals(self, full: int) -> range:
        return range(1, max(2, round(full * self.scale)) + 1)

    def census(self, game: Game) -> Census:
        is_large = not game.strict and (game.name == DEFAULT_GAME or game.family == "golf")
        last = self.deals(100_000 if is_large else 10_000)[-1]
        return self._completed(f"census-{game.label}", Settings(1, last, game.name, game.strict))

    def perfect(self, name: str) -> Census:
        last = self.deals(_PERFECT_DEALS[name])[-1]
        settings = Settings(1, last, name, player="coach", one_in=_SWEPT_ONE_IN)
        return self._completed(f"perfect-{name}", settings)

    def _completed(self, name: str, settings: Settings) -> Census:
        census = Census(CensusFolder(self.folder / f"{name}-{settings.last}", settings))
        census.complete(partial(in_order, jobs=self.jobs), lambda _: None)
        return census

    def coach(self, game: Game) -> list[Position]:
        deals = self.deals(_ladder_deals(game))
        if self.perfect_play and game.label in _PERFECT_DEALS:  # it has played those deals already
            lines = dict(_rows(self.perfect(game.name), "deal", "player_moves"))
        else:
            lines = coachs_lines(self.folder, game, deals[-1], self.jobs)
        return [dealt(game, number).start().replay(lines[number]) for number in deals]

    def plain(self, game: Game, player: Player, deals: int) -> list[Solution]:
        return [played_by(player, dealt(game, n)) for n in self.deals(deals)]

    def ladder(self, game: Game) -> dict[str, Any]:
        """Every player and the solver on the same deals, and the solver on many more."""
        census = self.census(game)
        scores = {"coach": [(end.draws, end.left) for end in self.coach(game)]}
        for name in PLAYERS[:-1]:
            played = self.plain(game, Player(name), _ladder_deals(game))
            scores[name] = [(each.draws, each.left) for each in played]
        best = list(_rows(census, "deal", "draws", "left"))
        scores["solver"] = [(draws, left) for _, draws, left in best[: len(scores["coach"])]]
        figures = {name: _tally(found).as_json() for name, found in scores.items()}
        unwinnable = [number for number, _, left in best if left][:5]
        return {**figures, "best": census.tallies["best"].as_json(), "unwinnable": unwinnable}

    def strategies(self, game: Game) -> dict[str, Any]:
        """Each one off against all five on, deal by deal."""
        with_all, worth = self.plain(game, Player("strategies"), 20_000), {}
        for name in STRATEGIES:
            lacking = self.plain(game, Player("strategies", without=(name,)), 20_000)
            pairs = list(zip(with_all, lacking, strict=True))
            worth[name] = {
                "deals": len(pairs),
                "saved": mean([off.strokes - on.strokes for on, off in pairs])._asdict(),
                "wins": mean([on.winnable - off.winnable for on, off in pairs])._asdict(),
            }
        return worth

    def early_draws(self, game: Game) -> dict[str, Any]:
        """How often the coach draws although it could play, and what sets those moments apart."""
        games = self.coach(game)
        choices = [choice for end in games for choice in _choices(end)]
        early = sum(drew for drew, _, _ in choices)
        kinds = {}
        for ends_run in (True, False):
            for is_needed in (True, False):
                alike = [drew for drew, *kind in choices if kind == [ends_run, is_needed]]
                name = f"{'ends' if ends_run else 'continues'}-{'needed' if is_needed else 'spare'}"
                kinds[name] = share(sum(alike), max(1, len(alike)))._asdict()
        return {"share": share(early, sum(end.draws for end in games))._asdict(), "kinds": kinds}

    def aces(self) -> dict[str, Any]:
        last = self.deals(10_000_000)[-1]
        blocks = range(1, last + 1, _ACE_BLOCK)
        work = partial(_aces_from, last)
        found = resumable(self.folder / f"aces-{last}.jsonl", work, blocks, self.jobs)
        numbers = [number for block in found for number in block]
        return {
            "deals": last,
            "found": len(numbers),
            "first": numbers[:5],
            "share": share(len(numbers), last)._asdict(),
        }

    def rates(self) -> dict[str, float]:
        """Seconds of one core for a deal."""
        file = self.folder / f"rates-{self.scale}.json"
        if not file.exists():
            count = len(self.deals(10_000))
            rates = {name: _core_seconds_a_deal(name, count, self.jobs) for name in GAMES}
            file.write_text(json.dumps(rates))
        return dict(json.loads(file.read_text()))

    def figures(self) -> dict[str, Any]:
        every = [game_named(name, strict) for name in GAMES for strict in (False, True)]
        return {
            "machine": machine(),
            "perfect": {
                name: self.perfect(name).perfect.as_json()
                for name in _PERFECT_DEALS
                if self.perfect_play
            },
            "games": {game.label: self.ladder(game) for game in every},
            "strategies": {name: self.strategies(GAMES[name]) for name in _STRATEGY_GAMES},
            "early_draws": {name: self.early_draws(GAMES[name]) for name in _STRATEGY_GAMES},
            "aces": self.aces(),
            "rates": self.rates(),
        }


def _ladder_deals(game: Game) -> int:
    return _STRICT_LADDER_DEALS if game.strict else _LADDER_DEALS


def _rows(census: Census, *names: str) -> Iterator[tuple[Any, ...]]:
    for deals in sorted(census.folder.parts(), key=lambda part: part.start):
        columns = census.folder.read(deals) or {}
        yield from zip(*(columns[name] for name in names), strict=True)


def _tally(scores: list[Any]) -> Tally:
    tally = Tally()
    for draws, left in scores:
        tally.add(draws, left)
    return tally


def _choices(end: Position) -> Iterator[tuple[bool, bool, bool]]:
    """Wherever there was one card to play, or a draw: whether it drew, and the kind of card."""
    for position, move in zip(end.history(), end.moves, strict=False):
        if len(position.legal) == 2 and DRAW in position.legal:
            yield (move == DRAW, *_kind(position.view()))


def _kind(view: View) -> tuple[bool, bool]:
    """Of the one playable card: whether the run would end with it, and whether it is needed.

    It is needed if some rank that goes on it has at most two neighbours to spare.
    """
    (card,) = view.playable
    follows, table = view.game.follows, [RANK_OF[c] for c in view.tableau if c in RANK_OF]
    to_come = [*table, *(RANK_OF[c] for c in view.unseen)]
    followers = [rank for rank in set(table) if follows[RANK_OF[card]] >> rank & 1]
    spare = (
        sum(follows[other] >> rank & 1 for other in to_come) - table.count(rank)
        for rank in followers
    )
    return not without(view, [card]).playable, min(spare, default=9) <= 2


def _aces_from(last: int, first: int) -> list[int]:
    return aces_among(range(first, min(first + _ACE_BLOCK, last + 1)))


def _core_seconds_a_deal(name: str, count: int, jobs: int) -> float:
    """Of the whole command, with every core busy, since that is what a large census costs."""
    solve_all([deal(1, name)])  # compiles
    with TemporaryDirectory() as folder:
        flags = ("--game", name, "--deals", f"1-{count}", "--jobs", str(jobs), "--out", folder)
        began = time.perf_counter()
        subprocess.run([*COMMAND, "census", *flags], check=True, capture_output=True)
        return (time.perf_counter() - began) * jobs / count
