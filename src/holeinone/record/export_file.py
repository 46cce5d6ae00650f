"""A record as a file, both ways. Nothing in one is believed until all of it has been replayed."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from holeinone.record.checking import checked
from holeinone.record.items import Item, is_blank, named_by_content
from holeinone.record.older import items_of_game, items_of_round
from holeinone.rules.errors import HoleInOneError, MalformedInput, quoted

FORMAT, VERSION = "holeinone", 4
MAX_EXPORT_SIZE = 32 * 1024 * 1024
_MOST_VALUES = 5_000_000  # a real file of the largest size has fewer; more would eat memory


def export_text(items: Iterable[Item], head: Mapping[str, object]) -> Iterator[str]:
    """`head` has the `nickname` and the `competitions`, and whatever a reader may skip."""
    yield json.dumps({"format": FORMAT, "version": VERSION, **head})[:-1] + ', "items": ['
    separator = "\n"
    for item in items:
        if not is_blank(item):
            yield separator + json.dumps(item, separators=(",", ":"))
            separator = ",\n"
    yield "\n]}\n"


def read_export(data: bytes) -> list[Item]:
    """The items of a file of any version."""
    file = _parsed(data)
    nicknames = [file["nickname"]] if file.get("nickname") else []
    items = _each("nickname", nicknames, lambda name: _from_head("nickname", name))
    entries = file.get("competitions", [])
    items += _each("competition", entries, lambda entry: _from_head("entry", entry))
    if int(file["version"]) == VERSION:
        return items + _each("item", file.get("items"), lambda item: [item])
    items += _each("round", file.get("rounds"), _of_round)
    return items + _each("game", file.get("games"), items_of_game)


def _from_head(kind: str, value: object) -> list[Item]:
    return [named_by_content(kind, checked({"kind": kind, "id": "new", "at": 0, kind: value}))]


def _of_round(course: object) -> list[Item]:
    match course:
        case {"id": str(name), "holes": list(holes)}:
            return items_of_round(name, holes)
    raise MalformedInput("it has no id, or no holes", "export-field")


def _each(name: str, values: object, items_of: Callable[[Any], list[Item]]) -> list[Item]:
    if not isinstance(values, list):
        raise MalformedInput(f"the file has no list of {name}s", "export-field")
    items: list[Item] = []
    for number, value in enumerate(values, 1):
        try:
            items += map(checked, items_of(value))
        except HoleInOneError as error:
            code = error.code if error.code == "export-field" else "export-game"
            raise MalformedInput(f"{name} {number}: {error}", code) from None
    return items


def _parsed(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_EXPORT_SIZE or sum(map(data.count, (b",", b"[", b"{"))) > _MOST_VALUES:
        raise MalformedInput(
            f"the file is too large: import it in parts of up to {MAX_EXPORT_SIZE >> 20} MiB,"
            " or in the game's page",
            "too-large",
        )
    try:
        content = json.loads(data)
    except (RecursionError, ValueError) as error:
        raise MalformedInput(f"the file is not whole JSON: {error}", "export-json") from None
    if not isinstance(content, dict) or content.get("format") != FORMAT:
        raise MalformedInput("the file is not an export from Hole in One", "export-foreign")
    version = content.get("version")
    if not any(version in (known, str(known)) for known in range(1, VERSION + 1)):
        raise MalformedInput(
            f"the file's version is {quoted(version)}, not 1 to {VERSION}: upgrade to read it",
            "export-version",
        )
    return content
