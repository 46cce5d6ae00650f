"""The ways to write out a game's cards, told apart by where the lines break."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from holeinone.rules.boards.groups import Group
from holeinone.rules.cards import DECK
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import GAMES, Game

Parts = tuple[tuple[int, ...], ...]  # places in a deal, in the order in which they are written


def families() -> list[Game]:
    """The first game of each."""
    return [game for game in GAMES.values() if game is _first_of(game.family)]


def _first_of(family: str) -> Game:
    return next(game for game in GAMES.values() if game.family == family)


def tableau_ways(game: Game, with_hole: bool) -> list[Parts]:
    """As our boards have it, row by row, bottom row first if that can be told, and on one line."""
    hole = ((game.hole,),) if with_hole and game.hole is not None else ()
    slots = tuple(slot for slot in range(len(game.slots)) if slot != game.hole)
    rows = tuple(tuple(row) for _, row in groupby(slots, lambda slot: game.slots[slot].row))
    upside_down = [(*rows[::-1], *hole)] * (len(set(map(len, rows))) > 1)
    whole = tuple(sorted(slot for part in (*hole, slots) for slot in part))
    return [(*hole, *game.lines), (*hole, *rows), *upside_down, (whole,)]


@dataclass(frozen=True)
class _Way:
    tableau: Parts
    rest: Parts
    is_rest_first: bool

    @property
    def parts(self) -> Parts:
        return self.rest + self.tableau if self.is_rest_first else self.tableau + self.rest

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(place for part in self.parts for place in part)

    @property
    def breaks(self) -> set[int]:
        return set(accumulate(map(len, self.parts[:-1])))

    @property
    def is_as_dealt(self) -> bool:
        return self.order == tuple(range(len(DECK)))

    def fits(self, breaks: set[int], is_counted: bool) -> bool:
        """A long line may be wrapped, where nothing hangs on it or a count marks the parts."""
        rest = sum(map(len, self.rest))
        start = 0 if self.is_rest_first else len(DECK) - rest
        extra = breaks - self.breaks
        in_rest = {each for each in extra if start < each < start + rest}
        waste_alone = {start + 1} if len(self.rest) == 1 else set()
        lengths = set(map(len, self.tableau[1:]))
        is_columns = len(lengths) == 1 and not self.is_as_dealt
        may_wrap_rest = len(self.rest) == 1 and not is_columns
        may_wrap_tableau = len(self.tableau) == 1 and is_counted
        is_rest_right = may_wrap_rest or in_rest <= waste_alone
        return self.breaks <= breaks and is_rest_right and (may_wrap_tableau or extra == in_rest)


def _ways(game: Game) -> Iterator[_Way]:
    rest = tuple(range(len(game.slots), len(DECK)))
    stock_first = [(rest[1:], rest[:1])] * (not game.waste_starts_empty)
    for tableau in tableau_ways(game, with_hole=True):
        for parts in (*stock_first, (rest,)):
            yield from (_Way(tableau, parts, is_first) for is_first in (False, True))


def deck_order(groups: Sequence[Group], game: Game | None) -> tuple[Game, tuple[int, ...]]:
    """For 52 cards with no labels: the game, and the place of each card in its deal."""
    sizes = [len(group.cards) for group in groups if group.cards]
    breaks, counted = set(accumulate(sizes[:-1])), _counted_breaks(groups)
    breaks = (breaks | counted) - {0, len(DECK)}

    def shape(of: Game) -> _Way | None:
        return next((way for way in _ways(of) if way.fits(breaks, bool(counted))), None)

    shaped = [(each, way) for each in families() if (way := shape(each))]
    if game is None and len(shaped) == 1:
        return shaped[0][0], shaped[0][1].order
    if game is None:
        raise MalformedInput(
            f"{len(DECK)} cards in {_lines(sizes)} could be any game: name it, as with --game"
        )
    if way := shape(game):
        return game, way.order
    if not _is_wrapped(sizes):
        _refuse_a_near_miss(game, sizes, breaks, [each for each, way in shaped if way.tableau[1:]])
    return game, tuple(range(len(DECK)))


def _counted_breaks(groups: Sequence[Group]) -> set[int]:
    breaks, written = set(), 0
    for at, group in enumerate(groups):
        if group.count is not None:
            later = groups[at + 1 :]
            end = next((n for n, each in enumerate(later) if each.count is not None), len(later))
            sizes = list(accumulate(len(each.cards) for each in later[:end]))
            # The waste may follow its counted stock on the same line.
            if group.count not in sizes and group.count + 1 not in sizes[-1:]:
                raise MalformedInput(
                    f"line {group.line}: a count of {group.count}, but"
                    f" {sizes[0] if sizes else 'no'} cards follow it"
                )
            breaks |= {written, written + group.count}
        written += len(group.cards)
    return breaks


def _is_wrapped(sizes: list[int]) -> bool:
    """As an editor breaks one long line."""
    full = sizes[:-1] or sizes
    return max(full) - min(full) <= 2 and sizes[-1] <= max(full)


def _refuse_a_near_miss(game: Game, sizes: list[int], breaks: set[int], others: list[Game]) -> None:
    """The order of a deck would be a guess, where the lines suggest another."""
    if others:
        raise MalformedInput(f"the board has the shape of {others[0].name}, not of {game.name}")
    for way in _ways(game):
        if not way.is_as_dealt and len(way.breaks - breaks) <= len(way.breaks) // 4:
            raise MalformedInput(
                f"the order of {_lines(sizes)} is unclear: for {game.name}, write"
                f" {_lines(list(map(len, way.parts)))}, or a deck on one line"
            )


def _lines(sizes: list[int]) -> str:
    if len(set(sizes)) == 1:
        return "one line" if len(sizes) == 1 else f"lines of {sizes[0]}"
    return f"lines of {', '.join(map(str, sizes[:12]))}{' …' * (len(sizes) > 12)}"
