"""A census on disk: its settings, and a file for each part. A part is whole or it is absent."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from holeinone.coach.values import COACH_VERSION
from holeinone.rules.errors import HoleInOneError
from holeinone.study.digests import Digests
from holeinone.study.part_files import Columns, decoded, encoded, require_format, write_whole

# Readers of a folder of Parquet files pass over names that start with _ or a dot.
SETTINGS, _SUMMARY, _DIGESTS = "_settings.json", "_summary.json", "_digests.txt"
_VERSION, _PERFECT_VERSION = 1, 2  # a folder keeps to version 1 unless it needs the later columns


@dataclass(frozen=True)
class Settings:
    first: int
    last: int
    game: str
    strict: bool = False
    format: str = "parquet"
    player: str | None = None
    without: tuple[str, ...] = ()
    seed: int = 0
    one_in: int | None = None  # with perfect play: one deal in so many has its opening swept

    @property
    def deals(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def columns(self) -> set[str]:
        played = ["player_draws", "player_left"] if self.player else []
        perfect = ["player_moves", "player_chance", "perfect", "loss"] if self.one_in else []
        return {"deal", "draws", "left", *played, *perfect}

    @property
    def part_size(self) -> int:
        """Some seconds of work at least, and enough parts to share out, but not millions."""
        if self.one_in:
            return max(min(self.one_in, 100), len(self.deals) // 10_000)
        largest = 100 if self.player == "coach" else 960
        small = min(largest, max(24, len(self.deals) // 384 * 24))
        return max(small, min(100 * largest, len(self.deals) // 10_000 // largest * largest))


class CensusFolder:
    def __init__(self, path: Path, settings: Settings, player_code: str | None = None) -> None:
        """`player_code` is the digest of a player of one's own."""
        self.path, self.settings, self._player_code = path, settings, player_code
        wanted = {"version": _VERSION, **asdict(settings), "without": sorted(settings.without)}
        wanted.update(part_size=settings.part_size, coach=settings.player and COACH_VERSION)
        wanted |= {"player_code": player_code} if player_code else {}
        if settings.one_in:
            wanted["version"] = _PERFECT_VERSION
        else:
            del wanted["one_in"]
        require_format(settings.format)
        path.mkdir(parents=True, exist_ok=True)
        self._digests = Digests(path / _DIGESTS)
        if (path / SETTINGS).exists():
            self._stored = self._require(wanted)
        elif any(path.glob("part-*")):
            raise HoleInOneError(f"{path} holds parts that no census made: choose another --out")
        else:
            self._stored = wanted
            self._write_json(SETTINGS, wanted)

    def _require(self, wanted: dict[str, Any]) -> dict[str, Any]:
        try:
            found = dict(json.loads((self.path / SETTINGS).read_bytes()))
        except (ValueError, TypeError):
            raise HoleInOneError(
                f"{self.path / SETTINGS} is damaged: choose another --out"
            ) from None
        for name, value in wanted.items():
            if name not in ("coach", "player_code") and found.get(name) != value:
                raise HoleInOneError(
                    f"{self.path} was made with other settings ({name} {found.get(name)}, not"
                    f" {value}): repeat that command, or choose another --out"
                )
        if found.get("player_code") not in (None, self._player_code):
            raise HoleInOneError(
                f"the code or data of {self.settings.player} has changed since {self.path} was"
                " made: choose another --out"
            )
        return found

    @property
    def other_player(self) -> str | None:
        """Who played in its parts, if that may not be the player as it is now."""
        coaches = [*self._stored.get("earlier_coaches", ()), self._stored["coach"]]
        if self.settings.player == "coach" and coaches != [COACH_VERSION]:
            return f"coach {' and '.join(coaches)}, and the coach is now {COACH_VERSION}"
        if self._stored.get("player_code") != self._player_code:
            return f"{self.settings.player} as it was in a release that did not note its code"
        return None

    def _file(self, deals: range) -> Path:
        return self.path / f"part-{deals.start:012}.{self.settings.format}"

    def parts(self) -> Iterator[range]:
        """The deals of each part that has a file."""
        deals, size = self.settings.deals, self.settings.part_size
        for file in self.path.glob(f"part-{'[0-9]' * 12}.{self.settings.format}"):
            first = int(file.stem.removeprefix("part-"))
            if first not in deals[::size]:
                raise HoleInOneError(f"{file} is not a part of this census: move it away")
            yield deals[first - deals.start :][:size]

    def _write_json(self, name: str, content: object) -> None:
        write_whole(self.path / name, f"{json.dumps(content, indent=2)}\n".encode())

    def write(self, deals: range, columns: Columns) -> None:
        content = encoded(columns, self.settings.format)
        self._digests.add(self._file(deals).name, content)  # first, so that no part is without
        write_whole(self._file(deals), content)

    def read(self, deals: range) -> Columns | None:
        """None if the part is damaged, and so must be made again."""
        try:
            content = self._file(deals).read_bytes()
        except OSError:
            return None
        if self._digests.contradict(self._file(deals).name, content):
            return None
        columns = decoded(content, self.settings.format)
        is_whole = columns and set(columns) == self.settings.columns
        return columns if columns and is_whole and columns["deal"] == list(deals) else None

    def finish(self, summary: object) -> None:
        self._write_json(_SUMMARY, summary)
        self._digests.tidy()
        for leftover in self.path.glob(".unfinished-*"):
            leftover.unlink()
