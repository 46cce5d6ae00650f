"""A record's items, as plain JSON, and their union. See `docs/programmers/record.md`."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypeVar, cast

from pydantic import Field
from typing_extensions import TypedDict

from holeinone.rules.deals import LAST_DEAL

LAST_TIME, LONGEST_CLOCK = 2 * 10**14, 2**31 - 1
MOST_STEPS, MOST_RESTARTS = 1000, 20
_PRIME = 2**44 - 17
_MOVE = "[A2-9TJQK][CDHS]|draw"
_NAME = "[A-Za-z0-9_.-]"
_ACTION = rf"{_MOVE}|undo|redo|restart|back-[0-9][0-9]?|give-up|clock|resume|\+{_NAME}{{1,40}}"


def _spaced(word: str, longest: int) -> Any:
    return Field(pattern=f"^(({word})( ({word}))*)?$", max_length=longest)


Source: TypeAlias = Literal[
    "any", "winnable", "easy", "medium", "hard", "number",
    "daily", "past-daily", "round", "ace", "practice",
]  # fmt: skip
Word = Annotated[str, Field(pattern=f"^{_NAME}{{1,40}}$")]
GameId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Occasion = Annotated[str, Field(pattern=r"^[A-Za-z0-9_./-]{0,80}$")]
Number = Annotated[int, Field(ge=1, le=LAST_DEAL)]
Strokes = Annotated[int, Field(ge=1, le=60)]
Given = Annotated[int, Field(ge=0, le=52)]
Cost = Annotated[float, Field(gt=-1000, lt=1000)]
Moves = Annotated[str, _spaced(_MOVE, 260)]
Undone = Annotated[str, _spaced(f"{_MOVE}|restart", 6000)]
Log = Annotated[str, _spaced(f"({_ACTION}),[0-9]{{1,15}},[0-9]{{1,10}}(,end)?", 48_000)]


class Line(TypedDict):
    """Moves from the start of a deal, and the time that they took."""

    moves: Moves
    elapsed_ms: Annotated[int, Field(ge=0, le=LONGEST_CLOCK)]


Lines = Annotated[list[Line], Field(max_length=MOST_RESTARTS)]


class Table(Line):
    undone: Undone  # moves and restarts, the next to redo first
    restarted: Lines  # what each restart swept away, the latest last


class _Named(TypedDict):
    id: Annotated[str, Field(pattern=f"^{_NAME}{{1,64}}$")]
    at: Annotated[int, Field(ge=0, le=LAST_TIME)]


class OnDeal(TypedDict):
    game: Word
    deal: Number


class Heading(OnDeal):
    strict: bool
    source: Source
    occasion: Occasion  # a daily deal's date, a round and its hole, or the position practised
    par: Strokes | None


class Attempt(_Named, Heading):
    kind: Literal["attempt"]
    of: GameId
    given: Given  # moves that came with a practice position
    known_winnable: bool
    start: Table
    log: Log


class Help(_Named, OnDeal):
    kind: Literal["help"]
    of: GameId | None
    what: Word


class Verdict(TypedDict):
    coach: Word
    skill: Cost
    costs: Annotated[dict[Word, Cost], Field(max_length=32)]


class Rating(_Named, OnDeal, Verdict):
    kind: Literal["rating"]
    of: GameId
    moves: Moves
    luck: NotRequired[Cost]
    mistakes: NotRequired[Annotated[list[Given], Field(max_length=52)]]  # moves made before each
    slips: NotRequired[Cost]  # the share of choices that cost anything


class Answer(_Named):
    kind: Literal["answer"]
    game: Word
    deal: Annotated[int, Field(ge=0, le=LAST_DEAL)]  # 0 in training, which is on no deal
    of: GameId | None
    puzzle: Occasion
    passed: bool
    rating: Annotated[float, Field(gt=0, lt=1e4)] | None


class Score(_Named, OnDeal):
    kind: Literal["score"]
    strict: bool
    who: Literal["par", "coach"]
    strokes: Strokes


class Hole(TypedDict):
    deal: Number
    par: Strokes


class Round(_Named):
    kind: Literal["round"]
    name: Annotated[str, Field(max_length=58)]
    holes: Annotated[list[Hole], Field(max_length=18)]


class Nickname(_Named):
    kind: Literal["nickname"]
    nickname: Annotated[str, Field(min_length=1, max_length=200)]


class Entry(_Named):
    kind: Literal["entry"]
    entry: dict[str, Any]  # only a club can read it


Item: TypeAlias = Attempt | Help | Rating | Answer | Score | Round | Nickname | Entry
_Kind = TypeVar("_Kind", bound=Item)


def shelf_of(item: Mapping[str, Any]) -> int:
    """What counts on a deal depends on no item of another shelf."""
    return int(item.get("deal", 0))


def is_head_start(attempt: Attempt) -> bool:
    """A puzzle and a practice position show more than a new deal does."""
    return attempt["given"] > 0 or attempt["source"] == "ace"


def is_blank(item: Item) -> bool:
    """An untouched deal, which tells nothing. An open game shows what its siblings hide."""
    if item["kind"] != "attempt":
        return False
    return not (item["log"] or is_head_start(item) or item["game"].endswith("-open"))


def _canonical(value: object) -> str:
    """The same text as the page makes of it."""
    match value:
        case str():
            return value
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case int() | float():
            return f"{value + 0.0:.6f}"
        case Mapping():
            return "{" + ",".join(f"{key}:{_canonical(value[key])}" for key in sorted(value)) + "}"
        case list():
            return "[" + ",".join(map(_canonical, value)) + "]"
    raise TypeError(f"an item holds no {type(value).__name__}")


def named_by_content(prefix: str, item: _Kind) -> _Kind:
    text = _canonical({**item, "id": ""}).encode(errors="replace")
    return cast(_Kind, {**item, "id": f"{prefix}.{int.from_bytes(text) % _PRIME:x}"})


def supersedes(item: Item, known: Item | None) -> bool:
    """The whole of union: whether an item takes the place of the one with its id."""
    return known is None or (item != known and _rank(item) > _rank(known))


def _rank(item: Item) -> tuple[int, int, str]:
    return len(item["log"]) if item["kind"] == "attempt" else 0, -item["at"], _canonical(item)
