"""A batch on the command line: which deals, their results in order, and progress."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

from holeinone.cli.options import (
    BottomFirst,
    GameName,
    Number,
    Pysol,
    Strict,
    file_name,
    naming,
    opened,
    require_a_board,
    tell_notes,
)
from holeinone.cli.output import (
    complain,
    drop_output,
    flushing_by_hand,
    print_whole,
    rules_as_json,
    rules_in_words,
)
from holeinone.cli.parameters import Argument, Option
from holeinone.cli.progress import progress
from holeinone.rules.boards.files import Unread, boards_in
from holeinone.rules.boards.reading import MAX_BOARD_SIZE, Reading
from holeinone.rules.cards import plain
from holeinone.rules.deals import check_deal_number, deal, pysol_deal
from holeinone.rules.errors import HoleInOneError, MalformedInput, quoted
from holeinone.rules.games import DEFAULT_GAME, GAMES, Game, game_named
from holeinone.rules.position import Deal, Position
from holeinone.solver.solving import Solution
from holeinone.study.batches import chunked, in_order

Files = Annotated[
    list[str] | None,
    Argument(metavar="FILE", help="Boards, or files of decks. - or none: standard input."),
]
Range = Annotated[str | None, Option("--deals", metavar="A-B", help="Numbered deals A to B.")]
JOBS = range(1, 257)
Jobs = Annotated[int, Option("--jobs", metavar="N", within=JOBS, help="Processes to use.")]

Work: TypeAlias = Callable[[Sequence[Position]], list[Solution]]
_ONE_WAY = "name the deals in one way: FILE..., --deal N, --deals A-B or --pysol SEED"


class _Entry(NamedTuple):
    name: int | str  # a deal's number, a file's path, or PySolFC's number
    board: Unread | Deal | HoleInOneError | None = None

    @property
    def line(self) -> int | None:
        return self.board.line if isinstance(self.board, Unread) else None


@dataclass(frozen=True)
class Done:
    name: int | str
    line: int | None  # in a file of decks
    game: Game
    deal: Deal | None  # unless it has a number
    result: Solution

    @property
    def title(self) -> str:
        return _title(self.name, self.line)

    def as_json(self) -> dict[str, object]:
        line = {"line": self.line} if self.line else {}
        return {"deal": self.name, **line, **rules_as_json(self.game)}


def read_range(text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,20})\s*(?:[-–]\s*([0-9]{1,20})\s*)?", plain(text))
    if not found:
        raise MalformedInput(f"--deals {quoted(text)} is not a range: write A-B, as in 1-1000")
    first, last = (check_deal_number(int(end or found[1])) for end in found.groups())
    if first > last:
        raise MalformedInput(f"--deals {first}-{last} runs backwards: write {last}-{first}")
    return range(first, last + 1)


@contextmanager
def until_the_reader_leaves() -> Iterator[None]:
    """A closed pipe, as after `| head`, is an ordinary end."""
    try:
        yield
    except BrokenPipeError:
        drop_output()
        sys.exit(0)


class ManyDeals(NamedTuple):
    files: Files = None
    number: Number = None
    deals: Range = None
    pysol: Pysol = None
    game: GameName = None
    strict: Strict = False
    bottom_first: BottomFirst = False


class Batch:
    def __init__(self, source: ManyDeals) -> None:
        files, number, deals, pysol, game, strict, bottom_first = source
        given = [bool(files), number is not None, deals is not None, pysol is not None]
        if not any(given) and _is_piped_to():
            files = ["-"]
        elif given.count(True) != 1:
            raise MalformedInput(_ONE_WAY)
        game_named(DEFAULT_GAME if game is None else game)
        require_a_board(files, bottom_first)
        self.files, self.failed, self._how = files or [], False, Reading(game, strict, bottom_first)
        self._noted: set[tuple[int | str, str]] = set()
        self._rules = None if files or pysol else GAMES[DEFAULT_GAME]  # which needs no naming
        self._entries: Iterable[_Entry]
        if files:
            self._entries, self.size = _boards(files), sum(map(_boards_or_so, files))
        elif pysol is not None:
            self._entries, self.size = [_Entry(pysol, pysol_deal(pysol, game, strict))], 1
        else:
            numbers = read_range(deals or "") if number is None else [check_deal_number(number)]
            self._entries, self.size = map(_Entry, numbers), len(numbers)

    def run(
        self, work: Work, moves: str, jobs: int, chunk_size: int, show: Callable[[Done], None]
    ) -> None:
        """A bad board, or a deal that the moves do not fit, is named, and the rest are done."""
        job = partial(_do_chunk, work, self._how, moves)
        jobs = jobs if "-" in self.files else min(jobs, self.size)
        with (
            until_the_reader_leaves(),
            flushing_by_hand(),
            progress(self.size) as advance,
            closing(in_order(job, chunked(self._entries, chunk_size), jobs)) as results,
        ):
            for chunk in results:
                for each in chunk:
                    if isinstance(each, Done):
                        self._tell_notes(each)
                        show(each)
                    else:
                        self.failed = True
                        sys.stdout.flush()
                        complain(each)
                sys.stdout.flush()
                advance(len(chunk))

    def _tell_notes(self, done: Done) -> None:
        """Once for a file, however many decks it has."""
        for note in done.deal.notes if done.deal else ():
            if (done.name, note) not in self._noted:
                self._noted.add((done.name, note))
                sys.stdout.flush()
                tell_notes(str(done.name), [note])

    def name_the_rules(self, done: Done) -> None:
        """Whenever they change, since programs differ on what Golf is."""
        if done.game is not self._rules and done.game != self._rules:
            self._rules = done.game
            print_whole(rules_in_words(done.game))


def _is_piped_to() -> bool:
    try:
        stdin: Any = sys.stdin
        return bool(stdin and not stdin.isatty() and stdin.buffer.peek(1))
    except (OSError, AttributeError):
        return False


def _boards_or_so(path: str) -> int:
    """By the lines at the start of a large file. It is for showing progress."""
    with suppress(OSError):
        if path != "-" and (size := Path(path).stat().st_size) > MAX_BOARD_SIZE:
            with opened(path) as file:
                return max(1, size * file.read(MAX_BOARD_SIZE).count(b"\n") // MAX_BOARD_SIZE)
    return 1


def _boards(paths: Iterable[str]) -> Iterator[_Entry]:
    for path in paths:
        try:
            with naming(path), opened(path) as file:
                yield from (_Entry(path, board) for board in boards_in(file))
        except HoleInOneError as error:
            yield _Entry(path, error)


def _do_chunk(
    work: Work, how: Reading, moves: str, chunk: list[_Entry]
) -> list[Done | HoleInOneError]:
    starts = [_start(entry, how, moves) for entry in chunk]
    results = iter(work([start for start in starts if isinstance(start, Position)]))
    return [
        Done(
            entry.name,
            entry.line,
            start.deal.game,
            start.deal if entry.board else None,
            next(results),
        )
        if isinstance(start, Position)
        else start
        for entry, start in zip(chunk, starts, strict=True)
    ]


def _start(entry: _Entry, how: Reading, moves: str) -> Position | HoleInOneError:
    name, board = entry
    if isinstance(board, HoleInOneError):
        return board
    try:
        dealt = board.read(how) if isinstance(board, Unread) else board
    except HoleInOneError as error:
        return HoleInOneError(f"{file_name(str(name))}: {error}")
    try:
        start = (dealt or deal(int(name), how.game or DEFAULT_GAME, strict=how.strict)).start()
        start = start.replay(moves) if moves else start
        start.deal.require_every_card("this command")
    except HoleInOneError as error:
        return HoleInOneError(f"{_title(name, entry.line)}: {error}")
    return start


def _title(name: int | str, line: int | None) -> str:
    return f"Deal {name}" if isinstance(name, int) else f"{name}, line {line}" if line else name
