"""Every game, as data. A new layout is a new entry in `GAMES`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise

from holeinone.rules.cards import DECK, RANKS
from holeinone.rules.errors import MalformedInput, quoted, require_type

MOST_GAMES = 32


@dataclass(frozen=True)
class Slot:
    """A place on the tableau. Slots are numbered in the order that they are dealt."""

    x: float  # in columns from the left
    row: int  # in overlapping steps from the top
    covered_by: tuple[int, ...] = ()
    face_down: bool = False
    lifted: bool = False  # drawn clear above its row, since its covers are too many to overlap it


@dataclass(frozen=True, repr=False)
class Game:
    """The rules of one game."""

    name: str
    family: str  # games of one family have boards of one shape
    slots: tuple[Slot, ...]
    follows: tuple[int, ...]  # for each rank on the waste, the ranks that may go on it, as bits
    lines: tuple[tuple[int, ...], ...]  # the slots on each unlabelled line of a board
    number: int  # in a game's code, for ever
    summary: str  # what sets its rules apart from those of its family
    line_name: str = "column"
    hole: int | None = None
    waste_starts_empty: bool = False
    scores_runs: bool = False  # its customary score is for runs and peaks, not for cards left
    strict: bool = False

    def __post_init__(self) -> None:
        if fault := next(self._faults(), None):
            raise MalformedInput(f"{self.name} is not a game that can be played: {fault}")

    def _faults(self) -> Iterator[str]:
        places = range(len(self.slots))
        if not places or self.stock_size < 0:
            yield f"one deck cannot be dealt to {len(places)} slots"
        for place, slot in enumerate(self.slots):
            if not all(cover in places[place + 1 :] for cover in slot.covered_by):
                yield f"slot {place} must be dealt before the slots that cover it"
            if slot.face_down and not slot.covered_by:
                yield f"slot {place} is face down, but nothing covers it"
        on_lines = [slot for line in self.lines for slot in line]
        if sorted(on_lines if self.hole is None else [*on_lines, self.hole]) != list(places):
            yield "its lines and its hole card must hold each slot once"
        if len(self.follows) != len(RANKS) or any(ranks >> len(RANKS) for ranks in self.follows):
            yield f"it must say which of the {len(RANKS)} ranks follow each"
        if self.number not in range(MOST_GAMES):
            yield f"a game's code has room for numbers below {MOST_GAMES}"

    def __repr__(self) -> str:
        return f"<Game {self.name}{', strict' if self.strict else ''}>"

    def __hash__(self) -> int:
        return hash((self.name, self.strict))

    @property
    def label(self) -> str:
        """The game and its rule, for naming data."""
        return f"{self.name}.strict" if self.strict else self.name

    @property
    def described(self) -> str:
        rule = "; no draw while a card fits" if self.strict else ""
        return f"{self.name} ({self.summary}{rule})"

    @cached_property
    def stock_size(self) -> int:
        return len(DECK) - len(self.slots) - (0 if self.waste_starts_empty else 1)

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """For each slot, the slots that lie directly on it, as bits."""
        return tuple(sum(1 << cover for cover in slot.covered_by) for slot in self.slots)

    @cached_property
    def above(self) -> tuple[int, ...]:
        """For each slot, every slot that must be cleared before it, as bits."""
        above = list(self.covers)
        for slot in reversed(range(len(above))):  # a cover is dealt after what it covers
            for cover in self.slots[slot].covered_by:
                above[slot] |= above[cover]
        return tuple(above)

    def is_hidden(self, slot: int, occupied: int) -> bool:
        return self.slots[slot].face_down and bool(self.covers[slot] & occupied)

    @property
    def wraps(self) -> bool:
        """Whether king and ace are adjacent."""
        return bool(self.follows[-1] & 1)

    @cached_property
    def full(self) -> int:
        """Every slot, as bits."""
        return (1 << len(self.slots)) - 1


_ACE, _KING = 0, len(RANKS) - 1
_WRAPPING = tuple(1 << (rank + 1) % 13 | 1 << (rank - 1) % 13 for rank in range(13))
_QUEENS_ON_KINGS = (1 << _ACE + 1, *_WRAPPING[1:_KING], 1 << _KING - 1)
_NOTHING_ON_KINGS = (*_QUEENS_ON_KINGS[:_KING], 0)


def _columns(width: int, height: int, first: int) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(range(first + x, first + width * height, width)) for x in range(width))


def _column_slots(columns: tuple[tuple[int, ...], ...], top_row: int) -> tuple[Slot, ...]:
    slots = {
        slot: Slot(x, top_row + row, column[row + 1 : row + 2])
        for x, column in enumerate(columns)
        for row, slot in enumerate(column)
    }
    return tuple(slots[slot] for slot in sorted(slots))


def _hole_in_one(name: str, number: int, summary: str, covering_columns: range) -> Game:
    columns = _columns(10, 3, first=1)
    covers = tuple(columns[column - 1][0] for column in covering_columns)
    lifted = len(covers) > 2
    hole = Slot(4.5, 0, covers, face_down=True, lifted=lifted)
    slots = (hole, *_column_slots(columns, top_row=0 if lifted else 1))
    facts = (name, "hole-in-one", slots, _WRAPPING, columns, number, summary)
    return Game(*facts, hole=0, waste_starts_empty=True)


def _golf(name: str, number: int, summary: str, follows: tuple[int, ...]) -> Game:
    columns = _columns(7, 5, first=0)
    return Game(name, "golf", _column_slots(columns, top_row=0), follows, columns, number, summary)


def _tripeaks(name: str, number: int, summary: str, face_down: bool) -> Game:
    rows = tuple(tuple(range(*ends)) for ends in pairwise((0, 3, 9, 18, 28)))
    steps = (3, 4, 5, 6, 6, 7, 7, 8, 8, *[9] * 9)
    slots = {slot: Slot(x, 3) for x, slot in enumerate(rows[3])}
    for row in (2, 1, 0):
        for slot in rows[row]:
            left = slot + steps[slot]
            slots[slot] = Slot(slots[left].x + 0.5, row, (left, left + 1), face_down)
    ordered = tuple(slots[slot] for slot in sorted(slots))
    facts = (name, "tripeaks", ordered, _WRAPPING, rows, number, summary)
    return Game(*facts, line_name="row", scores_runs=True)


DEFAULT_GAME = "hole-in-one"
GAMES: dict[str, Game] = {
    game.name: game
    for game in (
        _hole_in_one("hole-in-one", 0, "columns 5 and 6 cover the hole card", range(5, 7)),
        _hole_in_one("hole-in-one-deep", 1, "every column covers the hole card", range(1, 11)),
        _golf("golf", 2, "nothing goes on a king", _NOTHING_ON_KINGS),
        _golf("golf-queens", 3, "a queen goes on a king", _QUEENS_ON_KINGS),
        _golf("golf-wrap", 4, "king and ace are adjacent", _WRAPPING),
        _tripeaks("tripeaks", 5, "covered cards lie face down", face_down=True),
        _tripeaks("tripeaks-open", 6, "every card lies face up", face_down=False),
    )
}
FAMILIES = tuple(dict.fromkeys(game.family for game in GAMES.values()))  # each named by a game

# black-hole-solver's other games, which people bring here by mistake.
UNPLAYED = {"black_hole": "Black Hole", "all_in_a_row": "All in a Row"}


@cache
def game_named(name: str, strict: bool = False, face_up: bool = False) -> Game:
    """`face_up` is for puzzles, where no card of the tableau is hidden."""
    require_type(name, str, 'a game is chosen by its name, such as "golf"')
    if isinstance(strict, str):  # "False" would be true
        raise TypeError("strict is True or False (got str)")
    if unplayed := UNPLAYED.get(name.casefold().replace("-", "_").replace(" ", "_")):
        raise MalformedInput(f"{unplayed} is not played here: choose from {', '.join(GAMES)}")
    if name not in GAMES:
        raise MalformedInput(f"there is no game {quoted(name)}: choose from {', '.join(GAMES)}")
    slots = GAMES[name].slots
    shown = tuple(replace(slot, face_down=False) for slot in slots) if face_up else slots
    return replace(GAMES[name], strict=bool(strict), slots=shown)
