"""An item is believed only once it has the right shape, and replays."""

import json
from datetime import date
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from holeinone.dealing.named import daily_name, hole_name, read_round_name, stands_for
from holeinone.record import table as tables
from holeinone.record.games import DAILY
from holeinone.record.items import (
    LAST_TIME,
    LONGEST_CLOCK,
    MOST_STEPS,
    Attempt,
    Item,
    Round,
    Table,
)
from holeinone.rules.errors import IllegalMove, MalformedInput, quoted
from holeinone.rules.games import GAMES

_LARGEST_ENTRY, _DEEPEST_ENTRY = 16 * 1024, 4
_ITEM: TypeAdapter[Item] = TypeAdapter(Annotated[Item, Field(discriminator="kind")])
_Shape = TypeVar("_Shape")


def shaped(shape: TypeAdapter[_Shape], value: object) -> _Shape:
    """The value, less any unknown field."""
    try:
        return shape.validate_python(value)
    except ValidationError as error:
        first = error.errors()[0]
        where = " ".join(str(p + 1) if isinstance(p, int) else p[:24] for p in first["loc"])
        raise MalformedInput(
            f"{where}: {first['msg'][:120]}".lstrip(": "), "export-field"
        ) from None


def checked(value: object) -> Item:
    item = shaped(_ITEM, value)
    if (game := item.get("game")) and game not in GAMES:
        raise MalformedInput(f"there is no game {quoted(game)}", "export-field")
    if item["kind"] == "attempt":
        _check_heading(item)
        _check_start(item)
        _check_log(item)
    elif item["kind"] == "round":
        _check_round(item)
    elif item["kind"] == "entry":
        is_plain = _is_plain(item["entry"], _DEEPEST_ENTRY)
        if not is_plain or len(json.dumps(item["entry"])) > _LARGEST_ENTRY:
            raise MalformedInput("it is not a competition's entry", "export-field")
    return item


def _is_plain(value: object, depth: int) -> bool:
    """Shallow, and with no number that the page could not read."""
    if not isinstance(value, dict | list):
        return not isinstance(value, int | float) or abs(value) < 2**53
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_plain(part, depth - 1) for part in parts)


def _check_round(course: Round) -> None:
    name, holes = course["name"], course["holes"]
    named = (stands_for(hole_name(name, at), hole["deal"]) for at, hole in enumerate(holes, 1))
    if len(holes) != read_round_name(name)[1] or not all(named):
        raise MalformedInput(f"it does not have the deals of round {name}")


def _check_heading(attempt: Attempt) -> None:
    source, occasion, deal = attempt["source"], attempt["occasion"], attempt["deal"]
    if source in DAILY and not stands_for(daily_name(attempt["game"], _day(occasion)), deal):
        raise MalformedInput(f"it is not the daily deal of {occasion}")
    if source == "round":
        name, _, hole = occasion.partition("/")
        holes = map(str, range(1, read_round_name(name)[1] + 1))
        if hole not in holes or not stands_for(hole_name(name, hole), deal):
            raise MalformedInput("it is not the deal of that hole of its round")
    if attempt["given"] and source != "practice":
        raise MalformedInput("only practice comes with moves made")


def _day(text: str) -> date:
    try:
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    except ValueError:
        pass
    raise MalformedInput(f"{quoted(text)} is not a date, such as 2027-01-31")


def _check_start(attempt: Attempt) -> None:
    start, given = attempt["start"], attempt["given"]
    position = tables.first_of(start["moves"], given)
    lines = [line["moves"] for line in (start, *start["restarted"])]
    if len(position.split()) < given or any(tables.first_of(m, given) != position for m in lines):
        raise MalformedInput("it does not begin at its practice position")
    undone, *after_restarts = start["undone"].split("restart")
    lines += [f"{start['moves']} {undone}", *(f"{position} {line}" for line in after_restarts)]
    for line in lines:
        tables.position_of(attempt, tables.first_of(line, 53))  # longer than any game


def _check_log(attempt: Attempt) -> None:
    table, latest, steps = attempt["start"], 0, attempt["log"].split()
    if len(steps) > MOST_STEPS:
        raise MalformedInput(f"it has more than {MOST_STEPS} steps")
    for number, step in enumerate(steps, 1):
        action, when, clock, *end = step.split(",")
        if not _allows(attempt, table, action):
            raise IllegalMove(f"{action} cannot be step {number}")
        if not latest <= int(when) <= LAST_TIME - attempt["at"] or int(clock) > LONGEST_CLOCK:
            raise MalformedInput(f"step {number} has an impossible time")
        is_move = tables.move_of(table, action) is not None
        table, latest = tables.table_after(table, attempt["given"], action, 0), int(when)
        if bool(end) != (is_move and tables.is_over(attempt, table["moves"])):
            raise MalformedInput("its moves do not lead to the ending that it claims")


def _allows(attempt: Attempt, table: Table, action: str) -> bool:
    """A move is not asked about: playing it names the rule that it breaks."""
    if action.startswith(tables.BACK):
        kept = int(action.removeprefix(tables.BACK))
        return attempt["given"] <= kept < len(table["moves"].split())
    if action == "give-up":
        return tables.counts(attempt) and not tables.is_over(attempt, table["moves"])
    if action == "undo":
        return tables.can_undo(table, attempt["given"])
    return action != "redo" or bool(table["undone"])
