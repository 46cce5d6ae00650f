"""What earlier versions stored, as items. The page's `record/older.js` gives them the same ids."""

from collections.abc import Iterable, Mapping, Sequence
from math import floor
from typing import Annotated, Any, NotRequired

from pydantic import Field, TypeAdapter

from holeinone.record import items as kinds
from holeinone.record.checking import shaped
from holeinone.record.items import LAST_TIME, Attempt, Item, Line, Table, named_by_content
from holeinone.record.table import can_undo, is_over

_Seconds = Annotated[float, Field(gt=0, lt=1e11)]


class _Ending(Line):
    at: _Seconds
    assisted: bool
    abandoned: bool


class _Game(kinds.Heading, Line):
    id: kinds.GameId
    opened_at: _Seconds
    started_at: _Seconds | None
    undone: kinds.Undone
    assists: Annotated[list[kinds.Word], Field(max_length=16)]
    revision: Annotated[int, Field(ge=0, le=2**30)]
    ending: _Ending | None
    rating: NotRequired[kinds.Verdict | None]
    # Version 1 has none of these.
    given: NotRequired[kinds.Given]
    restarted: NotRequired[kinds.Lines]
    others: NotRequired[kinds.Lines]
    passed: NotRequired[bool]


class _Hole(kinds.Hole):
    coach: kinds.Strokes | None


_GAME, _HOLES = TypeAdapter(_Game), TypeAdapter(list[_Hole])


def _time(seconds: float) -> int:
    return floor(min(seconds * 1000 + 0.5, LAST_TIME / 2))


def _table_with(line: Line) -> Table:
    return Table(moves=line["moves"], undone="", elapsed_ms=line["elapsed_ms"], restarted=[])


def items_of_game(stored: Mapping[str, Any]) -> list[Item]:
    """Its ending, each other attempt and its table, dated in that order.

    A table is dated by how far it had come, so that of two copies the further stands.
    """
    old = shaped(_GAME, stored)
    ending, others, restarted = old["ending"], old.get("others", []), old.get("restarted", [])
    at = _time(old["started_at"] or old["opened_at"])
    ended = max(0, _time(ending["at"]) - at) if ending else 0
    marks = [f"+{reason}" for reason in old["assists"]]
    items: list[Item] = []
    if ending:
        before = (marks or ["+repeat"]) if ending["assisted"] else []
        after = ["give-up"] if ending["abandoned"] else []
        items.append(_attempt(old, _table_with(ending), ended, not after, before, after))
    for when, line in enumerate(others, ended + 1):
        items.append(_attempt(old, _table_with(line), when, is_over(old, line["moves"])))
    if not ending or ending["moves"] != old["moves"] or old["undone"] or restarted or others:
        table: Table = {**_table_with(old), "undone": old["undone"], "restarted": restarted}
        when, ends = ended + 1 + len(others) + old["revision"], is_over(old, old["moves"])
        items.append(_attempt(old, table, when, ends, [] if ending else marks))
    key = old["id"]
    about: Any = {"id": key, "at": at + ended, "game": old["game"], "deal": old["deal"], "of": key}
    if ending and (rating := old.get("rating")):
        items.append(about | {"kind": "rating", "moves": ending["moves"], **rating})
    if old.get("passed"):
        answer = {"kind": "answer", "puzzle": old["occasion"], "passed": True, "rating": None}
        items.append(about | answer)
    return [named_by_content(key, item) for item in items]


def _attempt(
    old: _Game,
    table: Table,
    when: int,
    ends: bool,
    before: Sequence[str] = (),
    after: Sequence[str] = (),
) -> Attempt:
    """An attempt that comes to this table: by its last move, if that is to end the line."""
    given, clock = old.get("given", 0), table["elapsed_ms"]
    log = [f"{action},0,{clock}" for action in before]
    if ends and len(table["moves"].split()) > given:
        earlier, _, last = table["moves"].rpartition(" ")
        table = {**table, "moves": earlier, "undone": f"{last} {table['undone']}".rstrip()}
        log.append(f"{last},{when},{clock},end")
    elif old["started_at"] or can_undo(table, given):
        log.append(f"resume,{when},{clock}")
    log += [f"{action},{when},{clock}" for action in after]
    return Attempt(
        kind="attempt",
        id=old["id"],
        at=_time(old["started_at"] or old["opened_at"]),
        game=old["game"],
        deal=old["deal"],
        of=old["id"],
        strict=old["strict"],
        source=old["source"],
        occasion=old["occasion"],
        given=given,
        par=old["par"],
        known_winnable=old["source"] not in ("any", "number", "practice"),
        start=table,
        log=" ".join(log),
    )


def items_of_round(name: str, holes: Iterable[object], opened_at: float = 0) -> list[Item]:
    """Each hole has a `deal`, its `par` and the `coach`'s strokes, which may be None."""
    known, game, strict = shaped(_HOLES, holes), name.partition(".")[0], ".strict." in name
    bare = [kinds.Hole(deal=hole["deal"], par=hole["par"]) for hole in known]
    items: list[Item] = [
        {
            "kind": "round",
            "id": f"round.{name}",
            "at": _time(opened_at),
            "name": name,
            "holes": bare,
        }
    ]
    label = f"{game}.strict" if strict else game
    for hole in known:
        if strokes := hole["coach"]:
            about: Any = {"id": f"coach.{label}.{hole['deal']}", "at": 0, "deal": hole["deal"]}
            score = {"game": game, "strict": strict, "who": "coach", "strokes": strokes}
            items.append(about | {"kind": "score", **score})
    return items
