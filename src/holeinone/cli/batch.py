"""A batch on the command line: which deals, their results in order, and progress."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeAlias

from holeinone.cli.options import read_file
from holeinone.cli.output import complain, drop_output
from holeinone.cli.parameters import Argument, Option
from holeinone.cli.progress import progress
from holeinone.rules.cards import plain
from holeinone.rules.deals import check_deal_number, deal
from holeinone.rules.errors import HoleInOneError, MalformedInput, quoted
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.position import Deal, Position
from holeinone.solver.solving import Solution
from holeinone.study.batches import chunked, in_order

Files = Annotated[
    list[str] | None,
    Argument(metavar="[FILE]...", help="Boards; - is standard input.", show_default=False),
]
Range = Annotated[str | None, Option("--deals", metavar="A-B", help="Numbered deals A to B.")]
Jobs = Annotated[int, Option("--jobs", metavar="N", min=1, max=256, help="Processes to use.")]

Work: TypeAlias = Callable[[Sequence[Position]], list[Solution]]
_Named: TypeAlias = tuple[int | str, Deal | HoleInOneError | None]


@dataclass(frozen=True)
class Done:
    name: int | str  # a deal's number, or a file's path
    result: Solution
    deal: Deal | None  # for a file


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


class Batch:
    def __init__(
        self,
        files: list[str] | None,
        number: int | None,
        deals: str | None,
        game: str | None,
        strict: bool,
    ) -> None:
        if [bool(files), number is not None, deals is not None].count(True) != 1:
            raise MalformedInput("name the deals in one way: FILE..., --deal N or --deals A-B")
        game_named(DEFAULT_GAME if game is None else game)
        numbers = [check_deal_number(number)] if number is not None else []
        self.names: Sequence[int | str] = files or numbers or read_range(deals or "")
        self.game, self.strict, self.failed = game, strict, False

    def run(
        self, work: Work, moves: str, jobs: int, chunk_size: int, show: Callable[[Done], None]
    ) -> None:
        """A bad file, or a deal that the moves do not fit, is named, and the rest are done."""
        job = partial(_do_chunk, work, self.game or DEFAULT_GAME, self.strict, moves)
        chunks = chunked(map(self._read, self.names), chunk_size)
        jobs = min(jobs, len(self.names))
        with (
            until_the_reader_leaves(),
            progress(len(self.names)) as advance,
            closing(in_order(job, chunks, jobs)) as results,
        ):
            for chunk in results:
                for each in chunk:
                    if isinstance(each, Done):
                        show(each)
                    else:
                        self.failed = True
                        complain(each)
                sys.stdout.flush()
                advance(len(chunk))

    def _read(self, name: int | str) -> _Named:
        try:
            return name, read_file(name, self.game, self.strict) if isinstance(name, str) else None
        except HoleInOneError as error:
            return name, error


def _do_chunk(
    work: Work, game: str, strict: bool, moves: str, chunk: list[_Named]
) -> list[Done | HoleInOneError]:
    starts = [_start(name, read, game, strict, moves) for name, read in chunk]
    results = iter(work([start for start in starts if isinstance(start, Position)]))
    return [
        Done(name, next(results), start.deal if read else None)
        if isinstance(start, Position)
        else start
        for (name, read), start in zip(chunk, starts, strict=True)
    ]


def _start(
    name: int | str, read: Deal | HoleInOneError | None, game: str, strict: bool, moves: str
) -> Position | HoleInOneError:
    if isinstance(read, HoleInOneError):
        return read
    try:
        start = (read or deal(int(name), game, strict=strict)).start()
        return start.replay(moves) if moves else start
    except HoleInOneError as error:
        return HoleInOneError(f"{title(name)}: {error}")


def title(name: int | str) -> str:
    return f"Deal {name}" if isinstance(name, int) else name
