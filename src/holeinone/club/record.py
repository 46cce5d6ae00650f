"""A stored game: its deal and its moves, and what replay cannot give."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from holeinone.club.errors import NotFound
from holeinone.club.sources import Source, Terms, terms_of
from holeinone.rules.cards import Card
from holeinone.rules.deals import deck
from holeinone.rules.errors import IllegalMove
from holeinone.rules.games import Game, game_named
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Deal, Position

RESTART = "restart"
MOST_LINES = 20  # of a game's restarts, and of its other attempts


class Line(NamedTuple):
    """Moves from the start of a deal, and the time that they took."""

    moves: tuple[Move, ...]
    elapsed_ms: int

    def begins_with(self, moves: tuple[Move, ...]) -> bool:
        return self.moves[: len(moves)] == moves


@dataclass(frozen=True)
class Ending:
    """How a game first ended, or stood when it was given up. Later play does not change it."""

    moves: tuple[Move, ...]
    assisted: bool
    elapsed_ms: int
    at: float
    abandoned: bool = False
    arrived_at: float | None = None  # when a device's journal brought it


@dataclass(frozen=True)
class Record:
    player: str
    id: str
    game: str
    strict: bool
    deal: int
    source: Source
    dealt_at: float
    opened_at: float
    occasion: str = ""  # a daily deal's date, a round and its hole, or the position practised
    par: int | None = None
    imported: bool = False
    started_at: float | None = None  # the first move
    moves: tuple[Move, ...] = ()
    undone: tuple[str, ...] = ()  # moves and restarts, the next to redo first
    assists: tuple[str, ...] = ()
    revision: int = 0  # grows with every change of position, so a request can name one
    undos: int = 0
    elapsed_ms: int = 0
    ending: Ending | None = None
    given: int = 0  # moves that came with a practice position, and cannot be undone
    restarted: tuple[Line, ...] = ()  # what each restart swept away, the latest last
    others: tuple[Line, ...] = ()  # attempts that do not count
    spare: bool = False  # another game holds its day or its hole
    passed: bool = False  # a practice position that has been played well

    @property
    def terms(self) -> Terms:
        return terms_of(self.source, self.game)

    @property
    def rules(self) -> Game:
        return game_named(self.game, self.strict, self.terms.puzzle)

    @property
    def position(self) -> Position:
        return self.position_after(self.moves)

    def position_after(self, moves: tuple[Move, ...]) -> Position:
        return _position(self.rules, self.deal, moves)

    @property
    def line(self) -> Line:
        return Line(self.moves, self.elapsed_ms)

    @property
    def table(self) -> tuple[object, ...]:
        """All that the next action depends on."""
        return self.moves, self.undone, tuple(line.moves for line in self.restarted)

    @property
    def assisted(self) -> bool:
        """As it counts. A restart that is undone at once has cost nothing."""
        return self.ending.assisted if self.ending else bool(self.assists or self.restarted)

    @property
    def was_helped(self) -> bool:
        """By the coach, the solver or a replay, and not only by the cards that were turned."""
        return bool(set(self.assists) - {"repeat", "undo"})

    @property
    def lines(self) -> tuple[Line, ...]:
        """Every line of play that the game keeps."""
        return (*self.attempts, *self.restarted, self.line)

    @property
    def never_shown(self) -> set[Card]:
        unseen = (set(self.position_after(line.moves).view().unseen) for line in self.lines)
        return set.intersection(*unseen)

    @property
    def attempts(self) -> tuple[Line, ...]:
        """The line that counts, or will once it ends, and then the others."""
        if not self.ending:
            return (self.line, *self.others)
        is_another_end = self.moves != self.ending.moves and self.position.status != "playing"
        kept = self.keeping(self.line) if is_another_end else self
        return (Line(self.ending.moves, self.ending.elapsed_ms), *kept.others)

    def end_of(self, attempt: int = 0) -> Position:
        """Where an attempt stopped, once the game has a result."""
        if not self.ending:
            raise IllegalMove("the game is not over", "not-over")
        return self.so_far(attempt)

    def so_far(self, attempt: int = 0) -> Position:
        if attempt >= len(attempts := self.attempts):
            raise NotFound("there is no such attempt")
        return self.position_after(attempts[attempt].moves)

    def keeping(self, line: Line) -> "Record":
        """With one more attempt. When there is no room, it takes the place of the latest."""
        known = (*self.others, self.ending or self.line)
        if not line.moves or any(line.moves == each.moves for each in known):
            return self
        return replace(self, others=(*self.others[: MOST_LINES - 1], line))

    def assisted_by(self, *assists: str) -> "Record":
        return replace(self, assists=tuple(sorted({*self.assists, *assists})))

    def timed(self, elapsed_ms: int, now: float) -> "Record":
        """The page keeps the clock, but it cannot run backwards or faster than ours."""
        if self.started_at is None:
            return self
        possible = int((now - self.dealt_at) * 1000)
        return replace(self, elapsed_ms=max(self.elapsed_ms, min(elapsed_ms, possible)))

    @property
    def can_restart(self) -> bool:
        return len(self.moves) > self.given

    @property
    def can_undo(self) -> bool:
        return self.can_restart or bool(self.restarted)

    def act(self, action: str, now: float) -> "Record":
        """The game after a move, `undo`, `redo` or `restart`."""
        if action == "undo":
            is_restart = self.restarted and not self.can_restart
            return self._restart_undone() if is_restart else self.rewound(len(self.moves) - 1)
        if action == RESTART:
            return self._restarted(undone=()) if self.can_restart else self
        if action != "redo":
            return self._played(action, now)
        if not self.undone:
            raise IllegalMove("there is nothing to redo", "nothing-to-redo")
        if self.undone[0] == RESTART:
            return self._restarted(self.undone[1:])
        return self._played(self.undone[0], now)

    def _played(self, move: Move, now: float) -> "Record":
        moves = self.position.play(move).moves
        played = replace(
            self.moved_on(),
            moves=moves,
            undone=self.undone[1:] if self.undone[:1] == moves[-1:] else (),
            started_at=now if self.started_at is None else self.started_at,
        )
        if self.restarted:
            played = played.assisted_by("repeat")
        if played.position.status == "playing":
            return played
        return played.ended(Ending(moves, bool(played.assists), played.elapsed_ms, now))

    def ended(self, ending: Ending) -> "Record":
        """With this ending, unless it has one that stands."""
        if not (first := self.ending):
            return replace(self, ending=ending)
        if self.terms.puzzle and _is_ace(self, ending.moves) and not _is_ace(self, first.moves):
            # A puzzle is solved however many tries it takes.
            return replace(self, ending=ending).keeping(Line(first.moves, first.elapsed_ms))
        return self

    def moved_on(self) -> "Record":
        moved = replace(self, revision=self.revision + 1, others=self.attempts[1:])
        # Once a game has ended, its review and best line have shown every card.
        return moved.assisted_by("repeat") if self.ending else moved

    def rewound(self, length: int) -> "Record":
        """Back to the position after `length` moves."""
        if not self.given <= length < len(self.moves):
            raise IllegalMove("there is nothing to undo", "nothing-to-undo")
        earlier = replace(
            self.moved_on(),
            moves=self.moves[:length],
            undone=self.moves[length:] + self.undone,
            undos=self.undos + 1,
        )
        knows_more = earlier.position.view().unseen != self.position.view().unseen
        return earlier.assisted_by("undo") if knows_more else earlier

    def _restarted(self, undone: tuple[str, ...]) -> "Record":
        return replace(
            self.moved_on(),
            restarted=(*self.restarted, self.line)[-MOST_LINES:],
            moves=self.moves[: self.given],
            undone=undone,
            elapsed_ms=0,
        )

    def _restart_undone(self) -> "Record":
        *earlier, (moves, elapsed_ms) = self.restarted
        return replace(
            self.moved_on(),
            restarted=tuple(earlier),
            moves=moves,
            undone=(RESTART, *self.undone),
            elapsed_ms=elapsed_ms,
        )

    @property
    def can_give_up(self) -> bool:
        return self.terms.counts and self.started_at is not None and not self.ending

    def abandoned(self, now: float) -> "Record":
        if not self.can_give_up:
            raise IllegalMove("only a game under way can be given up", "not-under-way")
        ending = Ending(self.moves, self.assisted, self.elapsed_ms, now, abandoned=True)
        return replace(self, ending=ending)


def _is_ace(record: Record, moves: tuple[Move, ...]) -> bool:
    return DRAW not in moves and len(moves) == len(record.rules.slots)


@lru_cache(maxsize=8192)
def _position(game: Game, number: int, moves: tuple[Move, ...]) -> Position:
    """Recursive, so that a game in progress costs one move a request."""
    if not moves:
        return Deal(game, deck(number), number).start()
    return _position(game, number, moves[:-1]).play(moves[-1])
