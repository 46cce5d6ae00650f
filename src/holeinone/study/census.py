"""Solving a range of deals into a folder, from wherever an earlier run stopped."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from typing import TypeAlias

from holeinone.rules.deals import deal
from holeinone.rules.errors import HoleInOneError
from holeinone.rules.position import Deal
from holeinone.solver.solving import Solution, outcome_of, solve_all
from holeinone.study.census_folder import CensusFolder, Settings
from holeinone.study.own_players import NamedFunction
from holeinone.study.part_files import Columns
from holeinone.study.perfect_play import PerfectTally, shortfall
from holeinone.study.simulation import AnyPlayer, played_by, player_named
from holeinone.study.tally import Tally
from holeinone.study.without_luck import coachs_strides, result_of

Part: TypeAlias = tuple[range, Columns]
# Runs the work on each range, somewhere, and yields the parts in any order.
Runner: TypeAlias = Callable[
    [Callable[[range], Part], Iterable[range]], Generator[Part, None, None]
]

_SOLVED_AT_ONCE = 960


def make_part(settings: Settings, player: AnyPlayer | None, numbers: range) -> Part:
    columns: Columns = {"deal": list(numbers)}
    more: Columns = {}
    for start in range(0, len(numbers), _SOLVED_AT_ONCE):
        some = numbers[start : start + _SOLVED_AT_ONCE]
        deals = [deal(number, settings.game, strict=settings.strict) for number in some]
        outcomes = {"": solve_all(deals)}
        if settings.one_in:
            outcomes["player_"] = _add_perfect_play(settings, deals, more)
        elif player:
            outcomes["player_"] = [played_by(player, each) for each in deals]
        for prefix, found in outcomes.items():
            columns.setdefault(f"{prefix}draws", []).extend(each.draws for each in found)
            columns.setdefault(f"{prefix}left", []).extend(each.left for each in found)
    return numbers, {**columns, **more}


def _add_perfect_play(settings: Settings, deals: list[Deal], columns: Columns) -> list[Solution]:
    outcomes = []
    for each in deals:
        strides = list(coachs_strides(each.start(), settings.seed))
        end, chance = strides[-1].after, result_of(strides).win
        is_swept = ((each.number or 0) - settings.first) % (settings.one_in or 1) == 0
        perfect, loss = shortfall(each, settings.seed) if is_swept else (None, None)
        row = {"player_moves": " ".join(end.moves), "player_chance": chance}
        for name, value in {**row, "perfect": perfect, "loss": loss}.items():
            columns.setdefault(name, []).append(
                round(value, 5) if isinstance(value, float) else value
            )
        outcomes.append(outcome_of(each.start(), end.moves))
    return outcomes


class Census:
    def __init__(self, folder: CensusFolder) -> None:
        self.folder, self.settings = folder, folder.settings
        self.tallies = {"best": Tally(), **({"player": Tally()} if self.settings.player else {})}
        self.perfect = PerfectTally()
        self._done = bytearray(-(-len(self.settings.deals) // self.settings.part_size))
        for deals in folder.parts():
            if columns := folder.read(deals):
                self._count(deals, columns)

    @property
    def count(self) -> int:
        return self.tallies["best"].count

    def _missing(self) -> Iterator[range]:
        deals, size = self.settings.deals, self.settings.part_size
        places = (place for place, is_done in enumerate(self._done) if not is_done)
        return (deals[place * size : (place + 1) * size] for place in places)

    def _count(self, deals: range, columns: Columns) -> None:
        self._done[(deals.start - self.settings.first) // self.settings.part_size] = True
        for prefix, tally in zip(("", "player_"), self.tallies.values(), strict=False):
            for draws, left in zip(
                columns[f"{prefix}draws"], columns[f"{prefix}left"], strict=True
            ):
                tally.add(draws, left)
        if self.settings.one_in:
            for chance, loss in zip(columns["player_chance"], columns["loss"], strict=True):
                self.perfect.add(chance, loss)

    def complete(
        self, runner: Runner, advance: Callable[[int], None], is_remote: bool = False
    ) -> None:
        """Only this process writes, so workers need no shared disk."""
        settings, player = self.settings, None
        if (other := self.folder.other_player) and any(self._missing()):
            raise HoleInOneError(f"{self.folder.path} was begun by {other}: choose another --out")
        if settings.player:
            player = player_named(settings.player, settings.seed, settings.without)
        if is_remote and isinstance(player, NamedFunction) and find_spec("cloudpickle"):
            player = player.for_other_machines()
        with closing(runner(partial(make_part, settings, player), self._missing())) as parts:
            for deals, columns in parts:
                self.folder.write(deals, columns)
                self._count(deals, columns)
                advance(len(deals))
        self.folder.finish(self.summary())

    def summary(self) -> dict[str, object]:
        found: dict[str, object] = {name: tally.as_json() for name, tally in self.tallies.items()}
        if self.settings.one_in:
            found["perfect"] = self.perfect.as_json()
        return found
